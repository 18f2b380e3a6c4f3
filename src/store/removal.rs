//! Files that go all together or not at all.

use super::drive;
use super::unrecorded::Unrecorded;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use std::io;
use std::path::{Path, PathBuf};

/// Each file is first moved, which fails where removing it would. Unless this is finished, they are
/// all moved back.
#[derive(Default)]
pub(super) struct Removal {
    /// Each file's own path, and where it is now.
    moves: Vec<(PathBuf, PathBuf)>,
    to_delete: Vec<PathBuf>,
    /// A folder that goes too, if nothing else is in it.
    emptied: Option<PathBuf>,
    /// Files that were made for the sake of the removal, and go again if it fails.
    added: Vec<PathBuf>,
    /// What the user is to be told once it is finished.
    pub notices: Vec<Message>,
    pub set_aside: Unrecorded,
}

impl Removal {
    /// Moves a file to a temporary name, under which it is deleted in the end.
    pub fn delete(&mut self, path: &Path, temporary: PathBuf) -> Result<()> {
        drive::rename(path, &temporary).map_err(held_file_error("remove", path))?;
        self.moves.push((path.to_owned(), temporary.clone()));
        self.to_delete.push(temporary);
        Ok(())
    }

    /// Moves a file to a name that it keeps.
    pub fn rename(&mut self, path: &Path, to: PathBuf) -> Result<()> {
        drive::rename(path, &to).map_err(held_file_error("rename", path))?;
        self.moves.push((path.to_owned(), to));
        Ok(())
    }

    pub fn delete_if_emptied(&mut self, folder: PathBuf) {
        self.emptied = Some(folder);
    }

    pub fn delete_on_failure(&mut self, path: PathBuf) {
        self.added.push(path);
    }

    /// Makes it final, and returns what the user is to be told. A temporary file that cannot be deleted now is
    /// cleared by the next run.
    pub fn finish(mut self) -> (Vec<Message>, Unrecorded) {
        self.moves.clear();
        self.added.clear();
        for path in &self.to_delete {
            let _ = drive::remove_file(path);
        }
        if let Some(folder) = &self.emptied {
            let _ = drive::remove_empty_folder(folder);
        }
        (std::mem::take(&mut self.notices), std::mem::take(&mut self.set_aside))
    }
}

impl Drop for Removal {
    fn drop(&mut self) {
        for path in &self.added {
            let _ = drive::remove_file(path);
        }
        for (path, moved) in self.moves.iter().rev() {
            let _ = drive::rename(moved, path);
        }
    }
}

/// Words a failure to replace, move or remove a file. Windows allows none of those while Excel or a
/// virus scanner has the file open.
pub(super) fn held_file_error(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| {
        let may_be_held = drive::may_be_held(&cause);
        let error = Error::io(verb, path)(cause);
        if may_be_held {
            error.with_advice("If another program has it open, close it")
        } else {
            error
        }
    }
}
