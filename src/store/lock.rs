//! Keeps two processes out of one folder.

use crate::{Error, Result};
use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};

/// The system releases the lock when its process dies, so a killed run never blocks the next.
#[derive(Debug)]
pub(crate) struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    pub fn acquire(folder: &Path) -> Result<Self> {
        let path = folder.join(".warodds.lock");
        let file = File::options()
            .append(true)
            .create(true)
            .open(&path)
            .map_err(Error::io("write in", folder))?;
        match file.try_lock() {
            Ok(()) if file.metadata().is_ok_and(|metadata| metadata.len() == 0) => {
                Ok(Self { file, path })
            }
            Ok(()) | Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.to_owned())),
            Err(TryLockError::Error(error)) => Err(Error::io("lock", &path)(error)),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // A rival may have opened the file already. The mark tells it that its lock would guard nothing.
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.write_all(b"removed");
        }
    }
}
