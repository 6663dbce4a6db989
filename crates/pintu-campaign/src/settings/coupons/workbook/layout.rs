//! What a sheet has besides its values: hidden rows, merged cells, links and formulas.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use anyhow::Result;
use quick_xml::{
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    area::{Address, Area, MOST_COLUMNS},
    conditional::ConditionalFormats,
    package::{Contents, ENTRY_BYTES, Package, attribute, ensure_fits, is_set},
};

#[derive(Default)]
pub struct Layout {
    pub hidden_rows: HashSet<usize>,
    pub hidden_columns: HashSet<usize>,
    pub merges: Vec<Area>,
    /// Those to the web. Others lead to a place in the workbook, a file or a mailbox.
    pub links: Vec<(Area, Rc<str>)>,
    /// Those whose stored value is not all that there is to the cell.
    pub formulas: HashMap<Address, Formula>,
    pub conditional_formats: ConditionalFormats,
}

pub enum Formula {
    Uncalculated,
    /// `HYPERLINK` stores only its label, so the address is known only if it is written out.
    Link(Option<Box<str>>),
}

pub fn is_web_address(text: &str) -> bool {
    let scheme = text.split_once("://").map_or("", |(scheme, _)| scheme);
    !scheme.is_empty()
        && scheme.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && !scheme.eq_ignore_ascii_case("file")
}

#[derive(Default)]
struct Scan {
    layout: Layout,
    targets: HashMap<String, Rc<str>>,
    is_uncalculated: bool,
    /// Of the next cell, unless it says otherwise.
    next: Address,
    cell: Cell,
    inside: Inside,
    /// The ids of the formulas that several cells share, and that make a link.
    shared_links: HashSet<String>,
    /// Of the addresses that have been joined from two parts.
    joined_bytes: u64,
}

#[derive(Default)]
struct Cell {
    formula: Option<String>,
    shared_as: Option<String>,
    has_value: bool,
    /// Then an empty value is a result.
    is_text: bool,
}

#[derive(Clone, Copy, Default)]
enum Inside {
    Formula,
    Value,
    #[default]
    Other,
}

impl Layout {
    pub fn read(package: &mut Package, contents: &Contents, sheet: &str) -> Result<Self> {
        let (part, is_uncalculated) = (&contents.sheets[sheet], contents.is_uncalculated);
        let targets = package.targets(part)?.into_iter().filter(|(_, it)| is_web_address(it));
        let targets = targets.map(|(id, target)| (id, target.into())).collect();
        let mut scan = Scan { targets, is_uncalculated, ..Scan::default() };
        scan.layout.conditional_formats =
            ConditionalFormats::new(contents.conditional_styles.clone());
        package.each_event(part, |event| scan.visit(event))?;
        Ok(scan.layout)
    }
}

impl Scan {
    fn visit(&mut self, event: &Event) -> Result<()> {
        self.layout.conditional_formats.visit(event)?;
        match (event, self.inside, &mut self.cell.formula) {
            (Event::Start(tag), ..) => self.start(tag)?,
            (Event::End(tag), ..) => {
                self.inside = Inside::Other;
                match tag.local_name().as_ref() {
                    "c" => self.end_cell(),
                    "row" => {
                        self.next = Address { row: self.next.row.saturating_add(1), column: 0 }
                    }
                    _ => {}
                }
            }
            (Event::Text(text), Inside::Formula, Some(formula)) => {
                formula.push_str(&text.xml10_content());
            }
            (Event::GeneralRef(name), Inside::Formula, Some(formula)) => {
                formula.push_str(&unescape(&format!("&{};", name.xml10_content()))?);
            }
            (Event::Text(_), Inside::Value, _) => self.cell.has_value = true,
            _ => {}
        }
        let Layout { merges, links, formulas, .. } = &self.layout;
        let entries = (merges.len() + links.len() + formulas.len()) as u64;
        ensure_fits(entries * ENTRY_BYTES + self.joined_bytes)
    }

    fn start(&mut self, tag: &BytesStart) -> Result<()> {
        let number = |name| anyhow::Ok(attribute(tag, name)?.and_then(|it| it.parse().ok()));
        let is_hidden = |size| {
            let size = attribute(tag, size)?.and_then(|it| it.parse::<f64>().ok());
            anyhow::Ok(is_set(tag, "hidden")? || size.is_some_and(|it| it <= 0.0))
        };
        let area = || Area::parse(&attribute(tag, "ref")?.unwrap_or_default());
        match tag.local_name().as_ref() {
            "col" if is_hidden("width")? => {
                let (first, last) =
                    (number("min")?.unwrap_or(1_usize), number("max")?.unwrap_or(0));
                self.layout.hidden_columns.extend(first.saturating_sub(1)..last.min(MOST_COLUMNS));
            }
            "row" => {
                self.next.row = number("r")?.map_or(self.next.row, |it| it.saturating_sub(1));
                if is_hidden("ht")? {
                    self.layout.hidden_rows.insert(self.next.row);
                }
            }
            "c" => {
                self.next = attribute(tag, "r")?.map_or(Ok(self.next), |it| Address::parse(&it))?;
                let is_text = attribute(tag, "t")?.is_some_and(|it| it == "str");
                self.cell = Cell { is_text, ..Cell::default() };
            }
            "f" => {
                self.inside = Inside::Formula;
                self.cell.formula = Some(String::new());
                self.cell.shared_as = attribute(tag, "si")?;
            }
            "v" | "t" => {
                self.inside = Inside::Value;
                self.cell.has_value |= self.cell.is_text;
            }
            "mergeCell" => self.layout.merges.push(area()?),
            "hyperlink" => self.add_link(tag, area)?,
            _ => {}
        }
        Ok(())
    }

    fn add_link(&mut self, tag: &BytesStart, area: impl Fn() -> Result<Area>) -> Result<()> {
        let target = attribute(tag, "id")?.and_then(|id| self.targets.get(&id));
        let Some(mut link) = target.cloned() else { return Ok(()) };
        // Excel stores what follows the # apart from the rest.
        if let Some(end) = attribute(tag, "location")?.filter(|it| !it.is_empty()) {
            link = format!("{link}#{end}").into();
            self.joined_bytes += link.len() as u64;
        }
        self.layout.links.push((area()?, link));
        Ok(())
    }

    fn end_cell(&mut self) {
        let address = self.next;
        self.next.column = address.column.saturating_add(1);
        let Some(formula) = self.cell.formula.take() else { return };
        let shared_as = self.cell.shared_as.take();
        let kind = if self.is_uncalculated || !self.cell.has_value {
            Formula::Uncalculated
        } else if formula.to_ascii_uppercase().contains("HYPERLINK(") {
            self.shared_links.extend(shared_as);
            Formula::Link(written_address(&formula).map(Into::into))
        } else if shared_as.is_some_and(|id| self.shared_links.contains(&id)) {
            Formula::Link(None)
        } else {
            return;
        };
        self.layout.formulas.insert(address, kind);
    }
}

/// Of such as `HYPERLINK("https://example.com/a","Redeem")`.
fn written_address(formula: &str) -> Option<&str> {
    let (function, rest) = formula.split_once("(\"")?;
    let (address, rest) = rest.split_once('"')?;
    let is_whole = rest.trim_start().starts_with([',', ')']);
    (function.eq_ignore_ascii_case("HYPERLINK") && is_whole).then_some(address)
}
