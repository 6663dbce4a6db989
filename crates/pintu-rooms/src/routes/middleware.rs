//! What is done around every request but those for the pages' files.

use std::time::{Duration, Instant};

use axum::{
    extract::{MatchedPath, Request},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use pintu_server::{
    client::ClientAddress,
    problem::{self, Result},
    reason,
    request::Unread,
};

use super::app::{App, State};

/// A photo takes a while from a phone.
const REQUEST_TIMEOUT: Duration = Duration::from_mins(2);

/// A static play page on any site may make links here. No cookie is ever read, so that gives it nothing more.
const HEADERS: [(HeaderName, &str); 7] = [
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, DELETE"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
    (header::CACHE_CONTROL, "no-store"),
    (header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
];

/// Only failures are logged, and never an address or an id.
pub async fn handle_every_request(app: State, mut request: Request, next: Next) -> Response {
    let (began, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    let unread = Unread::watch(&mut request);
    let mut response = problem::ensure_document(answer(&app, request, next).await.into_response());
    let must_close = unread.is_left() && !response.status().is_success();
    let closing = must_close.then_some((header::CONNECTION, "close"));
    for (name, value) in HEADERS.into_iter().chain(closing) {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let route = route.as_ref().map_or("", MatchedPath::as_str);
    app.metrics.count_request(route, response.status(), began.elapsed());
    response
}

async fn answer(app: &App, mut request: Request, next: Next) -> Result<Response> {
    let client = ClientAddress::of(&request, app.settings.proxies);
    app.limiter.admit_request(client.network())?;
    if request.method() == Method::OPTIONS {
        return Ok(StatusCode::NO_CONTENT.into_response());
    }
    request.extensions_mut().insert(client);
    let answer = tokio::time::timeout(REQUEST_TIMEOUT, next.run(request)).await;
    Ok(answer.map_err(|_| reason::UNAVAILABLE.because("The request took too long."))?)
}
