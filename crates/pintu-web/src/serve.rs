//! The play page over HTTP.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::{MethodRouter, get},
};
use tower_http::compression::CompressionLayer;

use crate::{Attributes, WebFile, html::write_attributes};

/// The page asks nothing of any other host, and this holds it to that.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    img-src 'self' blob: data:; object-src 'none'; base-uri 'none'";

/// Where the play page names its own picture.
const BUILT_IN_PICTURE: &str = r#"src="pictures/harbour.svg""#;
const GIVEN_PICTURE: &str = "picture.jpg";

/// Serves the play page at `/` and the examples at `/examples/`. The page opens on a game with these
/// attributes and, if there is one, this picture.
pub fn router(mut attributes: Attributes, jpeg: Option<Vec<u8>>) -> Router {
    let mut opening = BUILT_IN_PICTURE;
    let mut router = Router::new();
    if let Some(jpeg) = jpeg {
        opening = "";
        attributes.push(("src", GIVEN_PICTURE.into()));
        router = router.route(&format!("/{GIVEN_PICTURE}"), fixed(GIVEN_PICTURE, jpeg.into()));
    }
    let page = String::from_utf8_lossy(WebFile::find("index.html").map_or(&[], |file| file.bytes));
    let page =
        page.replace(BUILT_IN_PICTURE, &format!("{} {opening}", write_attributes(&attributes)));
    let embedded = async |uri: Uri, headers: HeaderMap| respond(uri.path(), &headers);
    let router =
        router.route("/", fixed("index.html", page.into())).fallback_service(get(embedded));
    router.layer(CompressionLayer::new())
}

fn fixed(name: &'static str, bytes: Bytes) -> MethodRouter {
    get(move |headers: HeaderMap| std::future::ready(send(name, bytes, &headers)))
}

fn respond(path: &str, headers: &HeaderMap) -> Response {
    let name = path.trim_start_matches('/');
    let index = |folder: &str| WebFile::find(&format!("{folder}index.html"));
    let file = if path.ends_with('/') { index(name) } else { WebFile::find(name) };
    match file {
        Some(file) => send(file.path, file.bytes.into(), headers),
        // Relative addresses in a folder's page need the slash.
        None if index(&format!("{name}/")).is_some() => {
            Redirect::to(&format!("/{name}/")).into_response()
        }
        None => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
    }
}

/// Browsers check each time, so that an upgrade never mixes old and new files.
fn send(name: &str, bytes: Bytes, request: &HeaderMap) -> Response {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish());
    let media_type = mime_guess::from_path(name).first_raw();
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
        (headers, bytes).into_response()
    }
}
