//! A room's work in a race. At a shared jigsaw, none of it does anything.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{ClientId, Room};
use crate::{
    clock::{self, SECOND, Time},
    protocol::{Notice, Phase, Row, Seat, Summary},
    puzzle::Puzzle,
    state::{Entry, Race, Racer},
};

const COUNTDOWN: Time = 3 * SECOND;
/// Once the rest have finished, a round waits this long for someone who reloads, or whose phone has locked.
const GRACE: Time = 30 * SECOND;
/// The host sees every row, and a player only their own and the podium's.
const PODIUM: usize = 3;

impl Room {
    pub(super) fn announce(&mut self, puzzle: Puzzle, now: Time) {
        if self.record(Entry::Announced { puzzle, starts_at: now + COUNTDOWN }) {
            self.send_standings(now);
        }
    }

    pub(super) fn end_round(&mut self, now: Time) {
        if self.record(Entry::Ended) {
            self.send_standings(now);
        }
    }

    pub(super) fn deal_due(&self) -> Option<Time> {
        self.race().filter(|it| it.phase == Phase::Countdown).map(|it| it.starts_at)
    }

    pub(super) fn keep_race_time(&mut self, now: Time) {
        let Some(race) = self.race() else { return };
        if race.phase == Phase::Racing && (race.is_overdue(now) || self.have_all_done(race, now)) {
            self.end_round(now);
        } else if self.deal_due().is_some_and(|due| due <= now) {
            self.deal(now);
        }
    }

    /// A round that nobody has finished goes on, since it may be the network that has failed.
    fn have_all_done(&self, race: &Race, now: Time) -> bool {
        let has_gone = |seat: &Seat| {
            let left_at = self.left_at.get(seat).unwrap_or(&self.opened_at);
            !self.seats.contains_key(seat) && now - left_at >= GRACE
        };
        race.racers.values().any(|it| it.ms.is_some())
            && race.racers.iter().all(|(seat, it)| it.ms.is_some() || has_gone(seat))
    }

    fn deal(&mut self, now: Time) {
        let entropy = [(self.entropy)(), (self.entropy)()];
        let Some(Ok(position)) = self.race().map(|it| it.puzzle.deal(entropy)) else { return };
        self.record(Entry::Dealt { position, at: now });
        for id in self.seats.values().copied().collect::<Vec<_>>() {
            self.hand_out_deal(id, false);
        }
        self.send_standings(now);
    }

    /// A latecomer gets the round's deal, and anyone who comes back gets their board as they left it.
    pub(super) fn hand_out_deal(&mut self, id: ClientId, is_correction: bool) {
        let Some(seat) = self.clients.get(&id).and_then(|it| it.seat) else { return };
        self.record(Entry::Entered { seat });
        if let Some((race, racer)) = self.racer(id).filter(|(_, it)| it.ms.is_none()) {
            let (round, puzzle, played) = (race.round, race.puzzle.clone(), racer.played);
            let position = racer.position.text();
            self.tell(id, Notice::Deal { round, puzzle, position, played, is_correction });
        }
    }

    fn racer(&self, id: ClientId) -> Option<(&Race, &Racer)> {
        let race = self.race().filter(|it| it.phase == Phase::Racing)?;
        Some((race, race.racers.get(&self.clients.get(&id)?.seat?)?))
    }

    pub(super) fn play(
        &mut self,
        id: ClientId,
        round: u32,
        after: u32,
        mut moves: Vec<String>,
        now: Time,
    ) {
        let (Some((race, racer)), Some(seat)) = (self.racer(id), self.clients[&id].seat) else {
            return;
        };
        // Moves that follow a gap were made before the browser heard of a correction.
        let Some(known) = racer.played.checked_sub(after).map(|it| it as usize) else { return };
        if round != race.round || known >= moves.len() || racer.ms.is_some() {
            return;
        }
        moves.drain(..known);
        if !self.record(Entry::Played { seat, moves, at: now }) {
            self.hand_out_deal(id, true);
        }
    }

    /// In the order of the round: by time, then by progress, then by arrival.
    fn rows(&self, race: &Race) -> Vec<Row> {
        let people = self.state.roster.people().filter_map(|(seat, person)| {
            let (racer, points) = (race.racers.get(&seat), race.points.get(&seat));
            let is_here = self.seats.contains_key(&seat);
            (is_here || racer.is_some() || points.is_some()).then(|| Row {
                seat,
                name: person.name.clone(),
                is_name_final: person.is_name_final,
                is_here,
                is_racer: racer.is_some(),
                place: None,
                percent: racer.map_or(0, |it| it.percent),
                ms: racer.and_then(|it| it.ms),
                gained: racer.map_or(0, |it| it.gained),
                points: points.copied().unwrap_or_default(),
                overall_place: None,
            })
        });
        let mut rows: Vec<_> = people.collect();
        let in_round = |it: &Row| (it.ms.unwrap_or(u32::MAX), Reverse(it.percent));
        rows.sort_by_key(in_round);
        let results: Vec<_> = rows.iter().map(in_round).collect();
        let mut totals: Vec<_> = rows.iter().map(|it| Reverse(it.points)).collect();
        totals.sort_unstable();
        for row in &mut rows {
            row.place = (row.percent > 0).then(|| place_among(&results, &in_round(row)));
            row.overall_place =
                (row.points > 0).then(|| place_among(&totals, &Reverse(row.points)));
        }
        rows
    }

    pub(super) fn send_standings(&mut self, now: Time) {
        let Some(race) = self.race() else { return };
        let all = self.rows(race);
        let by_seat: BTreeMap<_, _> = all.iter().map(|it| (it.seat, it)).collect();
        let summary = Summary {
            phase: race.phase,
            round: race.round,
            puzzle: race.puzzle.clone(),
            seconds: race.seconds,
            is_locked: self.state.roster.is_locked,
            players: all.len() as u32,
            racers: race.racers.len() as u32,
            finished: all.iter().filter(|it| it.ms.is_some()).count() as u32,
        };
        let (clock_ms, shown) = match race.phase {
            Phase::Lobby => (0, 0),
            Phase::Countdown => (clock::between(now, race.starts_at), 0),
            Phase::Racing => (clock::between(race.starts_at, now), 0),
            Phase::Podium => (0, all.iter().take(PODIUM).filter(|it| it.place.is_some()).count()),
        };
        for (&id, client) in &mut self.clients {
            let view = |ms| Notice::Race {
                ms,
                summary: summary.clone(),
                rows: if client.is_host { all.clone() } else { all[..shown].to_vec() },
                own: client.seat.and_then(|seat| by_seat.get(&seat).copied().cloned()),
            };
            // A browser runs the clock on by itself, so the time alone is no news.
            let timeless = Some(view(0));
            if client.listed != timeless {
                self.outcome.letters.push((vec![id], view(clock_ms)));
                client.listed = timeless;
            }
        }
    }
}

/// One more than the number that are better. The best come first.
fn place_among<T: Ord>(sorted: &[T], own: &T) -> u32 {
    sorted.partition_point(|it| it < own) as u32 + 1
}
