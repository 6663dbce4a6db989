//! The networks that players come from, and those that the admin trusts.
//!
//! No address is stored. A network goes by a keyed hash of its address and the day, and one that is
//! trusted keeps the hash of one day.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, ensure};
use pintu_server::{client::Network, store::Db, values};
use serde::{Deserialize, Serialize};

use super::{key::Key, stamp};
use crate::{clock::Millis, reason};

/// One for each shop that there can be.
const MOST_TRUSTED: i64 = 5000;
const MOST_LISTED: i64 = 20;

/// What stands for a network on one day.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NetworkName {
    pub day: String,
    pub id: String,
}

impl NetworkName {
    pub fn of(network: Network, key: &Key, day: &str) -> Self {
        Self { day: day.into(), id: key.pseudonym(&format!("network\n{day}\n{network}")) }
    }
}

/// The ids of the networks that have no limits, under the days of those ids.
#[derive(Default)]
pub struct Trusted(BTreeMap<String, HashSet<String>>);

impl Trusted {
    pub async fn read(db: &mut Db) -> Result<Self> {
        let mut trusted = Self::default();
        for NetworkName { day, id } in
            db.all("SELECT day, id FROM trusted_networks", vec![]).await?
        {
            trusted.0.entry(day).or_default().insert(id);
        }
        Ok(trusted)
    }

    pub fn has(&self, key: &Key, network: Network) -> bool {
        self.0.iter().any(|(day, ids)| ids.contains(&NetworkName::of(network, key, day).id))
    }
}

pub async fn count_turned_away(db: &mut Db, network: &NetworkName, times: i64) -> Result<()> {
    let sql = "INSERT INTO turned_away (day, network, times) VALUES ($1, $2, $3)
        ON CONFLICT (day, network) DO UPDATE SET times = turned_away.times + $3";
    db.run(sql, values![&network.day, &network.id, times]).await
}

/// Of the days before this one, only the number that were turned away is kept.
pub async fn forget_before(db: &mut Db, day: &str) -> Result<()> {
    for sql in [
        "DELETE FROM networks WHERE day < $1",
        "INSERT INTO turned_away (day, network, times)
            SELECT day, '', SUM(times) FROM turned_away WHERE day < $1 AND network <> '' GROUP BY day
            ON CONFLICT (day, network) DO UPDATE SET times = turned_away.times + excluded.times",
        "DELETE FROM turned_away WHERE day < $1 AND network <> ''",
    ] {
        db.run(sql, values![day]).await?;
    }
    Ok(())
}

/// A network that has turned players away today or yesterday.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpentNetwork {
    #[serde(flatten)]
    pub name: NetworkName,
    turned_away: i64,
    plays: i64,
    wins: i64,
}

/// Those that turned the most away first, less those that have been trusted since.
pub async fn spent(db: &mut Db) -> Result<Vec<SpentNetwork>> {
    let sql = "SELECT n.day, n.id, times AS turned_away, starts AS plays, wins
        FROM turned_away t JOIN networks n ON n.day = t.day AND n.id = t.network
        WHERE n.id NOT IN (SELECT id FROM trusted_networks) ORDER BY n.day DESC, times DESC LIMIT $1";
    db.all(sql, values![MOST_LISTED]).await
}

/// On one day, or else on all.
pub async fn turned_away(db: &mut Db, day: Option<&str>) -> Result<i64> {
    let sql =
        "SELECT CAST(COALESCE(SUM(times), 0) AS BIGINT) FROM turned_away WHERE $1 IN (day, '')";
    Ok(db.scalar(sql, values![day.unwrap_or_default()]).await?.unwrap_or(0))
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TrustedNetwork {
    id: String,
    name: String,
}

pub async fn trusted(db: &mut Db) -> Result<Vec<TrustedNetwork>> {
    db.all("SELECT id, name FROM trusted_networks ORDER BY name", vec![]).await
}

pub async fn trust(db: &mut Db, network: &NetworkName, label: &str) -> Result<()> {
    let count: Option<i64> = db.scalar("SELECT COUNT(*) FROM trusted_networks", vec![]).await?;
    ensure!(
        count < Some(MOST_TRUSTED),
        reason::BAD_REQUEST.because(format!("At most {MOST_TRUSTED} networks can be trusted."))
    );
    let sql = "INSERT INTO trusted_networks (id, day, name) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET name = $3";
    db.run(sql, values![&network.id, &network.day, label]).await?;
    stamp::announce_change(db).await
}

/// Returns what the admin had called it.
pub async fn distrust(db: &mut Db, id: &str) -> Result<Option<String>> {
    let label =
        db.scalar("DELETE FROM trusted_networks WHERE id = $1 RETURNING name", values![id]).await?;
    stamp::announce_change(db).await?;
    Ok(label)
}

/// A sign that the servers do not see players' true addresses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Doubt {
    /// Several players in a row came from one private address, which is most likely a proxy's.
    OnePrivateAddress,
    /// A trusted proxy sent no `X-Forwarded-For`, so it would pass on one that a player made up.
    NoHeader,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeenDoubt {
    kind: Doubt,
    seen_at: Millis,
}

pub async fn note_doubt(db: &mut Db, doubt: Doubt, now: Millis) -> Result<()> {
    let sql = "INSERT INTO address_doubts (kind, seen_at) VALUES ($1, $2) ON CONFLICT (kind) DO UPDATE SET seen_at = $2";
    db.run(sql, values![serde_json::to_string(&doubt)?, now]).await
}

pub async fn doubts_since(db: &mut Db, since: Millis) -> Result<Vec<SeenDoubt>> {
    #[derive(Deserialize)]
    struct Row {
        kind: String,
        seen_at: Millis,
    }
    let sql = "SELECT kind, seen_at FROM address_doubts WHERE seen_at >= $1 ORDER BY kind";
    let read =
        |Row { kind, seen_at }| Ok(SeenDoubt { kind: serde_json::from_str(&kind)?, seen_at });
    db.all(sql, values![since]).await?.into_iter().map(read).collect()
}
