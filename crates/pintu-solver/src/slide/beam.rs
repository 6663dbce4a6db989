//! Beam search: every position in the beam makes every move, and the tidiest results carry on.

use pintu_core::Direction;

use super::{
    field::{Field, Spot},
    untidiness::Untidiness,
};

/// A run ends when it has remembered this many positions, which bounds its memory.
const MOST_HISTORY: usize = 1 << 24;
/// The slope is fitted again after this many moves.
const SLOPE_LIFE: usize = 80;
/// It ends sooner after this many without a tidier position.
const PATIENCE: usize = 60;
/// Scores further than this from the best are not told apart.
const RANKS: usize = 512;

#[derive(Clone, Copy)]
struct Position {
    fingerprint: u64,
    untidiness: i32,
    /// Which of the beam's boards is this position's or, until it is kept, its parent's.
    board: u32,
    /// The parent's place in the last beam, times four, plus the direction of the move from it.
    origin: u32,
    gap: Spot,
    /// The home of the tile that moved.
    moved: Spot,
}

impl Position {
    fn previous_gap(self) -> Spot {
        self.gap.step(Direction::ALL[self.origin as usize % 4])
    }
}

struct Beam<'a> {
    field: &'a Field,
    measure: &'a Untidiness,
    slope: Vec<i32>,
    /// For each place of the gap, a bit for each direction in which a tile can enter it.
    exits: Vec<u8>,
    width: usize,
    positions: Vec<Position>,
    successors: Vec<Position>,
    boards: Vec<Spot>,
    /// Fingerprints of recent positions. A newcomer overwrites, so old ones are forgotten.
    seen: Vec<u32>,
}

/// The way to the goal, or else to the tidiest position that a beam of this width finds.
pub(super) fn search(field: &Field, measure: &Untidiness, width: usize) -> Vec<Direction> {
    Beam::new(field, measure, width).run()
}

impl<'a> Beam<'a> {
    fn new(field: &'a Field, measure: &'a Untidiness, width: usize) -> Self {
        let untidiness = measure.of_field(field);
        let root = Position {
            fingerprint: u64::MAX,
            untidiness,
            board: 0,
            origin: u32::MAX,
            gap: field.gap,
            moved: Spot::NOWHERE,
        };
        let seen = vec![0; (width * 8).next_power_of_two()];
        let open = |gap, way: Direction| u8::from(field.tile_for(gap, way).is_some()) << way as u8;
        let exits = field
            .spots()
            .map(|gap| Direction::ALL.map(|way| open(gap, way)).iter().sum())
            .collect();
        let (slope, boards) = (vec![0; field.homes.len()], field.homes.clone());
        Self {
            field,
            measure,
            slope,
            exits,
            width,
            positions: vec![root],
            successors: Vec::new(),
            boards,
            seen,
        }
    }

    /// The way to the goal, or else to the tidiest position found.
    fn run(mut self) -> Vec<Direction> {
        let mut history: Vec<Vec<u32>> = Vec::new();
        let (mut least, mut length, mut index) = (self.positions[0].untidiness, 0, 0);
        while history.len() < (MOST_HISTORY / self.width).min(length + PATIENCE)
            && !self.positions.is_empty()
        {
            if history.len().is_multiple_of(SLOPE_LIFE) {
                self.refit_slope();
            }
            self.advance();
            let solved = -self.slope[self.field.index(self.field.gap_home)];
            history.push(self.positions.iter().map(|position| position.origin).collect());
            for (place, position) in self.positions.iter().enumerate() {
                let is_goal = position.untidiness == solved && position.gap == self.field.gap_home;
                if is_goal || position.untidiness < least {
                    (least, length, index) = (position.untidiness, history.len(), place);
                }
                if is_goal {
                    return trace(&history, index);
                }
            }
        }
        trace(&history[..length], index)
    }

    /// Fits the slope to the tidiest position, whose score stays as it is.
    fn refit_slope(&mut self) {
        let Some(best) = self.positions.iter().min_by_key(|position| position.untidiness) else {
            return;
        };
        let (field, area) = (self.field, self.field.homes.len());
        let mut slope =
            self.measure.slope(field, &self.boards[best.board as usize * area..][..area]);
        let offset = self.slope[field.index(best.gap)] - slope[field.index(best.gap)];
        for height in &mut slope {
            *height += offset;
        }
        for position in &mut self.positions {
            position.untidiness +=
                self.slope[field.index(position.gap)] - slope[field.index(position.gap)];
        }
        self.slope = slope;
    }

