//! What one network may do in a day, where anyone can play and one person can be many players.

use anyhow::{Result, ensure};
use pintu_server::{client::Network, store::Db, values};

use super::{current::Current, networks::NetworkName};
use crate::{clock::Millis, reason, settings::Limits};

/// One network's share of one day.
pub struct Allowance {
    pub name: NetworkName,
    limits: Limits,
}

impl Allowance {
    /// `None` if this network has no limits.
    pub fn of(current: &Current, network: Option<Network>, now: Millis) -> Option<Self> {
        let (settings, campaign) = (&current.settings, current.campaign());
        let network = network.filter(|&it| {
            campaign.is_open_to_all() && !current.standing.trusted.has(&settings.staff_key, it)
        })?;
        Some(Self {
            name: NetworkName::of(network, &settings.staff_key, &campaign.day(now)),
            limits: campaign.limits,
        })
    }

    /// Whether a start would be refused.
    pub async fn is_spent(&self, db: &mut Db) -> Result<bool> {
        let sql = "SELECT id FROM networks WHERE day = $1 AND id = $2 AND (starts >= $3 OR finishes >= $3 OR wins >= $4)";
        db.exists(sql, self.values()).await
    }

    pub async fn take_start(&self, db: &mut Db) -> Result<()> {
        let sql = "INSERT INTO networks (day, id, starts, finishes, wins) VALUES ($1, $2, 1, 0, 0)
            ON CONFLICT (day, id) DO UPDATE SET starts = networks.starts + 1
            WHERE networks.starts < $3 AND networks.finishes < $3 AND networks.wins < $4 RETURNING id";
        self.take(db, sql).await
    }

    /// Finishes have a count of their own, so attempts that were opened elsewhere or earlier gain
    /// nothing. It comes before the draw, so a refusal tells nothing of the outcome, and it leaves the
    /// row locked, so two finishes cannot both take the last win.
    pub async fn take_finish(&self, db: &mut Db) -> Result<()> {
        let sql = "INSERT INTO networks (day, id, starts, finishes, wins) VALUES ($1, $2, 0, 1, 0)
            ON CONFLICT (day, id) DO UPDATE SET finishes = networks.finishes + 1
            WHERE networks.finishes < $3 AND networks.wins < $4 RETURNING id";
        self.take(db, sql).await
    }

    pub async fn count_win(&self, db: &mut Db) -> Result<()> {
        let sql = "UPDATE networks SET wins = wins + 1 WHERE day = $1 AND id = $2";
        db.run(sql, values![&self.name.day, &self.name.id]).await
    }

    async fn take(&self, db: &mut Db, sql: &str) -> Result<()> {
        let detail = "This network has had its share for today. Use another, such as mobile data, or come back tomorrow.";
        ensure!(db.exists(sql, self.values()).await?, reason::NETWORK_LIMIT.because(detail));
        Ok(())
    }

    fn values(&self) -> Vec<pintu_server::store::Value> {
        let Limits { plays_per_network, wins_per_network, .. } = self.limits;
        values![&self.name.day, &self.name.id, plays_per_network, wins_per_network]
    }
}
