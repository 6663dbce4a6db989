//! Files over HTTP.

use std::{
    collections::HashMap,
    future,
    io::Write,
    sync::{Arc, OnceLock},
};

use axum::{
    Router,
    body::Bytes,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
};
use flate2::{Compression, write::GzEncoder};

use crate::{
    Files,
    files::fingerprint,
    site::{POLICY, is_named_by_contents},
};

const KEEP_FOR_GOOD: &str = "public, max-age=31536000, immutable";
/// Browsers check each time, so that an upgrade is seen at once.
const CHECK_EACH_TIME: &str = "no-cache";

/// Serves the files as a static host would, with each folder's `index.html` as its page.
pub fn router(files: Files) -> Router {
    let site = Arc::new(Site::new(files));
    let respond = move |uri: Uri, headers| {
        future::ready(match uri.path().strip_prefix("/p/").map(|rest| rest.split_once('/')) {
            // Every link has the same page, which reads the rest of the address itself.
            Some(None) => site.respond("/p/", &headers),
            Some(Some((id, ""))) => Redirect::to(&format!("../{id}")).into_response(),
            _ => site.respond(uri.path(), &headers),
        })
    };
    Router::new().fallback_service(get(respond))
}

/// Files that are ready to be sent. Each is compressed once, when it is first asked for.
pub struct Site(HashMap<String, ServedFile>);

struct ServedFile {
    bytes: Bytes,
    media_type: &'static str,
    tag: OnceLock<String>,
    gzipped: OnceLock<Option<Bytes>>,
}

impl Site {
    /// Takes the files by their paths.
    pub fn new(files: Files) -> Self {
        let prepare = |(name, bytes): (String, Bytes)| {
            let media_type = mime_guess::from_path(&name).first_raw();
            let media_type = media_type.unwrap_or("application/octet-stream");
            (name, ServedFile { bytes, media_type, tag: OnceLock::new(), gzipped: OnceLock::new() })
        };
        Self(files.into_iter().map(prepare).collect())
    }

    /// Whether a file has exactly this path, which starts with `/`.
    pub fn has(&self, path: &str) -> bool {
        self.0.contains_key(path.trim_start_matches('/'))
    }

    /// The answer to a GET with this path and these headers.
    pub fn respond(&self, path: &str, headers: &HeaderMap) -> Response {
        let name = path.trim_start_matches('/');
        let file_name = format!("{name}{}", if path.ends_with('/') { "index.html" } else { "" });
        match self.0.get(&file_name) {
            Some(file) => file.send(&file_name, headers),
            // Relative addresses in a folder's page need the slash.
            None if self.has(&format!("{name}/index.html")) => {
                Redirect::to(&format!("{name}/")).into_response()
            }
            None => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
        }
    }
}

impl ServedFile {
    fn send(&self, name: &str, request: &HeaderMap) -> Response {
        let tag = self.tag.get_or_init(|| format!("W/\"{}\"", fingerprint(&self.bytes)));
        let caching = if is_named_by_contents(name) { KEEP_FOR_GOOD } else { CHECK_EACH_TIME };
        let headers = [
            (header::CONTENT_TYPE, self.media_type),
            (header::ETAG, tag),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        // Other sites may embed the element, but not read the page or its picture.
        let sharing =
            name.starts_with("pintu").then_some([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")]);
        if request.get(header::IF_NONE_MATCH).is_some_and(|known| known == tag) {
            return (StatusCode::NOT_MODIFIED, headers, sharing, ()).into_response();
        }
        if accepts_gzip(request)
            && let Some(gzipped) = self.gzipped.get_or_init(|| self.compress())
        {
            let encoding = [(header::CONTENT_ENCODING, "gzip")];
            return (headers, sharing, encoding, gzipped.clone()).into_response();
        }
        (headers, sharing, self.bytes.clone()).into_response()
    }

    /// `None` for a photo, which is compressed already.
    fn compress(&self) -> Option<Bytes> {
        if self.media_type.starts_with("image/") && self.media_type != "image/svg+xml" {
            return None;
        }
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&self.bytes).and_then(|()| encoder.finish()).ok().map(Bytes::from)
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok());
    accepted.unwrap_or_default().split(',').any(|choice| {
        let (name, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
        let is_refused = weight.trim().trim_start_matches("q=").parse() == Ok(0.0);
        name.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}
