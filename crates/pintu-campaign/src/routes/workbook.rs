//! The winners, the totals and the players as an Excel workbook. All but the counts are typed as text, so codes and
//! phone numbers survive and nothing runs as a formula.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Seek},
    pin::pin,
};

use anyhow::Result;
use futures_util::{Stream, TryStreamExt, stream};
use rust_xlsxwriter::{Format, Workbook, Worksheet};
use serde::Deserialize;
use tokio::runtime::Handle;

use super::app::Shared;
use crate::ledger::{
    entry_codes::{self, BatchTotals},
    leads,
    overview::{self, Figures, Overview},
    winners::HEADINGS,
};

/// Excel's limit, less the heading.
const ROWS_A_SHEET: u32 = (1 << 20) - 1;
const COLUMN_WIDTH: f64 = 20.0;
const CHUNK_BYTES: u64 = 64 << 10;
const FIGURES: [&str; 6] = ["views", "players", "plays", "finishes", "wins", "redemptions"];

/// The words for sheets and columns, in the admin's language. A key with none stands for itself.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Labels(HashMap<String, String>);

/// It is made in a temporary file once the download has begun, since a large one takes a while.
pub fn download(app: Shared, labels: Labels) -> impl Stream<Item = Result<Vec<u8>>> {
    let make = async move {
        let (overview, runtime, shared) =
            (app.report(overview::read).await?, Handle::current(), app.clone());
        let file = app.file_work.run(move || write(&shared, &overview, labels, &runtime)).await?;
        anyhow::Ok(stream::try_unfold(file, next_chunk))
    };
    stream::once(make).try_flatten()
}

async fn next_chunk(file: File) -> Result<Option<(Vec<u8>, File)>> {
    let read = tokio::task::spawn_blocking(move || {
        let mut chunk = Vec::new();
        (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)?;
        Ok((!chunk.is_empty()).then_some((chunk, file)))
    });
    read.await?
}

fn write(app: &Shared, overview: &Overview, labels: Labels, runtime: &Handle) -> Result<File> {
    let settings = app.settings.last_seen();
    let mut book =
        Book { workbook: Workbook::new(), labels, text: Format::new().set_num_format("@"), row: 0 };
    book.add_sheet("winners", &HEADINGS)?;
    let mut parts = pin!(super::csv::winners(app.clone()));
    while let Some(part) = runtime.block_on(parts.try_next())? {
        for winner in part {
            if book.row == ROWS_A_SHEET {
                book.add_sheet("", &HEADINGS)?;
            }
            book.add_row(&winner.cells(&settings.campaign), &[])?;
        }
    }
    book.add_totals(overview)?;
    book.add_players(app, runtime)?;
    book.add_batches(&runtime.block_on(app.store.report(entry_codes::totals))?)?;
    let mut file = tempfile::tempfile()?;
    book.workbook.save_to_writer(&mut file)?;
    file.rewind()?;
    Ok(file)
}

struct Book {
    workbook: Workbook,
    labels: Labels,
    text: Format,
    /// The last that was written, on the last sheet.
    row: u32,
}

impl Book {
    fn add_totals(&mut self, overview: &Overview) -> Result<()> {
        let counts =
            |it: Figures| [it.views, it.players, it.plays, it.finishes, it.wins, it.redemptions];
        self.add_sheet("by_day", &[&["day"][..], &FIGURES].concat())?;
        for day in &overview.days {
            self.add_row(std::slice::from_ref(&day.day), &counts(day.figures))?;
        }
        self.add_sheet("by_channel", &[&["channel"][..], &FIGURES].concat())?;
        for channel in &overview.channels {
            let name = channel.name.clone().unwrap_or_else(|| self.label("no_channel"));
            self.add_row(&[name], &counts(channel.figures))?;
        }
        self.add_sheet("by_shop", &["shop", "redemptions"])?;
        for shop in &overview.shops {
            let name = shop
                .name
                .clone()
                .unwrap_or_else(|| self.label(if shop.is_post { "by_post" } else { "no_shop" }));
            self.add_row(&[name], &[shop.redemptions])?;
        }
        Ok(())
    }

    fn add_players(&mut self, app: &Shared, runtime: &Handle) -> Result<()> {
        let (settings, mut after) = (app.settings.last_seen(), String::new());
        let headings = leads::headings(&settings.campaign, |key| self.label(key));
        self.add_sheet_of_words("all_players", &headings)?;
        loop {
            let from = after.clone();
            let part = runtime
                .block_on(app.store.report(async move |db| leads::read_part(db, &from).await))?;
            let Some(last) = part.last() else { return Ok(()) };
            after.clone_from(&last.player);
            for player in part {
                if self.row == ROWS_A_SHEET {
                    self.add_sheet_of_words("", &headings)?;
                }
                self.add_row(&player.cells(&settings.campaign, |key| self.label(key))?, &[])?;
            }
        }
    }

    fn add_batches(&mut self, batches: &[BatchTotals]) -> Result<()> {
        if !batches.is_empty() {
            self.add_sheet("by_batch", &["shop", "first_number", "codes_made", "codes_used"])?;
        }
        for batch in batches {
            self.add_row(
                &[batch.shop.clone().unwrap_or_default()],
                &[batch.first_number, batch.count, batch.used],
            )?;
        }
        Ok(())
    }

    fn add_sheet(&mut self, name: &str, headings: &[&str]) -> Result<()> {
        self.add_sheet_of_words(
            name,
            &headings.iter().map(|key| self.label(key)).collect::<Vec<_>>(),
        )
    }

    /// A sheet with no name gets Excel's usual one.
    fn add_sheet_of_words(&mut self, name: &str, headings: &[String]) -> Result<()> {
        let name = self.label(name);
        let sheet = self.workbook.add_worksheet_with_constant_memory()?;
        if !name.is_empty() {
            sheet.set_name(name)?;
        }
        sheet.set_column_range_width(0, headings.len() as u16 - 1, COLUMN_WIDTH)?;
        sheet.set_freeze_panes(1, 0)?.write_row_with_format(
            0,
            0,
            headings,
            &Format::new().set_bold(),
        )?;
        self.row = 0;
        Ok(())
    }

    fn add_row(&mut self, texts: &[String], counts: &[i64]) -> Result<()> {
        self.row += 1;
        let Some(sheet): Option<&mut Worksheet> = self.workbook.worksheets_mut().last_mut() else {
            return Ok(());
        };
        for (column, text) in (0..).zip(texts).filter(|(_, text)| !text.is_empty()) {
            sheet.write_string_with_format(self.row, column, text, &self.text)?;
        }
        sheet.write_row(self.row, texts.len() as u16, counts.iter().copied())?;
        Ok(())
    }

    fn label(&self, key: &str) -> String {
        self.labels.0.get(key).map_or(key, String::as_str).into()
    }
}
