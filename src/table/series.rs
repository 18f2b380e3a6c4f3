//! Some cells of one column, as a data frame wants them.

use super::digits::Decimal;
use super::{Column, ColumnType, Value};

/// A series is some cells of one column.
#[derive(Clone)]
pub struct Series {
    /// The name and the type of the column.
    pub column: Column,
    /// The cells of a column of numbers, to the digits that are written, and NaN where empty. No
    /// integer is too large for that.
    pub numbers: Vec<f64>,
    /// All the texts in a row, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Series {
    pub(super) fn new(column: Column) -> Self {
        Self { column, numbers: Vec::new(), text: Vec::new(), ends: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.numbers.clear();
        self.text.clear();
        self.ends.clear();
    }

    #[inline]
    fn push_text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
        self.ends.push(self.text.len());
    }

    /// The cells of a column of text or fractions.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        let all = str::from_utf8(&self.text).expect("it was text");
        let mut start = 0;
        let texts = self.ends.iter().map(move |&end| &all[std::mem::replace(&mut start, end)..end]);
        texts.map(|text| Some(text).filter(|text| !text.is_empty()))
    }
}

/// Gives each of some columns a cell.
pub(crate) struct FrameCells<'a>(pub std::slice::IterMut<'a, Series>);

impl FrameCells<'_> {
    pub fn value(&mut self, value: &Value) {
        let series = self.next_series();
        match (value, series.column.holds) {
            (&Value::Integer(number), _) => series.numbers.push(number as f64),
            (&Value::Rate(number) | &Value::Real(number), _) => {
                series.numbers.push(Decimal::new(number, value.places()).to_f64());
            }
            (Value::Text(text) | Value::Fraction(text), _) => series.push_text(text.as_bytes()),
            (Value::Empty, ColumnType::Text | ColumnType::Fraction) => series.push_text(b""),
            (Value::Empty, _) => series.numbers.push(f64::NAN),
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, number: i64) {
        self.next_series().numbers.push(number as f64);
    }

    #[inline(always)]
    pub fn plain_text(&mut self, text: &[u8]) {
        self.next_series().push_text(text);
    }

    #[inline(always)]
    fn next_series(&mut self) -> &mut Series {
        self.0.next().expect("a row is as wide as its table")
    }
}
