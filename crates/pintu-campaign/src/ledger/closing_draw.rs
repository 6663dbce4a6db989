//! The closing draw: ranking the sealed tickets by public numbers, and giving the prizes in that order.

use std::collections::{BinaryHeap, VecDeque};

use anyhow::{Context, Result, ensure};
use pintu_core::typed::fold;
use pintu_server::{store::Db, values};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::{
    audit::{self, Actor},
    current::Current,
    draw,
    draw_tickets::{self, Listed},
    recovery,
    seal::Seal,
    stamp,
    stock::Stock,
};
use crate::{
    clock::{DAY, Millis},
    reason,
    settings::{Prize, millis},
};

const MOST_NUMBERS: usize = 100;
const LONGEST_NUMBER: usize = 30;
/// For a finish that arrived just in time, and is waiting for the database.
const GRACE: Millis = 1000;
/// Whoever gets a prize has at least this long to claim it.
const SHORTEST_CLAIM: Millis = 7 * DAY;

#[derive(Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    /// In the ranking, from 1.
    pub place: i64,
    pub ticket: String,
    pub prize: String,
}

/// In ascending order, with no leading zeros and one space between them.
pub fn read_numbers(typed: &str) -> Result<String> {
    let folded = fold(typed);
    let words = folded
        .split(|it: char| it.is_whitespace() || ",;+-/|".contains(it))
        .filter(|it| !it.is_empty());
    let mut numbers = Vec::new();
    for word in words {
        let is_number = word.len() <= LONGEST_NUMBER && word.bytes().all(|it| it.is_ascii_digit());
        ensure!(
            is_number,
            reason::BAD_NUMBERS.because("Give whole numbers alone, such as 3 11 17.")
        );
        numbers.push(Some(word.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or("0"));
    }
    ensure!(
        (1..=MOST_NUMBERS).contains(&numbers.len()),
        reason::BAD_NUMBERS.because("Give from 1 to 100 numbers.")
    );
    numbers.sort_by_key(|it| (it.len(), *it));
    Ok(numbers.join(" "))
}

/// A copy that has not been decided on may lack tickets, so it is not sealed.
pub fn is_due_for_sealing(current: &Current) -> bool {
    let (campaign, standing) = (current.campaign(), &current.standing);
    let closes = millis(&campaign.closes);
    let is_time = campaign
        .closing_draw
        .as_ref()
        .is_some_and(|draw| current.now.calendar >= closes + GRACE.min((draw.at - closes) / 2));
    is_time && standing.seal.is_none() && standing.copy.is_none()
}

/// The transaction must be exclusive.
pub async fn seal_if_due(db: &mut Db, current: &Current) -> Result<()> {
    if !is_due_for_sealing(current) {
        return Ok(());
    }
    draw_tickets::seal(
        db,
        &current.settings,
        millis(&current.campaign().closes),
        current.now.calendar,
    )
    .await
}

pub fn ensure_ready(current: &Current) -> Result<()> {
    recovery::ensure_decided(current)?;
    let campaign = current.campaign();
    let draw = campaign
        .closing_draw
        .as_ref()
        .ok_or_else(|| reason::NOT_FOUND.because("This campaign has no closing draw."))?;
    let at = campaign.format_time(draw.at);
    ensure!(
        current.now.calendar >= draw.at,
        reason::CONFLICT.because(format!("The numbers are not known until {at}."))
    );
    let is_in_time = current.standing.seal.as_ref().is_some_and(|it| it.sealed_at < draw.at);
    ensure!(
        is_in_time,
        reason::CONFLICT.because(format!(
            "The list was not sealed before {at}, so publish a new, later source first."
        ))
    );
    Ok(())
}

/// The transaction must be exclusive, and the list sealed.
pub async fn hold(db: &mut Db, current: &Current, numbers: &str, actor: &Actor) -> Result<()> {
    let sql = "UPDATE closing_draw SET numbers = $1 WHERE numbers IS NULL RETURNING id";
    ensure!(
        db.exists(sql, values![numbers]).await?,
        reason::CONFLICT.because("The draw has been made already.")
    );
    audit::record(db, current.now.calendar, actor, "hold_draw", numbers).await?;
    stamp::announce_change(db).await?;
    give_vacant(db, current).await
}

/// Each prize that waits for a winner, once for each of its stock, as far as there are tickets left.
pub async fn vacant<'a>(db: &mut Db, current: &'a Current, seal: &Seal) -> Result<Vec<&'a Prize>> {
    let (stocks, given) = (Stock::of_all(db).await?, count_places(db).await?);
    let all = current.campaign().closing_prizes().flat_map(|prize| {
        std::iter::repeat_n(
            prize,
            Stock::of(prize, &stocks).left(prize.stock.unwrap_or(0)) as usize,
        )
    });
    Ok(all.take((seal.ticket_count - given) as usize).collect())
}

