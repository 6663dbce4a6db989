//! One sheet as CSV, with a line for each row, so that it is read like any other table.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    mem,
    rc::Rc,
};

use anyhow::{Result, ensure};
use bytes::Bytes;
use calamine::DataRef;

use super::{
    Xlsx,
    area::{Address, Cover, MOST_COLUMNS},
    format::Format,
    former,
    layout::{Formula, Layout, is_web_address},
    package::ensure_fits,
};
use crate::settings::cause::{Cause, Kind};

/// Excel's own limit.
const MOST_ROWS: usize = 1 << 20;
/// Excel allows about 250.
const MOST_FORMATS: usize = 2048;
/// About what a [`Note`] takes in memory.
const NOTE_BYTES: usize = 32;
/// Holds the place of a cell that cannot be read.
const UNKNOWN: &str = "?";

pub struct Sheet {
    pub csv: Bytes,
    pub lines: usize,
    /// The same as it was [read before](former), if that differs.
    pub former_csv: Option<Bytes>,
    pub extras: Extras,
}

/// What CSV has no room for. It matters only in the rows and columns that are used.
#[derive(Default)]
pub struct Extras {
    hidden_rows: HashSet<usize>,
    hidden_columns: HashSet<usize>,
    notes: BTreeMap<Address, Note>,
}

#[derive(Clone)]
enum Note {
    /// What a winner gets in place of the cell's text.
    Link(Box<str>),
    Uncalculated,
    UnknownFormat,
    UnknownLink,
}

impl Extras {
    pub fn hides_line(&self, line: usize) -> bool {
        self.hidden_rows.contains(&(line - 1))
    }

    pub fn hides_column(&self, column: usize) -> bool {
        self.hidden_columns.contains(&column)
    }

    pub fn link(&self, line: usize, column: usize) -> Option<&str> {
        match self.notes.get(&Address { row: line - 1, column })? {
            Note::Link(target) => Some(target),
            _ => None,
        }
    }

    /// Why it cannot be told what a spreadsheet displays there, if it cannot.
    pub fn flaw(&self, line: usize, column: usize) -> Option<Cause> {
        let cell = Address { row: line - 1, column };
        let cause = match self.notes.get(&cell)? {
            Note::Link(_) => return None,
            Note::Uncalculated => Kind::Uncalculated.because(format!(
                "the formula in cell {cell} has not been calculated; open the file in a spreadsheet, \
                 recalculate it and save it"
            )),
            Note::UnknownFormat => Kind::UnknownFormat.because(format!(
                "the format of cell {cell} hides its value or cannot be read; choose a plainer format, \
                 with no conditional one, or save the sheet as CSV"
            )),
            Note::UnknownLink => Kind::UnknownLink.because(format!(
                "a formula makes the link in cell {cell}; have the cell show the address itself"
            )),
        };
        Some(cause.with("cell", cell))
    }
}

#[derive(Clone, Default)]
struct Cell {
    text: String,
    note: Option<Note>,
}

/// Gathers a row at a time.
struct Builder {
    row: usize,
    cells: Vec<Cell>,
    former_cells: Vec<String>,
    csv: csv::Writer<Vec<u8>>,
    former_csv: csv::Writer<Vec<u8>>,
    /// Each with its first cell, once that has been reached.
    merges: Cover<Cell>,
    links: Cover<Rc<str>>,
    /// The cells that have each link's label, by its column.
    labels: HashMap<(usize, String), Vec<Address>>,
    notes: BTreeMap<Address, Note>,
    /// Many cells can share one long text, so what they come to is counted.
    size: usize,
}

impl Sheet {
    pub fn read(workbook: &mut Xlsx, name: &str, layout: Layout) -> Result<Self> {
        let Layout {
            hidden_rows,
            hidden_columns,
            merges,
            links,
            mut formulas,
            conditional_formats,
        } = layout;
        let writer = || csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        let mut builder = Builder {
            row: 0,
            cells: Vec::new(),
            former_cells: Vec::new(),
            csv: writer(),
            former_csv: writer(),
            merges: Cover::new(merges.into_iter().map(|area| (area, Cell::default())).collect()),
            links: Cover::new(links),
            labels: HashMap::new(),
            notes: BTreeMap::new(),
            size: 0,
        };
        let (is_1904, mut formats) = (workbook.has_1904_epoch(), HashMap::new());
        let mut cells = workbook.worksheet_cells_reader(name)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id()? {
            let ((row, column), value) = (cell.get_position(), cell.get_value());
            let address = Address { row: row as usize, column: column as usize };
            let stated = cells.styles().get(style).and_then(|it| it.number_format.as_ref());
            let (id, code) =
                stated.map_or((0, ""), |it| (it.format_id.unwrap_or(0), &it.format_code));
            ensure!(formats.len() <= MOST_FORMATS, "it has more than {MOST_FORMATS} formats");
            let shown = formats.entry(id).or_insert_with(|| Format::new(id, code));
            let is_number =
                matches!(value, DataRef::Int(_) | DataRef::Float(_) | DataRef::DateTime(_));
            let is_certain = !(is_number && conditional_formats.cover(address));
            let cell = Cell::new(
                shown.show(value, is_1904).filter(|_| is_certain),
                formulas.remove(&address),
            );
            builder.add(address, cell, one_line(&former::text(value, code)))?;
        }
        builder.end_row()?;
        builder.drop_shared_labels();
        let (csv, former_csv) = (builder.csv.into_inner()?, builder.former_csv.into_inner()?);
        Ok(Self {
            former_csv: (former_csv != csv).then(|| former_csv.into()),
            csv: csv.into(),
            lines: builder.row,
            extras: Extras { hidden_rows, hidden_columns, notes: builder.notes },
        })
    }
}

