//! Conversion to sRGB.

use image::RgbaImage;
use moxcms::{ColorProfile, Layout, TransformOptions};

/// Like a browser, this ignores a profile that it cannot use.
pub(crate) fn to_srgb(pixels: RgbaImage, profile: Option<&ColorProfile>) -> RgbaImage {
    let converted = || {
        let srgb = ColorProfile::new_srgb();
        let options = TransformOptions::default();
        let transform =
            profile?.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgba, options).ok()?;
        let mut converted = RgbaImage::new(pixels.width(), pixels.height());
        transform.transform(&pixels, &mut converted).ok().map(|()| converted)
    };
    converted().unwrap_or(pixels)
}

/// An embedded profile, if it describes red, green and blue.
pub(crate) fn rgb_profile(icc: Option<&[u8]>) -> Option<ColorProfile> {
    let profile = ColorProfile::new_from_slice(icc?).ok()?;
    (profile.color_space == moxcms::DataColorSpace::Rgb).then_some(profile)
}

/// Lays the picture on white, as the tiles of the element do.
pub(crate) fn flatten(pixels: &mut RgbaImage) {
    for pixel in pixels.pixels_mut().filter(|pixel| pixel[3] != u8::MAX) {
        let alpha = u16::from(pixel[3]);
        pixel.0 =
            pixel.0.map(|value| u8::MAX - ((u16::from(u8::MAX - value) * alpha + 127) / 255) as u8);
        pixel[3] = u8::MAX;
    }
}
