//! An array of objects, one to a line, with the same digits as the CSV.

use crate::tables::{Row, Value};
use std::io::{self, Write};

/// With no last newline.
pub(crate) fn write_array(rows: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, row) in rows.enumerate() {
        write!(out, "{}\n  {{", if index == 0 { "" } else { "," })?;
        write_fields(row, out)?;
        write!(out, "}}")?;
    }
    write!(out, "\n]")
}

/// What goes between the braces of an object.
pub(crate) fn write_fields(row: Row, out: &mut dyn Write) -> io::Result<()> {
    for (index, (name, value)) in row.into_iter().enumerate() {
        write!(out, "{}\"{name}\": ", if index == 0 { "" } else { ", " })?;
        match value {
            Value::Empty => write!(out, "null")?,
            Value::Text(text) | Value::Fraction(text) => serde_json::to_writer(&mut *out, &text)?,
            number => write!(out, "{number}")?,
        }
    }
    Ok(())
}
