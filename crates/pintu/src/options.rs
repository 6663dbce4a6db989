//! The options that say which puzzle is meant. They have the names of the element's attributes.

use anyhow::{Result, ensure};
use clap::Args;
use pintu_core::{Board, GapHome, Grid, Rule, typed};

#[derive(Args)]
pub struct PuzzleOptions {
    /// Columns by rows, from 2x2 to 32x32 [default: 3x3, or a given board's]
    #[arg(long, value_name = "COLSxROWS")]
    pub size: Option<Grid>,

    /// slide, swap (any two) or adjacent (swap neighbours)
    #[arg(long, default_value = "slide")]
    pub rule: Rule,

    /// The gap's home when sliding: last, first, random or a cell number
    #[arg(long, default_value = "last", value_name = "HOME")]
    pub gap: GapHome,
}

impl PuzzleOptions {
    /// Reads a written board under these options, or a code, which carries its own.
    pub fn board(&self, text: &str) -> Result<Board> {
        let text = text.split('#').next().unwrap_or(text);
        if typed::fold(text).starts_with(|first: char| first.is_ascii_alphabetic()) {
            return Ok(Board::from_code(text)?);
        }
        let board = Board::parse(text, self.rule, self.gap)?;
        let (found, wanted) = (board.grid(), self.size.unwrap_or(board.grid()));
        ensure!(found == wanted, "this board is {found}, but --size says {wanted}");
        Ok(board)
    }
}
