//! Exports that fit a picture to a box. They keep no state.

use alloc::{boxed::Box, vec::Vec};

use pintu_core::{Cell, Grid};
use pintu_play::{
    Crop, Error, Fit, Layout, Numbers, Patch, Rect, Size, attribute, look_alikes, patches,
};

use crate::{
    json::{Json, Object, Reply},
    text::Text,
};

#[unsafe(no_mangle)]
extern "C" fn layout_fit(
    fit: Box<Text>,
    crop: Box<Text>,
    numbers: Box<Text>,
    has_picture: bool,
    picture_width: u32,
    picture_height: u32,
    frame_width: u32,
    frame_height: u32,
) -> Reply {
    let read = || -> Result<Reply, Error> {
        let fit = attribute("fit", &fit.read(), Fit::default())?;
        let crop = attribute("crop", &crop.read(), Crop::default())?;
        let numbers = attribute("numbers", &numbers.read(), Numbers::default())?;
        let picture = Size::new(picture_width.into(), picture_height.into());
        let frame = Size::new(frame_width.into(), frame_height.into());
        let Layout { shape, board, source } = Layout::new(picture, crop, fit, frame);
        Ok(Object(&[
            ("shape", &shape.sides()),
            ("board", &board),
            ("source", &source),
            ("numbered", &numbers.are_shown(has_picture)),
        ])
        .reply())
    };
    read().unwrap_or_else(|error| error.reply())
}

#[unsafe(no_mangle)]
extern "C" fn layout_patches(
    cols: usize,
    rows: usize,
    ready_cut: bool,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
) -> Reply {
    let source = Rect { x: x.into(), y: y.into(), width: width.into(), height: height.into() };
    let grid = Grid::new(cols, rows);
    let all: Vec<Patch> = grid.map(|grid| patches(grid, source, ready_cut)).unwrap_or_default();
    all.reply()
}

/// `gap` is the number of the gap's home, or 0. `rgba` has a level in each unit.
#[unsafe(no_mangle)]
extern "C" fn layout_look_alikes(cols: usize, rows: usize, gap: u32, rgba: Box<Text>) -> Reply {
    let grid = Grid::new(cols, rows);
    grid.map(|grid| look_alikes(grid, Cell::from_number(gap), &rgba.0)).unwrap_or_default().reply()
}

impl Json for Patch {
    fn write(&self, out: &mut alloc::string::String) {
        Object(&[("tile", &self.tile), ("file", &self.file), ("place", &self.place)]).write(out);
    }
}
