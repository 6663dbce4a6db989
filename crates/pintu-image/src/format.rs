//! The kinds of picture file.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A kind of picture file. It is serialised as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[allow(missing_docs)]
pub enum Format {
    Jpeg,
    Png,
    #[serde(rename = "WebP")]
    WebP,
    Gif,
    Bmp,
    Tiff,
    Heic,
    Avif,
    Svg,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Jpeg => "JPEG",
            Self::Png => "PNG",
            Self::WebP => "WebP",
            Self::Gif => "GIF",
            Self::Bmp => "BMP",
            Self::Tiff => "TIFF",
            Self::Heic => "HEIC",
            Self::Avif => "AVIF",
            Self::Svg => "SVG",
        })
    }
}
