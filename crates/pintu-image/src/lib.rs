//! Turns a picture file into upright, opaque sRGB pixels of the size that a board needs, and cuts
//! them into tiles. Nothing of the file but its pixels is kept.
//!
//! This crate is internal to Pintu, and its API may change in any release.

mod colour;
mod decode;
mod error;
mod format;
mod framing;
mod picture;
mod resample;

pub use error::Error;
pub use format::Format;
pub use framing::Framing;
pub use picture::{Encoding, Picture};
