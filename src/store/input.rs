//! The text that sets a game up, from a file or a pipe.

use crate::base::message::{Kind, Message, require};
use std::io::{self, Read};

const MOST_BYTES: u64 = 1 << 20;

/// Reads a file or a pipe, and parses its text. `parse` names the place of a problem.
pub(crate) fn read_input<T>(
    source: io::Result<impl Read>,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<T, Message> {
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.map_err(|error| {
        Message::new(Kind::File(error.kind()), format!("cannot read {name}: {error}"))
    })?;
    require!(length as u64 <= MOST_BYTES, "{name} is longer than the limit of 1 MB");
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|problem| problem.located_at(format!("{name}, ")))
}
