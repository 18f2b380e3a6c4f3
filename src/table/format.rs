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

impl Table<'_> {
    /// Writes the table and returns its number of rows. Give it a buffered writer.
    pub fn write(self, format: Format, mut out: impl Write) -> io::Result<u64> {
        if let Format::Csv(style) = format
            && let Some(quick) = self.quick_csv
            && quick.only_in.is_none_or(|only| only == style)
        {
            let header = Table::of_rows(self.columns, Box::new(std::iter::empty()));
            csv::write(header, style, &mut out)?;
            return (quick.write)(style, &mut out).and_then(|rows| out.flush().map(|()| rows));
        }
        let mut written = 0;
        let rows = Box::new(self.rows.inspect(|_| written += 1));
        let counted = Table::of_rows(self.columns, rows);
        match format {
            Format::Text => text::write(counted, &mut out),
            Format::Csv(style) => csv::write(counted, style, &mut out),
            Format::Json => json::write(counted, &mut out),
        }?;
        Ok(written)
    }
}
