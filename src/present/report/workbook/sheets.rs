//! A table as a sheet of typed cells.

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

pub(super) fn of_table(table: Table<'_>, sheet_name: &str) -> Result<Worksheet, XlsxError> {
    let Table { columns, rows, .. } = table.without_fractions();
    let mut sheet = Worksheet::new();
    sheet.set_name(sheet_name)?.set_freeze_panes(1, 0)?;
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
    sheet.autofilter(0, 0, last_row, columns.len() as u16 - 1)?;
    Ok(sheet)
}
