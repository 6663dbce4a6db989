//! Attempts, and the leaderboard.

use axum::{
    Json,
    extract::{Path, Query},
};
use pintu_core::Board;
use pintu_server::{
    client::{ClientAddress, Network},
    problem::{Problem, Result},
    refusal::Refusal,
    request::{self, Body},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    app::{App, Mode, State},
    caller::Caller,
    calls::routes,
    request::Referral,
};
use crate::{
    ledger::{
        attempts::{self, Entrant, Finish, OpenAttempt},
        current::Settings,
        draw::RandomNumbers,
        leaderboard::{self, Leaderboard},
        networks::NetworkName,
    },
    reason,
};

const SOLUTION_KILOBYTES: usize = 512;

routes! {
    post "/v1/attempts" => start_attempt,
    post "/v1/attempts/{id}/finish" => finish_attempt,
    get "/v1/leaderboard" => read_leaderboard,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Attempt {
    id: String,
    /// The deal, for the `code` attribute of `<pintu-game>`.
    code: String,
    /// The same deal, such as `1 2 3/4 5 6/7 0 8`.
    board: String,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Start {
    /// Where each attempt spends one. An attempt that is open already spends none.
    entry_code: Option<String>,
}

/// Start an attempt, or get back the one that is open
#[utoipa::path(post, path = "/v1/attempts", operation_id = "start", security(("player" = [])), request_body = Start, responses(
    (status = 200, description = "The board to solve", body = Attempt),
    (status = "default", description = "A problem", body = Problem, content_type = "application/problem+json"),
))]
async fn start_attempt(
    app: State,
    client: ClientAddress,
    Query(referral): Query<Referral>,
    Caller { player, .. }: Caller,
    Body(Start { entry_code }): Body<Start>,
) -> Result<Json<Attempt>> {
    let (cache, network) = (app.settings.clone(), app.network(client));
    if network.is_some()
        && let Some(doubt) = app.addresses.observe(client, &player.id, cache.clock.now().steady)
    {
        app.tally.note(doubt);
    }
    let entrant = Entrant { player, channel: referral.channel(), entry_code, network };
    let outcome = app.store.write(async move |db| {
        attempts::start(db, &cache, &entrant, deal, cache.clock.now()).await
    });
    let OpenAttempt { id, code, .. } = observe(&app, network, outcome.await)?;
    Ok(Json(Attempt { id, board: Board::from_code(&code)?.to_string(), code }))
}

/// Passes on the outcome of storing a play.
fn observe<T>(
    app: &App,
    network: Option<Network>,
    outcome: anyhow::Result<T>,
) -> anyhow::Result<T> {
    let refusal = outcome.as_ref().err().and_then(|error| error.downcast_ref::<Refusal>());
    if let (Some(network), Some(reason::NETWORK_LIMIT)) = (network, refusal.map(|it| it.reason)) {
        let settings = app.settings.last_seen();
        let today = settings.campaign.day(app.now());
        app.tally.count_turned_away(NetworkName::of(network, &settings.staff_key, &today));
    }
    app.health.observe(outcome)
}

fn deal(settings: &Settings) -> anyhow::Result<Board> {
    settings.boards.deal()
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Solution {
    /// Such as `R2 U` or `3-7`.
    moves: String,
}

/// What the page of a trial adds to a finish.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Trial {
    force: Option<String>,
}

/// Send the solution, and enter the draw
#[utoipa::path(post, path = "/v1/attempts/{id}/finish", operation_id = "finish", security(("player" = [])),
    params(("id" = String, Path, description = "The attempt's id")), request_body = Solution, responses(
    (status = 200, description = "The outcome, which is the same on every retry", body = Finish),
    (status = "default", description = "A problem", body = Problem, content_type = "application/problem+json"),
))]
async fn finish_attempt(
    app: State,
    client: ClientAddress,
    Path(id): Path<String>,
    Query(Trial { force }): Query<Trial>,
    Caller { player, .. }: Caller,
    Body(Solution { moves }): Body<Solution, SOLUTION_KILOBYTES>,
) -> Result<Json<Finish>> {
    // The time is read now, so that a wait for the database is not the player's.
    let (cache, now, network) =
        (app.settings.clone(), app.settings.clock.now(), app.network(client));
    let solution = attempts::Solution {
        player: player.id,
        attempt: request::id(&id),
        moves: moves.parse(),
        forced: force.filter(|_| app.mode != Mode::Live).and_then(|id| id.parse().ok()),
        network,
    };
    let outcome = app.store.write(async move |db| {
        attempts::finish(db, &cache, &solution, RandomNumbers::for_attempt, now).await
    });
    Ok(Json(observe(&app, network, outcome.await)?))
}

/// See each player's best time
#[utoipa::path(get, path = "/v1/leaderboard", operation_id = "leaderboard", responses(
    (status = 200, description = "The fastest first", body = Leaderboard),
    (status = "default", description = "A problem", body = Problem, content_type = "application/problem+json"),
))]
async fn read_leaderboard(app: State) -> Result<Json<Leaderboard>> {
    let leaderboard = app.read(async |db, current| {
        let is_shown = current.campaign().page.has_leaderboard;
        if is_shown { leaderboard::read(db).await } else { Ok(Leaderboard { entries: Vec::new() }) }
    });
    Ok(Json(leaderboard.await?))
}
