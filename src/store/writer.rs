//! The one way in which files are written to a folder, or taken out of it.
//!
//! A file that matches the folder's record may be replaced or removed. Any other that is in the way
//! is kept under a new name, with a notice.

use super::drive;
use super::earlier_release;
use super::fingerprint::{BUFFER_BYTES, Fingerprint, FingerprintWriter};
use super::lock::Lock;
use super::origin::Origin;
use super::record::{Entry, EntryKind, Ownership, RECORD_FILE, Record, is_present};
use super::removal::{Removal, held_file_error};
use super::unrecorded::Unrecorded;
use crate::base::error::{Error, Result};
use crate::base::mention::{Mention, using_force};
use crate::base::message::{Kind, Message, require, text};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// The start of a temporary file's name. A number follows.
const TEMPORARY: &str = ".warodds.temporary-";

/// A folder that this process has locked, and its record.
#[derive(Debug)]
pub(super) struct FolderWriter {
    record: Record,
    has_saved_record: bool,
    /// What the user has yet to be told.
    pub notices: Vec<Message>,
    pub set_aside: Unrecorded,
    _lock: Lock,
}

/// A file that is written whole under a temporary name. It is deleted unless it is put in its place.
pub(super) struct StagedFile {
    temporary: PathBuf,
    entry: Entry,
}

impl StagedFile {
    /// Notes what the file was made from, and its number of rows if it is a table.
    pub fn describe(&mut self, origin: Origin, rows: Option<u64>) {
        self.entry.origin = Some(origin);
        self.entry.rows = rows;
    }
}

impl Drop for StagedFile {
    fn drop(&mut self) {
        let _ = drive::remove_file(&self.temporary);
    }
}

