//! Like tables as one sheet of typed cells.

use super::selection::Candidate;
use crate::present::report::NamedRun;
use crate::table::column::SEED;
use crate::table::{Column, ColumnType, Table, Value};
use rust_xlsxwriter::{Format, FormatAlign, Worksheet, XlsxError};

fn number_format(column: Column) -> Option<&'static str> {
    match column.holds {
        _ if column == SEED => Some("0"),
        ColumnType::Integer | ColumnType::OptionalInteger => Some("#,##0"),
        ColumnType::Rate => Some("0.0000%"),
        ColumnType::Real => Some("#,##0.0000"),
        ColumnType::Text | ColumnType::Fraction => None,
    }
}

/// The column that tells the runs of a sheet apart.
const RUN: Column = Column::text("run");

/// Every column that any of the tables has, each after the one that it follows there.
fn join_columns<'a>(tables: impl Iterator<Item = &'a [Column]>) -> Vec<Column> {
    let mut joined = Vec::<Column>::new();
    for columns in tables {
        let mut next = 0;
        for column in columns {
            let place = joined.iter().position(|held| held.name == column.name);
            if place.is_none() {
                joined.insert(next, *column);
            }
            next = place.unwrap_or(next) + 1;
        }
    }
    joined
}

/// The rows of one run's table in the sheet's columns. A rule that it has no column for is at its default.
fn rows_in<'a>(
    columns: &[Column],
    source: &NamedRun,
    table: Table<'a>,
) -> impl Iterator<Item = Vec<Value>> + use<'a> {
    let rules = source.run.experiment.rules[0].game().rules();
    let lacking = |column: &Column| match rules.iter().find(|rule| rule.name == column.name) {
        Some(rule) => (rule.usual)(),
        None if *column == RUN => source.name.clone().into(),
        None => Value::Empty,
    };
    let place_of = |column: &Column| table.columns.iter().position(|own| own.name == column.name);
    let cells = Vec::from_iter(columns.iter().map(|column| (place_of(column), lacking(column))));
    table.rows.map(move |row| {
        let cell = |(place, lacking): &(Option<usize>, Value)| {
            place.map_or(lacking, |place| &row[place]).clone()
        };
        cells.iter().map(cell).collect()
    })
}

/// One sheet for the same table of several runs, which has a column for their names if `names_runs`.
pub(super) fn of_tables(
    alike: &[&Candidate<'_>],
    names_runs: bool,
) -> Result<Worksheet, XlsxError> {
    let tables = alike.iter().filter_map(|chosen| {
        Some((chosen.source, chosen.source.table(chosen.table)?.without_fractions()))
    });
    let tables = Vec::from_iter(tables);
    let mut columns = Vec::from_iter(names_runs.then_some(RUN));
    columns.extend(join_columns(tables.iter().map(|(_, table)| &table.columns[..])));
    let rows = tables.into_iter().flat_map(|(source, table)| rows_in(&columns, source, table));

    let mut sheet = Worksheet::new();
    sheet.set_name(alike[0].sheet_name())?.set_freeze_panes(1, 0)?;
    let heading =
        Format::new().set_bold().set_background_color("#F0F6FC").set_align(FormatAlign::Left);
    sheet.write_row_with_format(0, 0, columns.iter().map(|column| column.name), &heading)?;

    // A format for each cell would take a third of the time of a study.
    for (place, &column) in (0..).zip(&columns) {
        if let Some(code) = number_format(column) {
            sheet.set_column_format(place, &Format::new().set_num_format(code))?;
        }
    }
    let mut widths: Vec<usize> = columns.iter().map(|column| column.name.len() + 4).collect();
    let mut last_row = 0;
    for (row, values) in (1..).zip(rows) {
        for ((column, value), width) in (0..).zip(values).zip(&mut widths) {
            let (number, places) = match value {
                Value::Integer(number) => (number as f64, 0),
                Value::Rate(number) => (number, 8),
                Value::Real(number) => (number, 5),
                Value::Text(text) | Value::Fraction(text) => {
                    *width = (*width).max(text.len() * 5 / 4 + 2);
                    sheet.write_string(row, column, text)?;
                    continue;
                }
                Value::Empty => continue,
            };
            let digits = (number.abs() as u64).max(1).ilog10() as usize + 1;
            *width = (*width).max(digits * 4 / 3 + places + 3);
            sheet.write_number(row, column, number)?;
        }
        last_row = row;
    }
    for (column, width) in (0..).zip(widths) {
        sheet.set_column_width(column, width as f64)?;
    }
    sheet.autofilter(0, 0, last_row, columns.len().saturating_sub(1) as u16)?;
    Ok(sheet)
}
