//! A folder's record of the files that warodds wrote there.
//!
//! docs/run-json.md has its format, which every later release must read. If it is damaged or lost,
//! files pass for a user's and are kept, so no failure of the record can cost anybody a file.

use super::drive;
use super::fingerprint::Fingerprint;
use super::origin::Origin;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

pub(super) const RECORD_FILE: &str = ".warodds.record";
/// The record's name while it is being written. No other temporary file's name is fixed, but those are
/// noted in the record before they are used, and this one cannot be.
const NEXT_RECORD_FILE: &str = ".warodds.record.next";

/// Whose a file is, going by the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ownership {
    /// There is no file of that name.
    Missing,
    /// It is as warodds wrote it, but for its line ends. Only such a file may be replaced or removed.
    Own,
    /// warodds wrote it, and somebody has changed it since.
    Changed,
    /// An earlier release, which kept no record, may have written it.
    Inherited,
    /// warodds did not write it.
    Foreign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum EntryKind {
    Written,
    Inherited,
    /// The file is being written or removed. If it outlasts its process, the next one clears it.
    Temporary,
}

/// The columns of format 1, which are the fields of an [`Entry`].
const COLUMNS: [&str; 6] = ["file", "kind", "bytes", "crc32", "origin", "rows"];

/// One line of the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The path within the folder, with `/` between its parts.
    pub file: String,
    pub kind: EntryKind,
    bytes: Option<u64>,
    crc32: Option<u32>,
    pub origin: Option<Origin>,
    /// The number of rows, if the file is a table.
    pub rows: Option<u64>,
    /// Its cells in a later release's columns, which are kept for as long as the entry is.
    #[serde(skip)]
    later_cells: Vec<String>,
}

impl Entry {
    /// An entry with no fingerprint, which no file matches.
    pub fn new(file: &str, kind: EntryKind) -> Self {
        Self {
            file: file.to_owned(),
            kind,
            bytes: None,
            crc32: None,
            origin: None,
            rows: None,
            later_cells: Vec::new(),
        }
    }

    pub fn written(file: &str, fingerprint: Fingerprint) -> Self {
        let entry = Self::new(file, EntryKind::Written);
        Self { bytes: Some(fingerprint.bytes), crc32: Some(fingerprint.crc32), ..entry }
    }

    pub fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint { bytes: self.bytes?, crc32: self.crc32? })
    }
}

/// The record of one folder.
#[derive(Debug)]
pub(super) struct Record {
    folder: PathBuf,
    contents: Contents,
    /// Whether something that is no record has the record's name.
    pub is_damaged: bool,
}

