//! Runs on disk: `run.json`, the tables beside it, and the adding up of shards.

mod contents;
mod files;
mod folder;
mod lock;
mod merge;
mod replace;
mod report_files;
pub(crate) mod run_file;
mod solutions;

pub(crate) use contents::compare_table;
pub(crate) use files::{Removal, create_folder, write_atomically};
pub use folder::Folder;
pub(crate) use lock::Lock;
pub use merge::merge;
pub(crate) use replace::Before;

pub(crate) use report_files::ReportFiles;
pub(crate) use run_file::{RUN_FILE, Saved};

use crate::base::error::{Error, Result, require};
use std::io::{
    Read, {self},
};
use std::path::Path;

/// Reads the text that sets a game up. `parse` names the place of a problem.
pub(crate) fn read_input<T>(
    source: io::Result<impl Read>,
    name: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Result<T> {
    const MOST_BYTES: u64 = 1 << 20;
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    let length = read.map_err(Error::io("read", Path::new(name)))?;
    require!(length as u64 <= MOST_BYTES, "{name} is longer than the limit of 1 MB");
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
        .map_err(|problem| Error::Invalid(format!("{name}, {problem}")))
}
