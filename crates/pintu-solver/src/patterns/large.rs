//! The large tables for 4×4: one group of seven tiles and one of eight.

use std::{fmt, sync::Arc};

use super::{build, database::Database, layouts::Shape, table::Group};
use crate::Error;

const SHAPE: Shape = Shape { cols: 4, rows: 4 };

/// The tables are always the same, so their CRC-32 is known. It changes with their layout.
const CHECKSUM: u32 = 0x5d41_b4af;

/// Tables that make 4×4 sliding boards much quicker to solve, when the gap's home is a corner.
/// They take seconds to build, so keep their bytes in a file.
///
/// ```no_run
/// use pintu_solver::{LargeTables, Solver};
///
/// let mut bytes = vec![0; LargeTables::BYTES];
/// LargeTables::build(&mut bytes, |thousandths| println!("{}%", thousandths / 10))?;
/// let solver = Solver::with_large_tables(LargeTables::from_bytes(bytes)?);
/// # Ok::<(), pintu_solver::Error>(())
/// ```
pub struct LargeTables(Arc<Database>);

impl LargeTables {
    /// Their size, which another release may change. Building takes nearly as much again.
    pub const BYTES: usize = 208_672_128;

    /// Writes the tables into `bytes`, which must be [`BYTES`](Self::BYTES) long, or the
    /// result is [`Error::DamagedTables`]. `progress` is told how many thousandths are done.
    pub fn build(bytes: &mut [u8], mut progress: impl FnMut(usize)) -> Result<(), Error> {
        if bytes.len() != Self::BYTES {
            return Err(Error::DamagedTables);
        }
        build::fill(&groups(), bytes, &mut progress);
        Ok(())
    }

    /// Takes what [`build`](Self::build) wrote, after checking every byte. Memory with huge pages
    /// makes the tables faster.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        if bytes.as_ref().len() != Self::BYTES || crc32fast::hash(bytes.as_ref()) != CHECKSUM {
            return Err(Error::DamagedTables);
        }
        Ok(Self(Arc::new(Database { groups: groups(), bytes: Box::new(bytes) })))
    }

    pub(super) fn database(&self, shape: Shape, gap_home: usize) -> Option<Arc<Database>> {
        (shape == SHAPE && gap_home == 0).then(|| Arc::clone(&self.0))
    }
}

impl fmt::Debug for LargeTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LargeTables").finish_non_exhaustive()
    }
}

fn groups() -> Vec<Group> {
    Group::all(SHAPE, 0, vec![(1..8).collect(), (8..16).collect()])
}
