//! A prize as its winner sees it.

use anyhow::Result;
use pintu_server::{store::Db, values};
use serde::Serialize;

use super::{
    awards::{Award, COLUMNS, ClaimState, JOINS},
    current::Current,
    parcels::Address,
};
use crate::{
    clock::Millis,
    settings::{ClaimWay, coupons::Coupon},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ticket {
    name: String,
    picture: Option<String>,
    claim_code: String,
    /// The ticket that won it, if it is from the closing draw.
    won_by: Option<String>,
    way: ClaimWay,
    state: ClaimState,
    instructions: String,
    /// Null once a parcel has been claimed.
    claim_by: Option<Millis>,
    coupon: Option<Coupon>,
    address: Option<Address>,
    /// When it was redeemed or sent.
    redeemed_at: Option<Millis>,
    /// Whether an address can be given or corrected.
    takes_address: bool,
}

/// The newest first.
pub async fn all_of(db: &mut Db, current: &Current, player: &str) -> Result<Vec<Ticket>> {
    let sql =
        format!("SELECT {COLUMNS} FROM awards {JOINS} WHERE player = $1 ORDER BY won_at DESC");
    let (settings, campaign, now) = (&current.settings, current.campaign(), current.now.calendar);
    let describe = |award: Award| {
        let prize = award.prize_in(campaign)?;
        let (way, state, address) =
            (award.way(prize), award.state(prize, now), Address::of(&award));
        let deadline = award.deadline(prize).filter(|_| award.claimed_at.is_none());
        let code = award.coupon.filter(|_| state != ClaimState::Voided);
        Ok(Ticket {
            name: prize.name.clone(),
            picture: settings.picture_path(prize.picture.as_ref()),
            claim_code: award.claim_code,
            won_by: award.drawn_ticket,
            way,
            state,
            instructions: prize.instructions.clone(),
            claim_by: deadline,
            coupon: code
                .map(|code| Coupon::from_stored(code, award.coupon_parts.as_deref()))
                .transpose()?,
            address,
            redeemed_at: award.redeemed_at,
            takes_address: way == ClaimWay::Post
                && state == ClaimState::Open
                && !current.is_erased(),
        })
    };
    db.all(&sql, values![player]).await?.into_iter().map(describe).collect()
}
