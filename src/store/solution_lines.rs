//! The lines in which the solutions of an unfinished run are kept.
//!
//! Lines are only ever added, each with its own checksum, so a kill costs at most the last. The file
//! is no part of the format.

pub(super) const SOLUTIONS_FILE: &str = ".warodds.solutions";

/// A line that holds some JSON. It starts with a line break, in case the one before it is torn.
pub(super) fn seal(json: &str) -> String {
    format!("\n{} {json}", crc32fast::hash(json.as_bytes()))
}

/// The JSON in a line, if that is whole.
pub(super) fn unseal(line: &str) -> Option<&str> {
    let (checksum, json) = line.split_once(' ')?;
    (checksum.parse() == Ok(crc32fast::hash(json.as_bytes()))).then_some(json)
}

/// Whether a text holds nothing but whole lines.
pub(super) fn are_as_written(text: &str) -> bool {
    text.strip_prefix('\n')
        .is_some_and(|lines| lines.split('\n').all(|line| unseal(line).is_some()))
}
