//! Chooses the tables that get a sheet.
//!
//! A workbook is built in memory, at some 200 bytes for each cell, so it has room for only so many.
//! The shortest tables go in first.

use crate::base::task;
use crate::games::TableName;
use crate::present::report::{Collection, NamedRun};
use crate::table::{Table, Value};

/// The cells that all the tables together may fill.
const MOST_CELLS: usize = 500_000;

/// A long text takes the memory of one more cell for so many of its letters.
const LETTERS_IN_A_CELL: usize = 32;

/// Why a table has no sheet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Omission {
    TooLong,
    /// The table's file cannot be read back, and its games would take long to play again.
    NotSaved,
}

impl Omission {
    /// The words that follow "left out".
    pub fn reason(self) -> &'static str {
        match self {
            Self::TooLong => "for its length",
            Self::NotSaved => "since its games would have to be played again",
        }
    }
}

/// One table of one run.
pub(super) struct Candidate<'a> {
    pub source: &'a NamedRun,
    pub table: TableName,
    pub omission: Option<Omission>,
    cells: usize,
}

/// Every table of the runs, in their order.
pub(super) fn choose(collection: &Collection) -> Vec<Candidate<'_>> {
    task::begin("Measuring the tables".into());
    let mut candidates = Vec::new();
    for source in &collection.runs {
        for table in source.run.stored_tables() {
            let cells = source.table(table).map(count_cells);
            let omission = cells.is_none().then_some(Omission::NotSaved);
            candidates.push(Candidate { source, table, omission, cells: cells.unwrap_or(0) });
        }
    }
    let mut shortest_first: Vec<&mut Candidate<'_>> = candidates.iter_mut().collect();
    shortest_first.sort_by_key(|candidate| candidate.cells);
    let mut total = 0;
    for candidate in shortest_first {
        total += candidate.cells;
        if total > MOST_CELLS {
            candidate.omission = Some(Omission::TooLong);
        }
    }
    candidates
}

/// Counts the cells that a table fills, but stops once they are too many.
fn count_cells(table: Table<'_>) -> usize {
    let weight = |cell: &Value| match cell {
        Value::Empty | Value::Fraction(_) => 0,
        Value::Text(text) => 1 + text.len() / LETTERS_IN_A_CELL,
        _ => 1,
    };
    let mut cells = 0;
    for row in table.rows {
        cells += row.iter().map(weight).sum::<usize>();
        if cells > MOST_CELLS {
            break;
        }
    }
    cells
}