    /// Not inlined: browsers optimise WebAssembly only between calls.
    #[inline(never)]
    fn advance(&mut self) {
        self.list_successors();
        self.keep_the_tidiest();
        self.drop_repeats();
        self.make_boards();
        std::mem::swap(&mut self.positions, &mut self.successors);
    }

    fn list_successors(&mut self) {
        let (field, area) = (self.field, self.field.homes.len());
        self.successors.clear();
        for (index, parent) in (0..).zip(&self.positions) {
            let homes = &self.boards[parent.board as usize * area..][..area];
            let gap = field.index(parent.gap);
            // Opposite directions are numbered in pairs.
            let back = if parent.origin == u32::MAX { 0 } else { 1 << ((parent.origin % 4) ^ 1) };
            let mut open = self.exits[gap] & !back;
            while open != 0 {
                let direction = open.trailing_zeros();
                open &= open - 1;
                let from = parent.gap.step(Direction::ALL[direction as usize % 4].opposite());
                let home = homes[field.index(from)];
                let climb = self.slope[gap] - self.slope[field.index(from)];
                let untidiness = parent.untidiness
                    + climb
                    + self.measure.change(field, homes, from, parent.gap, home);
                self.successors.push(Position {
                    untidiness,
                    origin: index * 4 + direction,
                    gap: from,
                    moved: home,
                    ..*parent
                });
            }
        }
    }

    /// Scores lie close together, so counting them finds the cut without sorting.
    fn keep_the_tidiest(&mut self) {
        let least = self.successors.iter().map(|next| next.untidiness).min().unwrap_or_default();
        let rank = |next: &Position| ((next.untidiness - least) as usize).min(RANKS - 1);
        let mut counts = [0_u32; RANKS];
        self.successors.iter().for_each(|next| counts[rank(next)] += 1);
        let mut room = self.width as u32;
        for count in &mut counts {
            *count = room.min(*count);
            room -= *count;
        }
        let mut kept = 0;
        for index in 0..self.successors.len() {
            let next = self.successors[index];
            let places = &mut counts[rank(&next)];
            let fits = *places > 0;
            *places -= u32::from(fits);
            self.successors[kept] = next;
            kept += usize::from(fits);
        }
        self.successors.truncate(kept);
    }

    fn drop_repeats(&mut self) {
        let mut kept = 0;
        for index in 0..self.successors.len() {
            let mut next = self.successors[index];
            next.fingerprint ^= key(next.gap, next.moved) ^ key(next.previous_gap(), next.moved);
            let (slot, check) = (
                next.fingerprint as usize & (self.seen.len() - 1),
                (next.fingerprint >> 32) as u32,
            );
            self.successors[kept] = next;
            kept += usize::from(std::mem::replace(&mut self.seen[slot], check) != check);
        }
        self.successors.truncate(kept);
    }

    /// A parent's last successor inherits its board, and only the others need copies.
    fn make_boards(&mut self) {
        let (field, area) = (self.field, self.field.homes.len());
        let boards = (self.boards.len() / area).max(self.successors.len());
        self.boards.resize(boards * area, Spot::NOWHERE);
        let mut in_use = vec![false; boards];
        self.successors.iter().for_each(|next| in_use[next.board as usize] = true);
        let mut spare = (0..boards).filter(|&board| !in_use[board]);
        for index in 0..self.successors.len() {
            let next @ Position { board, gap, .. } = self.successors[index];
            let mut start = board as usize * area;
            if self.successors.get(index + 1).is_some_and(|sibling| sibling.board == board) {
                let copy = spare.next().expect("there is a board for each successor");
                self.boards.copy_within(start..start + area, copy * area);
                (self.successors[index].board, start) = (copy as u32, copy * area);
            }
            self.boards.swap(start + field.index(gap), start + field.index(next.previous_gap()));
        }
    }
}

fn trace(history: &[Vec<u32>], mut index: usize) -> Vec<Direction> {
    let mut path = Vec::new();
    for origins in history.iter().rev() {
        path.push(Direction::ALL[origins[index] as usize % 4]);
        index = origins[index] as usize / 4;
    }
    path.reverse();
    path
}

/// Stands for one tile in one cell.
fn key(at: Spot, home: Spot) -> u64 {
    let value = u64::from(u32::from_le_bytes([at.col, at.row, home.col, home.row]) + 1);
    let value = value.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    value ^ value >> 29
}
