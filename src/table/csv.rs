//! CSV that survives a spreadsheet.

use crate::base::message::Message;
use crate::table::{Cells, Table, Value};
use std::fmt::Write as _;
use std::io::{self, Write};

/// The punctuation of a CSV file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CsvStyle {
    /// Commas between cells, and `0.5`.
    #[default]
    DecimalPoint,
    /// Semicolons between cells, and `0,5`.
    DecimalComma,
}

impl CsvStyle {
    pub(crate) fn delimiter(self) -> u8 {
        if self == Self::DecimalComma { b';' } else { b',' }
    }

    /// The text of a value, made in `room` if need be.
    pub(super) fn spell<'a>(self, value: &'a Value, room: &'a mut String) -> &'a str {
        if let Value::Text(text) = value {
            return text;
        }
        room.clear();
        write!(room, "{value}").expect("a string takes any text");
        if self == Self::DecimalComma {
            *room = room.replace('.', ",");
        }
        room
    }

    /// Writes the first cells of a row, each with its delimiter.
    pub(crate) fn prefix(self, cells: Cells) -> io::Result<Vec<u8>> {
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.delimiter()).from_writer(Vec::new());
        for value in cells.into_values().into_iter().chain([Value::Empty]) {
            writer.write_field(self.spell(&value, &mut String::new()))?;
        }
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }

    /// A warning if a spreadsheet would drop the end of a table without a word.
    pub(crate) fn warning(table: impl std::fmt::Display, rows: u64) -> Option<Message> {
        const SPREADSHEET_ROWS: u64 = 1_048_576;
        let cause = format!(
            "{table} has {rows} rows and a header, but a spreadsheet shows only 1,048,576 rows"
        );
        let remedy = "run fewer combinations at a time, or use another program".to_owned();
        (rows >= SPREADSHEET_ROWS).then(|| Message::warning(cause).remedy(remedy))
    }
}

pub(super) fn write(table: Table<'_>, style: CsvStyle, out: &mut dyn Write) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().delimiter(style.delimiter()).from_writer(out);
    writer.write_record(table.columns()).map_err(as_io)?;
    let mut cell = String::new();
    let mut write_row = |row: &&[Value]| {
        for value in *row {
            writer.write_field(style.spell(value, &mut cell)).map_err(as_io)?;
        }
        writer.write_record(None::<&[u8]>).map_err(as_io)
    };
    table.try_for_each_batch(|rows| rows.iter().try_for_each(&mut write_row))?;
    writer.flush()
}

/// Keeps the kind of a failure, by which a closed pipe is told from a full disk.
fn as_io(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
