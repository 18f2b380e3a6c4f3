//! Tells whether a CSV file is a given table.

use super::CsvStyle;
use crate::table::Table;
use std::io::{self, BufRead};

/// Columns that an earlier release's tables did not end in.
const ADDED_COLUMNS: [&str; 5] = ["median_rounds", "p90_rounds", "p99_rounds", "game", "period"];

/// How much of a table a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    Whole(CsvStyle),
    /// Its start, and nothing else.
    CutShort,
    /// Something that the table does not hold.
    Different,
}

impl CsvStyle {
    /// The style of a file, going by its first line. It consumes nothing.
    pub(crate) fn of(file: &mut impl BufRead) -> io::Result<Self> {
        let delimiter = file.fill_buf()?.iter().find(|byte| b",;".contains(byte));
        Ok(if delimiter == Some(&b';') { Self::DecimalComma } else { Self::DecimalPoint })
    }
}

impl Table<'_> {
    /// Stops at the first cell that differs. Quotes, line ends and a byte-order mark do not count.
    pub(crate) fn compare(self, mut file: impl BufRead) -> io::Result<Comparison> {
        let (table, style) = (self.without_fractions(), CsvStyle::of(&mut file)?);
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(style.delimiter()).has_headers(false).flexible(true);
        let mut records = reader.from_reader(file).into_byte_records().peekable();
        let Some(header) = records.next().transpose()? else { return Ok(Comparison::CutShort) };
        match table.names.split_at_checked(header.len()) {
            Some((held, lacking))
                if header == *held && lacking.iter().all(|name| ADDED_COLUMNS.contains(name)) => {}
            _ => return Ok(Comparison::Different),
        }
        let (mut expected, mut cell) = (csv::ByteRecord::new(), String::new());
        for row in table.rows {
            let Some(record) = records.next().transpose()? else { return Ok(Comparison::CutShort) };
            expected.clear();
            for value in &row[..header.len()] {
                expected.push_field(style.spell(value, &mut cell).as_bytes());
            }
            if record != expected {
                let is_torn =
                    records.peek().is_none() && expected.as_slice().starts_with(record.as_slice());
                return Ok(if is_torn { Comparison::CutShort } else { Comparison::Different });
            }
        }
        Ok(if records.peek().is_none() { Comparison::Whole(style) } else { Comparison::Different })
    }
}
