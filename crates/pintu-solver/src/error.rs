//! What the solver can refuse.

use std::fmt;

use pintu_core::Puzzle;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// Proving a shortest solution for a well-mixed board of this kind could take years.
    Hopeless(Puzzle),
    /// No board of this kind is at the distance asked for.
    NoSuchBoard {
        /// None needs more moves than this.
        at_most: usize,
    },
    /// The effort ran out first. There may be such a board.
    NotFound,
    /// The bytes are not this release's large tables.
    DamagedTables,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hopeless(puzzle) => write!(
                f,
                "this {} board is too mixed to prove a shortest solution; under the {} rule, proof \
                 is sure only up to 12 cells and on 4x4",
                puzzle.grid(),
                puzzle.rule(),
            ),
            Self::NoSuchBoard { at_most } => {
                write!(f, "no such board: every deal of this kind takes 1 to {at_most} moves")
            }
            Self::NotFound => {
                f.write_str("not found within the budget, though such a board may exist")
            }
            Self::DamagedTables => f.write_str("the tables are damaged, or from another release"),
        }
    }
}

impl std::error::Error for Error {}
