//! Renames, removes and flushes files, on drives that do not always allow it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

/// A virus scanner or OneDrive holds a new file for a moment. These wait three seconds for it.
const PAUSE: Duration = Duration::from_millis(100);
const RETRIES: usize = 30;

/// `ERROR_SHARING_VIOLATION`, `ERROR_LOCK_VIOLATION` and `ERROR_USER_MAPPED_FILE`.
const HELD_ON_WINDOWS: [i32; 3] = [32, 33, 1224];

/// How a drive says that it cannot flush, beyond the codes that Rust knows as unsupported or invalid.
/// A Mac's network, exFAT and FUSE drives do so, and keep the data all the same.
const CANNOT_FLUSH: [i32; 2] = if cfg!(windows) {
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    [1, 50]
} else if cfg!(target_os = "linux") {
    // ENOTTY and ENOTSUP.
    [25, 95]
} else {
    [25, 45]
};

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while_held(|| fs::rename(from, to))
}

pub(super) fn remove_file(path: &Path) -> io::Result<()> {
    retry_while_held(|| fs::remove_file(path))
}

pub(super) fn remove_empty_folder(path: &Path) -> io::Result<()> {
    retry_while_held(|| fs::remove_dir(path))
}

/// Waits until a file is on the drive, if that can tell.
pub(super) fn flush(file: &File) -> io::Result<()> {
    let cannot_flush = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| CANNOT_FLUSH.contains(&code))
    };
    file.sync_all().or_else(|error| if cannot_flush(&error) { Ok(()) } else { Err(error) })
}

/// Whether an error may mean that another program has the file open. Windows and its shares often
/// say only that access is denied.
pub(super) fn may_be_held(error: &io::Error) -> bool {
    use ErrorKind::{ExecutableFileBusy, PermissionDenied, ResourceBusy, WouldBlock};
    matches!(error.kind(), PermissionDenied | ResourceBusy | ExecutableFileBusy | WouldBlock)
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| HELD_ON_WINDOWS.contains(&code))
}

fn retry_while_held(act: impl Fn() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..RETRIES {
        match act() {
            Err(error) if may_be_held(&error) => std::thread::sleep(PAUSE),
            done => return done,
        }
    }
    act()
}
