//! Where conditional formatting may change how a number is displayed. Its conditions are not worked out.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use quick_xml::events::Event;

use super::{
    area::{Address, Area, MOST_COLUMNS},
    package::attribute,
};

#[derive(Default)]
pub struct ConditionalFormats {
    /// Those of the workbook's conditional styles that have a number format. Most only colour.
    styles: HashSet<usize>,
    /// The first and the last row in each column.
    rows: HashMap<usize, (usize, usize)>,
    /// Of the rules that are being read.
    ranges: String,
    has_format: bool,
    is_in_ranges: bool,
}

impl ConditionalFormats {
    pub fn new(styles: HashSet<usize>) -> Self {
        Self { styles, ..Self::default() }
    }

    pub fn cover(&self, Address { row, column }: Address) -> bool {
        self.rows.get(&column).is_some_and(|&(first, last)| (first..=last).contains(&row))
    }

    /// A rule that looks at another sheet has its format inside it, and its ranges in an element.
    pub fn visit(&mut self, event: &Event) -> Result<()> {
        match event {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "conditionalFormatting" => {
                    self.ranges = attribute(tag, "sqref")?.unwrap_or_default();
                    self.has_format = false;
                }
                "cfRule" => {
                    let style = attribute(tag, "dxfId")?.and_then(|it| it.parse().ok());
                    self.has_format |= style.is_some_and(|it| self.styles.contains(&it));
                }
                "numFmt" => self.has_format = true,
                "sqref" => self.is_in_ranges = true,
                _ => {}
            },
            Event::Text(text) if self.is_in_ranges => self.ranges = text.xml10_content().into(),
            Event::End(tag) => {
                self.is_in_ranges = false;
                if self.has_format && tag.local_name().as_ref() == "conditionalFormatting" {
                    self.add_ranges()?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_ranges(&mut self) -> Result<()> {
        for range in std::mem::take(&mut self.ranges).split_ascii_whitespace() {
            let Area { first, last } = Area::parse(range)?;
            for column in first.column..=last.column.min(MOST_COLUMNS - 1) {
                let rows = self.rows.entry(column).or_insert((first.row, last.row));
                *rows = (rows.0.min(first.row), rows.1.max(last.row));
            }
        }
        Ok(())
    }
}
