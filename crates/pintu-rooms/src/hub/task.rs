//! Running one room: hear all that is waiting, store what came of it, and only then tell anyone.

use std::{collections::HashMap, time::Duration};

use anyhow::Result;
use pintu_server::{client::Network, reason, refusal::Refusal};
use tokio::{sync::mpsc, time::timeout};

use super::{
    Hub,
    outbox::{Letter, Outbox},
};
use crate::{
    clock::{self, SECOND, Time},
    protocol::{Hello, Notice, Parting, Request},
    room::{ClientId, Outcome, Room},
    store::journal::Journal,
};

/// With more waiting than this, the room's sockets are not read.
pub const MOST_WAITING: usize = 256;
/// An empty room stays open for this long, for whoever is reloading.
const LINGER: Time = 10 * SECOND;
/// How soon a quiet room notices that it has ended, or that another server has it.
const CHECK_EVERY: Time = 2 * SECOND;
const DATABASE_TIMEOUT: Duration = Duration::from_secs(15);

pub enum Event {
    Arrived(ClientId, Network, Hello, Outbox),
    Asked(ClientId, Request),
    Left(ClientId),
}

type Outboxes = HashMap<ClientId, Outbox>;

pub async fn run(hub: &Hub, id: &str, mut inbox: mpsc::Receiver<Event>) {
    let mut outboxes = Outboxes::new();
    let failure = keep_open(hub, id, &mut inbox, &mut outboxes).await.err();
    let reason = match failure.map(anyhow::Error::downcast::<Refusal>) {
        Some(Ok(refusal)) if refusal.reason != reason::CONFLICT => Parting::Ended,
        Some(Err(error)) => {
            tracing::error!(error = format!("{error:#}"), "room");
            Parting::Retry
        }
        _ => Parting::Retry,
    };
    inbox.close();
    while let Some(event) = inbox.recv().await {
        if let Event::Arrived(client, .., outbox) = event {
            outboxes.insert(client, outbox);
        }
    }
    let goodbye = Letter::from(&Notice::Goodbye { reason });
    for outbox in outboxes.values() {
        outbox.post(goodbye.clone());
    }
}

/// After a failure the room in memory may be ahead of the database, so it is dropped, and read again.
async fn keep_open(
    hub: &Hub,
    id: &str,
    inbox: &mut mpsc::Receiver<Event>,
    outboxes: &mut Outboxes,
) -> Result<()> {
    let store = hub.database.with_links().await?;
    let taking = timeout(DATABASE_TIMEOUT, Journal::take(store, id, clock::now()));
    let (mut journal, state, token_hash) = taking.await??;
    let entropy = || getrandom::u32().expect("the system has given random numbers before");
    let mut room = Room::open(state, token_hash, Box::new(entropy), clock::now());
    let (mut checked_at, mut occupied_at, mut events) = (clock::now(), clock::now(), Vec::new());
    while clock::now() - occupied_at < LINGER {
        let wait = clock::between(clock::now(), room.next_tick()).min(SECOND as u32);
        let hearing = inbox.recv_many(&mut events, MOST_WAITING);
        let is_quiet = timeout(Duration::from_millis(wait.into()), hearing).await.is_err();
        let now = clock::now();
        let has_arrival = events.iter().any(|it| matches!(it, Event::Arrived(..)));
        for event in events.drain(..) {
            let may_seat = |network| hub.newcomers.take(&(network, id.to_owned())).is_ok();
            pass_on(event, &mut room, outboxes, may_seat, now);
        }
        if is_quiet || now >= room.next_tick() {
            room.tick(now);
        }

        let Outcome { entries, letters } = room.take_outcome();
        if !entries.is_empty() {
            timeout(DATABASE_TIMEOUT, journal.add(store, &entries, room.state(), now)).await??;
            hub.entries.inc_by(entries.len() as u64);
            checked_at = now;
        } else if has_arrival || (now - checked_at).abs() >= CHECK_EVERY {
            timeout(DATABASE_TIMEOUT, journal.check(store)).await??;
            checked_at = now;
        }
        for slow in deliver(letters, outboxes) {
            hub.slow_clients.inc();
            room.leave(slow, now);
        }
        if !outboxes.is_empty() {
            occupied_at = now;
        }
    }
    Ok(())
}

fn pass_on(
    event: Event,
    room: &mut Room,
    outboxes: &mut Outboxes,
    may_seat: impl Fn(Network) -> bool,
    now: Time,
) {
    match event {
        Event::Arrived(_, network, hello, outbox)
            if room.is_stranger(&hello) && !may_seat(network) =>
        {
            outbox.post(Letter::from(&Notice::Goodbye { reason: Parting::Full }));
        }
        Event::Arrived(client, _, hello, outbox) => {
            outboxes.insert(client, outbox);
            room.arrive(client, &hello, now);
        }
        Event::Asked(client, request) => room.hear(client, request, now),
        Event::Left(client) => {
            outboxes.remove(&client);
            room.leave(client, now);
        }
    }
}

/// Gives the clients that had no room for more.
fn deliver(letters: Vec<(Vec<ClientId>, Notice)>, outboxes: &mut Outboxes) -> Vec<ClientId> {
    let mut slow = Vec::new();
    for (clients, notice) in letters.into_iter().filter(|(clients, _)| !clients.is_empty()) {
        let letter = Letter::from(&notice);
        for client in clients {
            let is_slow = outboxes.get(&client).is_some_and(|it| !it.post(letter.clone()));
            if is_slow || letter.is_last {
                outboxes.remove(&client);
            }
            slow.extend(is_slow.then_some(client));
        }
    }
    slow
}
