//! Pintu's web files, embedded in the program: served, or packed into one page.
//!
//! This crate is internal to Pintu, and its API may change in any release.

mod files;
mod html;
mod one_file;
mod serve;

pub use files::{WebFile, element_files};
pub use html::Attributes;
pub use one_file::OneFile;
pub use serve::router;
