//! Knows a file by its bytes, since names lie.

use std::fmt;

use crate::Error;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Format {
    Jpeg,
    Png,
    WebP,
    Gif,
    Bmp,
    Tiff,
    Heic,
    Avif,
    Svg,
}

impl Format {
    pub(crate) fn of(bytes: &[u8]) -> Result<Self, Error> {
        Ok(match bytes {
            [] => return Err(Error::Empty),
            [0xff, 0xd8, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [b'B', b'M', ..] => Self::Bmp,
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Self::Tiff,
            [0, 0, _, length, b'f', b't', b'y', b'p', rest @ ..] => {
                let brands =
                    rest.as_chunks::<4>().0.iter().take(usize::from(length.saturating_sub(8)) / 4);
                let names =
                    |wanted: &[&[u8; 4]]| brands.clone().any(|brand| wanted.contains(&brand));
                if names(&[b"avif", b"avis"]) {
                    Self::Avif
                } else if names(&[b"heic", b"heix", b"mif1", b"msf1"]) {
                    Self::Heic
                } else {
                    return Err(Error::Unknown);
                }
            }
            _ => return Self::of_markup(bytes),
        })
    }

    /// A page may hold an SVG and an SVG may hold a page, so whichever opens first decides.
    fn of_markup(bytes: &[u8]) -> Result<Self, Error> {
        let start =
            String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]).to_ascii_lowercase();
        let tags = ["<svg", "<!doctype html", "<html", "<head", "<body"];
        match tags.into_iter().filter_map(|tag| Some((start.find(tag)?, tag))).min() {
            Some((_, "<svg")) => Ok(Self::Svg),
            Some(_) => Err(Error::WebPage),
            None => Err(Error::Unknown),
        }
    }

    pub(crate) fn damaged(self, detail: impl fmt::Display) -> Error {
        Error::Damaged(self, detail.to_string())
    }

    pub(crate) fn unsupported(self, detail: impl fmt::Display) -> Error {
        Error::Unsupported(self, detail.to_string())
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            ["JPEG", "PNG", "WebP", "GIF", "BMP", "TIFF", "HEIC", "AVIF", "SVG"][*self as usize],
        )
    }
}