impl Record {
    /// Reads a folder's record. One that is missing or damaged is empty.
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(RECORD_FILE);
        let contents = Contents::read(&path);
        let is_damaged = contents.is_none() && is_present(&path);
        let contents = contents.unwrap_or_default();
        let mut record = Self { folder: folder.to_owned(), contents, is_damaged };
        record.forget_missing();
        record
    }

    /// Writes the record, or removes it if it is empty. The same entries give the same bytes.
    ///
    /// It is saved three times for each file, and so is not flushed: that would make a study wait
    /// for the disk hundreds of times more.
    pub fn save(&mut self) -> io::Result<()> {
        let path = self.path(RECORD_FILE);
        if self.contents.entries.is_empty() {
            return if is_present(&path) { drive::remove_file(&path) } else { Ok(()) };
        }
        self.contents.entries.sort_by(|a, b| a.file.cmp(&b.file));
        let text = self.contents.to_csv()?;
        let next = self.path(NEXT_RECORD_FILE);
        // A killed run may have left one.
        let _ = drive::remove_file(&next);
        let written = File::create_new(&next).and_then(|mut file| file.write_all(&text));
        let saved = written.and_then(|()| drive::rename(&next, &path));
        if saved.is_err() {
            let _ = drive::remove_file(&next);
        }
        saved
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    /// The first of some names, numbered from 1, that nothing in the folder has.
    pub fn free_name(&self, numbered: impl Fn(u64) -> String) -> String {
        let mut names = (1..).map(numbered);
        names.find(|name| !is_present(&self.path(name))).expect("numbers do not run out")
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.contents.entries.iter()
    }

    fn entries_of(&self, file: &str) -> impl Iterator<Item = &Entry> {
        self.contents.entries.iter().filter(move |entry| entry.file == file)
    }

    /// Whether the record has an entry for a file, which may have been changed since.
    pub fn lists(&self, file: &str) -> bool {
        self.entries_of(file).next().is_some()
    }

    /// Whether there is a file of this name that the record knows nothing of.
    pub fn is_foreign(&self, file: &str) -> bool {
        !self.lists(file) && is_present(&self.path(file))
    }

    /// What a file was made from, unless the record does not say or is in two minds.
    pub fn origin(&self, file: &str) -> Option<Origin> {
        let mut origins = self.entries_of(file).map(|entry| entry.origin);
        let first = origins.next()?;
        first.filter(|_| origins.all(|other| other == first))
    }

    /// The entry of a file that is as it was written, but for its line ends. It reads the whole file to see.
    pub fn matching_entry(&self, file: &str) -> Option<&Entry> {
        self.entries_of(file).find_map(Entry::fingerprint)?;
        let matching =
            |found| self.entries_of(file).find(|entry| entry.fingerprint() == Some(found));
        Fingerprint::of_file(self.path(file)).find_map(matching)
    }

    pub fn ownership(&self, file: &str) -> Ownership {
        match self.entries_of(file).next() {
            _ if !is_present(&self.path(file)) => Ownership::Missing,
            None => Ownership::Foreign,
            Some(_) if self.matching_entry(file).is_some() => Ownership::Own,
            Some(entry) if entry.kind == EntryKind::Inherited => Ownership::Inherited,
            Some(_) => Ownership::Changed,
        }
    }

    /// Adds an entry beside any that its file has.
    pub fn add(&mut self, entry: Entry) {
        self.contents.entries.push(entry);
    }

    /// Takes back the entry that was last added for a file.
    pub fn withdraw(&mut self, file: &str) {
        if let Some(place) = self.contents.entries.iter().rposition(|entry| entry.file == file) {
            self.contents.entries.remove(place);
        }
    }

    /// Makes this the only entry of its file.
    pub fn set(&mut self, entry: Entry) {
        self.contents.entries.retain(|held| held.file != entry.file);
        self.add(entry);
    }

    pub fn forget(&mut self, is_forgotten: impl Fn(&Entry) -> bool) {
        self.contents.entries.retain(|entry| !is_forgotten(entry));
    }

    /// Drops the entries of files that are gone, so that a new file of such a name is foreign.
    pub fn forget_missing(&mut self) {
        self.contents.entries.retain(|entry| is_present(&self.folder.join(&entry.file)));
    }
}

/// Whether anything has this name, even a link that leads nowhere.
pub(super) fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// What the record's file holds.
#[derive(Debug, Default)]
struct Contents {
    /// The names of the columns that a later release has added.
    later_columns: Vec<String>,
    /// While a file is being replaced it has two entries, so that a kill leaves either version known.
    entries: Vec<Entry>,
}

impl Contents {
    /// Reads a file that has every column of format 1, and names nothing outside its folder.
    fn read(path: &Path) -> Option<Self> {
        // Opening a named pipe would wait for ever.
        if !path.is_file() {
            return None;
        }
        let mut reader = csv::Reader::from_path(path).ok()?;
        let header = reader.headers().ok()?.clone();
        let has_column = |name: &&str| header.iter().any(|held| held == *name);
        if !header.is_empty() && !COLUMNS.iter().all(has_column) {
            return None;
        }
        let in_later_columns = |line: &csv::StringRecord| {
            let cells = header.iter().zip(line).filter(|(name, _)| !COLUMNS.contains(name));
            cells.map(|(_, cell)| cell.to_owned()).collect()
        };
        let mut contents = Self { later_columns: in_later_columns(&header), entries: Vec::new() };
        for line in reader.into_records() {
            let line = line.ok()?;
            let entry: Entry = line.deserialize(Some(&header)).ok()?;
            let is_plain = |part| matches!(part, Component::Normal(_));
            if !Path::new(&entry.file).components().all(is_plain) {
                return None;
            }
            contents.entries.push(Entry { later_cells: in_later_columns(&line), ..entry });
        }
        Some(contents)
    }

    fn to_csv(&self) -> io::Result<Vec<u8>> {
        let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
        writer.serialize((COLUMNS, &self.later_columns))?;
        for entry in &self.entries {
            let mut later_cells = entry.later_cells.clone();
            later_cells.resize(self.later_columns.len(), String::new());
            writer.serialize((entry, later_cells))?;
        }
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}
