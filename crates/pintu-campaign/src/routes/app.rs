//! What all of one campaign's routes share.

use std::sync::{Arc, Mutex};

use anyhow::Result;
use axum::Router;
use pintu_server::{
    client::{ClientAddress, Network},
    metrics::Metrics,
    slow_work::SlowWork,
    store::{Db, Memory, Store},
};
use pintu_site::Site;
use serde::Serialize;

use super::{addresses::AddressWatch, limiter::Limiter, secrets::Secrets, vitals::Health};
use crate::{
    clock::Millis,
    ledger::{
        current::{Cache, Current},
        heartbeat::ServerId,
        totals::Tally,
    },
};

/// What a campaign is for. Its rules never ask.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Live,
    /// `serve --trial`.
    Trial,
    /// The trial of a draft, inside another campaign's server.
    Draft,
}

pub struct App {
    pub id: ServerId,
    pub mode: Mode,
    pub store: Store,
    pub settings: Cache,
    pub secrets: Secrets,
    pub limiter: Limiter,
    pub health: Health,
    pub metrics: Metrics,
    pub tally: Tally,
    pub addresses: AddressWatch,
    pub file_work: SlowWork,
    pub password_work: SlowWork,
    /// The files of one revision, with its number and the day's picture.
    pub pages: Mutex<Option<(PageVersion, Arc<Site>)>>,
    /// Once sealed, it never changes.
    pub ticket_list: tokio::sync::OnceCell<bytes::Bytes>,
    pub trial: tokio::sync::Mutex<DraftTrial>,
}

#[derive(Default)]
pub struct DraftTrial {
    /// The draft's version and base when it was last looked at.
    pub seen: Option<(i64, i64)>,
    /// Of the last draft that had no mistake in its values.
    pub server: Option<(Router, Memory)>,
}

pub type PageVersion = (i64, Option<String>);
pub type Shared = Arc<App>;
pub type State = axum::extract::State<Shared>;

impl App {
    pub fn new(
        id: ServerId,
        mode: Mode,
        store: Store,
        settings: Cache,
        secrets: Secrets,
        limiter: Limiter,
    ) -> Self {
        Self {
            id,
            mode,
            store,
            settings,
            secrets,
            limiter,
            health: Health::default(),
            metrics: Metrics::default(),
            tally: Tally::default(),
            addresses: AddressWatch::default(),
            file_work: SlowWork::default(),
            password_work: SlowWork::default(),
            pages: Mutex::default(),
            ticket_list: tokio::sync::OnceCell::new(),
            trial: tokio::sync::Mutex::default(),
        }
    }

    /// By the campaign's calendar.
    pub fn now(&self) -> Millis {
        self.settings.clock.now().calendar
    }

    /// `None` where networks have no limits.
    pub fn network(&self, client: ClientAddress) -> Option<Network> {
        self.limiter.is_on.then(|| client.network())
    }

    /// From the player's page. It changes with each revision, so whoever tried one draft does not see
    /// the next.
    pub fn trial_path(&self) -> String {
        let settings = self.settings.last_seen();
        format!("trial/{}/", settings.staff_key.pseudonym(&format!("trial\n{}", settings.number)))
    }
}

/// Each runs its work as the store's method of that name does, and gives it the campaign as it then is.
macro_rules! transactions {
    ($($name:ident),*) => {
        impl App {$(
            pub async fn $name<T: Send + 'static>(
                &self,
                work: impl AsyncFnOnce(&mut Db, &Current) -> Result<T> + Send + 'static,
            ) -> Result<T> {
                let cache = self.settings.clone();
                let with_current = async move |db: &mut Db| {
                    let current = cache.current(db).await?;
                    work(db, &current).await
                };
                self.store.$name(with_current).await
            }
        )*}
    };
}
transactions!(read, report, write, write_alone);
