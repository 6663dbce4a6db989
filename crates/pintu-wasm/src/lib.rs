//! The engine as a WebAssembly module with no imports, whose every argument is a 32-bit integer.
//! `web/src/engine` is its one caller, and `docs/architecture.md` describes the boundary.
//!
//! A `Box` that crosses the boundary changes owner; a reference is only lent.

#![no_std]
#![allow(unsafe_code, reason = "exports need `no_mangle`; there is no unsafe block")]
#![allow(clippy::boxed_local, clippy::unnecessary_box_returns, reason = "a box is an address")]

extern crate alloc;

mod json;
mod layout;
#[cfg(target_arch = "wasm32")]
mod runtime;
mod session;
mod text;
