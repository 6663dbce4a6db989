//! A room's work at a shared jigsaw. In a race, none of it does anything.

use std::mem;

use pintu_jigsaw::Move;

use super::{ClientId, Room};
use crate::{
    clock::{SECOND, Time},
    protocol::{Company, Member, Notice, Seat},
    state::{Entry, Jigsaw},
};

/// A holder who has neither moved nor pointed for this long lets go.
const QUIET: Time = 10 * SECOND;
/// Hands are gathered for this long, so that fifty cost each player one message and not fifty.
const HANDS_EVERY: Time = 50;

impl Room {
    pub(super) fn show_table(&mut self, id: ClientId) {
        if let Some(jigsaw) = self.jigsaw() {
            self.tell(id, Notice::Table { saved: jigsaw.save(), holds: jigsaw.holds() });
        }
    }

    pub(super) fn judge_move(&mut self, id: ClientId, seat: Seat, numbers: Vec<i32>, now: Time) {
        self.note_action(id, now);
        if self.make_move(seat, numbers.clone(), Some(id), now) {
            self.tell(id, Notice::Accepted { numbers });
        } else {
            self.tell(id, Notice::Refused);
        }
    }

    /// A move with no sender is the server's own.
    fn make_move(
        &mut self,
        seat: Seat,
        numbers: Vec<i32>,
        sender: Option<ClientId>,
        now: Time,
    ) -> bool {
        let is_made = self.record(Entry::Moved { seat, numbers: numbers.clone(), at: now });
        if is_made {
            self.tell_all(sender, Notice::Moved { seat, numbers });
        }
        is_made
    }

    pub(super) fn point(&mut self, id: ClientId, seat: Seat, at: (i32, i32), now: Time) {
        if self.jigsaw().is_some() {
            self.note_action(id, now);
            self.hands.insert(seat, at);
            self.hands_due.get_or_insert(now + HANDS_EVERY);
        }
    }

    fn note_action(&mut self, id: ClientId, now: Time) {
        self.clients.entry(id).and_modify(|it| it.acted_at = now);
    }

    pub(super) fn free_idle_hands(&mut self, now: Time) {
        for (seat, _) in self.jigsaw().map(Jigsaw::holds).unwrap_or_default() {
            let client = self.seats.get(&seat).and_then(|id| self.clients.get(id));
            if client.is_none_or(|it| now - it.acted_at >= QUIET) {
                self.make_move(seat, Move::Hold(Vec::new()).to_numbers(), None, now);
            }
        }
    }

    pub(super) fn undo(&mut self, seat: Seat, now: Time) {
        if let Some(action) = self.jigsaw().and_then(|it| it.undoing(seat)) {
            self.make_move(seat, action.to_numbers(), None, now);
            self.record(Entry::Undone { seat });
        }
    }

    pub(super) fn send_hands(&mut self) {
        let hands = mem::take(&mut self.hands).into_iter().map(|(seat, (x, y))| (seat, x, y));
        self.tell_all(None, Notice::Hands { hands: hands.collect() });
    }

    pub(super) fn send_company(&mut self) {
        let Some(jigsaw) = self.jigsaw() else { return };
        let (roster, scatterers) = (&self.state.roster, jigsaw.scatterers());
        let members = roster.people().filter_map(|(seat, person)| {
            let (is_here, joins) = (self.seats.contains_key(&seat), jigsaw.joins_of(seat));
            let (is_removed, can_undo) = (person.is_removed, scatterers.contains(&seat));
            (is_here || joins > 0 || can_undo).then(|| Member {
                seat,
                name: person.name.clone(),
                is_name_final: person.is_name_final,
                is_here,
                is_removed,
                joins,
                can_undo,
            })
        });
        let company = Notice::Company(Company {
            members: members.collect(),
            is_locked: roster.is_locked,
            earlier_joins: jigsaw.earlier_joins(),
            solved_ms: jigsaw.solved_ms(),
        });
        let mut behind = Vec::new();
        for (&id, client) in &mut self.clients {
            if client.listed.as_ref() != Some(&company) {
                client.listed = Some(company.clone());
                behind.push(id);
            }
        }
        self.outcome.letters.push((behind, company));
    }
}
