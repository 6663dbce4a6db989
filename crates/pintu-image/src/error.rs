//! Why a file cannot be used as a picture.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Format;

/// A little over the 200 megapixels of the largest phone cameras.
pub(crate) const MOST_MEGAPIXELS: u32 = 256;
pub(crate) const MOST_PIXELS: u64 = MOST_MEGAPIXELS as u64 * 1_000_000;
/// Resampling needs 32 bytes for each pixel along a side, however thin the picture is.
const LONGEST_SIDE: u32 = 1_000_000;
/// The most characters of a decoder's own words that an error repeats.
const LONGEST_DETAIL: usize = 160;

/// The cause, worded to follow a file's name. It is serialised as a `kind` beside its values, for
/// a page to word in another language. A `detail` is a decoder's own English.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the values are named for what they are")]
pub enum Error {
    /// It has no bytes.
    Empty,
    /// It is HTML, as when a link was saved in place of its picture.
    WebPage,
    /// Its first bytes are those of no format that Pintu reads.
    Unknown,
    /// It holds a sensor's readings, which have to be developed into a picture.
    CameraRaw,
    /// Its decoder failed.
    Damaged { format: Format, detail: String },
    /// It is whole, but uses something that Pintu cannot read.
    Unsupported { format: Format, detail: String },
    /// Its width and height come to more than the limit.
    TooLarge { width: u32, height: u32, most_megapixels: u32 },
    /// Its width or its height alone is more than the limit.
    TooLong { width: u32, height: u32, most_pixels: u32 },
    /// By its header, it needs more memory than the caller allows.
    NeedsTooMuch { width: u32, height: u32, megabytes: u64, most_megabytes: u64 },
    /// Its header gave no sign of it, but a caller that confines the decoder had to stop it.
    TooComplex { most_megabytes: u64, most_seconds: u64 },
    /// The computer has too little memory. Nothing is known to be wrong with the file.
    OutOfMemory,
}

impl Error {
    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Self> {
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            Err(Self::TooLarge { width, height, most_megapixels: MOST_MEGAPIXELS })
        } else if width.max(height) > LONGEST_SIDE {
            Err(Self::TooLong { width, height, most_pixels: LONGEST_SIDE })
        } else {
            Ok(())
        }
    }
}

impl Format {
    pub(crate) fn damaged(self, detail: impl fmt::Display) -> Error {
        Error::Damaged { format: self, detail: printable(detail) }
    }

    pub(crate) fn unsupported(self, detail: impl fmt::Display) -> Error {
        Error::Unsupported { format: self, detail: printable(detail) }
    }
}

/// A decoder's words may quote the file, at any length and with control characters.
fn printable(detail: impl fmt::Display) -> String {
    let plain = |character: char| if character.is_control() { ' ' } else { character };
    detail.to_string().chars().take(LONGEST_DETAIL).map(plain).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the file is empty"),
            Self::WebPage => {
                f.write_str("this is a web page (HTML), not a picture; save the picture itself")
            }
            Self::Unknown => f.write_str(
                "this is not a JPEG, PNG, WebP, GIF, BMP, TIFF, HEIC, AVIF or SVG picture",
            ),
            Self::CameraRaw => f.write_str(
                "this is a camera RAW file, which Pintu cannot develop; export it as JPEG from a photo editor",
            ),
            Self::Damaged { format, detail } => {
                write!(f, "this {format} is truncated or damaged ({})", detail.trim())
            }
            Self::Unsupported { format, detail } => write!(
                f,
                "Pintu cannot read this {format} ({detail}); convert it to PNG or a plain JPEG"
            ),
            Self::TooLarge { width, height, most_megapixels } => write!(
                f,
                "at {width}x{height}, this is over the limit of {most_megapixels} megapixels"
            ),
            Self::TooLong { width, height, most_pixels } => write!(
                f,
                "at {width}x{height}, this is over the limit of {most_pixels} pixels a side"
            ),
            Self::NeedsTooMuch { width, height, megabytes, most_megabytes } => write!(
                f,
                "at {width}x{height}, this needs {megabytes} MB of memory, which is over the limit of {most_megabytes} MB; save a smaller copy"
            ),
            Self::TooComplex { most_megabytes, most_seconds } => write!(
                f,
                "this is too complex to read within the limit of {most_megabytes} MB of memory and {most_seconds} seconds; export it as PNG or JPEG"
            ),
            Self::OutOfMemory => f.write_str(
                "memory ran out while it was being read; free some, or use a smaller copy",
            ),
        }
    }
}

impl std::error::Error for Error {}
