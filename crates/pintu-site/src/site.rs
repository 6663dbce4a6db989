//! The play page and a campaign's pages, as the files of a static site.
//!
//! A site's code lies in a folder named after its contents, so no cache can mix two releases.

use axum::body::Bytes;
use pintu_share::{
    Element,
    html::{Attributes, write_attributes},
};

use crate::{
    Files,
    code::{Engines, code},
    element_files,
    files::{FINGERPRINT_DIGITS, complete, fingerprint, folder},
};

/// The pages ask nothing of any other host, and this holds them to that.
///
/// The hash is that of the empty text. It allows only the empty `<style>` elements that the board
/// fills by script in a browser without constructed style sheets.
pub(crate) const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='; \
    img-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'self'";

/// Where a play page makes its links.
#[derive(Clone, Copy)]
pub enum Links<'a> {
    /// It makes none, and a gift is a file.
    Nowhere,
    /// On the server that serves it, which then has the page that a link opens.
    Here,
    /// On another.
    At {
        /// The server's address, which ends in `/`.
        url: &'a str,
        /// That without its path.
        origin: &'a str,
    },
}

/// One of the host's pictures.
pub struct Photo {
    /// As it is played.
    pub jpeg: Vec<u8>,
    /// For the list of pictures, unless the picture is small itself.
    pub thumbnail: Option<Vec<u8>>,
}

/// The page, which opens on a game with these attributes and, if there are any, the first of these photos.
///
/// The element's files are also at the top, where pages that embed them can rely on the address.
pub fn play_page(mut attributes: Attributes, photos: Vec<Photo>, links: Links) -> Files {
    let mut files = folder("root");
    let app = add_code(&mut files, "page");
    // The page has this one already.
    attributes.retain(|(name, _)| *name != "preview");
    let (mut album, mut later) = (Vec::new(), Vec::new());
    for (index, Photo { jpeg, thumbnail }) in photos.into_iter().enumerate() {
        let path = add_picture(&mut files, jpeg);
        album.extend(thumbnail.map(|small| format!("{path},{}", add_picture(&mut files, small))));
        if index == 0 {
            attributes.push(("src", path));
        } else {
            later.push(path);
        }
    }
    attributes.extend((!album.is_empty()).then(|| ("data-album", album.join(" "))));
    let is_jigsaw = attributes.iter().any(|(name, _)| *name == "data-opens");
    let script = if is_jigsaw { Element::Jigsaw } else { Element::Game }.files()[0];
    let game = write_attributes(&attributes);
    let (server, policy) = match links {
        Links::Nowhere => ("", POLICY.into()),
        Links::Here => ("./", POLICY.into()),
        Links::At { url, origin } => (url, format!("{POLICY}; connect-src 'self' {origin}")),
    };
    let values = [
        ("app", &*app),
        ("policy", &policy),
        ("script", script),
        ("game", &game),
        ("server", server),
    ];
    complete(&mut files, "index.html", &values);

    // The other photos are kept only once they have been played.
    let offline: Vec<_> = files
        .keys()
        .filter(|it| !later.contains(it))
        .map(String::as_str)
        .filter(is_kept_offline)
        .collect();
    let (offline, version) = (offline.join(" "), fingerprint(&files));
    complete(&mut files, "sw.js", &[("app", &app), ("files", &offline), ("version", &version)]);
    if matches!(links, Links::Here) {
        files.extend(folder("link-root"));
        complete(&mut files, "p/index.html", &values);
    }
    files.extend(element_files());
    files
}

/// The paths of the pictures that a play page offers, which can go when a later page does not.
///
/// A page from before 0.3.0 gives none: its players' games have no copy of their picture.
pub fn pictures_of(page: &str) -> impl Iterator<Item = String> {
    let page = if page.contains(r#"<meta name="pintu-server""#) { page } else { "" };
    let is_picture = |word: &&str| word.starts_with("pictures/") && is_named_by_contents(word);
    page.split(['"', ' ', ','])
        .filter(is_picture)
        .filter(|it| it.matches('/').count() == 1)
        .map(Into::into)
}

/// The pages for a campaign's players, admin and staff. `values` fill in their placeholders, as HTML.
pub fn campaign_pages(values: &[(&str, &str)]) -> Files {
    let mut files = folder("campaign-root");
    let app = add_code(&mut files, "campaign");
    for page in ["index.html", "admin/index.html", "staff/index.html", "draw/index.html"] {
        complete(&mut files, page, &[values, &[("app", &app)]].concat());
    }
    files.extend(element_files());
    files
}

/// A picture, at a path that is named after its contents.
#[derive(Clone)]
pub struct ServedPicture {
    /// From the top of the site.
    pub path: String,
    /// The file.
    pub bytes: Bytes,
}

impl ServedPicture {
    /// `extension` has no dot.
    pub fn new(bytes: Bytes, extension: &str) -> Self {
        Self { path: format!("pictures/{}.{extension}", fingerprint(&bytes)), bytes }
    }
}

/// Adds the element, the pages' module and one of the build's folders, and says where.
fn add_code(files: &mut Files, own: &str) -> String {
    let folders = ["element", "logic", own].into_iter();
    let code: Files = folders.flat_map(|name| code(name, Engines::Full)).collect();
    let app = format!("app-{}", fingerprint(&code));
    files.extend(code.into_iter().map(|(name, bytes)| (format!("{app}/{name}"), bytes)));
    app
}

fn add_picture(files: &mut Files, jpeg: Vec<u8>) -> String {
    let ServedPicture { path, bytes } = ServedPicture::new(jpeg.into(), "jpg");
    files.insert(path.clone(), bytes);
    path
}

/// Whether `add_code` or `ServedPicture` gave a file this path, so that its contents can never change.
pub(crate) fn is_named_by_contents(path: &str) -> bool {
    let code = path.strip_prefix("app-").and_then(|rest| Some(rest.split_once('/')?.0));
    let picture = path.strip_prefix("pictures/").and_then(|rest| Some(rest.split_once('.')?.0));
    code.or(picture).is_some_and(|word| {
        word.len() == FINGERPRINT_DIGITS && word.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// The HEIC decoder is as large as all the rest, so only those who use it keep it. Links need a
/// connection anyway.
fn is_kept_offline(path: &&str) -> bool {
    !(path.starts_with("examples/")
        || path.ends_with("pintu-heic.wasm")
        || path.contains("/link")
        || ["index.html", "sw.js"].contains(path))
}
