//! The classic lower bound, and a search with it that proves boards which are nearly solved.
//!
//! Each tile must travel its Manhattan distance. Tiles that are in their home line but out of order
//! cannot pass one another, so all but an ascending run of them must step aside and back.

use pintu_core::{Board, Direction, Grid, Move};

use super::field::{Field, Spot};
use crate::{effort::Budget, solution::Proof};

/// A board further than this from home is not nearly solved, and the search would only run deep.
const LONGEST_PROOF: usize = 400;

pub(crate) fn bound(board: &Board) -> usize {
    let field = Field::new(board);
    let rows = (0..field.rows).map(|row| detours(&field, Spot { col: 0, row }, Direction::Right));
    let cols = (0..field.cols).map(|col| detours(&field, Spot { col, row: 0 }, Direction::Down));
    field.travel() + rows.chain(cols).sum::<usize>()
}

/// The extra moves forced in the line that runs right or down from `start`.
fn detours(field: &Field, start: Spot, along: Direction) -> usize {
    // The smallest end of an ascending run of each length.
    let mut ends = [0; Grid::MAX_SIDE];
    let (mut longest, mut residents, mut spot) = (0, 0, start);
    while field.contains(spot) {
        let home = field.homes[field.index(spot)];
        let (belongs, rank) = if along == Direction::Right {
            (home.row == spot.row, home.col)
        } else {
            (home.col == spot.col, home.row)
        };
        if belongs {
            let length = ends[..longest].partition_point(|&end| end < rank);
            ends[length] = rank;
            longest = longest.max(length + 1);
            residents += 1;
        }
        spot = spot.step(along);
    }
    2 * (residents - longest)
}

pub(crate) fn search(board: &Board, budget: &mut Budget) -> Proof {
    let (mut field, start) = (Field::new(board), bound(board));
    let mut limit = start;
    while limit <= LONGEST_PROOF {
        if descend(&mut field, start, limit, budget) {
            return Ok(field
                .moves
                .into_iter()
                .map(|direction| Move::Slide(direction, 1))
                .collect());
        }
        if !budget.spend(0) {
            break;
        }
        limit += 2;
    }
    Err(limit)
}

fn descend(field: &mut Field, bound: usize, allowance: usize, budget: &mut Budget) -> bool {
    if bound == 0 {
        return true;
    }
    if bound > allowance || !budget.spend(1) {
        return false;
    }
    let (to, back) = (field.gap, field.moves.last().map(|last| last.opposite()));
    for direction in Direction::ALL.into_iter().filter(|&direction| Some(direction) != back) {
        let Some(from) = field.tile_for(to, direction) else { continue };
        let home = field.homes[field.index(from)];
        // Only the tile's own home line can change, and only if the tile enters or leaves it.
        let line = if from.row == to.row {
            [from.col, to.col]
                .contains(&home.col)
                .then_some((Spot { row: 0, ..home }, Direction::Down))
        } else {
            [from.row, to.row]
                .contains(&home.row)
                .then_some((Spot { col: 0, ..home }, Direction::Right))
        };
        let share = |field: &Field, at: Spot| {
            at.distance(home) + line.map_or(0, |(start, along)| detours(field, start, along))
        };
        let others = bound - share(field, from);
        field.slide(direction);
        if descend(field, others + share(field, to), allowance - 1, budget) {
            return true;
        }
        field.slide(direction.opposite());
        field.moves.truncate(field.moves.len() - 2);
    }
    false
}
