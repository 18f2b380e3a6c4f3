//! Runs on disk: `run.json`, the tables and the report beside it, and the adding up of shards.
//!
//! Every file is written through a `FolderWriter`, which notes it in the folder's `Record`. That
//! record is the only way in which warodds tells its own files from a user's.

mod course_file;
mod drive;
mod earlier_release;
mod fingerprint;
mod folder;
mod input;
mod lock;
mod marks_folder;
mod merge;
mod origin;
mod record;
mod removal;
mod report_files;
mod report_folder;
pub(crate) mod run_file;
mod saved_tables;
mod unrecorded;
mod writer;

pub use folder::Folder;
pub(crate) use folder::Predecessor;
pub(crate) use input::read_input;
pub use marks_folder::MarksFolder;
pub(crate) use merge::add_up;
pub use merge::merge;
pub(crate) use report_folder::ReportFolder;
pub(crate) use run_file::{RUN_FILE, Saved};
pub(crate) use saved_tables::{FoundTables, take_in_tables};
pub(crate) use unrecorded::Unrecorded;
