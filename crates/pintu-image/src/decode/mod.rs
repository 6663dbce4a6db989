//! A decoder for each format. Each checks the size before it decodes.

mod av1;
mod avif;
mod jpeg;
mod raster;
mod svg;

use image::{ImageFormat, RgbaImage, metadata::Orientation};
use moxcms::ColorProfile;

use crate::{Error, Format, Framing, framing::Plan};

/// Pixels as they are stored, perhaps already shrunk, and what is left to do with them.
pub(crate) struct Decoded {
    pub pixels: RgbaImage,
    pub profile: Option<ColorProfile>,
    pub plan: Plan,
}

impl Decoded {
    fn upright(pixels: RgbaImage, profile: Option<ColorProfile>, framing: &Framing) -> Self {
        Self {
            plan: framing.plan(pixels.dimensions().into(), Orientation::NoTransforms),
            pixels,
            profile,
        }
    }
}

pub(crate) fn decode(format: Format, bytes: &[u8], framing: &Framing) -> Result<Decoded, Error> {
    let raster = |kind| raster::decode(format, kind, bytes, framing);
    match format {
        Format::Jpeg => jpeg::decode(bytes, framing),
        Format::Png => raster(ImageFormat::Png),
        Format::WebP => raster(ImageFormat::WebP),
        Format::Gif => raster(ImageFormat::Gif),
        Format::Bmp => raster(ImageFormat::Bmp),
        Format::Tiff => {
            raster::ycbcr_tiff(bytes, framing).unwrap_or_else(|| raster(ImageFormat::Tiff))
        }
        Format::Heic => heic(bytes, framing),
        Format::Avif => avif::decode(bytes, framing),
        Format::Svg => svg::decode(bytes, framing),
    }
}

/// The decoder itself turns the picture upright and converts its colours.
#[cfg(feature = "heic")]
fn heic(bytes: &[u8], framing: &Framing) -> Result<Decoded, Error> {
    avif::open(Format::Heic, bytes)?;
    let image =
        pintu_heic::decode(bytes, crate::error::MOST_PIXELS).map_err(|error| match error {
            pintu_heic::Error::Unsupported(what) => Format::Heic.unsupported(what),
            other => Format::Heic.damaged(other),
        })?;
    let pixels = RgbaImage::from_raw(image.width, image.height, image.data);
    Ok(Decoded::upright(pixels.ok_or(Format::Heic.damaged("pixels are missing"))?, None, framing))
}

#[cfg(not(feature = "heic"))]
fn heic(_: &[u8], _: &Framing) -> Result<Decoded, Error> {
    Err(Format::Heic.unsupported("this build leaves that format out"))
}

/// From brightness and two colour differences, each from 0 to 1 or from -0.5 to 0.5. `weights`
/// are red's and blue's shares of brightness.
fn from_ycbcr([y, cb, cr]: [f32; 3], (red_weight, blue_weight): (f32, f32)) -> image::Rgba<u8> {
    let (red, blue) = (y + 2.0 * (1.0 - red_weight) * cr, y + 2.0 * (1.0 - blue_weight) * cb);
    let green = (y - red_weight * red - blue_weight * blue) / (1.0 - red_weight - blue_weight);
    image::Rgba([red, green, blue, 1.0].map(|value| (value * 255.0 + 0.5) as u8))
}

const BT_601: (f32, f32) = (0.299, 0.114);
