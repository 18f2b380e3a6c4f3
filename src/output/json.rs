//! An array of objects, one to a line, with the same digits as the CSV.

use crate::tables::{Table, Value};
use std::io::{self, Write};

pub(super) fn write(table: Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, row) in table.rows.enumerate() {
        write!(out, "{}\n  {{", if index == 0 { "" } else { "," })?;
        for (index, (name, value)) in table.columns.iter().zip(row).enumerate() {
            write!(out, "{}\"{name}\": ", if index == 0 { "" } else { ", " })?;
            match value {
                Value::Empty => write!(out, "null")?,
                Value::Text(text) | Value::Fraction(text) => {
                    serde_json::to_writer(&mut *out, &text)?
                }
                number => write!(out, "{number}")?,
            }
        }
        write!(out, "}}")?;
    }
    writeln!(out, "\n]")
}
