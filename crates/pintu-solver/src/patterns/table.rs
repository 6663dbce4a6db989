//! A group of tiles and its table of distances, at one bit an entry.
//!
//! A move changes a distance by exactly one. Of the two values that it might have become, the
//! second-lowest bit tells which, so that bit is all that a table keeps.

use std::sync::Arc;

use super::{
    layouts::{Cells, Layouts, Shape, each_cell},
    orders::{Order, Orders, WORD_BITS},
};

/// The bit of a distance that a table keeps.
pub(super) const STORED_BIT: u8 = 0b10;

/// Where a group's tiles are, and how many of their own moves from home.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    pub order: Order,
    pub filled: Cells,
    pub distance: u8,
}

impl Placement {
    /// With a tile moved. The distance is stale until [`update_distance`](Self::update_distance).
    pub(super) fn moved(self, from: usize, to: usize) -> Self {
        let filled = self.filled ^ 1 << from ^ 1 << to;
        let order = self.order.moved(place(self.filled, from), place(filled, to));
        Self { order, filled, ..self }
    }

    /// Takes the table's bit for the new position, and returns the change in distance.
    pub(super) fn update_distance(&mut self, bit: u8) -> i8 {
        // This is 0 if the distance has risen by one, and otherwise 2. It avoids a branch.
        let mismatch = ((self.distance + 1) & STORED_BIT) ^ (bit << 1);
        let change = 1 - mismatch as i8;
        self.distance = self.distance.wrapping_add_signed(change);
        change
    }
}

/// How many filled cells are read before this one.
pub(super) fn place(filled: Cells, cell: usize) -> usize {
    // A table, because a build for any x86-64 cannot assume the POPCNT instruction.
    const ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0_usize);
        while byte < 256 {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    let [low, high] = (filled & ((1 << cell) - 1)).to_le_bytes();
    usize::from(ONES[usize::from(low)] + ONES[usize::from(high)])
}

pub(super) struct Group {
    /// In reading order.
    pub homes: Vec<usize>,
    pub layouts: Arc<Layouts>,
    pub orders: Arc<Orders>,
    shape: Shape,
    gap_home: usize,
}

impl Group {
    /// Groups of one size share their numberings, which leaves more of the cache to the tables.
    pub(super) fn all(shape: Shape, gap_home: usize, partition: Vec<Vec<usize>>) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for homes in partition {
            let (layouts, orders) = match groups
                .iter()
                .find(|other| other.homes.len() == homes.len())
            {
                Some(twin) => (Arc::clone(&twin.layouts), Arc::clone(&twin.orders)),
                None => (Layouts::new(shape, homes.len()).into(), Orders::new(homes.len()).into()),
            };
            groups.push(Self { homes, layouts, orders, shape, gap_home });
        }
        groups
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.layouts.all.len() * self.orders.words * WORD_BITS / 8
    }

    pub(super) fn entry(&self, placement: Placement, gap: usize) -> usize {
        let layout = self.layouts.number(placement.filled, gap);
        layout * self.orders.words * WORD_BITS + self.orders.position(placement.order)
    }

    pub(super) fn goal_entry(&self) -> usize {
        let filled = self.homes.iter().map(|home| 1 << home).sum();
        let order = Order::of(0..self.homes.len());
        self.entry(Placement { order, filled, distance: 0 }, self.gap_home)
    }

    /// Where the group is on a board given as the home of each cell's tile. The distance is found
    /// by following the table to the goal, one move nearer each time, and counting the moves.
    pub(super) fn locate(&self, table: &[u8], homes: &[usize], gap: usize) -> Placement {
        let tile_in = |cell: usize| self.homes.iter().position(|&home| home == homes[cell]);
        let filled =
            (0..homes.len()).filter(|&cell| tile_in(cell).is_some()).map(|cell| 1 << cell).sum();
        let start = Placement {
            order: Order::of(each_cell(filled).filter_map(tile_in)),
            filled,
            distance: 0,
        };

        // Each move takes one tile to the other colour of a chessboard, which gives the distance's
        // lowest bit. The table gives the next.
        let colour = |cell: usize| cell % self.shape.cols + cell / self.shape.cols;
        let is_odd =
            each_cell(filled).map(|cell| colour(cell) + colour(homes[cell])).sum::<usize>() % 2;
        let (mut here, mut gap, goal) = (start, gap, self.goal_entry());
        let low_bits = bit(table, self.entry(here, gap)) << 1 | is_odd as u8;
        let mut distance = 0;
        while self.entry(here, gap) != goal {
            distance += 1;
            let wanted = low_bits.wrapping_sub(distance) >> 1 & 1;
            let layout = self.layouts.all[self.layouts.number(here.filled, gap)];
            let mut neighbours =
                self.layouts.moves(layout).map(|(from, to)| (here.moved(from, to), from));
            let nearer =
                neighbours.find(|&(next, gap)| bit(table, self.entry(next, gap)) == wanted);
            (here, gap) = nearer.expect("every position but the goal has a nearer neighbour");
        }
        Placement { distance, ..start }
    }
}

pub(super) fn bit(table: &[u8], entry: usize) -> u8 {
    table[entry / 8] >> (entry % 8) & 1
}
