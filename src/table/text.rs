//! Tables in aligned columns.

use crate::base::words::{format_count, format_decimal, format_percent, wrap_for_terminal};
use crate::table::{Table, Value};
use std::io::{self, Write};

/// Columns are sized on this many rows, so that a table of any length streams. Of a longer table no
/// column is left out, since a later row might differ.
const ROWS_MEASURED: usize = 20_000;
/// Fewer are measured if their texts are long, as the rolls of a long game are.
const LETTERS_MEASURED: usize = 4_000_000;

const MOST_WIDTH: usize = 100;
const GAP: &str = "  ";

/// The decimal places, and whether names take two lines. The first layout that fits is taken.
const LAYOUTS: [(usize, bool); 3] = [(4, false), (4, true), (2, true)];

/// A small table for people: headings, and rounded cells.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Grid {
    fn lines(&self) -> impl Iterator<Item = &Vec<String>> {
        [&self.headings].into_iter().chain(&self.rows)
    }

    /// Writes the grid indented, and without a last newline.
    pub fn to_text(&self) -> String {
        let widths = widths_of(self.lines());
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
    // A format's own padding stops at 65,535, and the rolls of a game can be longer.
    let pad = |(cell, width): (&String, &usize)| {
        " ".repeat(width.saturating_sub(cell.chars().count())) + cell
    };
    let padded = Vec::from_iter(cells.iter().zip(widths).map(pad));
    padded.join(GAP).trim_end().to_owned()
}

pub(super) fn write(mut table: Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (top, is_whole) = read_top(&mut table);
    let all = 0..table.names.len();
    let (left_out, columns): (Vec<usize>, Vec<usize>) =
        all.partition(|&column| is_whole && says_nothing(&top, column));
    let names = Vec::from_iter(columns.iter().map(|&column| table.names[column]));

    let mut layouts = LAYOUTS.iter().map(|&(places, is_stacked)| {
        let headings = heading_lines(&names, is_stacked);
        let lines =
            headings.iter().cloned().chain(top.iter().map(|row| cells(row, &columns, places)));
        (places, widths_of(lines), headings)
    });
    let fits = |(_, widths, _): &(_, Vec<usize>, _)| {
        widths.iter().map(|width| width + GAP.len()).sum::<usize>() <= MOST_WIDTH + GAP.len()
    };
    let first = layouts.next().expect("there are several layouts");
    let (places, widths, headings) =
        layouts.fold(first, |kept, next| if fits(&kept) { kept } else { next });

    for line in &headings {
        writeln!(out, "{}", align(line, &widths))?;
    }
    let mut write_rows = |rows: &[&[Value]]| {
        rows.iter()
            .try_for_each(|row| writeln!(out, "{}", align(&cells(row, &columns, places), &widths)))
    };
    write_rows(&Vec::from_iter(top.iter().map(Vec::as_slice)))?;
    let small_print = small_print(&table.names, &top, &left_out);
    table.try_for_each_batch(write_rows)?;
    out.write_all(small_print.as_bytes())
}

/// Reads the rows that the columns are sized on, and says whether they are all.
fn read_top(table: &mut Table<'_>) -> (Vec<Vec<Value>>, bool) {
    let mut top = Vec::new();
    let mut letters = 0;
    for row in table.rows.by_ref() {
        let texts =
            row.iter().map(|cell| if let Value::Text(text) = cell { text.len() } else { 0 });
        letters += texts.sum::<usize>();
        top.push(row);
        if top.len() > ROWS_MEASURED || letters > LETTERS_MEASURED {
            return (top, false);
        }
    }
    (top, true)
}

/// Whether a column is the same in every row. Of a single row, only what is empty or 0 says nothing.
fn says_nothing(rows: &[Vec<Value>], column: usize) -> bool {
    match rows {
        [] => false,
        [only] => matches!(only[column], Value::Empty | Value::Integer(0)),
        [first, others @ ..] => others.iter().all(|row| row[column] == first[column]),
    }
}

fn cells(row: &[Value], columns: &[usize], places: usize) -> Vec<String> {
    columns.iter().map(|&column| readable(&row[column], places)).collect()
}

/// The names in one line, or in two with each broken after its last `_`.
fn heading_lines(names: &[&str], is_stacked: bool) -> Vec<Vec<String>> {
    let halves = names.iter().map(|name| {
        let cut = name.rfind('_').filter(|_| is_stacked).map_or(0, |place| place + 1);
        (name[..cut].to_owned(), name[cut..].to_owned())
    });
    let (above, below) = halves.unzip();
    if is_stacked { vec![above, below] } else { vec![below] }
}

/// Gives the columns that were left out, after a blank line.
fn small_print(names: &[&str], rows: &[Vec<Value>], left_out: &[usize]) -> String {
    let (empty, same): (Vec<usize>, Vec<usize>) =
        left_out.iter().partition(|&&column| rows[0][column] == Value::Empty);
    let same =
        same.iter().map(|&column| format!("{} {}", names[column], readable(&rows[0][column], 4)));
    let empty = empty.iter().map(|&column| names[column].to_owned());
    let lists = [("In every row", Vec::from_iter(same)), ("Empty", Vec::from_iter(empty))];
    let lists = lists.iter().filter(|(_, items)| !items.is_empty());
    let sentences =
        Vec::from_iter(lists.map(|(label, items)| format!("{label}: {}.", items.join(", "))));
    if sentences.is_empty() {
        String::new()
    } else {
        wrap_for_terminal(&format!("\n{}", sentences.join(" ")))
    }
}