/// Gives them to the next tickets in the ranking, if the draw has been made. A banned player's ticket
/// forfeits its prize at once, and so never gets a coupon.
pub async fn give_vacant(db: &mut Db, current: &Current) -> Result<()> {
    let seal: Option<Seal> = db.maybe(&format!("{} FOR UPDATE", Seal::ROW), vec![]).await?;
    let Some((seal, numbers)) = seal.as_ref().and_then(|it| Some((it, it.numbers.as_ref()?)))
    else {
        return Ok(());
    };
    let mut prizes = VecDeque::from(vacant(db, current, seal).await?);
    if prizes.is_empty() || current.standing.copy.is_some() {
        return Ok(());
    }
    let (given, banned) = (count_places(db).await?, draw_tickets::of_banned(db).await?);
    let mut best = BinaryHeap::new();
    draw_tickets::each(db, |Listed { attempt, ticket }| {
        let rank: [u8; 32] =
            Sha256::digest(format!("{} {numbers} {ticket}", seal.list_sha256)).into();
        best.push((rank, ticket, attempt));
        if best.len() > given as usize + prizes.len() + banned.len() {
            best.pop();
        }
    })
    .await?;
    let next = (1..).zip(best.into_sorted_vec()).skip(given as usize);
    for (place, (_, ticket, attempt)) in next {
        let Some(prize) = prizes.pop_front() else { break };
        if banned.contains(&attempt) {
            let sql = "INSERT INTO draw_passes (place, ticket, prize) VALUES ($1, $2, $3)";
            db.run(sql, values![place, ticket, prize.id]).await?;
            prizes.push_back(prize);
            continue;
        }
        let award = give(db, current, prize, &attempt, place).await?;
        db.run(
            "INSERT INTO draw_places (place, ticket, award) VALUES ($1, $2, $3)",
            values![place, ticket, award],
        )
        .await?;
    }
    Ok(())
}

/// An award belongs to one attempt, and the ticket's may have won at its finish too. So the award gets a
/// copy of that attempt, on no day. Returns the copy's id.
async fn give(
    db: &mut Db,
    current: &Current,
    prize: &Prize,
    attempt: &str,
    place: i64,
) -> Result<String> {
    let (id, now) = (format!("{attempt}d"), current.now.calendar);
    let sql = "INSERT INTO attempts (id, player, day, ordinal, code, started_at, expires_at, elapsed_ms, length)
        SELECT $2, player, '', $3, code, started_at, expires_at, elapsed_ms, length FROM attempts WHERE id = $1 RETURNING player";
    let player: String = db
        .scalar(sql, values![attempt, &id, place])
        .await?
        .context("a ticket's attempt is missing")?;
    draw::give(db, current, prize, &player, &id).await?;
    if prize.is_past_deadline(now + SHORTEST_CLAIM) {
        db.run(
            "UPDATE awards SET kept_deadline = $2 WHERE attempt = $1",
            values![&id, now + SHORTEST_CLAIM],
        )
        .await?;
    }
    Ok(id)
}

async fn count_places(db: &mut Db) -> Result<i64> {
    let sql = "SELECT (SELECT COUNT(*) FROM draw_places) + (SELECT COUNT(*) FROM draw_passes)";
    Ok(db.scalar(sql, vec![]).await?.unwrap_or(0))
}

const AWARDED: &str = "SELECT place, ticket, name AS prize FROM draw_places
    JOIN awards ON attempt = award JOIN prizes ON id = awards.prize";

/// The places whose prizes stand, in the order drawn.
pub async fn winners(db: &mut Db) -> Result<Vec<Place>> {
    db.all(&format!("{AWARDED} WHERE voided_at IS NULL ORDER BY place"), vec![]).await
}

/// The places whose prizes have passed on, in the order drawn.
pub async fn forfeited(db: &mut Db) -> Result<Vec<Place>> {
    let sql = format!(
        "{AWARDED} WHERE voided_at IS NOT NULL
        UNION SELECT place, ticket, name FROM draw_passes JOIN prizes ON id = prize ORDER BY place"
    );
    db.all(&sql, vec![]).await
}
