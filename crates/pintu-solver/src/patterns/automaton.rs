//! Refuses runs of moves that an earlier run, no longer than they are, does just as well.
//!
//! Runs are ranked by length and then by dictionary order. The first of the shortest solutions
//! contains no refused run, so it is still found (Taylor and Korf's duplicate pruning).

use pintu_core::{Direction, Grid};
use rustc_hash::FxHashSet;

/// Longer runs prune more, and each two more take five times as long to list.
const LONGEST_RUN: usize = 10;

pub(super) const REFUSED: u16 = u16::MAX;

/// A state stands for the gap's cell and the latest moves. The first states are the cells alone.
pub(super) struct Automaton {
    /// By state, then by the tile's direction.
    pub next: Vec<[u16; 4]>,
}

/// A run that is not refused.
struct Run {
    /// The tiles after it, four bits a cell, numbered by where they began.
    tiles: u64,
    start: u8,
    gap: u8,
    parent: u32,
    /// The same run without its first move.
    tail: u32,
    longer: [Option<u32>; 4],
    /// Whether a refusal depends on this run's first move.
    matters: bool,
}

impl Automaton {
    pub(super) fn new(grid: Grid) -> Self {
        let runs = list_runs(grid);
        // A run whose first move never matters behaves like its tail, which is listed before it.
        let (mut state_of, mut kept) = (Vec::<u16>::new(), Vec::new());
        for (index, run) in runs.iter().enumerate() {
            state_of.push(if run.matters {
                kept.len() as u16
            } else {
                state_of[run.tail as usize]
            });
            kept.extend(run.matters.then_some(index));
        }
        let state = |run: Option<u32>| run.map_or(REFUSED, |run| state_of[run as usize]);
        Self { next: kept.into_iter().map(|run| runs[run].longer.map(state)).collect() }
    }
}

/// Lists runs from every cell, shortest first.
fn list_runs(grid: Grid) -> Vec<Run> {
    let (area, tiles) = (grid.area(), 0xfedc_ba98_7654_3210);
    let empty = |cell| Run {
        tiles,
        start: cell,
        gap: cell,
        parent: 0,
        tail: 0,
        longer: [None; 4],
        matters: true,
    };
    let mut runs: Vec<Run> = (0..area as u8).map(empty).collect();
    let mut seen = FxHashSet::default();
    seen.extend(runs.iter().map(|run| (run.tiles, run.start)));
    let tile_cells: Vec<_> = grid
        .cells()
        .map(|gap| Direction::ALL.map(|way| grid.step(gap, way.opposite(), 1)))
        .collect();
    let mut level = 0..area;
    for _ in 0..LONGEST_RUN {
        for (index, way) in level.clone().flat_map(|index| (0..4).map(move |way| (index, way))) {
            let Run { tiles, start, gap, tail, .. } = runs[index];
            let Some(from) = tile_cells[usize::from(gap)][way].map(|cell| cell.index() as u8)
            else {
                continue;
            };
            let tail =
                if index < area { Some(from.into()) } else { runs[tail as usize].longer[way] };
            let Some(tail) = tail else { continue };
            let difference = (tiles >> (4 * from) ^ tiles >> (4 * gap)) & 15;
            let tiles = tiles ^ difference << (4 * from) ^ difference << (4 * gap);
            if seen.insert((tiles, start)) {
                runs[index].longer[way] = Some(runs.len() as u32);
                let parent = index as u32;
                runs.push(Run {
                    tiles,
                    start,
                    gap: from,
                    parent,
                    tail,
                    longer: [None; 4],
                    matters: false,
                });
            } else {
                let mut prefix = index;
                while !std::mem::replace(&mut runs[prefix].matters, true) {
                    prefix = runs[prefix].parent as usize;
                }
            }
        }
        level = level.end..runs.len();
    }
    runs
}
