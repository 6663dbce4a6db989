//! A whole game as one page that needs no other file.

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, read::GzEncoder};

use crate::{
    Attributes, element_files,
    html::{escape, fill, write_attributes},
};

const TEMPLATE: &str = include_str!("one_file.html");

/// The picture is ready already, so the page needs nothing that decodes one.
const NEEDED: &[&str] =
    &["pintu.js", "pintu.wasm", "pintu-help.js", "pintu-solver.js", "pintu-solver.wasm"];

/// What goes into the page. All of the texts stay text.
pub struct OneFile<'a> {
    /// The heading.
    pub title: &'a str,
    /// A language tag; empty for the player's own.
    pub lang: &'a str,
    /// Shown at the win; empty for the usual panel.
    pub message: &'a str,
    /// The game's.
    pub attributes: Attributes,
    /// The picture.
    pub jpeg: &'a [u8],
}

impl OneFile<'_> {
    /// The page.
    pub fn html(&self) -> String {
        fill(TEMPLATE, |name| match name {
            "title" => escape(self.title),
            "lang" => escape(self.lang),
            "message" => escape(self.message),
            "attributes" => write_attributes(&self.attributes),
            "picture" => BASE64_STANDARD.encode(self.jpeg),
            "files" => packed_files(),
            _ => unreachable!("the template has no other placeholder"),
        })
    }
}

/// A JSON object of gzipped files in base64, which can hold nothing that would end a script.
fn packed_files() -> String {
    let files = element_files().filter(|file| NEEDED.contains(&file.path)).map(|file| {
        let mut packed = Vec::new();
        let read = GzEncoder::new(file.bytes, Compression::default()).read_to_end(&mut packed);
        read.expect("both ends are in memory");
        format!("\"{}\":\"{}\"", file.path, BASE64_STANDARD.encode(packed))
    });
    format!("{{{}}}", files.collect::<Vec<_>>().join(","))
}
