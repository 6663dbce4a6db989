//! The options that say which puzzle is meant. They have the names of the element's attributes.

use clap::Args;
use pintu_core::{GapHome, Grid, Rule};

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
