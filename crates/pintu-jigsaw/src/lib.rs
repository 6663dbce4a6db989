//! A jigsaw: its cut, the deal, what is under a point, snapping, groups and the win.
//!
//! A [`Table`] holds the pieces, and [`Table::apply`] is the one function that moves them. A [`Game`]
//! adds a clock, undo and saves. Like `pintu-play`, this crate does no I/O, reads no clock and uses no
//! floating point, so a server and every browser agree. Its API may change in any release.

#![cfg_attr(not(test), no_std)]

extern crate alloc;

mod clues;
mod colours;
mod cut;
mod game;
mod geometry;
mod hand;
mod history;
mod moves;
mod order;
mod outlines;
mod piece;
mod pile;
mod replica;
mod saved;
mod settings;
mod shared;
mod sight;
mod slots;
mod snap;
mod table;
mod written;

pub use clues::SideKind;
pub use colours::{COLOUR_SAMPLES, Colour, Colours};
pub use cut::{Cut, Deal, PieceCount, SHORT_SIDE, SIDES};
pub use game::Game;
pub use geometry::{Area, Point};
pub use moves::{Move, Placement, Refusal};
pub use outlines::{Outlines, REACH};
pub use piece::{Piece, Player, Spot};
pub use replica::Replica;
pub use settings::{Felt, Looks, Settings};
pub use sight::Sight;
pub use snap::SNAP;
pub use table::Table;
pub use written::Step;
