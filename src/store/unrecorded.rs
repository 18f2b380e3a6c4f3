//! The files that were kept under new names for want of a record. A user is told of them all at once.

use crate::base::message::Message;
use std::path::PathBuf;

/// Each file's name, and where it is now.
#[derive(Debug, Default)]
pub(crate) struct Unrecorded(Vec<(String, PathBuf)>);

impl Unrecorded {
    pub(super) fn add(&mut self, file: &str, kept: PathBuf) {
        self.0.push((file.to_owned(), kept));
    }

    pub fn append(&mut self, more: Self) {
        self.0.extend(more.0);
    }

    pub fn notice(self) -> Option<Message> {
        let (file, kept) = self.0.first()?;
        let kept = kept.display();
        Some(Message::note(match self.0.len() {
            1 => format!(
                "Kept the {file} that was there as {kept}, since there is no record of who wrote it."
            ),
            count => format!(
                "Kept {count} files that were in the way under new names, like {kept}, since there is no record of who wrote them."
            ),
        }))
    }
}