impl FolderWriter {
    /// Creates the folder if need be, locks it, and clears the temporary files of a killed run.
    pub fn open(folder: &Path) -> Result<Self> {
        create_folder(folder)?;
        let mut notices = Vec::new();
        let _lock = Lock::acquire(folder, &mut notices)?;
        let mut record = earlier_release::read_record(folder);
        for entry in record.entries() {
            if entry.kind == EntryKind::Temporary && entry.file.starts_with(TEMPORARY) {
                let _ = drive::remove_file(&record.path(&entry.file));
            }
        }
        record.forget_missing();
        Ok(Self {
            record,
            has_saved_record: false,
            notices,
            set_aside: Unrecorded::default(),
            _lock,
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn folder(&self) -> &Path {
        self.record.folder()
    }

    /// Fails if one of the files is there and warodds never wrote a file of that name.
    pub fn refuse_foreign(&self, files: impl IntoIterator<Item = String>) -> Result<()> {
        let Some(file) = files.into_iter().find(|file| self.record.is_foreign(file)) else {
            return Ok(());
        };
        let remedy = text!["move it, or ", using_force(), " to have it kept under a new name"];
        let problem = Message::from("was not written by warodds").remedy(remedy);
        Err(Error::unusable(&self.record.path(&file), problem))
    }

    /// Writes a file that appears whole or not at all.
    pub fn write(
        &mut self,
        file: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let (staged, ()) = self.stage(file, fill)?;
        self.put_in_place(staged)
    }

    /// Writes what is to become `file`, and also returns what `fill` does.
    pub fn stage<T>(
        &mut self,
        file: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
    ) -> Result<(StagedFile, T)> {
        let path = self.record.path(file);
        let temporary = self.reserve_temporary()?;
        let created = File::create_new(&temporary).map_err(Error::io("write", &path))?;
        let mut staged = StagedFile { temporary, entry: Entry::new(file, EntryKind::Written) };
        let (fingerprint, result) = fill_file(created, fill).map_err(Error::io("write", &path))?;
        staged.entry = Entry::written(file, fingerprint);
        Ok((staged, result))
    }

    /// Whether the folder already has a file with the bytes of the staged one.
    pub fn has_same(&self, staged: &StagedFile) -> bool {
        let mut found = Fingerprint::of_file(self.record.path(&staged.entry.file));
        found.any(|found| Some(found) == staged.entry.fingerprint())
    }

    pub fn put_in_place(&mut self, staged: StagedFile) -> Result<()> {
        let file = &staged.entry.file;
        let path = self.record.path(file);
        let mut removal = Removal::default();
        match self.record.ownership(file) {
            Ownership::Missing | Ownership::Own => {}
            // Whoever wrote it, nothing is lost by replacing it with the same bytes.
            _ if self.has_same(&staged) => {}
            ownership => self.set_aside_because(ownership, file, &mut removal)?,
        }
        let verb = if is_present(&path) { "replace" } else { "write" };
        let temporary = staged.temporary.clone();
        self.change(staged.entry.clone(), || {
            drive::rename(&temporary, &path).map_err(held_file_error(verb, &path))
        })?;
        self.conclude(removal);
        self.record.withdraw(&staged.temporary.file_name().unwrap_or_default().to_string_lossy());
        // The file is in place, and the saved record knows it. An error from tidying the record would
        // have the caller undo what it took away for the file's sake.
        let _ = self.save_record();
        Ok(())
    }

    /// Changes a file into what `entry` says. Meanwhile the saved record knows both versions.
    fn change(&mut self, entry: Entry, act: impl FnOnce() -> Result<()>) -> Result<()> {
        self.record.add(entry.clone());
        let done = self.save_record().and_then(|()| act());
        match done {
            Ok(()) => self.record.set(entry),
            Err(_) => self.record.withdraw(&entry.file),
        }
        done
    }

    /// Takes a file out of the way, and returns whose it was. Only warodds's own is deleted.
    pub fn take_away(&mut self, file: &str, removal: &mut Removal) -> Result<Ownership> {
        let ownership = self.record.ownership(file);
        match ownership {
            Ownership::Missing => {}
            Ownership::Own => removal.delete(&self.record.path(file), self.reserve_temporary()?)?,
            _ => self.set_aside_because(ownership, file, removal)?,
        }
        Ok(ownership)
    }

    /// Deletes a file if it is warodds's own, and otherwise leaves it.
    pub fn remove_own(&mut self, file: &str) -> Result<()> {
        if self.record.ownership(file) != Ownership::Own {
            return Ok(());
        }
        let path = self.record.path(file);
        drive::remove_file(&path).map_err(held_file_error("remove", &path))?;
        self.record.forget_missing();
        self.save_record()
    }

    /// Moves a file to a free name like `summary.replaced-1.csv`, which is made from `namesake`.
    /// The notice ends with `reason`.
    pub fn set_aside(
        &self,
        file: &str,
        namesake: &str,
        reason: &str,
        removal: &mut Removal,
    ) -> Result<()> {
        let kept = self.free_name_like(namesake);
        let notice = format!("Kept the {file} that was there as {}{reason}.", kept.display());
        removal.notices.push(Message::note(notice));
        removal.rename(&self.record.path(file), kept)
    }

    fn free_name_like(&self, namesake: &str) -> PathBuf {
        let (stem, extension) = namesake.rsplit_once('.').unwrap_or((namesake, ""));
        let name = self.record.free_name(|number| format!("{stem}.replaced-{number}.{extension}"));
        self.record.path(&name)
    }

    fn set_aside_because(
        &self,
        ownership: Ownership,
        file: &str,
        removal: &mut Removal,
    ) -> Result<()> {
        let reason = match ownership {
            Ownership::Inherited => {
                let kept = self.free_name_like(file);
                removal.set_aside.add(file, kept.clone());
                return removal.rename(&self.record.path(file), kept);
            }
            Ownership::Foreign => ", since warodds did not write it",
            _ => ", since it was changed after warodds wrote it",
        };
        self.set_aside(file, file, reason, removal)
    }

    fn conclude(&mut self, removal: Removal) {
        let (notices, kept) = removal.finish();
        self.notices.extend(notices);
        self.set_aside.append(kept);
    }

    /// Makes a removal final.
    pub fn finish(&mut self, removal: Removal) -> Result<()> {
        self.conclude(removal);
        self.record.forget_missing();
        if self.has_saved_record { self.save_record() } else { Ok(()) }
    }

    /// Finds a free name for a temporary file, and notes it in the record before it is used.
    fn reserve_temporary(&mut self) -> Result<PathBuf> {
        let name = self.record.free_name(|number| format!("{TEMPORARY}{number}"));
        self.record.set(Entry::new(&name, EntryKind::Temporary));
        self.save_record()?;
        Ok(self.record.path(&name))
    }

    fn save_record(&mut self) -> Result<()> {
        if self.record.is_damaged {
            let mut removal = Removal::default();
            self.set_aside(RECORD_FILE, RECORD_FILE, ", since it cannot be read", &mut removal)?;
            self.conclude(removal);
            self.record.is_damaged = false;
        }
        self.has_saved_record = true;
        self.record.save().map_err(held_file_error("write", &self.record.path(RECORD_FILE)))
    }
}

impl Drop for FolderWriter {
    /// After a failure the record may still name temporary files that are gone.
    fn drop(&mut self) {
        if self.has_saved_record {
            self.record.forget_missing();
            let _ = self.record.save();
        }
    }
}

/// Fills a file, and waits until it is on the disk.
fn fill_file<T>(
    file: File,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<(Fingerprint, T)> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, FingerprintWriter::new(file));
    let result = fill(&mut out)?;
    let written = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    drive::flush(&written.inner)?;
    Ok((written.fingerprint, result))
}

fn create_folder(path: &Path) -> Result<()> {
    require!(!path.as_os_str().is_empty(), "a folder needs a name; the current one is `.`");
    if let Some(file) = path.ancestors().find(|ancestor| ancestor.exists() && !ancestor.is_dir()) {
        let cause = text!["is a file, but ", Mention::Setting("out"), " needs a folder"];
        return Err(Error::unusable(file, Message::new(Kind::Mistake, cause)));
    }
    fs::create_dir_all(path).map_err(Error::io("create", path))
}
