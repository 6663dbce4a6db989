//! A game in progress: its history and clock, what gestures and keys mean, and where tiles are
//! drawn. A host feeds a [`Session`] and draws what it reports.
//!
//! Like `pintu-core`, this crate does no I/O, reads no clock and uses no floating point. It is
//! internal to Pintu, and its API may change in any release.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod clock;
mod controls;
mod error;
mod framing;
mod game;
mod geometry;
mod jigsaw;
pub mod join;
mod keyword;
mod layout;
mod limits;
mod look_alikes;
mod looks;
mod named;
mod press;
mod saved;
mod session;
mod settings;
mod status;
mod turn;

/// Whether this is the engine that a page loads first. See the feature in `Cargo.toml`.
pub const LEAN: bool = cfg!(feature = "lean");

pub use clock::{Clock, Instant};
pub use controls::Key;
pub use error::{Error, Result};
pub use framing::{Crop, Fit, Numbers};
pub use game::Game;
pub use geometry::{Point, Rect, Size, WHOLE};
pub use jigsaw::{CELL, Jigsaw, MARGIN, Outline};
pub use layout::{Layout, Patch, PictureFiles, patches};
pub use limits::{Limit, Limits, MoveLimit, TimeLimit};
pub use look_alikes::{SAMPLES, look_alikes};
pub use looks::{Cut, Help, Loading, LookAttributes, Looks, Reference, Start};
pub use named::Lookup;
pub use press::DragLimits;
pub use session::{Placement, Session};
pub use settings::{Settings, attribute};
pub use status::Status;
pub use turn::Turn;
