//! `pintu assets`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::Args;

/// Write pintu.js and the files that it needs, to embed a puzzle in your own page
#[derive(Args)]
#[command(after_help = "Example:\n  pintu assets -o public/pintu")]
pub struct Assets {
    /// The folder to write into. It is created if need be, and Pintu's files in it are replaced
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

impl Assets {
    pub fn run(self) -> Result<ExitCode> {
        let folder = &self.output;
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let mut written = String::new();
        for file in pintu_web::element_files() {
            let path = folder.join(file.path);
            fs::write(&path, file.bytes)
                .with_context(|| format!("cannot write {}", path.display()))?;
            written += &(path.display().to_string() + "\n");
        }
        io::stdout().write_all(written.as_bytes())?;
        Ok(ExitCode::SUCCESS)
    }
}
