//! Compiles `pintu-wasm` with a nested cargo.

use std::{env, fs, path::Path, process::Command};

use crate::{Result, run};

const TARGET: &str = "wasm32-unknown-unknown";

/// The outer build's settings, which are meant for the host and would break this one.
const OUTER_SETTINGS: &[&str] = &[
    "RUSTFLAGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "CLIPPY_ARGS",
    "CARGO_BUILD_TARGET",
    "CARGO_TARGET_DIR",
];

/// Nothing recurses deeply, so a small stack does; the rest shortens the download.
const FLAGS: &[&str] = &[
    "-Clink-arg=-zstack-size=65536",
    "-Clink-arg=--compress-relocations",
    "-Clink-arg=--strip-all",
];

/// `scratch` must not be the outer build's target folder, which is locked.
pub fn build(root: &Path, scratch: &Path, output: &Path) -> Result {
    require_target()?;
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo.args(["rustc", "--locked", "--package", "pintu-wasm", "--crate-type", "cdylib"]);
    cargo.args(["--profile", "wasm", "--target", TARGET, "--target-dir"]).arg(scratch);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", FLAGS.join("\x1f"));
    for name in OUTER_SETTINGS {
        cargo.env_remove(name);
    }
    run(&mut cargo, root, "install Rust from https://rustup.rs")?;
    fs::copy(scratch.join(TARGET).join("wasm/pintu_wasm.wasm"), output)?;
    Ok(())
}

fn require_target() -> Result {
    let mut rustc = Command::new(env::var("RUSTC")?);
    let answer = rustc.args(["--print", "target-libdir", "--target", TARGET]).output()?;
    if Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir() {
        return Ok(());
    }
    Err(format!("Pintu needs Rust's WebAssembly target: run `rustup target add {TARGET}`").into())
}
