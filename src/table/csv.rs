//! The two styles of CSV, and how a cell is written in each.

use super::Value;
use super::digits::{Decimal, push_count, push_integer};
use crate::base::message::Message;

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

    fn decimal_point(self) -> u8 {
        if self == Self::DecimalComma { b',' } else { b'.' }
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

/// Adds cells to some CSV, with a delimiter after each.
pub(crate) struct CsvCells<'a> {
    pub text: &'a mut Vec<u8>,
    pub style: CsvStyle,
}

impl CsvCells<'_> {
    pub fn value(&mut self, value: &Value) {
        match value {
            Value::Empty => self.count(None),
            &Value::Integer(number) => self.integer(number),
            &Value::Rate(number) | &Value::Real(number) => {
                Decimal::new(number, value.places()).push_to(self.text, self.style.decimal_point());
                self.end_cell();
            }
            Value::Text(text) | Value::Fraction(text) => self.any_text(text),
        }
    }

    /// Quotes the text if it needs that. The empty field after it brings its delimiter.
    fn any_text(&mut self, text: &str) {
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(self.style.delimiter()).buffer_capacity(64);
        let mut writer = builder.from_writer(&mut *self.text);
        for field in [text, ""] {
            writer.write_field(field).expect("a vector takes any bytes");
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, number: i64) {
        push_integer(self.text, number);
        self.end_cell();
    }

    #[inline(always)]
    pub fn count(&mut self, count: Option<u64>) {
        if let Some(count) = count {
            push_count(self.text, count);
        }
        self.end_cell();
    }

    #[inline(always)]
    pub fn plain_text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
        self.end_cell();
    }

    #[inline(always)]
    fn end_cell(&mut self) {
        self.text.push(self.style.delimiter());
    }
}
