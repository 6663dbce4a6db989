//! JPEG, decoded straight to a fraction of its size where that is enough.

use image::{DynamicImage, RgbImage, RgbaImage, metadata::Orientation};
use zune_jpeg::{
    JpegDecoder, JpegScale,
    zune_core::{bytestream::ZCursor, colorspace::ColorSpace, options::DecoderOptions},
};

use super::Decoded;
use crate::{Error, Format, Framing, colour};

/// With how many eighths of the size each leaves.
const SCALES: [(JpegScale, f64); 4] = [
    (JpegScale::Eighth, 1.0),
    (JpegScale::Quarter, 2.0),
    (JpegScale::ThreeEighths, 3.0),
    (JpegScale::Half, 4.0),
];

pub(super) fn decode(bytes: &[u8], framing: &Framing) -> Result<Decoded, Error> {
    let failed = |error| match error {
        zune_jpeg::errors::DecodeErrors::Unsupported(what) => {
            Format::Jpeg.unsupported(format!("{what:?}"))
        }
        other => Format::Jpeg.damaged(other),
    };
    // Unless it is strict, the decoder fills what a truncated file lacks with grey.
    let options = DecoderOptions::default().set_strict_mode(true);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut header = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    header.decode_headers().map_err(failed)?;
    let info = header.info().ok_or(Format::Jpeg.damaged("it has no header"))?;
    let stored = [u32::from(info.width), u32::from(info.height)];
    Error::check_size(stored[0], stored[1])?;
    let orientation = header.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let plan = framing.plan(stored, orientation.unwrap_or(Orientation::NoTransforms));

    let is_enough = |eighths: f64| {
        (0..2).all(|axis| {
            plan.spans[axis].1 * f64::from(stored[axis]) * eighths / 8.0
                >= f64::from(plan.size[axis])
        })
    };
    let scale = SCALES.into_iter().find(|&(_, eighths)| is_enough(eighths)).map(|(scale, _)| scale);
    // Only the usual kind of JPEG can be decoded to four bytes a pixel.
    let is_usual = header.input_colorspace() == Some(ColorSpace::YCbCr);
    let options =
        options.jpeg_set_out_colorspace(if is_usual { ColorSpace::RGBA } else { ColorSpace::RGB });
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(bytes), options.jpeg_set_scale(scale));
    let data = decoder.decode().map_err(failed)?;
    let pixels = decoder.output_dimensions().and_then(|(width, height)| {
        let (width, height) = (width as u32, height as u32);
        if is_usual {
            RgbaImage::from_raw(width, height, data)
        } else {
            RgbImage::from_raw(width, height, data).map(|rgb| DynamicImage::from(rgb).into_rgba8())
        }
    });
    let pixels = pixels.ok_or(Format::Jpeg.damaged("pixels are missing"))?;
    Ok(Decoded { pixels, profile: colour::rgb_profile(header.icc_profile().as_deref()), plan })
}
