//! `pintu-campaign draw`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::Args;

use super::{DatabaseOption, change};
use crate::ledger::{
    audit::Actor,
    closing_draw::{self, Place},
};

/// Make the closing draw, once, when its public numbers are known
#[derive(Args)]
#[command(after_help = "Example:\n  pintu-campaign draw --numbers \"3 11 17\"")]
pub struct Draw {
    /// The campaign's file, if it has one
    file: Option<PathBuf>,
    #[command(flatten)]
    database: DatabaseOption,
    /// The numbers that the draw's source has given, in any order
    #[arg(long)]
    numbers: String,
}

impl Draw {
    pub fn run(self) -> Result<()> {
        let (address, numbers) = (
            self.database.existing(self.file.as_deref())?,
            closing_draw::read_numbers(&self.numbers)?,
        );
        let winners = change(&address, async |db, cache| {
            let current = cache.current(db).await?;
            closing_draw::ensure_ready(&current)?;
            closing_draw::hold(db, &current, &numbers, &Actor::HOST).await?;
            closing_draw::winners(db).await
        })?;
        let mut out = io::stdout();
        writeln!(out, "The numbers are {numbers}.")?;
        winners
            .iter()
            .try_for_each(|Place { ticket, prize, .. }| Ok(writeln!(out, "{ticket} wins {prize}")?))
    }
}
