//! An open room: who is there, what they may ask, and what each is told.
//!
//! It does no I/O. Whoever runs it must store what [`Room::take_outcome`] gives before sending any of it.

mod race;
mod together;

use std::{collections::BTreeMap, mem};

use crate::{
    clock::{SECOND, Time},
    protocol::{Hello, Notice, Parting, Request, Seat},
    secret,
    state::{Entry, Game, Jigsaw, Race, State},
};

/// At one time.
pub const MOST_AT_A_JIGSAW: usize = 50;
pub const MOST_IN_A_RACE: usize = 1000;
/// A host gets into a full room, and is sent the longest lists.
const MOST_HOSTS: usize = 10;
const SHORTEST_TICKET: usize = 16;
/// Lists of players are sent no more often than this, however much happens.
const LIST_EVERY: Time = 400;

/// One connection.
pub type ClientId = u64;

struct Client {
    seat: Option<Seat>,
    is_host: bool,
    /// When it last moved or pointed.
    acted_at: Time,
    /// The last list that it was sent, so that none is sent twice.
    listed: Option<Notice>,
}

#[derive(Default)]
pub struct Outcome {
    pub entries: Vec<Entry>,
    /// In order. A goodbye closes its connections.
    pub letters: Vec<(Vec<ClientId>, Notice)>,
}

pub struct Room {
    state: State,
    token_hash: String,
    entropy: Box<dyn FnMut() -> u32 + Send>,
    clients: BTreeMap<ClientId, Client>,
    /// Those who are here.
    seats: BTreeMap<Seat, ClientId>,
    left_at: BTreeMap<Seat, Time>,
    opened_at: Time,
    /// Those that have moved since they were last sent.
    hands: BTreeMap<Seat, (i32, i32)>,
    hands_due: Option<Time>,
    lists_due: Option<Time>,
    ticked_at: Time,
    outcome: Outcome,
}

