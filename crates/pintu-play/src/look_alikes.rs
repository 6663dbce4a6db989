//! Finds tiles that a player cannot tell apart, such as plain sky. Without numbers on them, a board
//! can look finished when it is not.

use alloc::vec::Vec;

use pintu_core::{Cell, Grid};

/// A tile is judged by a thumbnail with this many pixels a side.
pub const SAMPLES: usize = 8;

/// Thumbnails that differ nowhere by more than this, out of 255, pass for each other. It lets
/// through a sky's slow shading, and catches a small mark.
const TOLERANCE: u16 = 20;

/// The homes of the tiles that look like some other, leaving out the one that the gap hides.
/// `rgba` is the opaque picture at [`SAMPLES`] pixels for each column and row.
pub fn look_alikes<Level: Copy + Into<u16>>(
    grid: Grid,
    gap_home: Option<Cell>,
    rgba: &[Level],
) -> Vec<Cell> {
    const LINE: usize = SAMPLES * 4;
    let stride = grid.cols() * LINE;
    let start = |cell| {
        let (col, row) = grid.position(cell);
        row * SAMPLES * stride + col * LINE
    };
    let are_alike = |first: usize, second: usize| {
        (0..SAMPLES * LINE).map(|at| at / LINE * stride + at % LINE).all(|at| {
            let pair = rgba.get(first + at).zip(rgba.get(second + at));
            pair.is_some_and(|(&one, &other)| one.into().abs_diff(other.into()) <= TOLERANCE)
        })
    };
    let tiles = || grid.cells().filter(|&cell| Some(cell) != gap_home);
    tiles()
        .filter(|&tile| tiles().any(|other| other != tile && are_alike(start(tile), start(other))))
        .collect()
}
