//! Text from a file or from standard input, in whichever encoding it was saved.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, GB18030};

/// Room for millions of boards, yet a video given by mistake is refused at once.
const MOST_MEGABYTES: u64 = 256;

/// Reads a file, or standard input if the path is `-`.
pub fn read_text(path: &Path) -> Result<String> {
    let name = name(path);
    let limit = MOST_MEGABYTES << 20;
    let mut bytes = Vec::new();
    let read = if path == "-" {
        io::stdin().take(limit + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
    };
    let length = read.with_context(|| format!("cannot read {name}"))?;
    ensure!(length as u64 <= limit, "{name} is larger than {MOST_MEGABYTES} MB");
    let text = decode(bytes);
    ensure!(!text.contains('\0'), "{name} is not text; from a spreadsheet, save it as CSV");
    Ok(text)
}

/// What messages call it.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// A byte-order mark decides. Without one, what is not UTF-8 is taken as Chinese Windows saves it.
fn decode(bytes: Vec<u8>) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(&bytes) {
        return encoding.decode(&bytes).0.into_owned();
    }
    String::from_utf8(bytes).unwrap_or_else(|error| GB18030.decode(error.as_bytes()).0.into_owned())
}
