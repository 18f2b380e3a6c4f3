//! Tables in aligned columns.

use crate::base::words::{format_count, format_decimal, format_percent};
use crate::table::{Table, Value};
use std::io::{self, Write};

/// Columns are sized on this many rows, so that a table of any length streams.
const ROWS_MEASURED: usize = 20_000;
/// Fewer are measured if their texts are long, as the rolls of a long game are.
const LETTERS_MEASURED: usize = 4_000_000;

pub(crate) const TERMINAL_WIDTH: usize = 80;
/// The spaces between two columns.
const GAP: usize = 2;

/// A small table for people: headings, and rounded cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct SmallTable {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl SmallTable {
    /// Writes the small table indented, and without a last newline. Its headings take two lines if one is too wide.
    pub fn to_text(&self) -> String {
        let one_line = self.under(std::slice::from_ref(&self.headings));
        if one_line.lines().all(|line| line.chars().count() <= TERMINAL_WIDTH) {
            return one_line;
        }
        let halves =
            self.headings.iter().map(|words| words.rsplit_once(' ').unwrap_or(("", words)));
        let (above, below) =
            halves.map(|(above, below)| (above.to_owned(), below.to_owned())).unzip();
        self.under(&[above, below])
    }

    fn under(&self, headings: &[Vec<String>]) -> String {
        let lines = || headings.iter().chain(&self.rows);
        let widths = widths_of(lines());
        Vec::from_iter(lines().map(|line| format!("  {}", align(line, &widths)))).join("\n")
    }
}

/// A cell rounded to `places`, with rates as percentages.
pub(crate) fn readable(value: &Value, places: usize) -> String {
    match *value {
        Value::Integer(number) if number >= 1000 => format_count(number.unsigned_abs()),
        Value::Integer(number) => itoa::Buffer::new().format(number).to_owned(),
        Value::Text(ref text) => text.clone(),
        Value::Rate(rate) => format_percent(rate, places),
        Value::Real(number) => format_decimal(number, places),
        _ => value.to_string(),
    }
}

/// The widest cell in each column of some lines.
fn widths_of(lines: impl Iterator<Item = impl AsRef<[String]>>) -> Vec<usize> {
    let mut widths = Vec::new();
    for line in lines {
        widths.resize(line.as_ref().len(), 0);
        for (width, cell) in widths.iter_mut().zip(line.as_ref()) {
            *width = cell.chars().count().max(*width);
        }
    }
    widths
}

fn align(cells: &[String], widths: &[usize]) -> String {
    let mut line = String::with_capacity(widths.iter().map(|width| width + GAP).sum());
    for (index, (cell, width)) in cells.iter().zip(widths).enumerate() {
        // A format's own padding stops at 65,535, and the rolls of a game can be longer.
        let spaces = width.saturating_sub(cell.chars().count()) + if index == 0 { 0 } else { GAP };
        line.extend(std::iter::repeat_n(' ', spaces));
        line.push_str(cell);
    }
    line.truncate(line.trim_end().len());
    line
}

/// A heading, and how its cell is made from a row.
pub(crate) struct TextColumn {
    heading: String,
    cell: MakeCell,
}

type MakeCell = Box<dyn Fn(&[Value]) -> String>;

impl TextColumn {
    pub fn new(heading: &str, cell: impl Fn(&[Value]) -> String + 'static) -> Self {
        Self { heading: heading.into(), cell: Box::new(cell) }
    }
}

/// Writes every column, under its name.
pub(super) fn write(table: Table<'_>, out: &mut dyn Write) -> io::Result<u64> {
    let column =
        |(index, name): (usize, &&str)| TextColumn::new(name, move |row| readable(&row[index], 4));
    let columns = Vec::from_iter(table.names.iter().enumerate().map(column));
    write_columns(table, &columns, out)
}

/// Writes some columns, and returns the number of rows.
pub(crate) fn write_columns(
    mut table: Table<'_>,
    columns: &[TextColumn],
    out: &mut dyn Write,
) -> io::Result<u64> {
    let cells = |row: &[Value]| Vec::from_iter(columns.iter().map(|column| (column.cell)(row)));
    let mut top = vec![Vec::from_iter(columns.iter().map(|column| column.heading.clone()))];
    let mut letters = 0;
    while top.len() <= ROWS_MEASURED
        && letters <= LETTERS_MEASURED
        && let Some(row) = table.rows.next()
    {
        let line = cells(&row);
        letters += line.iter().map(String::len).sum::<usize>();
        top.push(line);
    }
    let widths = widths_of(top.iter());
    let mut lines = 0;
    for line in top.into_iter().chain(table.rows.map(|row| cells(&row))) {
        writeln!(out, "{}", align(&line, &widths))?;
        lines += 1;
    }
    Ok(lines - 1)
}
