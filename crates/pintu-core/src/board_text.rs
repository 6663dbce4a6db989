//! A board written out, such as `1 2 3/4 5 6/7 0 8`. The form is frozen: see `docs/formats.md`.

use alloc::vec::Vec;
use core::fmt;

use crate::{Board, Error, GapHome, Grid, Puzzle, Rule, plain::Plain, typed};

impl Board {
    /// Reads rows of tile numbers, split by `/` or by line breaks. The rows give the grid; the
    /// rule and the gap's home are never guessed.
    pub fn parse(text: &str, rule: Rule, gap: GapHome) -> Result<Self, Error> {
        let folded = typed::fold(text);
        let mut numbers = Vec::new();
        let (mut cols, mut rows) = (0, 0);
        for row in typed::words(&folded, &['/', '\n']) {
            let before = numbers.len();
            for word in typed::words(row, &[' ', ',']) {
                let number = typed::number(word);
                numbers
                    .push(number.ok_or_else(|| Error::unreadable(word, "a tile number"))? as usize);
            }
            let found = numbers.len() - before;
            rows += 1;
            if rows == 1 {
                cols = found;
            } else if found != cols {
                return Err(Error::RaggedRow { row: rows, found, expected: cols });
            }
        }
        if rows < Grid::MIN_SIDE {
            return Err(Error::unreadable(
                text,
                "a board with / between its rows, such as 1 2/0 3",
            ));
        }
        Self::from_numbers(Puzzle::new(Grid::new(cols, rows)?, rule, gap)?, &numbers)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &home) in self.homes().iter().enumerate() {
            if index > 0 {
                f.write_str(if index % self.grid().cols() == 0 { "/" } else { " " })?;
            }
            Plain(self.puzzle().tile_number(home)).fmt(f)?;
        }
        Ok(())
    }
}
