//! The rows of a table, section after section, each made when it is asked for.

use super::{CellSink, Cells, Column, Value};
use crate::base::task;
use crate::engine::stats::ratio;

const ROWS_BETWEEN_REPORTS: u64 = 1024;

/// Gives a sink the next row's cells, and says whether there was one.
type NextRow<'a> = Box<dyn FnMut(&mut CellSink<'_>) -> bool + Send + 'a>;

/// The rows of a table for one combination of rules.
pub(crate) struct Section<'a> {
    pub(super) columns: Vec<Column>,
    /// The first cells of every row, which `next_row` leaves out.
    pub(super) rule_cells: Vec<Value>,
    next_row: NextRow<'a>,
    rows_made: u64,
    /// The number of rows, where they may be very many and it is known.
    expected_rows: Option<u64>,
}

impl<'a> Section<'a> {
    pub fn new(columns: &[Column], mut rows: impl Iterator<Item = Vec<Value>> + Send + 'a) -> Self {
        let declared = columns.to_vec();
        Self::cell_by_cell(columns, None, move |sink| {
            let Some(row) = rows.next() else { return false };
            debug_assert!(fits(&row, &declared), "{row:?} does not fit {declared:?}");
            row.into_iter().for_each(|value| sink.value(value));
            true
        })
    }

    /// Makes a section that may have very many rows.
    pub fn cell_by_cell(
        columns: &[Column],
        expected_rows: Option<u64>,
        next_row: impl FnMut(&mut CellSink<'_>) -> bool + Send + 'a,
    ) -> Self {
        Self {
            columns: columns.to_vec(),
            rule_cells: Vec::new(),
            next_row: Box::new(next_row),
            rows_made: 0,
            expected_rows,
        }
    }

    /// A section of a single row.
    pub fn of_row(cells: Cells) -> Self {
        Self::new(&cells.columns(), [cells.into_values()].into_iter())
    }

    /// Puts the same cells before every row.
    pub fn with_rule_cells(self, cells: Cells) -> Self {
        let columns = [cells.columns(), self.columns].concat();
        Self { columns, rule_cells: cells.into_values(), ..self }
    }

    /// Gives `sink` the next row without its rule cells, and says whether there was one.
    #[inline]
    pub(super) fn next_into(&mut self, sink: &mut CellSink<'_>) -> bool {
        if self.rows_made.is_multiple_of(ROWS_BETWEEN_REPORTS) {
            let fraction = self.expected_rows.and_then(|rows| ratio(self.rows_made, rows));
            fraction.map_or_else(task::checkpoint, task::advance);
        }
        self.rows_made += 1;
        (self.next_row)(sink)
    }
}

/// Whether a row has one cell of the declared type for each column.
fn fits(row: &[Value], columns: &[Column]) -> bool {
    row.len() == columns.len() && columns.iter().zip(row).all(|(column, cell)| column.accepts(cell))
}

/// The rows that a table has left.
pub(crate) struct Rows<'a> {
    pub(super) section: Section<'a>,
    later_sections: Box<dyn Iterator<Item = Section<'a>> + Send + 'a>,
}

impl<'a> Rows<'a> {
    /// Joins `count` sections, at least one, that have the same columns.
    pub(super) fn new(
        sections: impl Iterator<Item = Section<'a>> + Send + 'a,
        count: usize,
    ) -> Self {
        let mut sections = sections.enumerate().map(move |(index, section)| {
            task::begin_part(index, count);
            section
        });
        let section = sections.next().expect("a run has at least one combination");
        Self { section, later_sections: Box::new(sections) }
    }

    pub(super) fn of_values(
        columns: &[Column],
        rows: impl Iterator<Item = Vec<Value>> + Send + 'a,
    ) -> Self {
        Self { section: Section::new(columns, rows), later_sections: Box::new(std::iter::empty()) }
    }

    /// Moves on to the next section, and says whether there was one.
    pub(super) fn next_section(&mut self) -> bool {
        self.later_sections.next().map(|next| self.section = next).is_some()
    }
}

impl Iterator for Rows<'_> {
    type Item = Vec<Value>;

    fn next(&mut self) -> Option<Vec<Value>> {
        loop {
            let mut row = Vec::with_capacity(self.section.columns.len());
            row.extend_from_slice(&self.section.rule_cells);
            if self.section.next_into(&mut CellSink::Values(&mut row)) {
                return Some(row);
            }
            self.next_section().then_some(())?;
        }
    }
}