fn one_line(text: &str) -> String {
    text.replace("\r\n", " ").replace(['\r', '\n'], " ")
}

impl Cell {
    fn new(shown: Option<String>, formula: Option<Formula>) -> Self {
        let (text, note) = match (shown, formula) {
            (_, Some(Formula::Uncalculated)) => (UNKNOWN.into(), Some(Note::Uncalculated)),
            (None, _) => (UNKNOWN.into(), Some(Note::UnknownFormat)),
            (Some(text), Some(Formula::Link(Some(link)))) => {
                (text, is_web_address(&link).then_some(Note::Link(link)))
            }
            (Some(text), Some(Formula::Link(None))) if !is_web_address(&text) => {
                (text, Some(Note::UnknownLink))
            }
            (Some(text), _) => (text, None),
        };
        Self { text: one_line(&text), note }
    }
}

impl Builder {
    fn add(&mut self, Address { row, column }: Address, cell: Cell, former: String) -> Result<()> {
        if cell.text.is_empty() && former.is_empty() {
            return Ok(());
        }
        ensure!(
            column < MOST_COLUMNS && row < MOST_ROWS,
            "it has more than {MOST_COLUMNS} columns, or {MOST_ROWS} rows"
        );
        ensure!(row >= self.row, "its rows are out of order");
        while self.row < row {
            self.end_row()?;
        }
        let width = self.cells.len().max(column + 1);
        self.count(cell.text.len().max(former.len()) + width - self.cells.len())?;
        self.cells.resize(width, Cell::default());
        self.former_cells.resize(width, String::new());
        (self.cells[column], self.former_cells[column]) = (cell, former);
        Ok(())
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        self.size += bytes;
        ensure_fits(self.size as u64)
    }

    fn end_row(&mut self) -> Result<()> {
        // A row that has nothing of its own only makes the row above it taller.
        if !self.cells.is_empty() {
            self.add_links()?;
            self.spread_merges()?;
        }
        let cells = mem::take(&mut self.cells);
        self.csv.write_record(cells.iter().map(|cell| &cell.text))?;
        self.former_csv.write_record(self.former_cells.drain(..))?;
        for (column, Cell { text, note }) in cells.into_iter().enumerate() {
            let address = Address { row: self.row, column };
            let note = match note {
                Some(Note::Link(link)) => self.label(address, &text, &link)?,
                Some(note) => note,
                None => continue,
            };
            self.count(NOTE_BYTES)?;
            self.notes.insert(address, note);
        }
        self.row += 1;
        Ok(())
    }

    fn add_links(&mut self) -> Result<()> {
        self.links.move_to(self.row);
        for column in 0..self.cells.len() {
            let cell = &mut self.cells[column];
            if let (Some((_, link)), None, false) =
                (self.links.at(column), &cell.note, cell.text.is_empty())
            {
                let bytes = link.len();
                cell.note = Some(Note::Link((**link).into()));
                self.count(bytes)?;
            }
        }
        Ok(())
    }

    /// A merged cell counts for each of its rows, but only for its first column: a heading that spans
    /// two columns names one.
    fn spread_merges(&mut self) -> Result<()> {
        self.merges.move_to(self.row);
        for column in 0..self.merges.width() {
            let Some((area, first)) = self.merges.at(column) else { continue };
            if area.first == (Address { row: self.row, column }) {
                *first = self.cells.get(column).cloned().unwrap_or_default();
            } else if column < self.cells.len() || !first.text.is_empty() {
                let cell = first.clone();
                let link = if let Some(Note::Link(link)) = &cell.note { link.len() } else { 0 };
                let width = self.cells.len().max(column + 1);
                self.count(cell.text.len() + link + width - self.cells.len())?;
                self.cells.resize(width, Cell::default());
                self.cells[column] = cell;
            }
        }
        Ok(())
    }

    /// The label stays in front of the address, since it may be the code itself.
    fn label(&mut self, address: Address, text: &str, link: &str) -> Result<Note> {
        let label = text.trim();
        let is_the_address = label.contains('.')
            && link.trim_end_matches('/').ends_with(label.trim_end_matches('/'));
        if is_the_address || label.is_empty() {
            return Ok(Note::Link(if is_web_address(label) { label } else { link }.into()));
        }
        self.count(label.len() + NOTE_BYTES)?;
        let note = Note::Link(format!("{label} {link}").into());
        self.labels.entry((address.column, label.into())).or_default().push(address);
        Ok(note)
    }

    /// A label that several rows have, such as "Redeem", is no code.
    fn drop_shared_labels(&mut self) {
        for ((_, label), cells) in self.labels.iter().filter(|(_, cells)| cells.len() > 1) {
            for address in cells {
                if let Some(Note::Link(link)) = self.notes.get_mut(address) {
                    *link = link[label.len() + 1..].into();
                }
            }
        }
    }
}
