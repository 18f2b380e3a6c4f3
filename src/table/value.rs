//! The cells of a table.

use crate::engine::stats::ratio;
use std::fmt;

/// One cell of a [`Table`](crate::Table). It displays as in CSV and JSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A cell that is undefined, or has no meaning in this row.
    Empty,
    /// A count, a setting or a lead.
    Integer(i64),
    /// A share of one.
    Rate(f64),
    /// Any other number, such as a mean.
    Real(f64),
    /// A name, or what a player starts with.
    Text(String),
    /// An exact number such as `1/2`.
    Fraction(String),
}

impl Value {
    pub(crate) fn rate(part: u64, whole: u64) -> Self {
        ratio(part, whole).map(Self::Rate).into()
    }

    pub(crate) fn is_followed_by(&self, next: &Self) -> bool {
        matches!((self, next), (Self::Integer(number), Self::Integer(next)) if number + 1 == *next)
    }

    /// The decimal places with which a rate or a real is written.
    pub(super) fn places(&self) -> u32 {
        match self {
            // A spreadsheet keeps 15 digits. Lengths stay below 10^10, so this is never three places,
            // which a German locale would read as thousands.
            Self::Real(number) if number.abs() < 1e6 => 9,
            Self::Real(_) => 5,
            _ => 12,
        }
    }

    /// The cell as a number, if it is an integer, a rate or a real. No integer is too large for that.
    pub fn as_f64(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Rate(number) | Self::Real(number) => Some(number),
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Integer(number) => number.fmt(out),
            Self::Rate(number) | Self::Real(number) => {
                write!(out, "{number:.0$}", self.places() as usize)
            }
            Self::Text(text) | Self::Fraction(text) => out.write_str(text),
        }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

/// The limits keep every count at 15 digits or fewer.
impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Integer(number as i64)
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// One row, with the names of its columns.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row(Vec<(&'static str, Value)>);

impl Row {
    /// Sets the columns that the row has, and appends the others.
    pub(crate) fn with_cells(
        mut self,
        cells: impl IntoIterator<Item = (&'static str, Value)>,
    ) -> Self {
        for (name, value) in cells {
            match self.0.iter_mut().find(|(held, _)| *held == name) {
                Some((_, held)) => *held = value,
                None => self.0.push((name, value)),
            }
        }
        self
    }

    /// The cell in a column, if the row has that column.
    pub fn get(&self, column: &str) -> Option<&Value> {
        self.0.iter().find(|(held, _)| *held == column).map(|(_, value)| value)
    }

    /// Keeps only the chosen columns, in the order that the row has them.
    pub(crate) fn only(self, columns: &[&str]) -> Self {
        self.into_iter().filter(|(name, _)| columns.contains(name)).collect()
    }

    pub(crate) fn cell(&self, column: &str) -> &Value {
        self.get(column).unwrap_or(&Value::Empty)
    }
}

impl<const N: usize> From<[(&'static str, Value); N]> for Row {
    fn from(cells: [(&'static str, Value); N]) -> Self {
        Self(cells.into())
    }
}

impl FromIterator<(&'static str, Value)> for Row {
    fn from_iter<I: IntoIterator<Item = (&'static str, Value)>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}

impl IntoIterator for Row {
    type Item = (&'static str, Value);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
