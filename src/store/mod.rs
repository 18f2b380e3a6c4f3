//! Runs on disk: `run.json`, the tables beside it, and the adding up of shards.

mod folder;
mod lock;
mod merge;
mod report_files;
mod run_file;

pub use folder::Folder;
pub(crate) use lock::Lock;
pub use merge::merge;
pub(crate) use report_files::{REPORT_DEPTH, ReportFiles, SIGNATURE};
pub(crate) use run_file::RUN_FILE;

use crate::{Error, Result};
use atomic_write_file::AtomicWriteFile;
use std::io::{self, BufWriter, Write};
use std::path::Path;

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
