//! Classifies each line of a file, without looking at the lines after it.

use std::collections::HashSet;

use pintu_core::{GapHome, typed};

use super::{
    Problem,
    notation::{self, ROW_ENDS, SEPARATORS, tile, words},
};

/// A number for each cell, with 0 for the gap.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<usize>,
    /// A word that is not a number. Its cell is kept, so that the rows around it still make sense.
    pub bad_word: Option<String>,
}

/// The text of one board.
pub enum Entry {
    /// One row alone is a flat list. `gap` is from a comment such as `pintu scramble` writes.
    Rows {
        rows: Vec<Row>,
        gap: Option<GapHome>,
    },
    Code {
        line: usize,
        code: String,
    },
    /// No board, but a size or a count above one.
    Heading(Row),
    Unreadable(Problem),
}

pub enum Line {
    Blank,
    /// A comment, a title or a ruled line.
    Ignored,
    /// A whole board or one row of it. `grouping` decides which, from the lines around it.
    Numbers(Row),
    /// A line that is one entry whatever its neighbours are.
    Whole(Entry),
}

/// Enough for the largest board beside its solution. Parsing a line takes many times its size in
/// memory, so there has to be a limit.
const LONGEST_LINE_BYTES: usize = 1 << 20;
const BOARD_HEADINGS: &[&str] = &["tiles", "board", "code", "puzzle", "棋盘", "棋盤"];

/// A code's first word is at least this long, unlike those of a heading such as `p1 p2 p3`.
const SHORTEST_CODE_WORD: usize = 4;
/// A word of letters and digits with this length and this many digits is taken for a damaged code.
const SHORTEST_DAMAGED_CODE: usize = 10;
const FEWEST_DIGITS_IN_DAMAGED_CODE: usize = 3;
/// A word of up to this many bytes, such as `o` or `l2`, may be a mistyped tile.
const LONGEST_MISTYPED_TILE: usize = 2;
/// A line that starts with a longer word is still a row of tiles if it has this many numbers.
const FEWEST_NUMBERS_IN_ROW: usize = 2;

/// The column that holds the boards, in a table with a header.
struct Column {
    delimiter: u8,
    index: usize,
}

pub fn read(text: &str) -> impl Iterator<Item = Line> {
    let mut reader = Reader::default();
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.zip(1..).map(move |(raw, number)| reader.read(raw, number))
}

/// Remembers the titles and the table header that came before the first board.
#[derive(Default)]
struct Reader {
    has_seen_a_board: bool,
    column: Option<Column>,
    /// The first word of each title. After "Board 1", "Board 2" is a title too.
    titles: HashSet<String>,
}

impl Reader {
    fn read(&mut self, raw: &str, number: usize) -> Line {
        let unreadable = |cause| Line::Whole(Entry::Unreadable(Problem::new(number, cause)));
        if raw.is_empty() {
            return Line::Blank;
        }
        if raw.len() > LONGEST_LINE_BYTES {
            let megabytes = LONGEST_LINE_BYTES >> 20;
            return unreadable(format!("this line is over {megabytes} MB; put one board on each"));
        }
        let field = self.column.as_ref().and_then(|column| column.field_in(raw));
        let folded = typed::fold(field.as_deref().unwrap_or(raw));
        let (content, comment) = split_comment(&folded);
        let content = without_label(content);
        let line = if let Some(code) = code_in(content) {
            Line::Whole(Entry::Code { line: number, code })
        } else if folded.is_empty() && raw.contains(char::is_alphanumeric) {
            unreadable("this row has no board".to_owned())
        } else if !content.contains(char::is_alphanumeric) && !content.contains('_') {
            let is_blank = typed::words(&folded, &[' ', ',', ';', '"']).next().is_none();
            if is_blank { Line::Blank } else { Line::Ignored }
        } else if let Some(spaced) = notation::with_spaces(content) {
            numbers(&spaced, comment, number)
        } else if !is_prose(content) {
            numbers(content, comment, number)
        } else if !hides_board(content) && self.is_title(raw, content) {
            Line::Ignored
        } else {
            unreadable(format!("\"{}\" is neither a board nor a code", typed::excerpt(content)))
        };
        self.has_seen_a_board |= match &line {
            Line::Blank | Line::Ignored => false,
            // A lone number is a size or a count, and titles may still follow it.
            Line::Numbers(row) => row.cells.len() > 1,
            Line::Whole(_) => true,
        };
        line
    }

    fn is_title(&mut self, raw: &str, content: &str) -> bool {
        let first_word: String = content.chars().take_while(|c| c.is_alphabetic()).collect();
        if !self.has_seen_a_board {
            self.column = Column::find(raw);
            self.titles.insert(first_word.clone());
        }
        self.titles.contains(&first_word)
    }
}

