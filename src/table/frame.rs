//! A table column by column, as a data frame wants it.

use super::digits::Decimal;
use super::{CellSink, Column, ColumnType, Rows, Table, Value};

/// The rows in a batch. They are few enough for their memory to be used again.
const ROWS_IN_A_BATCH: usize = 1 << 14;

/// Hands over at least one batch of rows. Another thread of the current rayon pool makes the next meanwhile.
pub(crate) fn in_batches<E>(
    mut table: Table<'_>,
    mut take: impl FnMut(&[Series]) -> Result<(), E>,
) -> Result<(), E> {
    // Two batches take turns, which is far quicker than getting new memory.
    let mut batch = Vec::from_iter(table.columns.iter().copied().map(Series::new));
    let mut next = batch.clone();
    let mut has_rows = true;
    fill(&mut batch, &mut table.rows);
    while has_rows {
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| has_rows = fill(&mut next, &mut table.rows));
            take(&batch)
        })?;
        std::mem::swap(&mut batch, &mut next);
    }
    Ok(())
}

/// Replaces a batch by the next rows, and says whether there were any.
fn fill(batch: &mut [Series], rows: &mut Rows<'_>) -> bool {
    batch.iter_mut().for_each(Series::clear);
    let mut count = 0;
    while count < ROWS_IN_A_BATCH {
        let (of_rules, own) = batch.split_at_mut(rows.section.rule_cells.len());
        if rows.section.next_into(&mut CellSink::Frame(FrameCells(own.iter_mut()))) {
            let mut cells = FrameCells(of_rules.iter_mut());
            rows.section.rule_cells.iter().for_each(|cell| cells.value(cell));
            count += 1;
        } else if !rows.next_section() {
            break;
        }
    }
    count > 0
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
    fn new(column: Column) -> Self {
        Self { column, numbers: Vec::new(), text: Vec::new(), ends: Vec::new() }
    }

    fn clear(&mut self) {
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
pub(crate) struct FrameCells<'a>(std::slice::IterMut<'a, Series>);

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
