//! An Excel workbook, read as a spreadsheet displays it.

mod area;
mod conditional;
mod format;
mod format_code;
mod former;
mod layout;
mod package;
mod sheet;

use std::{
    collections::HashSet,
    io::{Cursor, Read},
};

use anyhow::{Context, Error, Result, bail, ensure};
use bytes::Bytes;
use calamine::{DataRef, Reader, SheetType, SheetVisible};
use layout::Layout;
use package::{Contents, Package};
use pintu_core::typed::excerpt;

use super::cell::quoted;
use crate::settings::{cause::Kind, given_file::GivenFile};

pub use sheet::{Extras, Sheet};

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// Of `.xls`, and of a workbook that has a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
const MOST_MEGABYTES: u64 = 64;
const MOST_SHEETS: usize = 256;
/// The rows of an upload are held in memory while they are compared with the coupons that there are.
pub const MOST_UPLOADED_LINES: usize = 100_100;
const MOST_UPLOADED_BYTES: usize = 20 << 20;

type Xlsx = calamine::Xlsx<Cursor<Bytes>>;

pub struct Workbook {
    name: String,
    is_upload: bool,
    xlsx: Xlsx,
    package: Package,
    contents: Contents,
    /// The names of the visible sheets that have any cells. There is at least one.
    pub sheets: Vec<String>,
}

impl Workbook {
    /// `None` if the file may be text.
    pub fn open(file: &GivenFile) -> Result<Option<Self>> {
        let mut start = Vec::new();
        file.open()?.take(ZIP_SIGNATURE.len() as u64).read_to_end(&mut start)?;
        let workbook = match &start[..] {
            ZIP_SIGNATURE => Self::unpack(file, file.read(MOST_MEGABYTES)?),
            COMPOUND_SIGNATURE => Err(Error::msg("save it as .xlsx, with no password")),
            _ => return Ok(None),
        };
        workbook.map(Some).map_err(|error| unreadable(&file.name(), &error))
    }

    fn unpack(file: &GivenFile, bytes: Bytes) -> Result<Self> {
        let mut package = Package::open(bytes.clone())?;
        let contents = package.contents()?.context("it is of another kind; save it as .xlsx")?;
        let mut xlsx = Xlsx::new(Cursor::new(bytes))?;
        let mut visible = xlsx.sheets_metadata().to_vec();
        visible.retain(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
        ensure!(visible.len() <= MOST_SHEETS, "it has more than {MOST_SHEETS} sheets");
        let (mut sheets, mut parts) = (Vec::new(), HashSet::new());
        for sheet in visible {
            // Sheets that shared a part would get round the limit on size.
            let part = contents.sheets.get(&sheet.name).and_then(|part| package.find(part));
            ensure!(part.is_some_and(|part| parts.insert(part)), "a sheet is missing");
            if has_cells(&mut xlsx, &sheet.name)? {
                sheets.push(sheet.name);
            }
        }
        ensure!(!sheets.is_empty(), "it has no cells");
        let (name, is_upload) = (file.name(), matches!(file, GivenFile::Memory { .. }));
        Ok(Self { name, is_upload, xlsx, package, contents, sheets })
    }

    /// The sheet, and the name that messages give it.
    pub fn read(&mut self, sheet: &str) -> Result<(String, Sheet)> {
        if !self.sheets.iter().any(|name| name == sheet) {
            let (name, sheet, sheets) = (&self.name, excerpt(sheet), quoted(&self.sheets));
            bail!("{name} has no visible sheet \"{sheet}\" with any cells; it has {sheets}");
        }
        let read = Layout::read(&mut self.package, &self.contents, sheet)
            .and_then(|layout| Sheet::read(&mut self.xlsx, sheet, layout))
            .map_err(|error| unreadable(&self.name, &error))?;
        let name = match self.sheets.len() {
            1 => self.name.clone(),
            _ => format!("{} ({})", self.name, excerpt(sheet)),
        };
        let is_small = read.lines <= MOST_UPLOADED_LINES && read.csv.len() <= MOST_UPLOADED_BYTES;
        ensure!(
            is_small || !self.is_upload,
            Kind::ManyRows.because(format!("{name} has over 100,000 rows or 20 MB of text"))
        );
        Ok((name, read))
    }
}

fn unreadable(name: &str, error: &Error) -> Error {
    let detail = format!("{error:#}").replace(char::is_control, " ");
    Kind::NotTable.because(format!("{name} cannot be read as a workbook: {detail}")).into()
}

fn has_cells(xlsx: &mut Xlsx, sheet: &str) -> Result<bool> {
    let mut cells = xlsx.worksheet_cells_reader(sheet)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        let is_blank = match &cell.value {
            DataRef::String(text) => text.is_empty(),
            DataRef::SharedString(text) => text.is_empty(),
            value => *value == DataRef::Empty,
        };
        if !is_blank || cell.formula.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}
