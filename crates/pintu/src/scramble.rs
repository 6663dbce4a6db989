//! `pintu scramble`

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::Args;
use pintu_core::{Cell, Dealer, GapHome, Rng, Seed};
use serde_json::json;

use crate::options::PuzzleOptions;

/// Deal boards that are solvable and not solved
#[derive(Args)]
#[command(after_help = "Examples:
  pintu scramble --size 4x4 --count 10
  pintu scramble --rule swap --seed 7 --json")]
pub struct Scramble {
    #[command(flatten)]
    puzzle: PuzzleOptions,

    /// random, or a number of single legal steps from 1 to 100000
    #[arg(long = "scramble", default_value = "random", value_name = "STEPS")]
    method: pintu_core::Scramble,

    /// Deal the same boards every time, and the same as the element does
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    /// How many boards to deal
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u32,

    /// Print one JSON object a line, with board, code and gap
    #[arg(long)]
    json: bool,
}

impl Scramble {
    pub fn run(self) -> Result<ExitCode> {
        let PuzzleOptions { size, rule, gap } = self.puzzle;
        let dealer = Dealer::new(size.unwrap_or_default(), rule, gap, self.method)?;
        let (seed, first) = match self.seed {
            Some(seed) => (seed, 0),
            None => (Seed(getrandom::u32()?), getrandom::u32()?),
        };
        let mut out = BufWriter::new(io::stdout().lock());
        for index in 0..self.count {
            let board = dealer.deal(&mut Rng::new(seed, first.wrapping_add(index)));
            let home = board.puzzle().gap_home().map(Cell::number);
            if self.json {
                let row = json!({ "board": board.to_string(), "code": board.code(), "gap": home });
                writeln!(out, "{row}")?;
            } else if let (GapHome::Random, Some(home)) = (gap, home) {
                // The board means nothing without its gap's home.
                writeln!(out, "{board}  # --gap {home}")?;
            } else {
                writeln!(out, "{board}")?;
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}
