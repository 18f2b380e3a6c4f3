//! The folder that a class's marks are written to.

use super::record::EntryKind;
use super::writer::FolderWriter;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const TABLE: &str = "marks.csv";
const FEEDBACK: &str = "feedback";

/// A folder that is held for marks. No other process can open it meanwhile.
pub struct MarksFolder(FolderWriter);

impl MarksFolder {
    /// Creates the folder if need be.
    pub fn open(path: &Path) -> Result<Self> {
        if path.join(FEEDBACK).is_file() {
            return Err(Error::unusable(
                &path.join(FEEDBACK),
                "is a file where the feedback goes; move it",
            ));
        }
        Ok(Self(FolderWriter::open(path)?))
    }

    /// Writes the table and each named text of feedback in the place of earlier ones.
    ///
    /// A class is marked by now, so no failure is an error. It returns a notice for each, and for
    /// each file of the teacher's that was in the way and is kept under a new name.
    pub fn write(&mut self, table: &[u8], feedback: &[(String, Vec<u8>)]) -> Vec<Message> {
        let mut failures = Vec::from_iter(self.write_table(table).err());
        let written = self.0.record().entries().filter(|entry| entry.kind == EntryKind::Written);
        let files = written.map(|entry| entry.file.clone());
        let mut outdated: BTreeSet<String> =
            files.filter(|file| Path::new(file).starts_with(FEEDBACK)).collect();
        for (name, text) in feedback {
            let file = format!("{FEEDBACK}/{name}");
            failures.extend(self.write_feedback(&file, text).err());
            outdated.remove(&file);
        }
        failures.extend(outdated.iter().filter_map(|file| self.0.remove_own(file).err()));
        let mut notices = std::mem::take(&mut self.0.notices);
        notices.extend(failures.iter().map(|error| Message::warning(error.message().text())));
        notices
    }

    /// A table that is open in a spreadsheet cannot be replaced, so the new one goes beside it.
    fn write_table(&mut self, table: &[u8]) -> Result<()> {
        if self.0.write(TABLE, |out| out.write_all(table)).is_ok() {
            return Ok(());
        }
        let name = self.0.record().free_name(|number| format!("marks.new-{number}.csv"));
        self.0.write(&name, |out| out.write_all(table))?;
        let path = self.0.record().path(&name);
        self.0.notices.push(Message::warning(format!(
            "{TABLE} could not be replaced, so these marks are in {}.",
            path.display()
        )));
        Ok(())
    }

    fn write_feedback(&mut self, file: &str, text: &[u8]) -> Result<()> {
        let path = self.0.record().path(file);
        let parent = path.parent().unwrap_or(&path);
        fs::create_dir_all(parent).map_err(Error::io("create", parent))?;
        self.0.write(file, |out| out.write_all(text))
    }
}
