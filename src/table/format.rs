//! Tables as text, CSV and JSON.

use super::csv::CsvCells;
use super::json::{self, JsonCells};
use super::{CellSink, CsvStyle, Rows, Table, text};
use std::io::{self, Write};

/// CSV and JSON are handed over in pieces of this size, so that memory does not grow with the table.
const PIECE_BYTES: usize = 1 << 16;

/// How a table is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns of rounded figures, for reading.
    Text,
    /// One header row, and nothing that a spreadsheet would alter.
    Csv(CsvStyle),
    /// An array with an object for each row.
    Json,
}

/// Writes the table and returns its number of rows. Give it a buffered writer.
pub fn write_table(table: Table<'_>, format: Format, out: &mut dyn Write) -> io::Result<u64> {
    let rows = match format {
        Format::Text => text::write(table, out)?,
        Format::Csv(style) => write_csv(table.without_fractions(), style, out)?,
        Format::Json => {
            let keys = json::keys(table.names);
            out.write_all(b"[")?;
            let rows = write_rows(table.rows, Notation::Json(&keys), out)?;
            out.write_all(b"\n]\n")?;
            rows
        }
    };
    out.flush()?;
    Ok(rows)
}

fn write_csv(table: Table<'_>, style: CsvStyle, out: &mut dyn Write) -> io::Result<u64> {
    let delimiter = char::from(style.delimiter()).to_string();
    writeln!(out, "{}", table.names.join(&delimiter))?;
    match table.saved.filter(|saved| saved.style == style) {
        Some(saved) => saved.copy_rows(out),
        None => write_rows(table.rows, Notation::Csv(style), out),
    }
}

/// A format whose rows can be written one by one. JSON has the key of each column.
#[derive(Clone, Copy)]
enum Notation<'a> {
    Csv(CsvStyle),
    Json(&'a [String]),
}

impl<'a> Notation<'a> {
    /// Makes a sink that adds cells to `text`, from this column on.
    #[inline(always)]
    fn sink(self, text: &'a mut Vec<u8>, column: usize) -> CellSink<'a> {
        match self {
            Self::Csv(style) => CellSink::Csv(CsvCells { text, style }),
            Self::Json(keys) => CellSink::Json(JsonCells { text, keys: keys[column..].iter() }),
        }
    }
}

fn write_rows(mut rows: Rows<'_>, notation: Notation<'_>, out: &mut dyn Write) -> io::Result<u64> {
    let is_json = matches!(notation, Notation::Json(_));
    let mut piece = Vec::new();
    let mut written = 0;
    loop {
        // Every row of a section starts alike.
        let rule_cells = std::mem::take(&mut rows.section.rule_cells);
        let first_column = rule_cells.len();
        let mut opening = if is_json { b",\n  {".to_vec() } else { Vec::new() };
        let mut sink = notation.sink(&mut opening, 0);
        rule_cells.into_iter().for_each(|cell| sink.value(cell));
        loop {
            let start = piece.len();
            // No comma comes before the first object.
            piece.extend_from_slice(&opening[usize::from(is_json && written == 0)..]);
            if !rows.section.next_into(&mut notation.sink(&mut piece, first_column)) {
                piece.truncate(start);
                break;
            }
            if is_json {
                piece.push(b'}');
            } else {
                piece.pop();
                piece.push(b'\n');
            }
            written += 1;
            if piece.len() >= PIECE_BYTES {
                out.write_all(&piece)?;
                piece.clear();
            }
        }
        if !rows.next_section() {
            out.write_all(&piece)?;
            return Ok(written);
        }
    }
}
