//! Objects of JSON, one to a line, with the same digits as the CSV.

use super::digits::{Decimal, push_integer};
use super::{Row, Value};
use std::io::{self, Write};

/// What stands before the cell of each column, like `, "rounds": `.
pub(super) fn keys<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let key = |(index, name)| format!("{}\"{name}\": ", if index == 0 { "" } else { ", " });
    names.into_iter().enumerate().map(key).collect()
}

/// Adds cells to an object, each after its key.
pub(crate) struct JsonCells<'a> {
    pub text: &'a mut Vec<u8>,
    pub keys: std::slice::Iter<'a, String>,
}

impl JsonCells<'_> {
    pub fn value(&mut self, value: &Value) {
        self.start_cell();
        match value {
            Value::Empty => self.text.extend_from_slice(b"null"),
            &Value::Integer(number) => push_integer(self.text, number),
            &Value::Rate(number) | &Value::Real(number) => {
                Decimal::new(number, value.places()).push_to(self.text, b'.');
            }
            Value::Text(text) | Value::Fraction(text) => {
                serde_json::to_writer(&mut *self.text, text).expect("a vector takes any bytes");
            }
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, number: i64) {
        self.start_cell();
        push_integer(self.text, number);
    }

    #[inline(always)]
    pub fn plain_text(&mut self, text: &[u8]) {
        self.start_cell();
        self.text.push(b'"');
        self.text.extend_from_slice(text);
        self.text.push(b'"');
    }

    #[inline(always)]
    fn start_cell(&mut self) {
        let key = self.keys.next().expect("a row is as wide as its table");
        self.text.extend_from_slice(key.as_bytes());
    }
}

/// Writes rows as an array of objects, with no last newline.
pub(crate) fn write_array(rows: impl Iterator<Item = Row>, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "[")?;
    for (index, row) in rows.enumerate() {
        write!(out, "{}\n  {{", if index == 0 { "" } else { "," })?;
        write_fields(row, out)?;
        write!(out, "}}")?;
    }
    write!(out, "\n]")
}

/// Writes what goes between the braces of an object.
pub(crate) fn write_fields(row: Row, out: &mut dyn Write) -> io::Result<()> {
    let (names, values): (Vec<_>, Vec<_>) = row.into_iter().unzip();
    let keys = keys(names);
    let mut text = Vec::new();
    let mut cells = JsonCells { text: &mut text, keys: keys.iter() };
    values.iter().for_each(|value| cells.value(value));
    out.write_all(&text)
}
