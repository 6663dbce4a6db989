//! Links that carry an encrypted photo, and the rooms behind them: shared jigsaws and races.
//!
//! Each layer uses only those before it. `protocol` has the messages, `state` what a room keeps,
//! and `room` who is there and what they are told; none of these does I/O or reads a clock. `store`
//! has the tables, `hub` runs each open room, and `routes` is the HTTP.
//!
//! This library is internal to Pintu, and its API may change in any release.

#![allow(
    missing_docs,
    reason = "it is internal, and a comment is written only where a name is not enough"
)]

mod clock;
mod hub;
pub mod protocol;
pub mod puzzle;
pub mod room;
mod routes;
pub mod secret;
pub mod state;
mod store;
#[cfg(test)]
mod typescript;

pub use routes::{MOST_MEGABYTES, Service, Settings};
pub use store::Database;
