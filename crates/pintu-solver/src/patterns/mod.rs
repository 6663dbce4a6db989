//! Shortest sliding solutions on up to 16 cells, by IDA* over additive pattern databases.
//!
//! The tiles are split into groups. A group's table knows how many moves of its own tiles it needs,
//! whatever the others are, so the groups' values add up to a lower bound.

mod automaton;
mod build;
mod large;
mod layouts;
mod orders;
mod search;
mod table;
mod view;

use pintu_core::{Board, Grid};

use crate::{cache::Cache, effort::Budget, solution::Proof};
use automaton::Automaton;
pub use large::LargeTables;
use layouts::Shape;
use table::{Database, Group};
use view::Viewpoint;

/// A board is packed into 64 bits, four to a cell.
pub(crate) const MOST_CELLS: usize = 16;

#[derive(Default)]
pub(crate) struct Tables {
    large: Option<LargeTables>,
    small: Cache<(Shape, usize), Database>,
    automata: Cache<Grid, Automaton>,
}

impl Tables {
    pub(crate) fn with_large(large: LargeTables) -> Self {
        Self { large: Some(large), ..Self::default() }
    }

    /// Looks at the board as it is and mirrored in its diagonal, and believes the larger bound.
    pub(crate) fn search(&self, board: &Board, budget: &mut Budget) -> Proof {
        let viewpoints = [false, true].map(|mirrored| Viewpoint::new(board.puzzle(), mirrored));
        let databases = viewpoints.each_ref().map(|&Viewpoint { shape, gap_home, .. }| {
            let large = self.large.as_ref().and_then(|large| large.database(shape, gap_home));
            let build = || Database::build(small_groups(shape, gap_home));
            large.unwrap_or_else(|| self.small.get((shape, gap_home), build))
        });
        let automaton = self.automata.get(board.grid(), || Automaton::new(board.grid()));
        let views = [0, 1].map(|index| viewpoints[index].view(&databases[index]));
        search::deepen(board, &views, &automaton, budget)
    }
}

/// Groups whose tables take a fraction of a second to build. The gap's home is in the top left
/// quarter.
fn small_groups(shape: Shape, gap_home: usize) -> Vec<Group> {
    let tiles: Vec<usize> = (0..shape.area()).filter(|&cell| cell != gap_home).collect();
    let homes: Vec<Vec<usize>> = match tiles.len() {
        15 if shape.cols == 4 => {
            let beside_the_gap =
                [0, 1, 4, 5, 8, 9, 12].into_iter().filter(|&cell| cell != gap_home);
            vec![beside_the_gap.collect(), vec![2, 3, 6, 7, 10, 11], vec![13, 14, 15]]
        }
        ..=8 => vec![tiles],
        9..=11 => tiles.rchunks(7).map(Vec::from).collect(),
        _ => tiles.rchunks(6).map(Vec::from).collect(),
    };
    Group::all(shape, gap_home, homes)
}
