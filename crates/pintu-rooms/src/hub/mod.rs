//! The rooms that are open on this server, each run by a task of its own.

mod outbox;
mod socket;
mod task;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicU64},
};

use pintu_server::{
    client::Network,
    limits::{Bucket, Rate, Stopwatch},
};
use prometheus_client::metrics::{counter::Counter, gauge::Gauge};
use tokio::sync::mpsc;

pub use socket::attend;

use crate::store::Database;

/// For one player, however often they connect. A message counts once, and once more for each kilobyte.
const MESSAGES: Rate = Rate { burst: 1000, per_minute: 3600 };
/// For one network in one room. A seat is kept for good, so one network must not use them all up.
const NEWCOMERS: Rate = Rate { burst: 1200, per_minute: 1 };

pub struct Hub {
    pub database: Database,
    /// That of the pages which this server gives out.
    build: String,
    rooms: Mutex<HashMap<String, mpsc::Sender<task::Event>>>,
    /// By room and ticket.
    messages: Bucket<String>,
    newcomers: Bucket<(Network, String)>,
    last_client: AtomicU64,
    pub open_rooms: Gauge,
    pub entries: Counter,
    pub slow_clients: Counter,
}

impl Hub {
    pub fn new(database: Database, build: String) -> Self {
        Self {
            database,
            build,
            rooms: Mutex::default(),
            messages: Bucket::new(MESSAGES, &Stopwatch::start()),
            newcomers: Bucket::new(NEWCOMERS, &Stopwatch::start()),
            last_client: AtomicU64::default(),
            open_rooms: Gauge::default(),
            entries: Counter::default(),
            slow_clients: Counter::default(),
        }
    }

    pub fn forget_idle(&self) {
        self.messages.forget_idle();
        self.newcomers.forget_idle();
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<task::Event>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The way into a room, which is opened if need be.
    fn door(self: &Arc<Self>, id: &str) -> mpsc::Sender<task::Event> {
        let mut rooms = self.rooms();
        if let Some(door) = rooms.get(id).filter(|it| !it.is_closed()) {
            return door.clone();
        }
        let (door, inbox) = mpsc::channel(task::MOST_WAITING);
        rooms.insert(id.into(), door.clone());
        let (hub, id) = (self.clone(), id.to_owned());
        tokio::spawn(async move {
            hub.open_rooms.inc();
            task::run(&hub, &id, inbox).await;
            hub.open_rooms.dec();
            hub.rooms().retain(|_, door| !door.is_closed());
        });
        door
    }
}
