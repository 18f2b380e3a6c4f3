//! Keeps two processes out of one folder.

use super::drive;
use crate::base::error::{Error, Result};
use crate::base::message::{Message, text};
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

/// A lock on a folder. The system releases it when its process dies, so a killed run never blocks
/// the next.
#[derive(Debug)]
pub(crate) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Locks a folder. Where the file system has no locks, it adds a warning to `notices` and guards
    /// nothing.
    pub fn acquire(folder: &Path, notices: &mut Vec<Message>) -> Result<Self> {
        let path = folder.join(".warodds.lock");
        // Windows cannot lock a file that is open only for appending.
        let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
        let file = file.map_err(Error::io("write in", folder))?;
        match file.try_lock() {
            Ok(()) if !was_removed(&file, &path) => {}
            Ok(()) | Err(TryLockError::WouldBlock) => return Err(Error::Busy(folder.to_owned())),
            Err(TryLockError::Error(error)) => notices.push(
                Message::warning(format!("cannot lock {} ({error})", folder.display()))
                    .remedy(text!["make sure that no other warodds writes there"]),
            ),
        }
        Ok(Self { file, path })
    }
}

/// Whether a rival removed the file between its opening and its locking here, so that the lock would
/// guard nothing. The rival then wrote to it, and it is longer than whatever now has its name.
fn was_removed(file: &File, path: &Path) -> bool {
    let length = |metadata: fs::Metadata| metadata.len();
    file.metadata().map(length).ok() != fs::metadata(path).map(length).ok()
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Any text in the file is somebody else's. It does no harm, so it stays.
        let is_empty = self.file.metadata().is_ok_and(|metadata| metadata.len() == 0);
        if is_empty && drive::remove_file(&self.path).is_ok() {
            let _ = self.file.write_all(b"removed");
        }
    }
}
