//! Starting and finishing an attempt.

use anyhow::{Result, ensure};
use pintu_core::{Board, Moves};
use pintu_play::join;
use pintu_server::{client::Network, store::Db, values};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    allowance::Allowance,
    channels,
    current::{Cache, Current, Settings, Status},
    draw::{self, Entry, RandomNumbers, Won},
    draw_tickets, entry_codes, leads,
    players::{self, Player},
    stock::Holdings,
    totals::{self, Event},
};
use crate::{
    clock::{MILLIS_PER_SECOND, Millis, Time},
    reason,
    settings::millis,
};

pub struct OpenAttempt {
    pub id: String,
    pub code: String,
    /// Until its own time is up, or the campaign closes.
    pub left_ms: Millis,
}

/// The outcome of an attempt.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Finish {
    /// From the deal to the finish, by the server's clock, with any pause or outage.
    pub elapsed_ms: i64,
    /// How many single moves were made. Where tiles join, carrying a group is one.
    pub length: i64,
    #[schema(required)]
    pub prize: Option<Won>,
    /// Its number in the closing draw, if the campaign has one and it was finished before the closing.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ticket: Option<String>,
}

/// When an attempt began and when its time is up, by the calendar as it then stood.
#[derive(Deserialize)]
struct Term {
    started_at: Millis,
    expires_at: Millis,
    skew: Millis,
}

struct Timing {
    elapsed: Millis,
    /// Of its own limit.
    left: Millis,
    /// The date as far as this attempt goes, for which a stoppage puts off the closing too.
    calendar: Millis,
}

impl Term {
    fn timing(&self, current: &Current, now: Time) -> Timing {
        let began = self.started_at - self.skew;
        let (elapsed, stopped) = (now.steady - began, current.stoppages.since(began, now.steady));
        let own_clock = self.started_at + elapsed - stopped;
        Timing {
            // Two servers' clocks may differ by some milliseconds.
            elapsed: elapsed.max(0),
            left: self.expires_at - own_clock,
            calendar: own_clock.max(now.calendar - stopped),
        }
    }
}

/// The attempt that the player can still finish.
pub async fn open(
    db: &mut Db,
    current: &Current,
    player: &str,
    now: Time,
) -> Result<Option<OpenAttempt>> {
    #[derive(Deserialize)]
    struct Row {
        id: String,
        code: String,
        #[serde(flatten)]
        term: Term,
    }
    let sql = "SELECT id, code, started_at, expires_at, skew FROM attempts
        WHERE player = $1 AND length IS NULL ORDER BY day DESC, ordinal DESC LIMIT 1";
    let row = db.maybe(sql, values![player]).await?;
    Ok(row.and_then(|Row { id, code, term }| {
        let Timing { left, calendar, .. } = term.timing(current, now);
        let left_ms = left.min(millis(&current.campaign().closes) - calendar);
        (left_ms > 0).then_some(OpenAttempt { id, code, left_ms })
    }))
}

/// How many attempts a player has started.
#[derive(Default, Deserialize)]
pub struct Counts {
    pub today: i64,
    pub ever: i64,
}

pub async fn count(db: &mut Db, player: &str, day: &str) -> Result<Counts> {
    let sql = "SELECT COUNT(CASE WHEN day = $2 THEN 1 END) AS today, COUNT(*) AS ever
               FROM attempts WHERE player = $1";
    db.one(sql, values![player, day]).await
}

/// Who asks for an attempt.
pub struct Entrant {
    pub player: Player,
    /// The link that they came by, which counts only for their first.
    pub channel: Option<String>,
    pub entry_code: Option<String>,
    /// `None` where networks have no limits.
    pub network: Option<Network>,
}

/// The player's open attempt, or else a new one, whose board comes from `deal`.
pub async fn start(
    db: &mut Db,
    cache: &Cache,
    Entrant { player, channel, entry_code, network }: &Entrant,
    deal: impl FnOnce(&Settings) -> Result<Board>,
    time: Time,
) -> Result<OpenAttempt> {
    let now = time.calendar;
    let (status, added) = db.both(Status::query(), players::Added::query(player)).await?;
    let current = cache.current_at(db, status).await?;
    let campaign = current.campaign();
    current.phase(now).ensure_open()?;
    ensure!(player.identity == campaign.identity, reason::BAD_TOKEN.because("Sign in again."));
    let day = campaign.day(now);
    let mut counts = Counts::default();
    if !players::admit(db, player, added).await? {
        if let Some(attempt) = open(db, &current, &player.id, time).await? {
            return Ok(attempt);
        }
        counts = count(db, &player.id, &day).await?;
    }
    let (left, left_in_all) = campaign.limits.attempts_left(counts.today, counts.ever);
    let when = if left_in_all == Some(0) { "in this campaign" } else { "today" };
    ensure!(left > 0, reason::NO_ATTEMPTS_LEFT.because(format!("No attempts are left {when}.")));

    if counts.ever == 0 {
        leads::ensure_given(db, campaign, &player.id).await?;
    }
    if let Some(allowance) = Allowance::of(&current, *network, now) {
        allowance.take_start(db).await?;
    }

    // An id starts with the time, so new rows go at the end of the index however large it grows.
    let id = format!("{now:012x}{:016x}", getrandom::u64()?);
    if campaign.entry_codes {
        entry_codes::spend(db, &current.settings.entry_key, entry_code.as_deref(), &id).await?;
    }
    let code = deal(&current.settings)?.code();
    let expires_at = now + campaign.limits.seconds_per_attempt * MILLIS_PER_SECOND;
    db.run(
        "INSERT INTO attempts (id, player, day, ordinal, code, started_at, expires_at, skew)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        values![&id, &player.id, &day, counts.today + 1, &code, now, expires_at, time.skew()],
    )
    .await?;
    if channel.is_some() && counts.ever == 0 {
        let channel = channels::find(db, channel.as_ref()).await?;
        db.run("UPDATE players SET channel = $2 WHERE id = $1", values![&player.id, channel])
            .await?;
    }
    let event = if counts.ever == 0 { Event::FirstStart } else { Event::Start };
    totals::count_play(db, &day, &player.id, &id, event).await?;
    Ok(OpenAttempt { id, code, left_ms: expires_at.min(millis(&campaign.closes)) - now })
}

