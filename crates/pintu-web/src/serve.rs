//! The play page over HTTP.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use tower_http::compression::CompressionLayer;

use crate::WebFile;

/// The page asks nothing of any other host, and this holds it to that.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' blob: data:; object-src 'none'; base-uri 'none'";

/// Serves the play page at `/` and the examples at `/examples/`.
pub fn router() -> Router {
    let handler = async |uri: Uri, headers: HeaderMap| respond(uri.path(), &headers);
    Router::new().fallback_service(get(handler)).layer(CompressionLayer::new())
}

fn respond(path: &str, headers: &HeaderMap) -> Response {
    let name = path.trim_start_matches('/');
    let index = |folder: &str| WebFile::find(&format!("{folder}index.html"));
    let file = if path.ends_with('/') { index(name) } else { WebFile::find(name) };
    match file {
        Some(file) => send(file, headers),
        // Relative addresses in a folder's page need the slash.
        None if index(&format!("{name}/")).is_some() => {
            Redirect::to(&format!("/{name}/")).into_response()
        }
        None => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
    }
}

/// Browsers check each time, so that an upgrade never mixes old and new files.
fn send(file: WebFile, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    file.bytes.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish());
    let media_type = mime_guess::from_path(file.path).first_raw();
    let headers = [
        (header::CONTENT_TYPE, media_type.unwrap_or("application/octet-stream")),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, file.bytes).into_response()
    }
}
