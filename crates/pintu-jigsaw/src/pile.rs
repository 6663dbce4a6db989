//! The moves that return loose pieces to the pile.

use alloc::vec;

use crate::{Area, Move, Placement, Player, Point, Spot, Table, order, slots::Slots};

impl Table {
    /// The move that puts these single pieces in the pile, clear of all others, in order from left to right.
    pub fn pile_up(&self, pieces: &[usize]) -> Move {
        let slots = Slots::new(self.cut, self.deal);
        let (mut is_taken, mut stays) = (vec![false; slots.count()], vec![true; self.pieces.len()]);
        for &piece in pieces {
            stays[piece] = false;
        }
        for (piece, _) in
            self.pieces.iter().zip(stays).filter(|(piece, stays)| *stays && !piece.spot.is_tray())
        {
            let Area { from, to } = self.bounds(piece);
            // No piece is larger than a slot, so it lies only in those that have its corners.
            for corner in [from, to, Point::new(from.x, to.y), Point::new(to.x, from.y)] {
                is_taken[slots.at(corner)] = true;
            }
        }
        let mut chosen = slots.nearest_first(self.cut.frame(), &|slot| is_taken[slot]);
        chosen.truncate(pieces.len());
        let from_left = order::by_key(chosen.len(), &|at| Some(chosen[at] as u64));
        let place = |(&piece, at): (&usize, usize)| Placement {
            piece,
            at: slots.centre(chosen[at]),
            turns: self.pieces[piece].turns,
            spot: Spot::Pile,
        };
        Move::Place(pieces.iter().zip(from_left).map(place).collect())
    }

    /// The move that returns every loose piece on the table to the pile, in the order of their `rank`.
    pub fn tidy(&self, rank: &dyn Fn(usize) -> u32) -> Move {
        let loose = order::by_key(self.pieces.len(), &|number| {
            let piece = self.pieces[number];
            let is_loose = self.group_size(number) == 1
                && !piece.spot.is_tray()
                && piece.holder == Player::NOBODY;
            // Among equals, their numbers would give the picture away.
            is_loose.then(|| u64::from(rank(number)) << 24 | u64::from(piece.laid % (1 << 24)))
        });
        self.pile_up(&loose)
    }
}