/// What a player sends to finish an attempt.
pub struct Solution {
    pub player: String,
    pub attempt: String,
    pub moves: Result<Moves, pintu_core::Error>,
    /// See [`Entry::forced`].
    pub forced: Option<i64>,
    /// `None` where networks have no limits.
    pub network: Option<Network>,
}

/// An attempt, and what its finish needs to know of its player.
#[derive(Deserialize)]
struct Finishing {
    code: String,
    #[serde(flatten)]
    term: Term,
    elapsed_ms: Option<Millis>,
    length: Option<i64>,
    banned_at: Option<Millis>,
    best_ms: Option<Millis>,
    awards: i64,
}

const FINISHING: &str =
    "SELECT code, started_at, expires_at, skew, elapsed_ms, length, banned_at, best_ms,
    (SELECT COUNT(*) FROM awards WHERE player = $2) AS awards
    FROM attempts JOIN players ON players.id = player WHERE attempts.id = $1 AND player = $2";

/// Checks the moves, draws by the latest revision, and stores the outcome. A finished attempt gives
/// that outcome again, whatever has happened since.
pub async fn finish(
    db: &mut Db,
    cache: &Cache,
    solution: &Solution,
    random: impl FnOnce(&Settings, &str) -> Result<RandomNumbers>,
    time: Time,
) -> Result<Finish> {
    let (Solution { player, attempt: id, moves, forced, network }, now) = (solution, time.calendar);
    players::lock(db, player).await?;
    let (status, attempt) = db.both(Status::query(), (FINISHING, values![id, player])).await?;
    let attempt: Finishing =
        attempt.ok_or_else(|| reason::NOT_FOUND.because("This player has no such attempt."))?;
    let current = cache.current_at(db, status).await?;
    if let (Some(elapsed_ms), Some(length)) = (attempt.elapsed_ms, attempt.length) {
        let ticket = draw_tickets::of_attempt(db, &current.settings, id).await?;
        return Ok(Finish { elapsed_ms, length, prize: draw::of_attempt(db, id).await?, ticket });
    }
    players::ensure_not_banned(attempt.banned_at)?;
    let campaign = current.campaign();
    let Timing { elapsed: elapsed_ms, left, calendar } = attempt.term.timing(&current, time);
    current.phase(calendar).ensure_open()?;
    ensure!(left > 0, reason::EXPIRED.because("The attempt's time is up."));
    let length = verify_solution(&Board::from_code(&attempt.code)?, moves, campaign.join)?;
    let allowance = Allowance::of(&current, *network, now);
    if let Some(allowance) = &allowance {
        allowance.take_finish(db).await?;
    }

    let is_flagged = campaign.limits.is_too_fast(length, elapsed_ms);
    db.run(
        "UPDATE attempts SET elapsed_ms = $2, length = $3, flagged_at = $4 WHERE id = $1",
        values![id, elapsed_ms, length, is_flagged.then_some(now)],
    )
    .await?;
    if !is_flagged && attempt.best_ms.is_none_or(|best| elapsed_ms < best) {
        let sql = "UPDATE players SET best_ms = $2, best_length = $3, best_at = $4 WHERE id = $1";
        db.run(sql, values![player, elapsed_ms, length, now]).await?;
    }
    let held =
        if attempt.awards > 0 { Holdings::read(db, player).await? } else { Holdings::default() };
    let random = random(&current.settings, id)?;
    let entry = Entry { player, attempt: id, held, forced: *forced, random, now };
    let drawn = draw::draw(db, &current, &entry).await?;
    if let (Some(allowance), Some((prize, _))) = (&allowance, &drawn)
        && prize.odds.is_some()
    {
        allowance.count_win(db).await?;
    }
    let ticket = draw_tickets::of_attempt(db, &current.settings, id).await?;
    totals::count_play(db, &campaign.day(now), player, id, Event::Finish).await?;
    Ok(Finish { elapsed_ms, length, prize: drawn.map(|(_, won)| won), ticket })
}

/// Returns the number of moves, or a refusal if they do not solve the board.
fn verify_solution(
    deal: &Board,
    moves: &Result<Moves, pintu_core::Error>,
    joins: bool,
) -> Result<i64> {
    let refuse = |error: &pintu_core::Error| reason::NOT_SOLVED.because(format!("moves: {error}"));
    let moves = moves.as_ref().map_err(refuse)?;
    let mut board = deal.clone();
    board.replay(moves).map_err(|error| refuse(&error))?;
    ensure!(board.is_solved(), reason::NOT_SOLVED.because("The moves do not solve the board."));
    Ok(if joins { join::count_gestures(deal, moves) } else { moves.length() } as i64)
}
