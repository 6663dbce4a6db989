//! The pieces as they lie, and the one function that moves them.

use alloc::{vec, vec::Vec};

use crate::{
    Area, Cut, Deal, Move, Piece, Placement, Player, Point, REACH, Refusal, Spot, order, slots,
};

/// A jigsaw in any state of its making. Every piece is on the table, and in its true place in its group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) cut: Cut,
    pub(crate) deal: Deal,
    pub(crate) pieces: Vec<Piece>,
    /// By each group's first piece; 0 for the others.
    sizes: Vec<u16>,
}

impl Table {
    /// The pieces lie around an empty middle, and none touches another.
    pub fn dealt(cut: Cut, deal: Deal) -> Self {
        let (mut table, mut rng) = (Self::whole(cut, deal), deal.rng());
        let pieces = order::shuffled(cut.count(), &mut rng);
        for (laid, (piece, slot)) in
            (0..).zip(pieces.into_iter().zip(slots::nearest_first(cut, deal)))
        {
            let mut jitter = || rng.below(2 * slots::JITTER as usize) as i32 - slots::JITTER;
            let at = slot + Point::new(jitter(), jitter());
            let turns = if deal.has_rotation { rng.below(4) as u8 } else { 0 };
            table.pieces[piece] = Piece {
                at,
                turns,
                spot: Spot::Pile,
                group: piece as u16,
                laid,
                ..table.pieces[piece]
            };
        }
        table.settle();
        table
    }

    /// The finished picture, in the middle.
    pub fn whole(cut: Cut, deal: Deal) -> Self {
        let piece = |piece| Piece {
            at: cut.home(piece),
            turns: 0,
            spot: Spot::Table,
            group: 0,
            holder: Player::NOBODY,
            laid: 0,
            joined: 0,
        };
        Self::of(cut, deal, (0..cut.count()).map(piece).collect())
    }

    pub(crate) fn of(cut: Cut, deal: Deal, pieces: Vec<Piece>) -> Self {
        let mut table = Self { cut, deal, pieces, sizes: Vec::new() };
        table.settle();
        table
    }

    /// How the picture is divided.
    pub fn cut(&self) -> Cut {
        self.cut
    }

    /// The deal that it began with.
    pub fn deal(&self) -> Deal {
        self.deal
    }

    /// In the picture's reading order.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// How many pieces are in this one's group.
    pub fn group_size(&self, piece: usize) -> usize {
        self.sizes[usize::from(self.pieces[piece].group)].into()
    }

    /// How many groups and single pieces there are.
    pub fn groups(&self) -> usize {
        self.sizes.iter().filter(|&&size| size > 0).count()
    }

    /// Whether they are all one group.
    pub fn is_won(&self) -> bool {
        self.group_size(0) == self.pieces.len()
    }

    /// How far a piece's centre can be from the middle.
    pub fn reach(&self) -> Point {
        slots::reach(self.cut, self.deal)
    }

    /// A rectangle that holds all of a piece that lies so.
    pub fn bounds(&self, piece: &Piece) -> Area {
        let Point { x, y } = self.cut.cell().turned(piece.turns);
        Area::around(piece.at, Point::new(x.abs() / 2 + REACH, y.abs() / 2 + REACH))
    }

    /// The neighbour on that side, unless the side is flat or has been joined.
    pub fn missing_neighbour(&self, piece: usize, side: usize) -> Option<usize> {
        self.cut
            .neighbour(piece, side)
            .filter(|&it| self.pieces[it].group != self.pieces[piece].group)
    }

    /// Where `piece` belongs, if `beside` stays where it is.
    pub(crate) fn place_of(&self, piece: usize, beside: usize) -> Point {
        let Piece { at, turns, .. } = self.pieces[beside];
        at + (self.cut.home(piece) - self.cut.home(beside)).turned(turns)
    }

