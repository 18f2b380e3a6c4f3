//! Chooses the tables that get a sheet.
//!
//! A workbook is built in memory, at some 200 bytes for each cell, so it has room for only so many.
//! The shortest tables go in first. Among several runs, a long table that nobody asked for would only
//! bury the others.

use crate::base::task;
use crate::games::TableName;
use crate::present::report::{Collection, NamedRun};
use crate::table::{Table, Value};

/// The cells that all the tables together may fill.
const MOST_CELLS: usize = 500_000;

/// Among several runs, a table with more rows needs to have been asked for.
const MOST_ROWS_UNASKED: usize = 1024;

/// A long text takes the memory of one more cell for so many of its letters.
const LETTERS_IN_A_CELL: usize = 32;

/// Excel's limit.
const MOST_LETTERS_IN_A_CELL: usize = 32_767;

/// Why a table has no sheet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Omission {
    TooLong,
    LongAndUnasked,
    LongCell,
    /// The table's file cannot be read back, and its games would take long to play again.
    NotSaved,
}

impl Omission {
    /// The words that follow "left out".
    pub fn reason(self) -> &'static str {
        match self {
            Self::TooLong | Self::LongAndUnasked => "for its length",
            Self::LongCell => "since a cell is too long for Excel",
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

impl Candidate<'_> {
    /// The sheet that it shares with the same table of the game's other runs, like `Coin War by-lead`.
    pub fn sheet_name(&self) -> String {
        format!("{} {}", self.source.run.experiment.terms().title, self.table)
    }
}

/// Every table of the runs, in their order.
pub(super) fn choose(collection: &Collection) -> Vec<Candidate<'_>> {
    task::begin("Measuring the tables".into());
    let mut candidates = Vec::new();
    for source in &collection.runs {
        for table in source.run.stored_tables() {
            let is_wanted =
                collection.runs.len() == 1 || table.is_on_request() || table == TableName::Summary;
            let most_rows = if is_wanted { usize::MAX } else { MOST_ROWS_UNASKED };
            let cells = source.table(table).ok_or(Omission::NotSaved);
            let cells = cells.and_then(|table| count_cells(table, most_rows));
            candidates.push(Candidate {
                source,
                table,
                omission: cells.err(),
                cells: cells.unwrap_or(0),
            });
        }
    }
    let mut shortest_first: Vec<&mut Candidate<'_>> = candidates.iter_mut().collect();
    shortest_first.sort_by_cached_key(|candidate| candidate.cells);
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
fn count_cells(table: Table<'_>, most_rows: usize) -> Result<usize, Omission> {
    let weight = |cell: &Value| match cell {
        Value::Empty | Value::Fraction(_) => 0,
        Value::Text(text) => 1 + text.len() / LETTERS_IN_A_CELL,
        _ => 1,
    };
    let mut cells = 0;
    for (rows_before, row) in table.rows.enumerate() {
        if rows_before == most_rows {
            return Err(Omission::LongAndUnasked);
        }
        if row
            .iter()
            .any(|cell| matches!(cell, Value::Text(text) if text.len() > MOST_LETTERS_IN_A_CELL))
        {
            return Err(Omission::LongCell);
        }
        cells += row.iter().map(weight).sum::<usize>();
        if cells > MOST_CELLS {
            break;
        }
    }
    Ok(cells)
}