/// The line's content and its comment. Two slashes straight after a tile are a mistyped separator
/// between rows, so they start a comment only after a space or at the start of the line.
fn split_comment(line: &str) -> (&str, &str) {
    let slashes = if line.starts_with("//") { Some(0) } else { line.find(" //") };
    let comment_start = [line.find('#'), slashes].into_iter().flatten().min();
    line.split_at(comment_start.unwrap_or(line.len()))
}

/// Drops a list's numbering: `1.`, `1)` or `1:`.
fn without_label(content: &str) -> &str {
    let is_label =
        |word: &str| word.strip_suffix(['.', ')', ':']).and_then(typed::number).is_some();
    match content.split_once(' ') {
        Some((first, rest)) if is_label(first) => rest,
        _ => content,
    }
}

/// A bare code, or the one in a line of `pintu scramble --json`.
fn code_in(content: &str) -> Option<String> {
    if let Ok(serde_json::Value::Object(object)) = serde_json::from_str(content) {
        return object.get("code")?.as_str().map(str::to_owned);
    }
    let word = content.trim_matches(SEPARATORS);
    (looks_like_code(word) || looks_like_damaged_code(word)).then(|| word.to_owned())
}

fn looks_like_code(text: &str) -> bool {
    let first_word = text.split([' ', '-']).next().unwrap_or_default();
    matches!(text.as_bytes(), [b'p', b'0'..=b'9', ..])
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" -".contains(&byte))
        && first_word.len() >= SHORTEST_CODE_WORD
}

/// A code that has lost its first characters must be reported, not skipped as a title.
fn looks_like_damaged_code(word: &str) -> bool {
    word.len() >= SHORTEST_DAMAGED_CODE
        && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && word.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_DIGITS_IN_DAMAGED_CODE
}

/// A 3×3 board with no spaces, beside a word or with one tile mistyped, must be reported and not skipped.
fn hides_board(content: &str) -> bool {
    const FEWEST_TILES: usize = 8;
    content.split(|it: char| !it.is_ascii_digit()).any(|run| {
        let tiles: HashSet<_> = run.bytes().filter(|&digit| digit != b'9').collect();
        run.len() >= FEWEST_TILES && tiles.len() == run.len()
    })
}

/// A board with one mistyped tile is still mostly numbers, and is reported as a board.
fn is_prose(content: &str) -> bool {
    let with_letters = words(content).filter(|word| word.contains(char::is_alphabetic)).count();
    let numbers = words(content).count() - with_letters;
    let starts_with_a_word = words(content)
        .next()
        .is_some_and(|word| tile(word).is_none() && word.len() > LONGEST_MISTYPED_TILE);
    with_letters > numbers || (starts_with_a_word && numbers < FEWEST_NUMBERS_IN_ROW)
}

fn numbers(content: &str, comment: &str, line: usize) -> Line {
    let row = |words: Vec<&str>| Row {
        line,
        cells: words.iter().map(|word| tile(word).unwrap_or_default()).collect(),
        bad_word: words.iter().find(|word| tile(word).is_none()).map(|word| typed::excerpt(word)),
    };
    let rows =
        typed::words(content, ROW_ENDS).map(|text| row(typed::words(text, SEPARATORS).collect()));
    let rows: Vec<Row> = rows.filter(|row| !row.cells.is_empty()).collect();
    // In `1; 2; 3; 0`, the semicolons separate tiles and not rows.
    if rows.len() == 1 || rows.iter().all(|row| row.cells.len() == 1) {
        return Line::Numbers(row(words(content).collect()));
    }
    let gap = comment.split_once("--gap").and_then(|(_, home)| home.parse().ok());
    Line::Whole(Entry::Rows { rows, gap })
}

impl Column {
    fn find(header: &str) -> Option<Self> {
        // Setting up a CSV reader is slow, and most titles need none.
        let folded = typed::fold(header);
        if !BOARD_HEADINGS.iter().any(|heading| folded.contains(heading)) {
            return None;
        }
        [b'\t', b',', b';'].into_iter().find_map(|delimiter| {
            let fields = fields(header, delimiter).filter(|fields| fields.len() > 1)?;
            let named =
                |heading: &&str| fields.iter().position(|name| typed::fold(name) == *heading);
            let index = BOARD_HEADINGS.iter().find_map(named)?;
            Some(Self { delimiter, index })
        })
    }

    /// This column's field in a line of the table. A line that is only a comment has none.
    fn field_in(&self, line: &str) -> Option<String> {
        let (content, _) = split_comment(line);
        if content.trim().is_empty() {
            return None;
        }
        fields(line, self.delimiter)?.get(self.index).map(str::to_owned)
    }
}

fn fields(line: &str, delimiter: u8) -> Option<csv::StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes())
        .records()
        .next()?
        .ok()
}
