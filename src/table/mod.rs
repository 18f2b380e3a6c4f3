//! Tallies as tables: named columns, and rows that are made as they are written.

pub(crate) mod column;
mod csv;
mod digits;
mod figures;
pub(crate) mod format;
pub(crate) mod frame;
pub(crate) mod json;
mod rows;
pub(crate) mod saved;
pub(crate) mod series;
mod sink;
pub(crate) mod text;
mod value;

pub(crate) use column::{Cells, Column, ColumnType};
pub use csv::CsvStyle;
pub(crate) use figures::{ExactSource, Figures, outcomes_in};
pub use format::Format;
pub(crate) use rows::Section;
pub(crate) use sink::CellSink;
pub use value::{Row, Value};

use rows::Rows;
use saved::SavedTable;
use std::fmt;

/// One table of a [`Run`](crate::Run), to be read or written. It holds no rows, so it may be of any size.
///
/// Whatever it has to play again, it plays in the current rayon pool.
pub struct Table<'a> {
    pub(crate) columns: Vec<Column>,
    /// The name of each of the columns.
    names: Vec<&'static str>,
    pub(crate) rows: Rows<'a>,
    /// A file that has the same rows as CSV.
    saved: Option<SavedTable>,
    /// The same rows with their fractions left empty, if those are slow to find.
    rows_without_fractions: Option<Rows<'a>>,
}

impl<'a> Table<'a> {
    /// Joins `count` sections, at least one, that have the same columns.
    pub(crate) fn new(
        sections: impl Iterator<Item = Section<'a>> + Send + 'a,
        count: usize,
    ) -> Self {
        Self::of_rows(Rows::new(sections, count))
    }

    fn of_rows(rows: Rows<'a>) -> Self {
        let columns = rows.section.columns.clone();
        let names = columns.iter().map(|column| column.name).collect();
        Self { columns, names, rows, saved: None, rows_without_fractions: None }
    }

    /// Takes its rows from `saved`, if that is given.
    pub(crate) fn read_back(self, saved: Option<SavedTable>) -> Self {
        let Some(saved) = saved else { return self };
        let Ok(for_copying) = saved.try_clone() else { return self };
        let rows = saved.rows_or_else(self.columns.clone(), self.rows);
        Self { saved: Some(for_copying), ..Self::of_rows(Rows::of_values(&self.columns, rows)) }
    }

    /// Fills in the fractions of each row as it is read. `same` is another table of the same rows, for a
    /// reader who is not shown them.
    pub(crate) fn with_fractions(
        self,
        fractions: impl Iterator<Item = Vec<Value>> + Send + 'a,
        same: Self,
    ) -> Self {
        let is_fraction = self.are_fractions();
        let rows = self.rows.zip(fractions).map(move |(mut row, fractions)| {
            let cells = row.iter_mut().zip(&is_fraction).filter(|&(_, &is_fraction)| is_fraction);
            cells.zip(fractions).for_each(|((cell, _), fraction)| *cell = fraction);
            row
        });
        let rows = Rows::of_values(&self.columns, rows);
        Self { rows, rows_without_fractions: Some(same.rows), ..self }
    }

    fn are_fractions(&self) -> Vec<bool> {
        self.columns.iter().map(|column| column.holds == ColumnType::Fraction).collect()
    }

    /// The names of its columns.
    pub fn columns(&self) -> &[&'static str] {
        &self.names
    }

    /// The table's rows, each made when it is asked for.
    pub fn rows(mut self) -> impl Iterator<Item = Row> + 'a {
        std::iter::from_fn(move || self.next_rows().next())
    }

    /// The rows that have not been read yet. Those that are not taken stay in the table.
    pub(crate) fn next_rows(&mut self) -> impl Iterator<Item = Row> {
        let names = &self.names;
        self.rows.by_ref().map(move |cells| names.iter().copied().zip(cells).collect())
    }

    /// The table for a spreadsheet, which would take `1/2` for a date.
    pub(crate) fn without_fractions(mut self) -> Self {
        let is_fraction = self.are_fractions();
        let Some(rows) = self.rows_without_fractions else { return self };
        self.columns.retain(|column| column.holds != ColumnType::Fraction);
        let rows = rows.map(move |row| {
            let kept = row.into_iter().zip(&is_fraction).filter(|&(_, &is_fraction)| !is_fraction);
            kept.map(|(cell, _)| cell).collect()
        });
        Self { saved: self.saved, ..Self::of_rows(Rows::of_values(&self.columns, rows)) }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Table").field("columns", &self.names).finish_non_exhaustive()
    }
}
