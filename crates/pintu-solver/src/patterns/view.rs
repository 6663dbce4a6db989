//! A board reflected so that one set of tables serves all of its mirror images.

use pintu_core::{Board, Cell, Puzzle};

use super::{
    MOST_CELLS,
    database::Database,
    layouts::Shape,
    table::{Group, Placement},
};

pub(super) const MOST_GROUPS: usize = 3;

/// A reflection of a puzzle that leaves its gap's home in the top left quarter.
pub(super) struct Symmetry {
    pub shape: Shape,
    pub gap_home: usize,
    /// Where the reflection takes each cell.
    cells: [u8; MOST_CELLS],
}

impl Symmetry {
    pub(super) fn new(puzzle: Puzzle, mirrored: bool) -> Self {
        let grid = puzzle.grid();
        let (cols, rows) = (grid.cols(), grid.rows());
        let home = puzzle.gap_home().expect("only sliding puzzles have patterns");
        let (home_col, home_row) = grid.position(home);
        let flip = |at: usize, home: usize, length: usize| {
            if home * 2 >= length { length - 1 - at } else { at }
        };
        let mut cells = [0; MOST_CELLS];
        for cell in grid.cells() {
            let (col, row) = grid.position(cell);
            let (col, row) = (flip(col, home_col, cols), flip(row, home_row, rows));
            cells[cell.index()] = if mirrored { col * rows + row } else { row * cols + col } as u8;
        }
        let shape = if mirrored { Shape { cols: rows, rows: cols } } else { Shape { cols, rows } };
        Self { shape, gap_home: cells[home.index()].into(), cells }
    }

    pub(super) fn view<'a>(&self, database: &'a Database) -> View<'a> {
        let tables: Vec<_> = database.tables().collect();
        let group_of =
            |home: u8| tables.iter().position(|(group, _)| group.homes.contains(&home.into()));
        let tiles = self.cells.map(|home| {
            let slot = group_of(home).unwrap_or_default();
            Lookup { slot, group: tables[slot].0, table: tables[slot].1 }
        });
        View { cells: self.cells, tiles, database }
    }
}

/// The group that a tile belongs to.
#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    pub slot: usize,
    pub group: &'a Group,
    pub table: &'a [u8],
}

/// A symmetry with its tables. Both arrays are indexed by the real board's cells.
pub(super) struct View<'a> {
    pub cells: [u8; MOST_CELLS],
    pub tiles: [Lookup<'a>; MOST_CELLS],
    database: &'a Database,
}

impl View<'_> {
    pub(super) fn locate(&self, board: &Board, gap: Cell) -> [Placement; MOST_GROUPS] {
        let reflected = |cell: Cell| usize::from(self.cells[cell.index()]);
        let mut homes = vec![0; board.homes().len()];
        for (cell, &home) in board.grid().cells().zip(board.homes()) {
            homes[reflected(cell)] = reflected(home);
        }
        let mut placements = [Placement::default(); MOST_GROUPS];
        for (placement, (group, table)) in placements.iter_mut().zip(self.database.tables()) {
            *placement = group.locate(table, &homes, reflected(gap));
        }
        placements
    }
}
