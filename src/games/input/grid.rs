//! The cells of a spreadsheet that was saved as text.

use super::layout::{Line, quoted};
use crate::base::message::Message;
use std::fmt::Display;

/// What may part a spreadsheet's cells. A comma may also stand within a cell, so it is tried last.
pub(super) const DELIMITERS: [u8; 3] = [b';', b'\t', b','];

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

pub(super) fn split(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter).into_records().flatten().next().unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

fn cells_in<'a>(
    line: &Line,
    row: usize,
    texts: impl Iterator<Item = &'a str>,
) -> impl Iterator<Item = Cell> {
    let cells = texts.enumerate();
    let cells = cells.map(move |(column, text)| Cell { line: line.with_text(text), row, column });
    cells.filter(|cell| !cell.line.is_blank())
}

/// The cells of all the lines of a file, row by row. A quoted cell may run over several lines.
pub(super) fn delimited(lines: &[Line], delimiter: u8) -> Result<Vec<Cell>, Message> {
    let text: String = lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect();
    let mut reader = reader(&text, delimiter);
    let mut record = csv::StringRecord::new();
    let mut cells = Vec::new();
    let mut start = 0;
    let mut unread = lines.iter();
    let mut lines_that_start_no_row = 0;
    while reader.read_record(&mut record).map_err(|error| error.to_string())? {
        let end = reader.position().byte() as usize;
        let source = &text[start..end];
        start = end;
        let own: Vec<&Line> = unread.by_ref().take(source.matches('\n').count()).collect();
        let Some(first) = own.into_iter().find(|line| !line.text.is_empty()) else { continue };
        let line_ends = record.as_slice().matches('\n').count();
        if line_ends > 0 && source.matches('"').count() % 2 == 1 {
            return Err(first.blame("a quotation mark is never closed"));
        }
        if first.is_hint_for_excel() {
            lines_that_start_no_row += 1;
            continue;
        }
        let row = first.number.saturating_sub(lines_that_start_no_row);
        cells.extend(cells_in(first, row, record.iter()));
        lines_that_start_no_row += line_ends;
    }
    Ok(cells)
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
