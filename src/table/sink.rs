//! Where the cells of a row go. A long table fills its rows cell by cell, without making a [`Value`] of each.

use super::Value;
use super::csv::CsvCells;
use super::json::JsonCells;
use super::series::FrameCells;

/// Takes the cells of one row, from left to right.
pub(crate) enum CellSink<'a> {
    Values(&'a mut Vec<Value>),
    Csv(CsvCells<'a>),
    Json(JsonCells<'a>),
    Frame(FrameCells<'a>),
}

impl CellSink<'_> {
    pub fn value(&mut self, value: Value) {
        match self {
            Self::Values(row) => row.push(value),
            Self::Csv(row) => row.value(&value),
            Self::Json(row) => row.value(&value),
            Self::Frame(row) => row.value(&value),
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, number: i64) {
        match self {
            Self::Values(row) => row.push(number.into()),
            Self::Csv(row) => row.integer(number),
            Self::Json(row) => row.integer(number),
            Self::Frame(row) => row.integer(number),
        }
    }

    #[inline(always)]
    pub fn count(&mut self, count: Option<u64>) {
        match (self, count) {
            (Self::Csv(row), _) => row.count(count),
            (sink, Some(count)) => sink.integer(count as i64),
            (sink, None) => sink.value(Value::Empty),
        }
    }

    /// Takes a text that is ASCII, with nothing that CSV would quote or JSON escape.
    #[inline(always)]
    pub fn plain_text(&mut self, text: &[u8]) {
        match self {
            Self::Values(row) => row.push(str::from_utf8(text).ok().into()),
            Self::Csv(row) => row.plain_text(text),
            Self::Json(row) => row.plain_text(text),
            Self::Frame(row) => row.plain_text(text),
        }
    }
}
