//! One award, the state of its claim, and the changes to that.

use anyhow::{Context, Result, ensure};
use pintu_server::{store::Db, values};
use serde::{Deserialize, Serialize};

use super::{
    audit::{self, Actor},
    current::Current,
    events::{self, Event},
    messages::{self, News},
    players, shops,
    stock::id_list,
    totals,
};
use crate::{
    clock::Millis,
    reason,
    settings::{Campaign, ClaimWay, Prize},
};

/// Stands for the deadline of a win that has none.
const NEVER: Millis = Millis::MAX;

/// For a `SELECT` that gives an [`Award`].
pub const COLUMNS: &str = "awards.attempt, awards.player, awards.prize, claim_code, coupon, coupon_parts, claimed_at, kept_deadline,
    won_at, redeemed_at, redemption, shop, shops.name AS shop_name, voided_at, recipient, phone, address, addressed_at,
    (SELECT banned_at FROM players WHERE id = awards.player) AS barred_at,
    (SELECT ticket FROM draw_places WHERE award = awards.attempt) AS drawn_ticket";
pub const JOINS: &str = "LEFT JOIN shops ON shops.id = awards.shop LEFT JOIN parcels ON parcels.attempt = awards.attempt";

#[derive(Deserialize)]
pub struct Award {
    pub attempt: String,
    pub player: String,
    pub prize: i64,
    pub claim_code: String,
    pub coupon: Option<String>,
    pub coupon_parts: Option<String>,
    pub claimed_at: Option<Millis>,
    barred_at: Option<Millis>,
    /// The ticket that won it, if it is from the closing draw.
    pub drawn_ticket: Option<String>,
    kept_deadline: Option<Millis>,
    pub won_at: Millis,
    pub redeemed_at: Option<Millis>,
    /// The request that redeemed it.
    pub redemption: Option<String>,
    pub shop: Option<i64>,
    pub shop_name: Option<String>,
    pub voided_at: Option<Millis>,
    pub recipient: Option<String>,
    pub phone: Option<String>,
    pub address: Option<String>,
    pub addressed_at: Option<Millis>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ClaimState {
    Open,
    Redeemed,
    Sent,
    /// Its deadline passed before it was claimed.
    Lapsed,
    /// It would be open, but its winner is banned.
    Barred,
    Voided,
}

impl Award {
    /// It locks the winner's row, so the award stays as it was read.
    pub async fn lock(db: &mut Db, code: &str) -> Result<Self> {
        let sql = "SELECT player FROM awards WHERE claim_code = $1";
        let player: Option<String> = db.scalar(sql, values![code]).await?;
        let player =
            player.ok_or_else(|| reason::NOT_FOUND.because("No prize has this claim code."))?;
        players::lock(db, &player).await?;
        db.one(
            &format!("SELECT {COLUMNS} FROM awards {JOINS} WHERE claim_code = $1"),
            values![code],
        )
        .await
    }

    /// A prize that has been won stays in every later revision.
    pub fn prize_in<'a>(&self, campaign: &'a Campaign) -> Result<&'a Prize> {
        campaign.prize(self.prize).context("an award's prize is missing")
    }

    /// The prize's way, unless it got its coupons only after this was won.
    pub fn way(&self, prize: &Prize) -> ClaimWay {
        match prize.claim {
            ClaimWay::Coupon if self.coupon.is_none() => ClaimWay::Counter,
            way => way,
        }
    }

    /// The prize's, unless the winner was given a later one.
    pub fn deadline(&self, prize: &Prize) -> Option<Millis> {
        Some(prize.claim_by?.max(self.kept_deadline.unwrap_or(Millis::MIN)))
            .filter(|&it| it != NEVER)
    }

    pub fn state(&self, prize: &Prize, now: Millis) -> ClaimState {
        // Only the shop's own till knows whether a coupon was used in time.
        let is_claimed = self.way(prize) == ClaimWay::Coupon || self.claimed_at.is_some();
        let is_late = self.deadline(prize).is_some_and(|deadline| now >= deadline);
        match self.shop {
            _ if self.voided_at.is_some() => ClaimState::Voided,
            Some(shops::BY_POST) => ClaimState::Sent,
            _ if self.redeemed_at.is_some() => ClaimState::Redeemed,
            _ if !is_claimed && is_late => ClaimState::Lapsed,
            _ if self.barred_at.is_some() => ClaimState::Barred,
            _ => ClaimState::Open,
        }
    }
}

/// When a prize's deadline is brought forward from `old`, those who have won it keep that.
pub async fn keep_deadlines(db: &mut Db, prize: &Prize, old: Option<Millis>) -> Result<()> {
    let old = old.unwrap_or(NEVER);
    if prize.claim_by.unwrap_or(NEVER) >= old {
        return Ok(());
    }
    let sql = "UPDATE awards SET kept_deadline = $2 WHERE prize = $1 AND (kept_deadline IS NULL OR kept_deadline < $2)";
    db.run(sql, values![prize.id, old]).await
}

/// [`ClaimState::Lapsed`] in SQL, for the table of awards.
pub fn is_lapsed(campaign: &Campaign, now: Millis) -> String {
    let late = || campaign.prizes.iter().filter(move |prize| prize.is_past_deadline(now));
    let (all, by_coupon) =
        (id_list(late()), id_list(late().filter(|prize| prize.claim == ClaimWay::Coupon)));
    format!(
        "prize IN ({all}) AND redeemed_at IS NULL AND voided_at IS NULL AND claimed_at IS NULL
        AND (coupon IS NULL OR prize NOT IN ({by_coupon})) AND (kept_deadline IS NULL OR kept_deadline <= {now})"
    )
}

