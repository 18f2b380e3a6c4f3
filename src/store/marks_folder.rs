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

    /// Writes the table and each named text of feedback in the place of earlier ones. It returns a
    /// notice for each file of the teacher's that was in the way, and is kept under a new name.
    pub fn write(&mut self, table: &[u8], feedback: &[(String, Vec<u8>)]) -> Result<Vec<Message>> {
        let writer = &mut self.0;
        let written = writer.record().entries().filter(|entry| entry.kind == EntryKind::Written);
        let files = written.map(|entry| entry.file.clone());
        let mut outdated: BTreeSet<String> =
            files.filter(|file| Path::new(file).starts_with(FEEDBACK)).collect();
        for (name, text) in feedback {
            let file = format!("{FEEDBACK}/{name}");
            let path = writer.record().path(&file);
            let parent = path.parent().unwrap_or(&path);
            fs::create_dir_all(parent).map_err(Error::io("create", parent))?;
            writer.write(&file, |out| out.write_all(text))?;
            outdated.remove(&file);
        }
        for file in outdated {
            writer.remove_own(&file)?;
        }
        writer.write(TABLE, |out| out.write_all(table))?;
        Ok(std::mem::take(&mut writer.notices))
    }
}
