//! Tallies as tables: named columns, and rows that are made as they are written.

pub(crate) mod column;
mod csv;
mod figures;
pub(crate) mod format;
pub(crate) mod frame;
pub(crate) mod json;
mod pipeline;
pub(crate) mod saved;
pub(crate) mod text;
mod value;

pub(crate) use column::{Cells, Column, ColumnType};
pub use csv::CsvStyle;
pub(crate) use figures::{ExactSource, Figures, outcomes_in};
pub use format::Format;
pub(crate) use value::CellSink;
pub use value::{Row, Value};

use crate::base::task;
use crate::engine::stats::ratio;
use std::fmt;
use std::io::{self, Write};

const ROWS_BETWEEN_REPORTS: u64 = 1024;
const ROWS_IN_A_BATCH: usize = 1024;

type Rows<'a> = Box<dyn Iterator<Item = Vec<Value>> + Send + 'a>;

/// The rows of a table for one combination of rules, without the rule columns.
pub(crate) struct Section<'a> {
    columns: Vec<Column>,
    rows: Rows<'a>,
    /// The number of rows, where they may be very many and it is known.
    expected_rows: Option<u64>,
}

impl<'a> Section<'a> {
    pub fn new(columns: &[Column], rows: impl Iterator<Item = Vec<Value>> + Send + 'a) -> Self {
        Self { columns: columns.to_vec(), rows: Box::new(rows), expected_rows: None }
    }

    /// A section of a single row.
    pub fn of_row(cells: Cells) -> Self {
        Self::new(&cells.columns(), [cells.into_values()].into_iter())
    }

    pub fn with_expected_rows(self, rows: u64) -> Self {
        Self { expected_rows: Some(rows), ..self }
    }

    /// The section's rows, which report how far the table has come if this is its `index`th of `count`
    /// sections.
    fn rows_with_progress(self, index: usize, count: usize) -> impl Iterator<Item = Vec<Value>> {
        task::begin_part(index, count);
        self.rows.zip(0u64..).map(move |(row, number)| {
            debug_assert!(fits(&row, &self.columns), "{row:?} does not fit {:?}", self.columns);
            if number % ROWS_BETWEEN_REPORTS == 0 {
                let fraction = self.expected_rows.and_then(|rows| ratio(number, rows));
                fraction.map_or_else(task::checkpoint, task::advance);
            }
            row
        })
    }

    /// Puts a column before the others that numbers the rows from 1.
    pub fn numbered(self, column: Column) -> Self {
        let rows = (1u64..).zip(self.rows).map(|(number, row)| [vec![number.into()], row].concat());
        Self { columns: [vec![column], self.columns].concat(), rows: Box::new(rows), ..self }
    }

    /// Puts the same cells before every row.
    pub fn with_rule_cells(self, cells: Cells) -> Self {
        let mut columns = cells.columns();
        let cells = cells.into_values();
        columns.extend(self.columns);
        let rows = self.rows.map(move |mut own| {
            let mut row = Vec::with_capacity(cells.len() + own.len());
            row.extend_from_slice(&cells);
            row.append(&mut own);
            row
        });
        Self { columns, rows: Box::new(rows), ..self }
    }
}

/// Whether a row has one cell of the declared type for each column.
fn fits(row: &[Value], columns: &[Column]) -> bool {
    row.len() == columns.len() && columns.iter().zip(row).all(|(column, cell)| column.accepts(cell))
}

/// One table of a [`Run`](crate::Run), to be read or written. It holds no rows, so it may be of any size.
///
/// Whatever it has to play again, it plays in the current rayon pool.
pub struct Table<'a> {
    pub(crate) columns: Vec<Column>,
    /// The name of each of the columns.
    names: Vec<&'static str>,
    pub(crate) rows: Rows<'a>,
    quick_csv: Option<QuickCsv<'a>>,
    /// The same rows with their fractions left empty, if those are slow to find.
    rows_without_fractions: Option<Rows<'a>>,
}

/// A way to a table's CSV that makes no cells.
struct QuickCsv<'a> {
    /// The one style that it can write, unless it can write any.
    only_in: Option<CsvStyle>,
    write: CsvRows<'a>,
}

/// Writes all the rows of a table, and returns their number.
type CsvRows<'a> = Box<dyn FnOnce(CsvStyle, &mut dyn Write) -> io::Result<u64> + Send + 'a>;

impl<'a> Table<'a> {
    /// Joins `count` sections, at least one, that have the same columns.
    pub(crate) fn new(
        mut sections: impl Iterator<Item = Section<'a>> + Send + 'a,
        count: usize,
    ) -> Self {
        let first = sections.next().expect("a run has at least one combination");
        let columns = first.columns.clone();
        let sections = [first].into_iter().chain(sections).enumerate();
        let rows =
            sections.flat_map(move |(index, section)| section.rows_with_progress(index, count));
        Self::of_rows(columns, Box::new(rows))
    }

    fn of_rows(columns: Vec<Column>, rows: Rows<'a>) -> Self {
        let names = columns.iter().map(|column| column.name).collect();
        Self { columns, names, rows, quick_csv: None, rows_without_fractions: None }
    }

    /// Gives it a quicker way to the same CSV.
    pub(crate) fn with_csv(
        self,
        write: impl FnOnce(CsvStyle, &mut dyn Write) -> io::Result<u64> + Send + 'a,
    ) -> Self {
        Self { quick_csv: Some(QuickCsv { only_in: None, write: Box::new(write) }), ..self }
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
        Self { rows: Box::new(rows), rows_without_fractions: Some(same.rows), ..self }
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

    /// Hands over its rows in batches. Another thread of the current rayon pool makes the next meanwhile.
    pub(crate) fn try_for_each_batch<E>(
        mut self,
        mut take: impl FnMut(&[&[Value]]) -> Result<(), E>,
    ) -> Result<(), E> {
        // Memory is slow to free on another thread, so a batch is flat, and is emptied where it is filled.
        let fill = |cells: &mut Vec<Value>| {
            cells.clear();
            for mut row in self.rows.by_ref().take(ROWS_IN_A_BATCH) {
                cells.append(&mut row);
            }
            !cells.is_empty()
        };
        let width = self.columns.len();
        let take_rows = |cells: &Vec<Value>| take(&cells.chunks(width).collect::<Vec<_>>());
        pipeline::fill_and_take(Default::default(), fill, take_rows)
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
        Self { quick_csv: self.quick_csv, ..Self::of_rows(self.columns, Box::new(rows)) }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Table").field("columns", &self.names).finish_non_exhaustive()
    }
}
