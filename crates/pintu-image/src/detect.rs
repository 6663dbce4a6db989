//! Detects a file's format from its first bytes, because its extension is often wrong.

use crate::{Error, Format, camera_raw::is_camera_raw};

/// The version numbers in a TIFF's header.
const TIFF: u8 = 42;
const BIG_TIFF: u8 = 43;
/// A box in a HEIF container starts with four bytes of length and four of type.
const BOX_HEADER_BYTES: u8 = 8;
/// How much of a text file is searched for the tag that tells SVG from HTML.
const MARKUP_BYTES_SEARCHED: usize = 1 << 16;

impl Format {
    pub(crate) fn of(bytes: &[u8]) -> Result<Self, Error> {
        Ok(match bytes {
            [] => return Err(Error::Empty),
            _ if is_camera_raw(bytes) => return Err(Error::CameraRaw),
            [0xff, 0xd8, ..] => Self::Jpeg,
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Self::WebP,
            [b'G', b'I', b'F', b'8', ..] => Self::Gif,
            [b'B', b'M', ..] => Self::Bmp,
            [b'I', b'I', TIFF | BIG_TIFF, 0, ..] | [b'M', b'M', 0, TIFF | BIG_TIFF, ..] => {
                Self::Tiff
            }
            [0, 0, _, length, b'f', b't', b'y', b'p', rest @ ..] => {
                return Self::of_brands(rest, length.saturating_sub(BOX_HEADER_BYTES).into());
            }
            _ => return Self::of_markup(bytes),
        })
    }

    /// AVIF and HEIC share a container, whose first box lists four-letter brands in `length` bytes.
    fn of_brands(bytes: &[u8], length: usize) -> Result<Self, Error> {
        let (brands, _) = bytes[..length.min(bytes.len())].as_chunks::<4>();
        let has_any = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
        if has_any(&[b"avif", b"avis"]) {
            Ok(Self::Avif)
        } else if has_any(&[b"heic", b"heix", b"mif1", b"msf1"]) {
            Ok(Self::Heic)
        } else {
            Err(Error::Unknown)
        }
    }

    /// A page may hold an SVG and an SVG may hold a page, so whichever opens first decides.
    fn of_markup(bytes: &[u8]) -> Result<Self, Error> {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(MARKUP_BYTES_SEARCHED)])
            .to_ascii_lowercase();
        let tags = ["<svg", "<!doctype html", "<html", "<head", "<body"];
        match tags.into_iter().filter_map(|tag| Some((start.find(tag)?, tag))).min() {
            Some((_, "<svg")) => Ok(Self::Svg),
            Some(_) => Err(Error::WebPage),
            None => Err(Error::Unknown),
        }
    }
}
