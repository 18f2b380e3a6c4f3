//! Tables in aligned columns.

use crate::base::words::{format_count, format_decimal, format_percent};
use crate::table::{Table, Value};
use std::io::{self, Write};

/// Columns are sized on this many rows, so that a table of any length streams.
const ROWS_MEASURED: usize = 2000;

/// A small table for people: headings, and rounded cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    pub fn new(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        Self {
            headings: headings.iter().map(|&heading| heading.to_owned()).collect(),
            rows: rows.into_iter().collect(),
        }
    }

    fn widths(&self) -> Vec<usize> {
        let width = |column: usize| {
            self.lines().map(|line| line[column].chars().count()).max().unwrap_or(0)
        };
        (0..self.headings.len()).map(width).collect()
    }

    fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.headings].into_iter().chain(&self.rows)
    }

    /// Writes the grid indented, and without a last newline.
    pub fn to_text(&self) -> String {
        let widths = self.widths();
        self.lines()
            .map(|line| format!("  {}", align(line, &widths)))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// A cell rounded to `places`, with rates as percentages.
pub(crate) fn readable(value: &Value, places: usize) -> String {
    match *value {
        Value::Integer(number) if number >= 1000 => format_count(number.unsigned_abs()),
        Value::Rate(rate) => format_percent(rate, places),
        Value::Real(number) => format_decimal(number, places),
        _ => value.to_string(),
    }
}

fn align(cells: &[String], widths: &[usize]) -> String {
    let padded: Vec<_> =
        cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}")).collect();
    padded.join("  ").trim_end().to_owned()
}

pub(super) fn write(mut table: Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let cells = |row: &[Value]| row.iter().map(|value| readable(value, 4)).collect::<Vec<_>>();
    let top =
        Grid::new(&table.names, table.rows.by_ref().take(ROWS_MEASURED).map(|row| cells(&row)));
    let widths = top.widths();
    let mut write_line = |line: &[String]| writeln!(out, "{}", align(line, &widths));
    top.lines().try_for_each(|line| write_line(line))?;
    table.try_for_each_batch(|rows| rows.iter().try_for_each(|row| write_line(&cells(row))))
}
