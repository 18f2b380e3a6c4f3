//! Reads a table back from the CSV that it was written to, which spares playing its games again.

use super::{Column, ColumnType, CsvStyle, Value};
use crate::base::task;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

const BUFFER_BYTES: usize = 1 << 16;
const STYLES: [CsvStyle; 2] = [CsvStyle::DecimalPoint, CsvStyle::DecimalComma];
const ROWS_BETWEEN_REPORTS: u64 = 1024;

/// An open CSV file that is known to be as warodds wrote it.
pub struct SavedTable {
    /// The file, at its first row.
    file: File,
    pub(crate) style: CsvStyle,
    pub(crate) rows: u64,
}

impl SavedTable {
    /// Opens the file if it has these columns, as its table has today.
    pub(crate) fn open(path: &Path, columns: &[&str], rows: u64) -> Option<Self> {
        let mut file = File::open(path).ok()?;
        let mut header = String::new();
        BufReader::new(&file).read_line(&mut header).ok()?;
        file.seek(SeekFrom::Start(header.len() as u64)).ok()?;
        let fits = |style: &CsvStyle| {
            let names = header.trim_end().split(char::from(style.delimiter()));
            names.eq(columns.iter().copied())
        };
        let style = STYLES.into_iter().find(fits)?;
        Some(Self { file, style, rows })
    }

    /// The style of any file of a table, going by what parts the first names in its header.
    pub(crate) fn style_of(path: &Path) -> Option<CsvStyle> {
        let bytes = BufReader::new(File::open(path).ok()?).bytes().map_while(Result::ok);
        let style_with = |byte| STYLES.into_iter().find(|style| style.delimiter() == byte);
        bytes.take_while(|&byte| byte != b'\n').find_map(style_with)
    }

    pub(super) fn copy_rows(self, out: &mut dyn Write) -> io::Result<u64> {
        let length = self.file.metadata()?.len();
        let mut reader = BufReader::with_capacity(BUFFER_BYTES, self.file);
        let mut copied = 0;
        while let piece @ [_, ..] = reader.fill_buf()? {
            // A checkout on Windows may have given it CRLF.
            piece.split(|&byte| byte == b'\r').try_for_each(|part| out.write_all(part))?;
            let size = piece.len();
            reader.consume(size);
            copied += size;
            task::advance(copied as f64 / length as f64);
        }
        Ok(self.rows)
    }

    pub(super) fn try_clone(&self) -> io::Result<Self> {
        Ok(Self { file: self.file.try_clone()?, ..*self })
    }

    /// The rows of the file. If the disk fails, the rest are taken from `made`, and never silently dropped.
    pub(super) fn rows_or_else(
        self,
        columns: Vec<Column>,
        mut made: impl Iterator<Item = Vec<Value>>,
    ) -> impl Iterator<Item = Vec<Value>> {
        let count = self.rows;
        let mut from_file = self.read_rows(columns).fuse();
        let mut rows_to_skip = 0;
        (0..count).map_while(move |_| match from_file.next() {
            Some(row) => {
                rows_to_skip += 1;
                Some(row)
            }
            None => made.nth(std::mem::take(&mut rows_to_skip)),
        })
    }

    /// The rows, for as long as they can be read.
    fn read_rows(self, columns: Vec<Column>) -> impl Iterator<Item = Vec<Value>> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(self.style.delimiter()).has_headers(false);
        let records = reader.from_reader(self.file).into_records();
        records.zip(0u64..).map_while(move |(record, number)| {
            if number % ROWS_BETWEEN_REPORTS == 0 {
                task::advance(number as f64 / self.rows as f64);
            }
            let record = record.ok()?;
            columns.iter().zip(&record).map(|(column, text)| parse(text, column.holds)).collect()
        })
    }
}

fn parse(text: &str, holds: ColumnType) -> Option<Value> {
    let number = || text.replace(',', ".").parse().ok();
    match holds {
        _ if text.is_empty() => Some(Value::Empty),
        ColumnType::Integer | ColumnType::OptionalInteger => text.parse().ok().map(Value::Integer),
        ColumnType::Rate => number().map(Value::Rate),
        ColumnType::Real => number().map(Value::Real),
        ColumnType::Text => Some(Value::Text(text.to_owned())),
        ColumnType::Fraction => Some(Value::Fraction(text.to_owned())),
    }
}
