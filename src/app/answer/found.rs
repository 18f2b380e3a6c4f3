//! What comes of answering a question.

use crate::base::message::Message;
use crate::games::Story;
use crate::run::Run;
use crate::table::saved::SavedTable;
use std::path::PathBuf;

/// What a question found.
pub enum Found {
    /// The game that `play` played.
    Game(Box<Story>),
    /// A run that has the table that was asked for, and the file to read that from if there is one.
    Run(Run, Option<SavedTable>),
    /// A shard, or a run that was stopped.
    Part(Run),
    /// The page of a report, and the findings if it is the study's.
    Report(PathBuf, String),
}

/// What was found, and the last word on it.
pub struct Answer {
    /// What is to be printed.
    pub found: Found,
    /// The last message, which says where the answer was saved. Its kind tells whether the work was
    /// interrupted, or was done but could not be saved.
    pub closing: Option<Message>,
}
