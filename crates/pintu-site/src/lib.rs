//! Pintu's web files, embedded in the program: served, written out, or packed into one page.
//!
//! This crate is internal to Pintu, and its API may change in any release.

mod code;
mod files;
mod listen;
mod pack;
mod serve;
mod site;
mod standalone;

pub use files::{Files, build_stamp};
pub use listen::{announce, listen, network_url, write_addresses};
pub use pack::{data_url, one_file_parts};
pub use serve::{Site, router};
pub use site::{Links, Photo, ServedPicture, campaign_pages, pictures_of, play_page};
pub use standalone::element_files;
