//! Pintu's web files, embedded in the program, and a router that serves them.
//!
//! This crate is internal to Pintu, and its API may change in any release.

mod files;
mod serve;

pub use files::{WebFile, element_files};
pub use serve::router;
