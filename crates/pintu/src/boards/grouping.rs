//! Decides whether neighbouring lines of numbers are a board each, or the rows of one.

use std::collections::HashSet;

use pintu_core::Grid;

use super::lines::{Entry, Line, Row};

pub fn group(lines: Vec<Line>, size: Option<Grid>) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut paragraphs: Vec<Vec<Row>> = vec![Vec::new()];
    for line in lines {
        let current = paragraphs.last_mut().expect("there is always one");
        match line {
            Line::Numbers(row) => current.push(row),
            Line::Remark if !is_complete(current) => {}
            Line::Remark | Line::Blank => paragraphs.push(Vec::new()),
            Line::Whole(entry) => {
                entries
                    .extend(boards_in(std::mem::replace(&mut paragraphs, vec![Vec::new()]), size));
                entries.push(entry);
            }
        }
    }
    entries.extend(boards_in(paragraphs, size));
    entries
}

/// Whether no tile is numbered beyond the cells so far, so that a remark here is between boards.
fn is_complete(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let count = cells().count();
    rows.len() > 1 && cells().all(|&tile| tile <= count)
}

fn boards_in(mut paragraphs: Vec<Vec<Row>>, size: Option<Grid>) -> Vec<Entry> {
    paragraphs.retain(|rows| !rows.is_empty());
    // Lone lines may be a double-spaced grid, and a stray blank line may have cut one in two.
    let blocks = paragraphs
        .chunk_by(|first, second| first.len() + second.len() == 2 || share_no_tile(first, second));
    let boards = blocks.flat_map(|block| split(&block.concat(), size));
    boards.map(|rows| Entry::Rows { rows, gap: None }).collect()
}

/// Any two boards have tiles in common, so these are parts of one.
fn share_no_tile(first: &[Row], second: &[Row]) -> bool {
    let tiles: HashSet<_> = first.iter().flat_map(|row| &row.cells).collect();
    second.iter().flat_map(|row| &row.cells).all(|tile| !tiles.contains(tile))
}

fn split(rows: &[Row], size: Option<Grid>) -> Vec<Vec<Row>> {
    let Some(grid) = size else {
        // A flat list beside a grid is as long as the whole of it.
        let are_alike = |first: &Row, second: &Row| {
            let (one, other) = (first.cells.len(), second.cells.len());
            one.min(other) < 3 || one.max(other) < one.min(other).pow(2)
        };
        let runs = rows.chunk_by(are_alike);
        return runs.flat_map(|run| run.chunks(guess_height(run))).map(Vec::from).collect();
    };
    let is_flat = |row: &Row| row.cells.len() * 2 > grid.cols() + grid.area();
    let runs = rows.chunk_by(|first, second| !is_flat(first) && !is_flat(second));
    runs.flat_map(|run| run.chunks(grid.rows())).map(Vec::from).collect()
}

/// How many lines each board takes. The rows of a grid hold different tiles, while flat lists all
/// hold the same ones, and a few slips do not blur that.
fn guess_height(rows: &[Row]) -> usize {
    let distinct = rows.iter().flat_map(|row| &row.cells).collect::<HashSet<_>>().len();
    let longest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    if longest >= 4 && distinct * 2 <= longest * 3 {
        return 1;
    }
    let height = ((distinct + longest / 2) / longest).max(2);
    if rows.len().is_multiple_of(height) { height } else { rows.len() }
}
