//! Tables as text, CSV and JSON.

use super::{CsvStyle, csv, json, text};
use crate::table::Table;
use std::io::{self, Write};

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
    let table = if matches!(format, Format::Csv(_)) { table.without_fractions() } else { table };
    if let Format::Csv(style) = format
        && let Some(quick) = table.quick_csv
        && quick.only_in.is_none_or(|only| only == style)
    {
        let header = Table::of_rows(table.columns, Box::new(std::iter::empty()));
        csv::write(header, style, out)?;
        return (quick.write)(style, out).and_then(|rows| out.flush().map(|()| rows));
    }
    let mut written = 0;
    let rows = Box::new(table.rows.inspect(|_| written += 1));
    let counted = Table::of_rows(table.columns, rows);
    match format {
        Format::Text => text::write(counted, out),
        Format::Csv(style) => csv::write(counted, style, out),
        Format::Json => json::write(counted, out),
    }?;
    Ok(written)
}
