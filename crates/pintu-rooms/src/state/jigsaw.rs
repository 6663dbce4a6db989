//! A shared jigsaw: the table, who joined how many, and what each has moved without joining.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow, ensure};
use pintu_jigsaw::{Game, Move, Piece, Placement, Player, Point, Spot, Table};
use pintu_play::Instant;
use serde::{Deserialize, Serialize};

use crate::{
    clock::{self, Time},
    protocol::Seat,
};

/// People come and go over days, so a longer wait between two moves counts as this much.
const LONGEST_WAIT_MS: u32 = 60_000;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Jigsaw {
    table: Table,
    elapsed_ms: u32,
    length: u32,
    tally: Tally,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tally {
    moved_at: Option<Time>,
    joins: BTreeMap<Seat, u32>,
    /// By each group's first piece.
    traces: BTreeMap<u16, Trace>,
}

/// Who last moved a group, and where it lay before they began to.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Trace {
    seat: Seat,
    x: i32,
    y: i32,
    turns: u8,
    spot: i32,
}

impl Jigsaw {
    /// From a game that one player has saved.
    pub(super) fn carry_on(saved: &str) -> Result<Self> {
        let jigsaw = Self::restore(saved, Tally::default())?;
        ensure!(!jigsaw.table.is_won(), "the jigsaw is whole already");
        Ok(jigsaw)
    }

    fn restore(saved: &str, tally: Tally) -> Result<Self> {
        let game = Game::restore(saved, Instant(0)).map_err(|error| anyhow!("{error}"))?;
        let (elapsed_ms, length) = (game.elapsed_ms(Instant(0)), game.length());
        Ok(Self { table: game.table().clone(), elapsed_ms, length, tally })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn save(&self) -> String {
        self.table.save(self.elapsed_ms, self.length)
    }

    pub fn solved_ms(&self) -> Option<u32> {
        self.table.is_won().then_some(self.elapsed_ms)
    }

    pub fn joins_of(&self, seat: Seat) -> u32 {
        self.tally.joins.get(&seat).copied().unwrap_or_default()
    }

    /// Those that were made before there was a room.
    pub fn earlier_joins(&self) -> u32 {
        let all = (self.table.pieces().len() - self.table.groups()) as u32;
        all.saturating_sub(self.tally.joins.values().sum())
    }

    /// For each player who holds something, the move that takes it in hand.
    pub fn holds(&self) -> Vec<(Seat, Vec<i32>)> {
        let mut held = BTreeMap::<Seat, Vec<usize>>::new();
        for (number, piece) in self.table.pieces().iter().enumerate() {
            if piece.holder != Player::NOBODY && usize::from(piece.group) == number {
                held.entry(piece.holder.0).or_default().push(number);
            }
        }
        held.into_iter().map(|(seat, pieces)| (seat, Move::Hold(pieces).to_numbers())).collect()
    }

    /// Those who have moves to undo.
    pub fn scatterers(&self) -> BTreeSet<Seat> {
        self.tally.traces.values().map(|it| it.seat).collect()
    }

    /// The move that puts back each group that this player was the last to move, unless it is in another's hand.
    pub fn undoing(&self, seat: Seat) -> Option<Move> {
        let put_back = |(&piece, trace): (&u16, &Trace)| {
            let holder = self.table.pieces().get(usize::from(piece))?.holder;
            let is_free = holder == Player::NOBODY || holder == Player(seat);
            let (at, spot) = (Point::new(trace.x, trace.y), Spot::from_number(trace.spot)?);
            let placement = Placement { piece: piece.into(), at, turns: trace.turns, spot };
            (trace.seat == seat && is_free).then_some(placement)
        };
        let placements: Vec<_> = self.tally.traces.iter().filter_map(put_back).collect();
        (!placements.is_empty()).then_some(Move::Place(placements))
    }

    pub(super) fn forget_moves_of(&mut self, seat: Seat) -> Option<()> {
        let (before, pieces) = (self.tally.traces.len(), self.table.pieces());
        // What is in another's hand has not been put back, and can be once it is let go.
        let is_held = |piece: u16| {
            pieces
                .get(usize::from(piece))
                .is_some_and(|it| ![Player::NOBODY, Player(seat)].contains(&it.holder))
        };
        self.tally.traces.retain(|&piece, it| it.seat != seat || is_held(piece));
        (self.tally.traces.len() < before).then_some(())
    }

    pub(super) fn play(&mut self, seat: Seat, numbers: &[i32], now: Time) -> Option<()> {
        let action = Move::from_numbers(numbers)?;
        let named = match &action {
            Move::Hold(pieces) => pieces.len(),
            Move::Place(placements) => placements.len(),
        };
        // Repeats would be stored, and sent to everyone.
        (named <= self.table.pieces().len()).then_some(())?;
        let Move::Place(placements) = &action else {
            return self.table.apply(Player(seat), &action).ok().map(drop);
        };
        let pieces = self.table.pieces();
        let first_of = |it: &Placement| Some(pieces[usize::from(pieces.get(it.piece)?.group)]);
        let moved: Vec<Piece> = placements.iter().map(first_of).collect::<Option<_>>()?;
        let joins = self.table.apply(Player(seat), &action).ok()?;

        let Tally { moved_at, joins: credits, traces } = &mut self.tally;
        for &Piece { group, at: Point { x, y }, turns, spot, .. } in &moved {
            if traces.get(&group).is_none_or(|it| it.seat != seat) {
                traces.insert(group, Trace { seat, x, y, turns, spot: spot.number() });
            }
        }
        // A join is good work, whoever made it, so no undo moves what it made.
        if let ([dropped], 1..) = (&moved[..], joins) {
            let group_of = |piece: u16| self.table.pieces()[usize::from(piece)].group;
            traces.retain(|&piece, _| group_of(piece) != group_of(dropped.group));
            *credits.entry(seat).or_default() += joins as u32;
        }
        let wait = moved_at.replace(now).map_or(0, |before| clock::between(before, now));
        self.elapsed_ms = self.elapsed_ms.saturating_add(wait.min(LONGEST_WAIT_MS));
        self.length = self.length.saturating_add(1);
        Some(())
    }
}

/// A held piece joins nothing, so the moves that follow in a journal depend on the holds.
#[derive(Serialize, Deserialize)]
struct Stored {
    saved: String,
    holds: Vec<(Seat, Vec<i32>)>,
    tally: Tally,
}

impl From<Jigsaw> for Stored {
    fn from(jigsaw: Jigsaw) -> Self {
        Self { saved: jigsaw.save(), holds: jigsaw.holds(), tally: jigsaw.tally }
    }
}

impl TryFrom<Stored> for Jigsaw {
    type Error = anyhow::Error;

    fn try_from(Stored { saved, holds, tally }: Stored) -> Result<Self> {
        let mut jigsaw = Self::restore(&saved, tally)?;
        for (seat, numbers) in holds {
            ensure!(jigsaw.play(seat, &numbers, 0).is_some(), "a hold is impossible");
        }
        Ok(jigsaw)
    }
}
