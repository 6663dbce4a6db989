//! A random walk that avoids where it has been. Its choices are frozen: see `docs/formats.md`.

use alloc::{vec, vec::Vec};

use crate::{Board, Cell, Direction, Move, Puzzle, Rng, Rule, rng::mix};

/// Two cells whose contents change places, which is what every single move does.
type Exchange = (Cell, Cell);

pub(crate) struct Walk {
    board: Board,
    /// Stands for the board, so that a step costs the same on any grid.
    fingerprint: u64,
    visited: Visited,
    previous: Option<u64>,
}

impl Walk {
    pub(crate) fn scramble(puzzle: Puzzle, steps: u32, rng: &mut Rng) -> Board {
        let mut walk = Self::new(puzzle, steps + 1);
        for _ in 0..steps {
            walk.step(rng);
        }
        if walk.board.is_solved() {
            walk.step(rng);
        }
        walk.board
    }

    fn new(puzzle: Puzzle, most_steps: u32) -> Self {
        let fingerprint = mix(u64::MAX);
        let mut visited = Visited::with_room_for(most_steps as usize + 1);
        visited.insert(fingerprint);
        Self { board: Board::solved(puzzle), fingerprint, visited, previous: None }
    }

    fn step(&mut self, rng: &mut Rng) {
        let (step, fingerprint) = self.choose(rng);
        let applied = self.board.apply(step);
        debug_assert!(applied.is_ok());
        self.previous = Some(self.fingerprint);
        self.fingerprint = fingerprint;
        self.visited.insert(fingerprint);
    }

    /// One draw nearly always does; listing the half million swaps of a large grid is the fallback.
    /// Either way, each fresh position is as likely as any other.
    fn choose(&self, rng: &mut Rng) -> (Move, u64) {
        let is_fresh = |fingerprint| !self.visited.contains(fingerprint);
        let first_draw = self.candidate(rng.below(self.candidate_count()));
        if let Some(choice) = first_draw.filter(|choice| is_fresh(choice.1)) {
            return choice;
        }
        let mut choices = self.candidates_where(&is_fresh);
        if choices.is_empty() {
            // Every position has two neighbours or more, so this leaves at least one.
            choices = self.candidates_where(&|fingerprint| Some(fingerprint) != self.previous);
        }
        choices[rng.below(choices.len())]
    }

    fn candidates_where(&self, allowed: &dyn Fn(u64) -> bool) -> Vec<(Move, u64)> {
        let legal = (0..self.candidate_count()).filter_map(|index| self.candidate(index));
        legal.filter(|choice| allowed(choice.1)).collect()
    }

    fn candidate_count(&self) -> usize {
        let grid = self.board.grid();
        match self.board.puzzle().rule() {
            Rule::Slide => Direction::ALL.len(),
            Rule::Swap => grid.area() * (grid.area() - 1),
            Rule::Adjacent => grid.area() * 2 - grid.cols() - grid.rows(),
        }
    }

    /// A numbered move and the fingerprint that it leads to, unless it is blocked by an edge.
    fn candidate(&self, index: usize) -> Option<(Move, u64)> {
        let grid = self.board.grid();
        if let Some(gap) = self.board.gap() {
            let direction = Direction::ALL[index];
            let tile = grid.step(gap, direction.opposite(), 1)?;
            return Some((Move::Slide(direction, 1), self.fingerprint_after((gap, tile))));
        }
        let (first, second) = if self.board.puzzle().rule() == Rule::Swap {
            let (first, other) = (index / (grid.area() - 1), index % (grid.area() - 1));
            (first, other + usize::from(other >= first))
        } else if let Some(edge) = index.checked_sub(grid.area() - grid.cols()) {
            let left = edge + edge / (grid.cols() - 1);
            (left, left + 1)
        } else {
            (index, index + grid.cols())
        };
        let (first, second) = (Cell::new(first), Cell::new(second));
        Some((Move::Swap(first, second), self.fingerprint_after((first, second))))
    }

    fn fingerprint_after(&self, (first, second): Exchange) -> u64 {
        let key = |cell: Cell, tile_in: Cell| {
            let home = self.board.homes()[tile_in.index()];
            mix((cell.number() << 16 | home.index()) as u64)
        };
        let before = key(first, first) ^ key(second, second);
        self.fingerprint ^ before ^ key(first, second) ^ key(second, first)
    }
}

/// A set of fingerprints. `alloc` has no hash set, and its B-tree would add a tenth to the
/// browser's download.
struct Visited(Vec<u64>);

impl Visited {
    const EMPTY: u64 = 0;

    fn with_room_for(count: usize) -> Self {
        Self(vec![Self::EMPTY; count * 2])
    }

    fn insert(&mut self, fingerprint: u64) {
        let slot = self.slot(fingerprint);
        self.0[slot] = fingerprint;
    }

    fn contains(&self, fingerprint: u64) -> bool {
        self.0[self.slot(fingerprint)] == fingerprint
    }

    fn slot(&self, fingerprint: u64) -> usize {
        let mut slot = fingerprint as usize % self.0.len();
        while self.0[slot] != Self::EMPTY && self.0[slot] != fingerprint {
            slot = (slot + 1) % self.0.len();
        }
        slot
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{GapHome, Seed};

    /// Every board one legal move away, found without the walk's own numbering.
    fn neighbours(board: &Board) -> Vec<Board> {
        let cells = || board.grid().cells();
        let slides = Direction::ALL.map(|direction| Move::Slide(direction, 1));
        let swaps = cells().flat_map(|a| cells().map(move |b| Move::Swap(a, b)));
        let after = |step| {
            let mut next = board.clone();
            next.apply(step).ok().map(|()| next)
        };
        slides.into_iter().chain(swaps).filter_map(after).collect()
    }

    #[test]
    fn takes_legal_steps_and_revisits_only_when_trapped() {
        let mut trapped = 0;
        for size in ["2x2", "3x2", "2x3", "8x2", "2x8", "4x4"] {
            for (rule, seed) in Rule::ALL.into_iter().flat_map(|r| (0..4).map(move |s| (r, s))) {
                let puzzle = Puzzle::new(size.parse().unwrap(), rule, GapHome::Last).unwrap();
                let (mut walk, mut rng) = (Walk::new(puzzle, 500), Rng::new(Seed(seed), 0));
                let mut seen = HashSet::from([walk.board.clone()]);
                for _ in 0..500 {
                    let options = neighbours(&walk.board);
                    walk.step(&mut rng);
                    assert!(options.contains(&walk.board));
                    if seen.contains(&walk.board) {
                        assert!(options.iter().all(|option| seen.contains(option)));
                        trapped += 1;
                    }
                    seen.insert(walk.board.clone());
                }
            }
        }
        assert!(trapped > 0, "the small grids must exercise being trapped");
    }
}
