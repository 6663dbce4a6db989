//! One AV1 picture, as red, green and blue.

use image::{Rgba, RgbaImage};
use re_rav1d::{Decoder, Picture, PixelLayout, PlanarImageComponent, Settings, pixel::YUVRange};

use super::{BT_601, from_ycbcr};
use crate::{Error, Format};

/// How samples stand for colours. `matrix` is a code from ITU-T H.273.
#[derive(Clone, Copy)]
pub(super) struct Coding {
    pub matrix: u16,
    pub full_range: bool,
}

pub(super) fn decode(data: Vec<u8>, coding: Option<Coding>) -> Result<RgbaImage, Error> {
    let picture = first_picture(data).map_err(|error| Format::Avif.damaged(error))?;
    Error::check_size(picture.width(), picture.height())?;
    let Coding { matrix, full_range } = coding.unwrap_or(Coding {
        matrix: picture.matrix_coefficients() as u16,
        full_range: picture.color_range() == YUVRange::Full,
    });
    let layout = picture.pixel_layout();
    let components = [PlanarImageComponent::Y, PlanarImageComponent::U, PlanarImageComponent::V];
    let planes = components.map(|part| (picture.plane(part), picture.stride(part) as usize));
    let depth = picture.bits_per_component().map_or(8, |bits| bits.0);
    // On the scale of 8-bit samples.
    let sample = |plane: usize, x: u32, y: u32| {
        let x = x >> u32::from(plane > 0 && layout != PixelLayout::I444);
        let y = y >> u32::from(plane > 0 && layout == PixelLayout::I420);
        let (bytes, stride) = &planes[plane];
        let row = &bytes[y as usize * stride..];
        match depth {
            8 => f32::from(row[x as usize]),
            _ => {
                f32::from(u16::from_ne_bytes(row.as_chunks().0[x as usize]))
                    / f32::from(1_u16 << (depth - 8))
            }
        }
    };
    let (black, luma_range, chroma_range) =
        if full_range { (0.0, 255.0, 255.0) } else { (16.0, 219.0, 224.0) };
    let luma = |plane, x, y| (sample(plane, x, y) - black) / luma_range;
    let chroma = |plane, x, y| {
        if layout == PixelLayout::I400 { 0.0 } else { (sample(plane, x, y) - 128.0) / chroma_range }
    };
    let weights = match matrix {
        1 => (0.2126, 0.0722),
        9 | 10 => (0.2627, 0.0593),
        _ => BT_601,
    };
    Ok(RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        if matrix == 0 && layout == PixelLayout::I444 {
            // Lossless files store green, blue and red as they are.
            let [red, green, blue] = [2, 0, 1].map(|plane| (luma(plane, x, y) * 255.0 + 0.5) as u8);
            return Rgba([red, green, blue, u8::MAX]);
        }
        from_ycbcr([luma(0, x, y), chroma(1, x, y), chroma(2, x, y)], weights)
    }))
}

fn first_picture(data: Vec<u8>) -> Result<Picture, re_rav1d::Error> {
    if data.is_empty() {
        return Err(re_rav1d::Error::InvalidArgument);
    }
    let mut settings = Settings::new();
    settings.set_n_threads(1);
    settings.set_all_layers(false);
    settings.set_frame_size_limit(1 << 28);
    let mut decoder = Decoder::with_settings(&settings)?;
    decoder.send_data(data, None, None, None)?;
    decoder.get_picture()
}
