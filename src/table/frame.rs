//! A table column by column, as a data frame wants it.

use super::{Sink, Value};

/// Few enough that their memory is used again, which is far quicker than getting more.
const ROWS_IN_A_BATCH: usize = 1 << 14;

/// Adds the next row to some columns, and says whether there was one.
pub(crate) type AddRow<'a> = Box<dyn FnMut(&mut [Series]) -> bool + Send + 'a>;

/// Hands over at least one batch of rows. Another thread of the current rayon pool makes the next meanwhile.
pub(crate) fn in_batches<E>(
    empty: Vec<Series>,
    mut add_row: AddRow<'_>,
    mut take: impl FnMut(&[Series]) -> Result<(), E>,
) -> Result<(), E> {
    let mut fill = |columns: &mut [Series]| {
        columns.iter_mut().for_each(Series::clear);
        (0..ROWS_IN_A_BATCH).take_while(|_| add_row(columns)).count()
    };
    let (mut batch, mut next, mut next_rows) = (empty.clone(), empty, 1);
    fill(&mut batch);
    while next_rows > 0 {
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| next_rows = fill(&mut next));
            take(&batch)
        })?;
        std::mem::swap(&mut batch, &mut next);
    }
    Ok(())
}

/// What a column holds in every run, whether or not it has anything in this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum ColumnType {
    /// Counts, settings and leads.
    Integer,
    /// Rates and means.
    Real,
    /// Names, and what a player starts with.
    Text,
    /// Exact numbers, as text.
    Fraction,
}

impl ColumnType {
    /// Of any column but a rule's, from the words of its name.
    pub(crate) fn of(column: &str) -> Self {
        let (first, last) = (column.split('_').next(), column.rsplit('_').next());
        match (first.unwrap_or_default(), last.unwrap_or_default()) {
            (_, "exact") => Self::Fraction,
            (_, "method" | "verdict" | "kind" | "outcome" | "army" | "hand" | "rolls")
            | ("game", _) => Self::Text,
            ("mean" | "sd" | "exact" | "share" | "cumulative" | "tail" | "threshold", _)
            | (_, "rate" | "low" | "high" | "z" | "chance") => Self::Real,
            _ => Self::Integer,
        }
    }
}

/// Some cells of one column.
#[derive(Clone)]
pub struct Series {
    /// As in CSV.
    pub name: &'static str,
    /// Which of the two kinds of cell it has, and what they mean.
    pub holds: ColumnType,
    /// To the digits that are written, and NaN where empty. No integer is too large for that.
    pub numbers: Vec<f64>,
    /// All the texts in a row, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Series {
    pub(crate) fn new(name: &'static str, holds: ColumnType) -> Self {
        Self { name, holds, numbers: Vec::new(), text: Vec::new(), ends: Vec::new() }
    }

    fn clear(&mut self) {
        self.numbers.clear();
        self.text.clear();
        self.ends.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: &Value) {
        match (self.holds, cell) {
            (ColumnType::Integer, &Value::Integer(number)) => self.numbers.push(number as f64),
            (ColumnType::Integer | ColumnType::Real, Value::Empty) => self.numbers.push(f64::NAN),
            (ColumnType::Real, Value::Rate(_) | Value::Real(_)) => {
                self.numbers.push(cell.to_string().parse().expect("it is written as a number"));
            }
            (ColumnType::Text | ColumnType::Fraction, Value::Empty) => self.push_text(b""),
            (ColumnType::Text, Value::Text(text))
            | (ColumnType::Fraction, Value::Fraction(text)) => {
                self.push_text(text.as_bytes());
            }
            _ => unreachable!("{} holds {cell:?}", self.name),
        }
    }

    #[inline]
    fn push_text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
        self.ends.push(self.text.len());
    }

    /// Of a column of text or fractions.
    pub fn texts(&self) -> impl ExactSizeIterator<Item = Option<&str>> {
        let (all, mut start) = (str::from_utf8(&self.text).expect("it was text"), 0);
        let texts = self.ends.iter().map(move |&end| &all[std::mem::replace(&mut start, end)..end]);
        texts.map(|text| Some(text).filter(|text| !text.is_empty()))
    }
}

/// Gives each of some columns a cell.
impl Sink for std::slice::IterMut<'_, Series> {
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
