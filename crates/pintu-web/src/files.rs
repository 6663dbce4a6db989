//! The files that the build script made.

use include_dir::{Dir, File, include_dir};

static SITE: Dir = include_dir!("$OUT_DIR/site");

/// One embedded file.
#[derive(Clone, Copy, Debug)]
pub struct WebFile {
    /// Its path below the site's root.
    pub path: &'static str,
    /// Its contents.
    pub bytes: &'static [u8],
}

impl WebFile {
    pub(crate) fn find(path: &str) -> Option<Self> {
        SITE.get_file(path).and_then(Self::new)
    }

    fn new(file: &'static File<'static>) -> Option<Self> {
        Some(Self { path: file.path().to_str()?, bytes: file.contents() })
    }
}

/// `pintu.js` and the files that it finds beside itself.
pub fn element_files() -> impl Iterator<Item = WebFile> {
    SITE.files().filter_map(WebFile::new).filter(|file| file.path.starts_with("pintu"))
}
