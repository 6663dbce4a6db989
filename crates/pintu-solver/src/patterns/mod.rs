//! Shortest sliding solutions on up to 16 cells, by IDA* over additive pattern databases.
//!
//! The tiles are split into groups. A group's table knows how many moves of its own tiles it needs,
//! whatever the others are, so the groups' values add up to a lower bound.

mod automaton;
mod build;
mod database;
mod large;
mod layouts;
mod orders;
mod search;
mod table;
mod view;

use pintu_core::{Board, Grid};

use crate::{cache::Cache, effort::Budget, solution::Proof};
use automaton::Automaton;
use database::Database;
pub use large::LargeTables;
use layouts::Shape;
use orders::MOST_TILES;
use table::Group;
use view::Symmetry;

/// A board is packed into 64 bits, four to a cell.
pub(crate) const MOST_CELLS: usize = 16;

/// The tiles in a group. A table grows with the board, so larger boards get the smaller groups.
const LARGE_GROUP: usize = 7;
const SMALL_GROUP: usize = 6;
const MOST_TILES_FOR_LARGE_GROUP: usize = 11;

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

    /// Looks at the board as it is and mirrored in its diagonal, and uses the larger bound.
    pub(crate) fn search(&self, board: &Board, budget: &mut Budget) -> Proof {
        let symmetries = [false, true].map(|mirrored| Symmetry::new(board.puzzle(), mirrored));
        let databases = symmetries.each_ref().map(|&Symmetry { shape, gap_home, .. }| {
            let large = self.large.as_ref().and_then(|large| large.database(shape, gap_home));
            let build = || Database::build(small_groups(shape, gap_home));
            large.unwrap_or_else(|| self.small.get((shape, gap_home), build))
        });
        let automaton = self.automata.get(board.grid(), || Automaton::new(board.grid()));
        let views = [0, 1].map(|index| symmetries[index].view(&databases[index]));
        search::deepen(board, &views, &automaton, budget)
    }
}

/// Groups whose tables take a fraction of a second to build. The gap's home is in the top left
/// quarter.
fn small_groups(shape: Shape, gap_home: usize) -> Vec<Group> {
    let tiles: Vec<usize> = (0..shape.area()).filter(|&cell| cell != gap_home).collect();
    let homes: Vec<Vec<usize>> = match tiles.len() {
        // 4×4 is split into compact blocks, which give a stronger bound than rows do.
        15 if shape.cols == 4 => {
            let beside_the_gap =
                [0, 1, 4, 5, 8, 9, 12].into_iter().filter(|&cell| cell != gap_home);
            vec![beside_the_gap.collect(), vec![2, 3, 6, 7, 10, 11], vec![13, 14, 15]]
        }
        ..=MOST_TILES => vec![tiles],
        count if count <= MOST_TILES_FOR_LARGE_GROUP => {
            tiles.rchunks(LARGE_GROUP).map(Vec::from).collect()
        }
        _ => tiles.rchunks(SMALL_GROUP).map(Vec::from).collect(),
    };
    Group::all(shape, gap_home, homes)
}
