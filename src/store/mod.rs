//! Runs on disk: `run.json`, the tables beside it, and the adding up of shards.

mod eviction;
mod folder;
mod holdings;
mod lock;
mod merge;
mod report_files;
pub(crate) mod run_file;
mod solutions;

pub use folder::Folder;
pub(crate) use lock::Lock;
pub use merge::merge;
pub(crate) use report_files::{REPORT_DEPTH, ReportFiles};
pub(crate) use run_file::RUN_FILE;

use crate::error::{Error, Result, require};
use atomic_write_file::AtomicWriteFile;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    if let Some(file) = path.ancestors().find(|ancestor| ancestor.exists() && !ancestor.is_dir()) {
        return Err(Error::unusable(file, "is a file, but --out needs a folder"));
    }
    std::fs::create_dir_all(path).map_err(Error::io("create", path))
}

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

/// Writes a file that appears whole or not at all.
pub(crate) fn write_atomically<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> Result<T> {
    let attempt = || {
        let mut file = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
        let written = write(&mut file)?;
        file.into_inner()?.commit()?;
        Ok(written)
    };
    attempt().map_err(Error::io("write", path))
}

pub(crate) fn remove_if_present(path: &Path) -> Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Error::io("remove", path)(error))
        }
        _ => Ok(()),
    }
}
