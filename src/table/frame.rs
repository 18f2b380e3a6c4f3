//! A table column by column, as a data frame wants it.

use super::pipeline::fill_and_take;
use super::{CellSink, Column, ColumnType, Value};

/// The rows in a batch. They are few enough for their memory to be used again.
const ROWS_IN_A_BATCH: usize = 1 << 14;

/// Adds the next row to some columns, and says whether there was one.
pub(crate) type AddRow<'a> = Box<dyn FnMut(&mut [Series]) -> bool + Send + 'a>;

/// Hands over at least one batch of rows. Another thread of the current rayon pool makes the next meanwhile.
pub(crate) fn in_batches<E>(
    empty: Vec<Series>,
    mut add_row: AddRow<'_>,
    mut take: impl FnMut(&[Series]) -> Result<(), E>,
) -> Result<(), E> {
    let fill = |columns: &mut Vec<Series>| {
        columns.iter_mut().for_each(Series::clear);
        (0..ROWS_IN_A_BATCH).take_while(|_| add_row(columns)).count() > 0
    };
    fill_and_take([empty.clone(), empty], fill, |columns| take(columns))
}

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
    pub(crate) fn new(column: Column) -> Self {
        Self { column, numbers: Vec::new(), text: Vec::new(), ends: Vec::new() }
    }

    fn clear(&mut self) {
        self.numbers.clear();
        self.text.clear();
        self.ends.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: &Value) {
        match (cell, self.column.holds) {
            (&Value::Integer(number), _) => self.numbers.push(number as f64),
            (Value::Rate(_) | Value::Real(_), _) => {
                self.numbers.push(cell.to_string().parse().expect("it is written as a number"));
            }
            (Value::Text(text) | Value::Fraction(text), _) => self.push_text(text.as_bytes()),
            (Value::Empty, ColumnType::Text | ColumnType::Fraction) => self.push_text(b""),
            (Value::Empty, _) => self.numbers.push(f64::NAN),
        }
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
impl CellSink for std::slice::IterMut<'_, Series> {
    #[inline(always)]
    fn integer(&mut self, number: Option<i64>) {
        let column = self.next().expect("a row is as wide as its table");
        column.numbers.push(number.map_or(f64::NAN, |number| number as f64));
    }

    #[inline(always)]
    fn text(&mut self, text: &[u8]) {
        self.next().expect("a row is as wide as its table").push_text(text);
    }
}
