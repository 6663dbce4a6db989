//! What one network may take of the server. Each limit leaves room for a whole school behind one address.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use pintu_server::{
    client::Network,
    limits::{Bucket, Rate, Stopwatch},
    problem::{Problem, Result},
    reason,
    refusal::Reason,
};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const REQUESTS: Rate = Rate { burst: 10_000, per_minute: 6000 };
const LINKS: Rate = Rate { burst: 500, per_minute: 1 };
const KILOBYTES: Rate = Rate { burst: 1000 << 10, per_minute: 500 };
const MOST_SOCKETS_A_NETWORK: usize = 2500;
/// Of all the uploads that are under way, since each is held in memory.
const MOST_ARRIVING_KILOBYTES: usize = 128 << 10;
/// Uploads that stall in one network leave the rest of that to the others.
const MOST_ARRIVING_KILOBYTES_A_NETWORK: usize = 48 << 10;

const NETWORK_LIMIT: Reason = Reason::new(429, "network_limit");

/// A stock that each network has to itself, and gets back as it lets go.
struct Shares {
    each: usize,
    by_network: Mutex<HashMap<Network, Arc<Semaphore>>>,
}

impl Shares {
    fn new(each: usize) -> Self {
        Self { each, by_network: Mutex::default() }
    }

    fn take(&self, network: Network, count: u32) -> Option<OwnedSemaphorePermit> {
        let new = || Arc::new(Semaphore::new(self.each));
        self.networks()
            .entry(network)
            .or_insert_with(new)
            .clone()
            .try_acquire_many_owned(count)
            .ok()
    }

    fn forget_idle(&self) {
        self.networks().retain(|_, share| Arc::strong_count(share) > 1);
    }

    fn networks(&self) -> MutexGuard<'_, HashMap<Network, Arc<Semaphore>>> {
        self.by_network.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The server's places for sockets, and each network's.
pub struct Limiter {
    requests: Bucket<Network>,
    links: Bucket<Network>,
    kilobytes: Bucket<Network>,
    arriving: Arc<Semaphore>,
    arriving_by_network: Shares,
    most_sockets: usize,
    sockets: Arc<Semaphore>,
    sockets_by_network: Shares,
}

impl Limiter {
    pub fn new(most_sockets: usize) -> Self {
        let stopwatch = Stopwatch::start();
        Self {
            requests: Bucket::new(REQUESTS, &stopwatch),
            links: Bucket::new(LINKS, &stopwatch),
            kilobytes: Bucket::new(KILOBYTES, &stopwatch),
            arriving: Arc::new(Semaphore::new(MOST_ARRIVING_KILOBYTES)),
            arriving_by_network: Shares::new(MOST_ARRIVING_KILOBYTES_A_NETWORK),
            most_sockets,
            sockets: Arc::new(Semaphore::new(most_sockets)),
            sockets_by_network: Shares::new(MOST_SOCKETS_A_NETWORK),
        }
    }

    pub fn admit_request(&self, network: Network) -> Result<()> {
        self.requests.take(&network)
    }

    /// An upload is counted before it is read, so one that never ends is counted too.
    pub fn admit_link(&self, network: Network, bytes: u64) -> Result<[OwnedSemaphorePermit; 2]> {
        let kilobytes = bytes.div_ceil(1024) as u32;
        let own = self.arriving_by_network.take(network, kilobytes).ok_or_else(busy)?;
        let share = self.arriving.clone().try_acquire_many_owned(kilobytes).map_err(|_| busy())?;
        let taken = self.links.take(&network);
        taken.and_then(|()| self.kilobytes.take_many(&network, kilobytes)).map_err(|refused| {
            let detail = "This network has made too many links. Try again later.";
            let mut problem = Problem::from(NETWORK_LIMIT.because(detail));
            problem.wait = refused.wait;
            problem
        })?;
        Ok([own, share])
    }

    pub fn admit_socket(&self, network: Network) -> Result<[OwnedSemaphorePermit; 2]> {
        let own = self.sockets_by_network.take(network, 1);
        let own = own.ok_or_else(|| NETWORK_LIMIT.because("This network has too many players."))?;
        Ok([own, self.sockets.clone().try_acquire_owned().map_err(|_| busy())?])
    }

    pub fn open_sockets(&self) -> usize {
        self.most_sockets - self.sockets.available_permits()
    }

    pub fn forget_idle(&self) {
        [&self.requests, &self.links, &self.kilobytes].into_iter().for_each(Bucket::forget_idle);
        [&self.arriving_by_network, &self.sockets_by_network]
            .into_iter()
            .for_each(Shares::forget_idle);
    }
}

fn busy() -> Problem {
    reason::UNAVAILABLE.because("The server is busy. Try again.").into()
}
