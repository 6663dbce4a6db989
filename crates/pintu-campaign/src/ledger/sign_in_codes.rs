//! One-time codes that sign a player in, and the limits on sending them, since messages cost money.

use anyhow::{Result, ensure};
use pintu_core::typed::fold;
use pintu_server::{client::Network, store::Db, values};
use serde::Deserialize;

use super::{current::Current, networks::NetworkName};
use crate::{
    clock::{MILLIS_PER_SECOND, Millis},
    reason,
};

pub const LIFETIME_MINUTES: i64 = 10;
const LIFETIME: Millis = LIFETIME_MINUTES * 60 * MILLIS_PER_SECOND;
const REST: Millis = 60 * MILLIS_PER_SECOND;
const CODES: u64 = 1_000_000;
/// With the next, a guesser has one chance in 40,000 a day.
const MOST_TRIES: i64 = 5;
const SENDS_PER_ADDRESS: i64 = 5;
const IN_ALL: &str = "all";

fn name(current: &Current, address: &str) -> String {
    current.settings.staff_key.pseudonym(&format!("address\n{address}"))
}

fn hash(current: &Current, address: &str, code: &str) -> String {
    current.settings.staff_key.pseudonym(&format!("code\n{address}\n{code}"))
}

/// The code to send, or `None` if one has only just gone there.
pub async fn issue(
    db: &mut Db,
    current: &Current,
    address: &str,
    network: Option<Network>,
) -> Result<Option<String>> {
    let (now, key, limits) =
        (current.now.calendar, &current.settings.staff_key, current.campaign().limits);
    let (code, id, day) = (
        format!("{:06}", getrandom::u64()? % CODES),
        name(current, address),
        current.campaign().day(now),
    );
    let sql =
        "INSERT INTO sign_in_codes (address, code, sent_at, wrong_tries) VALUES ($1, $2, $3, 0)
        ON CONFLICT (address) DO UPDATE SET code = $2, sent_at = $3, wrong_tries = 0
        WHERE sign_in_codes.sent_at <= $4 OR sign_in_codes.wrong_tries >= $5 RETURNING address";
    if !db
        .exists(sql, values![&id, hash(current, address, &code), now, now - REST, MOST_TRIES])
        .await?
    {
        return Ok(None);
    }
    let network = network.filter(|&it| !current.standing.trusted.has(key, it));
    let shares = [
        Some((id, SENDS_PER_ADDRESS, reason::ADDRESS_SENDS, "This address")),
        network.map(|it| {
            (
                NetworkName::of(it, key, &day).id,
                limits.codes_per_network,
                reason::NETWORK_SENDS,
                "This network",
            )
        }),
        Some((IN_ALL.into(), limits.codes_per_day, reason::ALL_SENDS, "This campaign")),
    ];
    for (id, most, reason, who) in shares.into_iter().flatten() {
        let sql = "INSERT INTO sends (day, id, count) VALUES ($1, $2, 1)
            ON CONFLICT (day, id) DO UPDATE SET count = sends.count + 1 WHERE sends.count < $3 RETURNING id";
        ensure!(
            db.exists(sql, values![&day, id, most]).await?,
            reason.because(format!("{who} has had all of today's codes."))
        );
    }
    Ok(Some(code))
}

/// For a code that could not be sent. The player can ask again at once, and neither their share nor
/// the day's is spent, unless someone has been guessing at it.
pub async fn take_back(db: &mut Db, current: &Current, address: &str) -> Result<()> {
    let (id, day) = (name(current, address), current.campaign().day(current.now.calendar));
    let sql = "DELETE FROM sign_in_codes WHERE address = $1 RETURNING wrong_tries";
    if db.scalar(sql, values![&id]).await? == Some(0) {
        let sql = "UPDATE sends SET count = count - 1 WHERE day = $1 AND id = $2";
        for id in [&id, IN_ALL] {
            db.run(sql, values![&day, id]).await?;
        }
    }
    Ok(())
}

/// A wrong code is no error, since its try must be committed. A right one works until it expires, so
/// that an answer which was lost can be asked for again.
pub async fn is_right(db: &mut Db, current: &Current, address: &str, typed: &str) -> Result<bool> {
    #[derive(Deserialize)]
    struct Row {
        code: String,
    }
    let id = name(current, address);
    let sql = "SELECT code FROM sign_in_codes WHERE address = $1 AND sent_at > $2 AND wrong_tries < $3 FOR UPDATE";
    let row = db.maybe(sql, values![&id, current.now.calendar - LIFETIME, MOST_TRIES]).await?;
    let Row { code } = row.ok_or_else(|| {
        reason::STALE_CODE.because("That code no longer works. Ask for a new one.")
    })?;
    let digits: String = fold(typed).chars().filter(char::is_ascii_digit).collect();
    let is_right = code == hash(current, address, &digits);
    if !is_right {
        db.run(
            "UPDATE sign_in_codes SET wrong_tries = wrong_tries + 1 WHERE address = $1",
            values![id],
        )
        .await?;
    }
    Ok(is_right)
}

pub async fn sent_today(db: &mut Db, current: &Current) -> Result<i64> {
    let day = current.campaign().day(current.now.calendar);
    Ok(db
        .scalar("SELECT count FROM sends WHERE day = $1 AND id = $2", values![day, IN_ALL])
        .await?
        .unwrap_or(0))
}

pub async fn forget_old(db: &mut Db, current: &Current) -> Result<()> {
    let now = current.now.calendar;
    db.run("DELETE FROM sign_in_codes WHERE sent_at < $1", values![now - LIFETIME]).await?;
    db.run("DELETE FROM sends WHERE day < $1", values![current.campaign().day(now)]).await
}
