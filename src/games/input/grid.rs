//! The cells of a spreadsheet that was saved as text.

use super::layout::{Line, quoted, words};
use crate::base::message::Message;
use std::fmt::Display;

/// What may part a spreadsheet's cells. A comma may also stand within a cell, so it is tried last.
const DELIMITERS: [u8; 3] = [b';', b'\t', b','];

/// A cell that holds something.
#[derive(Clone)]
pub(super) struct Cell {
    /// The cell's text, with the line on which its row starts.
    pub line: Line,
    /// The row as a spreadsheet numbers it.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Cell {
    pub fn text(&self) -> &str {
        self.line.text.trim()
    }

    pub fn number(&self) -> Option<u64> {
        self.text().parse::<u32>().ok().map(u64::from)
    }

    /// An error that names and quotes the cell, before a problem that reads on from it.
    pub fn blame(&self, problem: impl Display) -> Message {
        let mut letters = String::new();
        let mut rest = self.column + 1;
        while rest > 0 {
            letters.insert(0, char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        self.line.blame(format!("{} in cell {letters}{} {problem}", quoted(self.text()), self.row))
    }
}

/// The delimiters that some lines have, the likeliest first.
pub(super) fn delimiters_in(lines: &[Line]) -> impl Iterator<Item = u8> {
    let is_used =
        |delimiter: &u8| lines.iter().any(|line| line.text.as_bytes().contains(delimiter));
    DELIMITERS.into_iter().filter(is_used)
}

/// The delimiter of a single line, and its cells.
pub(crate) fn cells_of(line: &str) -> (u8, Vec<String>) {
    let mut splits =
        DELIMITERS.into_iter().map(|delimiter| (delimiter, split(line.trim(), delimiter)));
    splits.find(|(delimiter, cells)| cells.len() > 1 || *delimiter == b',').unwrap_or_default()
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn split(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter).into_records().flatten().next().unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

fn cells_in<'a>(
    line: &Line,
    row: usize,
    texts: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = Cell> {
    let filled = texts.enumerate().filter(|(_, text)| words(text).next().is_some());
    filled.map(move |(column, text)| Cell { line: line.with_text(text), row, column })
}

/// The cells of some lines, row by row.
pub(super) struct Grid {
    pub cells: Vec<Cell>,
    /// The line on which a quoted cell starts and never ends, so that it has swallowed the rest.
    unclosed: Option<Line>,
}

impl Grid {
    pub fn whole(self) -> Result<Vec<Cell>, Message> {
        let unclosed = self.unclosed.map(|line| line.blame("a quotation mark is never closed"));
        unclosed.map_or(Ok(self.cells), Err)
    }
}

/// A quoted cell may run over several lines.
pub(super) fn delimited(lines: &[Line], delimiter: u8) -> Grid {
    let text: String = lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect();
    let mut reader = reader(&text, delimiter);
    let mut record = csv::StringRecord::new();
    let mut cells = Vec::new();
    let mut start = 0;
    let mut unread = lines.iter();
    let mut lines_that_start_no_row = 0;
    // Reading from a string cannot fail.
    while let Ok(true) = reader.read_record(&mut record) {
        let end = reader.position().byte() as usize;
        let source = &text[start..end];
        start = end;
        let own: Vec<&Line> = unread.by_ref().take(source.matches('\n').count()).collect();
        let Some(first) = own.into_iter().find(|line| !line.text.is_empty()) else { continue };
        let line_ends = record.as_slice().matches('\n').count();
        if line_ends > 0 && source.matches('"').count() % 2 == 1 {
            return Grid { cells, unclosed: Some(first.clone()) };
        }
        if first.is_hint_for_excel() {
            lines_that_start_no_row += 1;
            continue;
        }
        let row = first.number.saturating_sub(lines_that_start_no_row);
        cells.extend(cells_in(first, row, record.iter()));
        lines_that_start_no_row += line_ends;
    }
    Grid { cells, unclosed: None }
}

/// The cells of two columns that only spaces part.
pub(super) fn spaced(lines: &[Line]) -> Result<Vec<Cell>, Message> {
    let mut cells = Vec::new();
    for line in lines.iter().filter(|line| !line.is_blank()) {
        if line.text.split_whitespace().count() != 2 {
            return Err(
                line.blame("expected a word for each player; put commas between the columns")
            );
        }
        cells.extend(cells_in(line, line.number, line.text.split_whitespace()));
    }
    Ok(cells)
}
