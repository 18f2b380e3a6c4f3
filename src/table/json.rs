//! An array of objects, one to a line, with the same digits as the CSV.

use crate::table::{Row, Table, Value};
use std::borrow::Borrow;
use std::io::{self, Write};

pub(super) fn write(table: Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let columns = table.columns().to_vec();
    let mut index = 0;
    write!(out, "[")?;
    table.try_for_each_batch(|rows| {
        rows.iter().try_for_each(|row| {
            index += 1;
            write_item(index == 1, columns.iter().copied().zip(*row), out)
        })
    })?;
    writeln!(out, "\n]")
}

/// Writes rows as an array of objects, with no last newline.
pub(crate) fn write_array(rows: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "[")?;
    rows.enumerate().try_for_each(|(index, row)| write_item(index == 0, row, out))?;
    write!(out, "\n]")
}

fn write_item(
    is_first: bool,
    fields: impl IntoIterator<Item = (&'static str, impl Borrow<Value>)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "{}\n  {{", if is_first { "" } else { "," })?;
    write_fields(fields, out)?;
    write!(out, "}}")
}

/// What goes between the braces of an object.
pub(crate) fn write_fields(
    fields: impl IntoIterator<Item = (&'static str, impl Borrow<Value>)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, (name, value)) in fields.into_iter().enumerate() {
        write!(out, "{}\"{name}\": ", if index == 0 { "" } else { ", " })?;
        match value.borrow() {
            Value::Empty => write!(out, "null")?,
            Value::Text(text) | Value::Fraction(text) => serde_json::to_writer(&mut *out, text)?,
            number => write!(out, "{number}")?,
        }
    }
    Ok(())
}
