//! Turns a picture file into upright sRGB pixels of the size that a board needs, and cuts
//! them into tiles. Nothing of the file but its pixels is kept.
//!
//! This crate is internal to Pintu, and its API may change in any release.

mod camera_raw;
mod colour;
mod decode;
mod detect;
mod error;
mod format;
mod framing;
mod memory;
mod picture;
mod resample;
mod transparency;
mod warning;

pub use error::Error;
pub use format::Format;
pub use framing::Framing;
pub use picture::{Encoding, Picture, Reading};
pub use warning::Warning;