impl Room {
    /// Nobody is there yet, so whatever was in hand is let go.
    pub fn open(
        state: State,
        token_hash: String,
        entropy: Box<dyn FnMut() -> u32 + Send>,
        now: Time,
    ) -> Self {
        let mut room = Self {
            state,
            token_hash,
            entropy,
            clients: BTreeMap::new(),
            seats: BTreeMap::new(),
            left_at: BTreeMap::new(),
            opened_at: now,
            hands: BTreeMap::new(),
            hands_due: None,
            lists_due: None,
            ticked_at: now,
            outcome: Outcome::default(),
        };
        room.free_idle_hands(now);
        room
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn take_outcome(&mut self) -> Outcome {
        mem::take(&mut self.outcome)
    }

    fn is_host(&self, hello: &Hello) -> bool {
        hello.token.as_ref().is_some_and(|it| secret::hash(it) == self.token_hash)
    }

    /// Whether this is neither the host nor someone who has had a seat.
    pub fn is_stranger(&self, hello: &Hello) -> bool {
        !self.is_host(hello) && self.state.roster.find(&secret::hash(&hello.ticket)).is_none()
    }

    pub fn arrive(&mut self, id: ClientId, hello: &Hello, now: Time) {
        let is_host = self.is_host(hello);
        if is_host && self.clients.values().filter(|it| it.is_host).count() >= MOST_HOSTS {
            return self.tell(id, Notice::Goodbye { reason: Parting::Full });
        }
        let is_screen = is_host && self.race().is_some();
        let seat = match (!is_screen).then(|| self.find_seat(hello, is_host, now)).transpose() {
            Ok(seat) => seat,
            Err(reason) => return self.tell(id, Notice::Goodbye { reason }),
        };
        self.clients.insert(id, Client { seat, is_host, acted_at: now, listed: None });
        self.seats.extend(seat.map(|seat| (seat, id)));
        self.tell(id, Notice::Welcome { seat, is_host });
        self.show_table(id);
        self.hand_out_deal(id, false);
        self.note_change(now);
    }

    fn find_seat(&mut self, hello: &Hello, is_host: bool, now: Time) -> Result<Seat, Parting> {
        if hello.ticket.len() < SHORTEST_TICKET {
            return Err(Parting::BadMessage);
        }
        let ticket_hash = secret::hash(&hello.ticket);
        let known = match self.state.roster.find(&ticket_hash) {
            Some((_, person)) if person.is_removed && !is_host => return Err(Parting::Removed),
            None if self.state.roster.is_locked && !is_host => return Err(Parting::Locked),
            found => found.map(|(seat, _)| seat),
        };
        // A phone that wakes up connects again before its old connection is known to be dead.
        if let Some((&seat, &older)) = known.and_then(|seat| self.seats.get_key_value(&seat)) {
            self.dismiss(older, Parting::Replaced, now);
            return Ok(seat);
        }
        let most = if self.race().is_some() { MOST_IN_A_RACE } else { MOST_AT_A_JIGSAW };
        if self.seats.len() >= most && !is_host {
            return Err(Parting::Full);
        }
        if let Some(seat) = known {
            return Ok(seat);
        }
        let seat = self.state.roster.next_seat();
        let name = self.state.roster.name_for(seat, &hello.name);
        self.record(Entry::Seated { ticket_hash, name }).then_some(seat).ok_or(Parting::Full)
    }

    pub fn leave(&mut self, id: ClientId, now: Time) {
        if let Some(seat) = self.clients.remove(&id).and_then(|it| it.seat) {
            self.seats.remove(&seat);
            self.left_at.insert(seat, now);
            self.hands.remove(&seat);
            self.free_idle_hands(now);
            self.note_change(now);
        }
    }

    fn dismiss(&mut self, id: ClientId, reason: Parting, now: Time) {
        self.tell(id, Notice::Goodbye { reason });
        self.leave(id, now);
    }

    /// What a client may not ask for, or what no longer makes sense, is ignored.
    pub fn hear(&mut self, id: ClientId, request: Request, now: Time) {
        let Some(&Client { seat: own, is_host, .. }) = self.clients.get(&id) else { return };
        match (request, own) {
            (Request::Ping, _) => return self.tell(id, Notice::Pong),
            (Request::Point { x, y }, Some(seat)) => return self.point(id, seat, (x, y), now),
            (Request::Move { numbers }, Some(seat)) => self.judge_move(id, seat, numbers, now),
            (Request::Play { round, after, moves }, Some(_)) => {
                self.play(id, round, after, moves, now);
            }
            (Request::Rename { seat, name }, _) if is_host || own == Some(seat) => {
                let name = self.state.roster.name_for(seat, &name);
                self.record(Entry::Renamed { seat, name, is_final: is_host });
            }
            _ if !is_host => return,
            (Request::Lock { is_locked }, _) => drop(self.record(Entry::Locked { is_locked })),
            (Request::Remove { seat }, _) if own != Some(seat) => {
                self.record(Entry::Removed { seat });
                if let Some(&client) = self.seats.get(&seat) {
                    self.dismiss(client, Parting::Removed, now);
                }
            }
            (Request::Undo { seat }, _) => self.undo(seat, now),
            (Request::Start { puzzle }, _) => self.announce(puzzle, now),
            (Request::End, _) => self.end_round(now),
            _ => return,
        }
        self.note_change(now);
    }

    /// When [`tick`](Self::tick) should next be called.
    pub fn next_tick(&self) -> Time {
        let due = [self.hands_due, self.lists_due, self.deal_due()];
        due.into_iter().flatten().fold(self.ticked_at + SECOND, Time::min)
    }

    pub fn tick(&mut self, now: Time) {
        self.ticked_at = now;
        self.free_idle_hands(now);
        self.keep_race_time(now);
        if self.hands_due.take_if(|due| *due <= now).is_some() {
            self.send_hands();
        }
        if self.lists_due.take_if(|due| *due <= now).is_some() {
            self.send_company();
            self.send_standings(now);
        }
    }

    fn note_change(&mut self, now: Time) {
        self.lists_due.get_or_insert(now + LIST_EVERY);
    }

    /// Says whether the rules allow it.
    fn record(&mut self, entry: Entry) -> bool {
        self.state.apply(&entry).map(|()| self.outcome.entries.push(entry)).is_some()
    }

    fn tell(&mut self, id: ClientId, notice: Notice) {
        self.outcome.letters.push((vec![id], notice));
    }

    fn tell_all(&mut self, but: Option<ClientId>, notice: Notice) {
        let others = self.clients.keys().copied().filter(|&id| Some(id) != but);
        self.outcome.letters.push((others.collect(), notice));
    }

    fn race(&self) -> Option<&Race> {
        if let Game::Race(race) = &self.state.game { Some(race) } else { None }
    }

    fn jigsaw(&self) -> Option<&Jigsaw> {
        if let Game::Together(jigsaw) = &self.state.game { Some(jigsaw) } else { None }
    }
}
