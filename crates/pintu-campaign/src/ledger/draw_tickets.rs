//! The tickets of the closing draw, and the sealing of their list.
//!
//! A ticket's number is a keyed hash of its attempt's id, so a finish writes nothing for it.

use std::{collections::HashSet, fmt::Write};

use anyhow::Result;
use pintu_server::{store::Db, values};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::{
    audit::{self, Actor},
    current::Settings,
    key::Key,
    seal::Seal,
    stamp,
};
use crate::{
    clock::Millis,
    settings::{Campaign, Identity, millis},
};

/// Sixteen digits, so that text and number sort alike.
const TICKETS: std::ops::Range<u64> = 1_000_000_000_000_000..10_000_000_000_000_000;
const PAGE_ROWS: i64 = 10_000;
/// When an attempt was finished, whatever time a pause gave it back.
pub const FINISHED_AT: &str = "started_at + elapsed_ms";

#[derive(Deserialize)]
pub struct Listed {
    pub attempt: String,
    pub ticket: String,
}

#[derive(Deserialize)]
struct Finished {
    id: String,
}

fn number(key: &Key, attempt: &str) -> String {
    (TICKETS.start + key.number(&format!("ticket {attempt}")) % (TICKETS.end - TICKETS.start))
        .to_string()
}

/// The condition on a row of `attempts`. Where players are anonymous, one from before there were entry codes
/// cost nothing, and earns nothing.
fn earns_ticket(campaign: &Campaign, closes: Millis) -> String {
    let paid = " AND EXISTS (SELECT number FROM entries WHERE attempt = attempts.id)";
    format!(
        "{FINISHED_AT} < {closes}{}",
        if campaign.identity == Identity::Anonymous { paid } else { "" }
    )
}

/// The tickets of the attempts whose `column` has this value. Once the list has been sealed, it alone counts.
async fn find(db: &mut Db, settings: &Settings, column: &str, value: &str) -> Result<Vec<String>> {
    let campaign = &settings.campaign;
    if campaign.closing_draw.is_none() {
        return Ok(Vec::new());
    }
    let sql = format!(
        "SELECT id FROM attempts WHERE {column} = $1 AND {} AND (NOT EXISTS (SELECT id FROM closing_draw)
        OR EXISTS (SELECT ticket FROM draw_tickets WHERE attempt = attempts.id)) ORDER BY started_at",
        earns_ticket(campaign, millis(&campaign.closes))
    );
    let finished: Vec<Finished> = db.all(&sql, values![value]).await?;
    Ok(finished.iter().map(|it| number(&settings.draw_key, &it.id)).collect())
}

pub async fn of_attempt(db: &mut Db, settings: &Settings, attempt: &str) -> Result<Option<String>> {
    Ok(find(db, settings, "id", attempt).await?.pop())
}

pub async fn of_player(db: &mut Db, settings: &Settings, player: &str) -> Result<Vec<String>> {
    find(db, settings, "player", player).await
}

/// The transaction must be exclusive. A list that is sealed already stays as it is.
pub async fn seal(db: &mut Db, settings: &Settings, closes: Millis, now: Millis) -> Result<()> {
    if Seal::read(db).await?.is_some() {
        return Ok(());
    }
    let (mut tickets, mut after) = (Vec::new(), String::new());
    let sql = format!(
        "SELECT id FROM attempts WHERE id > $1 AND {} ORDER BY id LIMIT $2",
        earns_ticket(&settings.campaign, closes)
    );
    loop {
        let page: Vec<Finished> = db.all(&sql, values![&after, PAGE_ROWS]).await?;
        let Some(last) = page.last() else { break };
        after.clone_from(&last.id);
        for Finished { id } in page {
            let ticket = number(&settings.draw_key, &id);
            db.run(
                "INSERT INTO draw_tickets (attempt, ticket) VALUES ($1, $2)",
                values![id, &ticket],
            )
            .await?;
            tickets.push(ticket);
        }
    }
    let (count, hash) = (tickets.len() as i64, sha256(&write(tickets)));
    let sql = "INSERT INTO closing_draw (id, sealed_at, list_sha256, ticket_count) VALUES (1, $1, $2, $3)";
    db.run(sql, values![now, &hash, count]).await?;
    audit::record(db, now, &Actor::HOST, "seal", &hash).await?;
    stamp::announce_change(db).await
}

/// The sealed list, a page at a time.
pub async fn each(db: &mut Db, mut visit: impl FnMut(Listed)) -> Result<()> {
    let sql =
        "SELECT attempt, ticket FROM draw_tickets WHERE attempt > $1 ORDER BY attempt LIMIT $2";
    let mut after = String::new();
    loop {
        let page: Vec<Listed> = db.all(sql, values![&after, PAGE_ROWS]).await?;
        let Some(last) = page.last() else { return Ok(()) };
        after.clone_from(&last.attempt);
        page.into_iter().for_each(&mut visit);
    }
}

/// The attempts in the sealed list whose players are banned.
pub async fn of_banned(db: &mut Db) -> Result<HashSet<String>> {
    let sql = "SELECT attempt AS id FROM players JOIN attempts ON player = players.id
        JOIN draw_tickets ON attempt = attempts.id WHERE banned_at IS NOT NULL";
    Ok(db.all(sql, vec![]).await?.into_iter().map(|Finished { id }| id).collect())
}

/// The very bytes whose hash is published.
pub async fn text(db: &mut Db) -> Result<String> {
    let mut tickets = Vec::new();
    each(db, |it| tickets.push(it.ticket)).await?;
    Ok(write(tickets))
}

fn write(mut tickets: Vec<String>) -> String {
    tickets.sort_unstable();
    tickets.into_iter().fold(String::new(), |text, ticket| text + &ticket + "\n")
}

fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    })
}