/// Changes awards, in the name of one actor and at one time.
pub struct AwardUpdater<'a> {
    campaign: &'a Campaign,
    actor: &'a Actor,
    now: Millis,
}

impl<'a> AwardUpdater<'a> {
    pub fn new(current: &'a Current, actor: &'a Actor) -> Self {
        Self { campaign: current.campaign(), actor, now: current.now.calendar }
    }

    /// `addressed_at` is the time of the address that the admin has written on the parcel.
    pub async fn send(&self, db: &mut Db, award: &Award, addressed_at: Millis) -> Result<()> {
        let prize = award.prize_in(self.campaign)?;
        let state = award.state(prize, self.now);
        if state == ClaimState::Sent {
            return Ok(());
        }
        let is_waiting = state == ClaimState::Open && award.way(prize) == ClaimWay::Post;
        ensure!(
            is_waiting,
            reason::NOT_CLAIMABLE.because("This prize is not waiting to be posted.")
        );
        ensure!(
            award.addressed_at == Some(addressed_at),
            reason::CONFLICT.because("The winner has changed the address.")
        );
        messages::queue(db, self.campaign, &award.attempt, News::Posted, self.now).await?;
        self.redeem(db, award, shops::BY_POST, None).await
    }

    /// Says whether there may be more. It locks many players' rows, so the transaction must be exclusive.
    pub async fn void_lapsed(&self, db: &mut Db) -> Result<bool> {
        /// Players wait while this many are voided.
        const AT_ONCE: i64 = 200;
        #[derive(Deserialize)]
        struct Lapsed {
            claim_code: String,
        }
        let sql = format!(
            "SELECT claim_code FROM awards WHERE {} LIMIT $1",
            is_lapsed(self.campaign, self.now)
        );
        let lapsed: Vec<Lapsed> = db.all(&sql, values![AT_ONCE]).await?;
        for Lapsed { claim_code } in &lapsed {
            let award = Award::lock(db, claim_code).await?;
            self.void(db, &award).await?;
        }
        Ok(lapsed.len() as i64 == AT_ONCE)
    }

    /// The award must be open. `request` lets a repeat of this very request be told from another.
    pub async fn redeem(
        &self,
        db: &mut Db,
        award: &Award,
        shop: i64,
        request: Option<&str>,
    ) -> Result<()> {
        let sql =
            "UPDATE awards SET redeemed_at = $2, redemption = $3, shop = $4 WHERE attempt = $1";
        db.run(sql, values![&award.attempt, self.now, request, shop]).await?;
        db.run("UPDATE prizes SET redeemed = redeemed + 1 WHERE id = $1", values![award.prize])
            .await?;
        totals::count_redemption(db, &self.campaign.day(self.now), &award.player, shop, 1).await?;
        let action = if shop == shops::BY_POST { "send" } else { "redeem" };
        self.record(db, award, Event::Redemption, Some(shop), action).await
    }

    /// `seen` is the time of the redemption that the admin means, so a later one is never undone.
    pub async fn undo(&self, db: &mut Db, award: &Award, seen: Millis) -> Result<()> {
        let (Some(at), Some(shop)) = (award.redeemed_at, award.shop) else { return Ok(()) };
        ensure!(at == seen, reason::CONFLICT.because("It has been redeemed again since."));
        let sql = "UPDATE awards SET redeemed_at = NULL, redemption = NULL, shop = NULL WHERE attempt = $1";
        db.run(sql, values![&award.attempt]).await?;
        db.run("UPDATE prizes SET redeemed = redeemed - 1 WHERE id = $1", values![award.prize])
            .await?;
        totals::count_redemption(db, &self.campaign.day(self.now), &award.player, shop, -1).await?;
        self.record(db, award, Event::RedemptionUndone, Some(shop), "undo").await
    }

    /// Returns the prize to stock. The award keeps its coupon, so that nobody else is given it.
    pub async fn void(&self, db: &mut Db, award: &Award) -> Result<()> {
        if award.voided_at.is_some() {
            return Ok(());
        }
        ensure!(
            award.redeemed_at.is_none(),
            reason::ALREADY_REDEEMED.because("Undo its redemption first.")
        );
        db.run(
            "UPDATE awards SET voided_at = $2 WHERE attempt = $1",
            values![&award.attempt, self.now],
        )
        .await?;
        db.run("UPDATE prizes SET voided = voided + 1 WHERE id = $1", values![award.prize]).await?;
        totals::count_win(db, &self.campaign.day(self.now), &award.player, award.prize, -1).await?;
        self.record(db, award, Event::WinUndone, None, "void").await
    }

    async fn record(
        &self,
        db: &mut Db,
        award: &Award,
        event: Event,
        shop: Option<i64>,
        action: &str,
    ) -> Result<()> {
        events::record(db, &award.attempt, event, shop, self.now).await?;
        let subject = format!("{} · {}", award.prize_in(self.campaign)?.name, award.player);
        audit::record(db, self.now, self.actor, action, &subject).await
    }
}
