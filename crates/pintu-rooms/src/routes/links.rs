//! The routes of a link. None lists links, and each needs the id.

use axum::{
    Json,
    body::{Body, HttpBody},
    extract::{FromRequest, Path, Request},
    http::{HeaderMap, StatusCode, header},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use pintu_server::{
    client::ClientAddress,
    problem::Result,
    reason,
    request::{self, Upload},
    store::{Db, Store},
};
use pintu_share::SealedLink;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::app::{App, State};
use crate::{
    clock, hub,
    protocol::{About, LinkStatus, Made},
    secret, state,
    store::{
        journal,
        links::{self, Ending, Link, NewLink},
    },
};

/// Of an upload. A photo of 12 megapixels takes about a third of it.
pub const MOST_MEGABYTES: usize = 12;
const PARCEL_TAG: &str = "W/\"parcel\"";

pub async fn describe_server(app: State) -> Json<About> {
    Json(About {
        public_url: app.settings.public_url.clone(),
        network_url: app.settings.network_url.clone(),
        build: app.settings.build.clone(),
        days: links::DAYS,
    })
}

pub async fn make(app: State, client: ClientAddress, request: Request) -> Result<Response> {
    let most = (MOST_MEGABYTES as u64) << 20;
    let bytes = request.body().size_hint().exact().unwrap_or(most);
    if bytes > most {
        Err(reason::TOO_LARGE.because(format!("A link holds at most {MOST_MEGABYTES} MB.")))?;
    }
    let _share = app.limiter.admit_link(client.network(), bytes)?;
    let Upload::<MOST_MEGABYTES>(body) = Upload::from_request(request, &()).await?;
    let (snapshot, sealed) = read_upload(body)
        .map_err(|error| reason::BAD_REQUEST.because(format!("The link is refused: {error}.")))?;
    let made = Made {
        id: secret::random_word(SealedLink::ID_DIGITS)?,
        token: secret::random_word(SealedLink::SECRET_DIGITS)?,
    };
    let room_bytes = snapshot.as_ref().map_or(0, |it| journal::bytes_for(it.len()));
    let link =
        NewLink { id: made.id.clone(), token_hash: secret::hash(&made.token), sealed, room_bytes };
    let most_bytes = app.most_bytes();
    let add = async move |db: &mut Db| {
        links::add(db, &link, most_bytes, clock::now()).await?;
        match &snapshot {
            Some(snapshot) => journal::add_room(db, &link.id, snapshot).await,
            None => Ok(()),
        }
    };
    app.hub.database.open().await?.write(add).await?;
    Ok((StatusCode::CREATED, Json(made)).into_response())
}

/// Gives the first snapshot of the link's room, if it has one, and the parcel.
fn read_upload(mut body: Bytes) -> anyhow::Result<(Option<String>, Bytes)> {
    let line_end = body.iter().position(|&it| it == b'\n').filter(|&it| it + 1 < body.len());
    let Some(line_end) = line_end else {
        anyhow::bail!("the body must be a line of JSON, and then the parcel");
    };
    let plan = serde_json::from_slice(&body.split_to(line_end + 1))?;
    let snapshot = state::State::of(plan)?.as_ref().map(serde_json::to_string).transpose()?;
    Ok((snapshot, body))
}

async fn find<'a>(app: &'a App, id: &str) -> Result<(&'a Store, Link)> {
    let (store, id) = (app.hub.database.with_links().await?, request::id(id));
    let link = store.read(async move |db: &mut Db| links::find(db, &id, clock::now()).await);
    Ok((store, link.await?))
}

/// It is no visit, so a sender who looks at their list keeps nothing alive.
pub async fn read_status(app: State, Path(id): Path<String>) -> Result<Json<LinkStatus>> {
    let (_, link) = find(&app, &id).await?;
    Ok(Json(LinkStatus { is_solved: link.solved_at.is_some(), ends_at: link.ends_at() }))
}

/// Anyone can upload anything, so no browser may take it for a page or a script.
/// A parcel never changes, so a browser that has it only asks whether the link still lives.
pub async fn fetch_parcel(
    app: State,
    Path(id): Path<String>,
    request: HeaderMap,
) -> Result<Response> {
    let ((store, link), now) = (find(&app, &id).await?, clock::now());
    if link.is_visit_news(now) {
        let id = id.clone();
        // A full disk must not keep a friend from their gift.
        if let Err(error) =
            store.write(async move |db: &mut Db| links::visit(db, &id, now).await).await
        {
            tracing::error!(error = format!("{error:#}"), "visit");
        }
    }
    let caching = [(header::CACHE_CONTROL, "private, no-cache"), (header::ETAG, PARCEL_TAG)];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| known == PARCEL_TAG) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let headers = [
        (header::CONTENT_TYPE, "application/octet-stream"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"parcel.bin\""),
    ];
    Ok((headers, caching, app.parcels.read(store, id).await?).into_response())
}

/// The server cannot see a gift's puzzle, so it takes the friend's word.
pub async fn note_solved(app: State, Path(id): Path<String>) -> Result<StatusCode> {
    let (store, link) = find(&app, &id).await?;
    if link.solved_at.is_none() {
        store
            .write(async move |db: &mut Db| links::note_solved(db, &id, clock::now()).await)
            .await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(app: State, Path(id): Path<String>, headers: HeaderMap) -> Result<StatusCode> {
    let (store, link) = find(&app, &id).await?;
    if secret::hash(request::bearer(&headers)?) != link.token_hash {
        Err(reason::BAD_TOKEN.because("Only its sender can delete a link."))?;
    }
    store.write(async move |db: &mut Db| links::end(db, &id, Ending::Deleted).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A browser cannot see why a handshake failed, so a link that has ended is told so on the socket.
pub async fn open_socket(
    app: State,
    Path(id): Path<String>,
    client: ClientAddress,
    request: Request,
) -> Result<Response> {
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|_| reason::BAD_REQUEST.because("This address is for a WebSocket."))?;
    let places = app.limiter.admit_socket(client.network())?;
    tokio::spawn(async move {
        if let Ok(connection) = hyper::upgrade::on(request).await {
            hub::attend(&app.hub, &request::id(&id), client.network(), connection).await;
        }
        drop(places);
    });
    Ok(response)
}
