//! The closing draw, as anyone can check it.

use axum::Json;
use bytes::Bytes;
use pintu_server::problem::{Problem, Result};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    app::{App, State},
    calls::routes,
    request::Download,
};
use crate::{
    ledger::{
        closing_draw::{self, Place},
        draw_tickets,
    },
    reason,
};

routes! {
    get "/v1/draw" => read_draw,
    get "/v1/draw/tickets.txt" => read_tickets,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DrawResult {
    /// Of `tickets.txt`, in hexadecimal. Null until the list has been sealed.
    #[schema(required)]
    list_sha256: Option<String>,
    /// In ascending order, with one space between them. Null until the draw has been made.
    #[schema(required)]
    numbers: Option<String>,
    /// In the order drawn.
    winners: Vec<Place>,
    /// Those whose prizes have passed to the next in the ranking.
    forfeited: Vec<Place>,
}

pub async fn seal_if_due(app: &App) -> anyhow::Result<()> {
    if app.read(async |_, current| Ok(closing_draw::is_due_for_sealing(current))).await? {
        app.write_alone(closing_draw::seal_if_due).await?;
    }
    Ok(())
}

/// Gives each forfeited prize to the next in the ranking.
pub async fn pass_on(app: &App) -> anyhow::Result<()> {
    let has_vacancy = app.read(async |db, current| match &current.standing.seal {
        Some(seal) if seal.numbers.is_some() && current.standing.copy.is_none() => {
            Ok(!closing_draw::vacant(db, current, seal).await?.is_empty())
        }
        _ => Ok(false),
    });
    if has_vacancy.await? {
        app.write_alone(closing_draw::give_vacant).await?;
    }
    Ok(())
}

/// See the closing draw
#[utoipa::path(get, path = "/v1/draw", operation_id = "draw", responses(
    (status = 200, description = "The draw as far as it has come", body = DrawResult),
    (status = "default", description = "A problem", body = Problem, content_type = "application/problem+json"),
))]
async fn read_draw(app: State) -> Result<Json<DrawResult>> {
    seal_if_due(&app).await?;
    let result = app.read(async |db, current| {
        anyhow::ensure!(
            current.campaign().closing_draw.is_some(),
            reason::NOT_FOUND.because("This campaign has no closing draw.")
        );
        let seal = current.standing.seal.clone();
        Ok(DrawResult {
            list_sha256: seal.as_ref().map(|it| it.list_sha256.clone()),
            numbers: seal.and_then(|it| it.numbers),
            winners: closing_draw::winners(db).await?,
            forfeited: closing_draw::forfeited(db).await?,
        })
    });
    Ok(Json(result.await?))
}

/// Get every ticket of the closing draw, once the list is sealed
#[utoipa::path(get, path = "/v1/draw/tickets.txt", operation_id = "tickets", responses(
    (status = 200, description = "One ticket on each line", body = String, content_type = "text/plain"),
    (status = "default", description = "A problem", body = Problem, content_type = "application/problem+json"),
))]
async fn read_tickets(app: State) -> Result<Download> {
    seal_if_due(&app).await?;
    let read = || {
        app.report(async |db, current| {
            anyhow::ensure!(
                current.standing.seal.is_some(),
                reason::NOT_FOUND.because("No list of tickets has been sealed.")
            );
            Ok(Bytes::from(draw_tickets::text(db).await?))
        })
    };
    Ok(Download(
        "text/plain; charset=utf-8",
        app.ticket_list.get_or_try_init(read).await?.clone().into(),
    ))
}