    /// Makes a move, and says how many joins it made.
    pub fn apply(&mut self, player: Player, action: &Move) -> Result<usize, Refusal> {
        self.judge(player, action)?;
        let groups = self.groups();
        self.release(player);
        match action {
            Move::Hold(pieces) => self.hold(player, pieces),
            Move::Place(placements) => {
                self.lay(placements);
                if let [Placement { piece, spot: Spot::Table, .. }] = placements[..] {
                    self.snap(piece);
                }
            }
        }
        Ok(groups - self.groups())
    }

    /// Lets go of all that a player holds, where it was picked up.
    pub fn release(&mut self, player: Player) {
        for piece in self.pieces.iter_mut().filter(|it| it.holder == player) {
            piece.holder = Player::NOBODY;
        }
    }

    fn judge(&self, player: Player, action: &Move) -> Result<(), Refusal> {
        let may_move = |piece: usize| match self.pieces.get(piece) {
            None => Err(Refusal::Impossible),
            Some(it) if it.holder != player && it.holder != Player::NOBODY => Err(Refusal::Held),
            Some(_) => Ok(()),
        };
        let most_turns = if self.deal.has_rotation { 3 } else { 0 };
        match action {
            _ if self.is_won() => Err(Refusal::Finished),
            Move::Hold(pieces) => pieces.iter().try_for_each(|&piece| may_move(piece)),
            Move::Place(placements) => placements.iter().try_for_each(|it| {
                may_move(it.piece)?;
                let is_possible = it.turns <= most_turns
                    && (it.spot == Spot::Table || self.group_size(it.piece) == 1);
                is_possible.then_some(()).ok_or(Refusal::Impossible)
            }),
        }
    }

    fn hold(&mut self, player: Player, pieces: &[usize]) {
        let mut is_held = vec![false; self.pieces.len()];
        for &piece in pieces {
            is_held[usize::from(self.pieces[piece].group)] = true;
        }
        for piece in self.pieces.iter_mut().filter(|it| is_held[usize::from(it.group)]) {
            piece.holder = player;
        }
    }

    pub(crate) fn lay(&mut self, placements: &[Placement]) {
        let (cut, reach) = (self.cut, self.reach());
        let latest = self.pieces.iter().fold(0, |latest, it| it.laid.max(latest));
        let mut of_group = vec![None; self.pieces.len()];
        for (index, placement) in placements.iter().enumerate() {
            of_group[usize::from(self.pieces[placement.piece].group)] = Some(index);
        }
        for (number, piece) in self.pieces.iter_mut().enumerate() {
            let Some(index) = of_group[usize::from(piece.group)] else { continue };
            let Placement { piece: anchor, at, turns, spot } = placements[index];
            let at = at.within(reach) + (cut.home(number) - cut.home(anchor)).turned(turns);
            // One that is only turned keeps its place in a strip.
            let stays = spot != Spot::Table && (spot, at) == (piece.spot, piece.at);
            let is_turned = stays && turns != piece.turns;
            let laid = if is_turned { piece.laid } else { latest.saturating_add(1 + index as u32) };
            *piece = Piece { at, turns, spot, laid, ..*piece };
        }
        self.settle();
    }

    /// Counts the groups, and pushes any that hang over the table's edge back onto it.
    pub(crate) fn settle(&mut self) {
        let reach = self.reach();
        let mut pushes = vec![Point::default(); self.pieces.len()];
        self.sizes = vec![0; self.pieces.len()];
        for piece in &self.pieces {
            let (group, needed) = (usize::from(piece.group), piece.at.within(reach) - piece.at);
            let further = |one: i32, other: i32| if one.abs() > other.abs() { one } else { other };
            pushes[group] =
                Point::new(further(pushes[group].x, needed.x), further(pushes[group].y, needed.y));
            self.sizes[group] += 1;
        }
        for piece in &mut self.pieces {
            piece.at = piece.at + pushes[usize::from(piece.group)];
        }
    }
}
