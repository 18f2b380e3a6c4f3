//! Writing and removing files, so that a failure leaves a folder as it was.

use crate::base::error::{Error, Result};
use crate::base::mention::Mention;
use crate::base::message::{Kind, Message, text};
use atomic_write_file::AtomicWriteFile;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

pub(crate) fn create_folder(path: &Path) -> Result<()> {
    if let Some(file) = path.ancestors().find(|ancestor| ancestor.exists() && !ancestor.is_dir()) {
        return Err(Error::unusable(
            file,
            Message::new(
                Kind::Mistake,
                text!["is a file, but ", Mention::Setting("out"), " needs a folder"],
            ),
        ));
    }
    fs::create_dir_all(path).map_err(Error::io("create", path))
}

/// Writes a file that appears whole or not at all.
pub(crate) fn write_atomically<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> Result<T> {
    let leftovers = || temporaries(path.parent().unwrap_or(path), |name| path.ends_with(name));
    let earlier = leftovers();
    let fill = || {
        let mut file = BufWriter::with_capacity(1 << 16, AtomicWriteFile::open(path)?);
        let written = write(&mut file)?;
        Ok((file.into_inner()?, written))
    };
    let (file, written) = fill().map_err(Error::io("write", path))?;
    let failure = if path.exists() { held("replace", path) } else { held("write", path) };
    file.commit().map_err(failure).inspect_err(|_| {
        leftovers().difference(&earlier).for_each(|own| drop(fs::remove_file(own)));
    })?;
    Ok(written)
}

pub(crate) fn remove_if_present(path: &Path) -> Result<()> {
    if path.exists() { fs::remove_file(path).map_err(held("remove", path)) } else { Ok(()) }
}

/// Windows lets nobody replace, move or remove a file that Excel or a virus scanner has open.
fn held(verb: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Error {
    move |cause| {
        Error::io(verb, path)(cause).followed_by("If another program has it open, close it")
    }
}

/// The files named `.NAME.XXXXXX`, as one of ours is while it is written.
fn temporaries(folder: &Path, is_ours: impl Fn(&str) -> bool) -> BTreeSet<PathBuf> {
    let is_temporary = |file: &str| {
        let parts = file.strip_prefix('.').and_then(|file| file.rsplit_once('.'));
        parts.is_some_and(|(name, tag)| {
            tag.len() == 6 && tag.bytes().all(|mark| mark.is_ascii_alphanumeric()) && is_ours(name)
        })
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name().to_str().is_some_and(is_temporary))
        .map(|entry| entry.path())
        .collect()
}

/// Removes those that a killed run left.
pub(crate) fn clear_temporaries(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for path in temporaries(folder, is_ours) {
        // A tag is random, so a word such as `backup` is a user's.
        let tag = path.extension().unwrap_or_default().as_encoded_bytes();
        if !tag.iter().all(u8::is_ascii_lowercase) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Files that go all together or not at all. Each is first moved, which fails where removing would.
/// Unless this is committed, they are moved back.
#[derive(Default)]
pub(crate) struct Removal {
    moves: Vec<(PathBuf, PathBuf)>,
    to_delete: Vec<PathBuf>,
    emptied: Option<PathBuf>,
    added: Option<PathBuf>,
}

impl Removal {
    pub fn remove(&mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            return Err(Error::unusable(path, "is a folder where a file goes; move it"));
        }
        let name = path.file_name().unwrap_or_default().display();
        let temporary = path.with_file_name(format!(".{name}.old000"));
        self.to_delete.push(temporary.clone());
        self.move_for("remove", path, temporary)
    }

    pub fn remove_if_empty(&mut self, folder: &Path) {
        self.emptied = Some(folder.to_owned());
    }

    pub fn remove_on_failure(&mut self, path: PathBuf) {
        self.added = Some(path);
    }

    pub fn rename(&mut self, path: &Path, to: PathBuf) -> Result<()> {
        self.move_for("rename", path, to)
    }

    fn move_for(&mut self, verb: &'static str, path: &Path, to: PathBuf) -> Result<()> {
        fs::rename(path, &to).map_err(held(verb, path))?;
        self.moves.push((path.to_owned(), to));
        Ok(())
    }

    /// What cannot be removed now is cleared as a temporary file later.
    pub fn commit(mut self) {
        (self.moves, self.added) = Default::default();
        self.to_delete.iter().for_each(|path| drop(fs::remove_file(path)));
        self.emptied.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}

impl Drop for Removal {
    fn drop(&mut self) {
        self.moves.iter().rev().for_each(|(path, moved)| drop(fs::rename(moved, path)));
        self.added.iter().for_each(|path| drop(fs::remove_file(path)));
    }
}
