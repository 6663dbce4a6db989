//! The admin's lists of players. Each takes its page from one index, and only then joins the rest.

use anyhow::Result;
use pintu_server::{store::Db, values};
use serde::{Deserialize, Serialize};

use super::{
    awards::{self, Award, ClaimState},
    claim_code,
    paging::{Page, page_bounds},
    parcels::Address,
    stock::id_list,
};
use crate::{
    clock::Millis,
    settings::{Campaign, ClaimWay},
};

/// Which players an admin asks to see.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum List {
    Winners,
    Parcels,
    Lapsed,
    Flagged,
    Leaders,
    Search(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listed {
    #[serde(flatten)]
    details: Details,
    at: Option<Millis>,
    /// The id of a flagged finish that is off the leaderboard until it is cleared.
    held_attempt: Option<String>,
    win: Option<Win>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Details {
    player: String,
    banned_at: Option<Millis>,
    hidden_at: Option<Millis>,
    subject: Option<String>,
    nickname: Option<String>,
    name: Option<String>,
    contact: Option<String>,
    elapsed_ms: Option<Millis>,
    length: Option<i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Win {
    prize: String,
    claim_code: String,
    coupon: Option<String>,
    drawn_ticket: Option<String>,
    way: ClaimWay,
    state: ClaimState,
    address: Option<Address>,
    addressed_at: Option<Millis>,
    redeemed_at: Option<Millis>,
    shop: Option<String>,
}

#[derive(Deserialize)]
struct Row {
    #[serde(flatten)]
    details: Details,
    at: Option<Millis>,
    /// The attempt's id.
    id: Option<String>,
    uncleared: Option<String>,
}

const WHO: &str = "p.id AS player, banned_at, hidden_at, subject, nickname,
    COALESCE(personal.name, full_name) AS name, COALESCE(contact, leads.phone, email) AS contact";
const PERSONAL: &str =
    "LEFT JOIN personal ON personal.player = p.id LEFT JOIN leads ON leads.player = p.id";
const BEST: &str = "best_at AS at, best_ms AS elapsed_ms, best_length AS length";
const WINS: &str = "SELECT attempt AS id, won_at AS at, prize, number FROM awards";
const NEWEST_FIRST: &str = "page.at DESC, page.id DESC";
const UNCLAIMED: &str = "redeemed_at IS NULL AND voided_at IS NULL";

/// `attempts` gives the `id` and the `at` of some attempts, and the columns that `order` names.
fn finishes(attempts: &str, order: &str) -> String {
    format!(
        "SELECT {WHO}, a.id, at, elapsed_ms, length,
         CASE WHEN flagged_at IS NOT NULL AND cleared_at IS NULL THEN a.id END AS uncleared
         FROM (SELECT * FROM ({attempts}) page ORDER BY {order} LIMIT $1 OFFSET $2) page
         JOIN attempts a ON a.id = page.id
         JOIN players p ON p.id = a.player {PERSONAL} ORDER BY {order}"
    )
}

pub async fn read(
    db: &mut Db,
    campaign: &Campaign,
    list: &List,
    page: u32,
    now: Millis,
) -> Result<Page<Listed>> {
    let by_prize = |condition: &str| {
        finishes(&format!("{WINS} WHERE {condition}"), "page.prize DESC, page.number DESC")
    };
    let mut values = page_bounds(page);
    let sql = match list {
        List::Winners => finishes(WINS, NEWEST_FIRST),
        List::Parcels => {
            let by_post = campaign.prizes.iter().filter(|prize| prize.claim == ClaimWay::Post);
            by_prize(&format!("prize IN ({}) AND {UNCLAIMED}", id_list(by_post)))
        }
        List::Lapsed => by_prize(&awards::is_lapsed(campaign, now)),
        List::Flagged => finishes(
            "SELECT id, flagged_at AS at FROM attempts WHERE flagged_at IS NOT NULL",
            NEWEST_FIRST,
        ),
        List::Leaders => format!(
            "SELECT {WHO}, {BEST} FROM (
                 SELECT * FROM players WHERE best_ms IS NOT NULL ORDER BY best_ms, best_at LIMIT $1 OFFSET $2
             ) p {PERSONAL} ORDER BY best_ms, best_at"
        ),
        List::Search(text) => {
            let (matches, term) = search(db, text).await?;
            values.push(term.into());
            format!(
                "SELECT {WHO}, attempt AS id, COALESCE(won_at, best_at) AS at,
                 COALESCE(a.elapsed_ms, best_ms) AS elapsed_ms, COALESCE(a.length, best_length) AS length
                 FROM ({matches}) found JOIN players p ON p.id = found.id {PERSONAL} LEFT JOIN awards ON awards.player = p.id
                 LEFT JOIN attempts a ON a.id = attempt ORDER BY p.id, won_at LIMIT $1 OFFSET $2"
            )
        }
    };
    let rows: Vec<Row> = db.all(&sql, values).await?;
    let mut listed = Vec::new();
    for Row { details, at, id, uncleared } in rows {
        listed.push(Listed {
            details,
            at,
            held_attempt: uncleared,
            win: win(db, campaign, id, now).await?,
        });
    }
    Ok(listed.into_iter().collect())
}

async fn win(
    db: &mut Db,
    campaign: &Campaign,
    attempt: Option<String>,
    now: Millis,
) -> Result<Option<Win>> {
    let Some(attempt) = attempt else { return Ok(None) };
    let sql = format!(
        "SELECT {} FROM awards {} WHERE awards.attempt = $1",
        awards::COLUMNS,
        awards::JOINS
    );
    let Some(award) = db.maybe::<Award>(&sql, values![attempt]).await? else { return Ok(None) };
    let prize = award.prize_in(campaign)?;
    Ok(Some(Win {
        prize: prize.name.clone(),
        way: award.way(prize),
        state: award.state(prize, now),
        address: Address::of(&award),
        addressed_at: award.addressed_at,
        redeemed_at: award.redeemed_at,
        claim_code: award.claim_code,
        coupon: award.coupon,
        drawn_ticket: award.drawn_ticket,
        shop: award.shop_name,
    }))
}

/// A query for the `id` of each player who matches, and its `$3`. A player's id, a claim code or a
/// whole coupon is found at once; anything else means reading every name.
async fn search(db: &mut Db, text: &str) -> Result<(String, String)> {
    let sql =
        "SELECT id FROM players WHERE id = $1 UNION SELECT player FROM awards WHERE claim_code = $2
               UNION SELECT player FROM awards WHERE coupon = $1
               UNION SELECT player FROM draw_places JOIN awards ON attempt = award WHERE ticket = $2";
    if let Some(player) = db.scalar(sql, values![text, claim_code::read_code(text)]).await? {
        return Ok(("SELECT $3 AS id".into(), player));
    }
    let has_text = |words: &str| {
        format!(
            "LOWER({words}) LIKE '%' || LOWER(REPLACE(REPLACE(REPLACE($3, '!', '!!'), '%', '!%'), '_', '!_')) || '%' ESCAPE '!'"
        )
    };
    let by_words = format!(
        "SELECT player AS id FROM personal WHERE subject = $3 OR {}
         UNION SELECT player FROM parcels JOIN awards ON awards.attempt = parcels.attempt WHERE {}
         UNION SELECT player FROM awards WHERE {} UNION SELECT player FROM leads WHERE {}",
        has_text(
            "COALESCE(nickname, '') || ' ' || COALESCE(name, '') || ' ' || COALESCE(contact, '') || ' ' || COALESCE(subject, '')"
        ),
        has_text("recipient || ' ' || phone || ' ' || address"),
        has_text("coupon"),
        has_text(
            "COALESCE(full_name, '') || ' ' || COALESCE(phone, '') || ' ' || COALESCE(email, '')"
        ),
    );
    Ok((by_words, text.into()))
}
