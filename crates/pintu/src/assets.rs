//! `pintu assets`

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Args;

use crate::output::{self, Draft};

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
        let drafts = pintu_web::element_files()
            .map(|file| Draft::new(self.output.join(file.path), file.bytes));
        output::publish_all(drafts.collect::<Result<_>>()?)?;
        Ok(ExitCode::SUCCESS)
    }
}
