//! Solves 4×4 boards from standard input, one a line with the gap's home last, and prints each length.

use std::{error::Error, io};

use slidy::{
    puzzle::puzzle::Puzzle,
    solver::{Solver4x4Stm, solver::Solver},
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut solver = Solver4x4Stm::default();
    for line in io::stdin().lines() {
        println!("{}", solver.solve(&line?.parse::<Puzzle>()?)?.len_stm());
    }
    Ok(())
}
