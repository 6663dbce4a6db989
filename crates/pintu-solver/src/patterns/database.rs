//! The tables of all the groups of one board.

use super::{build, table::Group};

type Bytes = Box<dyn AsRef<[u8]> + Send + Sync>;

/// Groups that cover all the tiles, with their tables end to end.
pub(super) struct Database {
    pub groups: Vec<Group>,
    pub bytes: Bytes,
}

impl Database {
    pub(super) fn build(groups: Vec<Group>) -> Self {
        let mut bytes = vec![0; groups.iter().map(Group::table_bytes).sum()];
        build::fill(&groups, &mut bytes, &mut |_| {});
        Self { groups, bytes: Box::new(bytes) }
    }

    pub(super) fn tables(&self) -> impl Iterator<Item = (&Group, &[u8])> {
        self.groups.iter().scan((*self.bytes).as_ref(), |rest, group| {
            Some((group, rest.split_off(..group.table_bytes())?))
        })
    }
}
