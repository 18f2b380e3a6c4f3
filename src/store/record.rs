//! A folder's record of the files that warodds wrote there.
//!
//! It is a small CSV file that is rewritten in place. If it is torn or lost, files pass for a user's
//! and are kept, so no failure of the record can cost anybody a file.

use super::fingerprint::Fingerprint;
use super::origin::Origin;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub(super) const RECORD_FILE: &str = ".warodds.record";

/// Whose a file is, going by the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ownership {
    /// There is no file of that name.
    Missing,
    /// It is exactly as warodds wrote it. Only such a file may be replaced or removed.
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

/// One line of the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    /// The path within the folder, with `/` between its parts.
    pub file: String,
    pub kind: EntryKind,
    bytes: Option<u64>,
    crc32: Option<u32>,
    pub origin: Option<Origin>,
    /// The number of rows, if the file is a table.
    pub rows: Option<u64>,
}

impl Entry {
    /// An entry with no fingerprint, which no file matches.
    pub fn new(file: &str, kind: EntryKind) -> Self {
        Self { file: file.to_owned(), kind, bytes: None, crc32: None, origin: None, rows: None }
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
    /// While a file is being replaced it has two entries, so that a kill leaves either version known.
    entries: Vec<Entry>,
    /// Whether something that is no record has the record's name.
    pub is_damaged: bool,
}

impl Record {
    /// Reads a folder's record. One that is missing or damaged is empty.
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(RECORD_FILE);
        let entries = if is_present(&path) { read_entries(&path) } else { Some(Vec::new()) };
        let is_damaged = entries.is_none();
        let entries = entries.unwrap_or_default();
        let mut record = Self { folder: folder.to_owned(), entries, is_damaged };
        record.forget_missing();
        record
    }

    /// Writes the record, or removes it if it is empty. The same entries give the same bytes.
    pub fn save(&mut self) -> io::Result<()> {
        let path = self.path(RECORD_FILE);
        if self.entries.is_empty() {
            return fs::remove_file(path);
        }
        self.entries.sort_by(|a, b| a.file.cmp(&b.file));
        let text = to_csv(&self.entries)?;
        // It is not emptied first, so that a kill can hardly catch it without its entries.
        let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
        file.write_all(&text)?;
        file.set_len(text.len() as u64)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    fn entries_of(&self, file: &str) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.file == file)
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

    /// The entry of a file that is exactly as it was written. It reads the whole file to see.
    pub fn matching_entry(&self, file: &str) -> Option<&Entry> {
        self.entries_of(file).find_map(Entry::fingerprint)?;
        let found = Fingerprint::of_file(&self.path(file))?;
        self.entries_of(file).find(|entry| entry.fingerprint() == Some(found))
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
        self.entries.push(entry);
    }

    /// Takes back the entry that was last added for a file.
    pub fn withdraw(&mut self, file: &str) {
        if let Some(place) = self.entries.iter().rposition(|entry| entry.file == file) {
            self.entries.remove(place);
        }
    }

    /// Makes this the only entry of its file.
    pub fn set(&mut self, entry: Entry) {
        self.entries.retain(|held| held.file != entry.file);
        self.add(entry);
    }

    /// Drops the entries of files that are gone, so that a new file of such a name is foreign.
    pub fn forget_missing(&mut self) {
        self.entries.retain(|entry| is_present(&self.folder.join(&entry.file)));
    }
}

/// Whether anything has this name, even a link that leads nowhere.
pub(super) fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn to_csv(entries: &[Entry]) -> io::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for entry in entries {
        writer.serialize(entry)?;
    }
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// The entries of a file that holds nothing else, and names nothing outside its folder.
fn read_entries(path: &Path) -> Option<Vec<Entry>> {
    if !path.is_file() {
        return None;
    }
    // A checkout on Windows may have changed the ends of its lines.
    let text = fs::read_to_string(path).ok()?.replace('\r', "");
    let lines = csv::Reader::from_reader(text.as_bytes()).into_deserialize();
    let entries: Vec<Entry> = lines.collect::<Result<_, _>>().ok()?;
    let is_plain = |part| matches!(part, std::path::Component::Normal(_));
    let are_within = entries.iter().all(|entry| Path::new(&entry.file).components().all(is_plain));
    (are_within && to_csv(&entries).ok()? == text.as_bytes()).then_some(entries)
}
