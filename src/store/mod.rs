//! Runs on disk: `run.json`, the tables beside it, and the adding up of shards.

mod contents;
mod files;
mod folder;
mod input;
mod lock;
mod merge;
mod replace;
mod report_files;
pub(crate) mod run_file;
mod solutions;

pub(crate) use contents::{compare_table, request_tables_in};
pub(crate) use files::{Removal, create_folder, write_atomically};
pub use folder::Folder;
pub(crate) use input::read_input;
pub(crate) use lock::Lock;
pub(crate) use merge::add_up;
pub use merge::merge;
pub(crate) use replace::Before;

pub(crate) use report_files::ReportFiles;
pub(crate) use run_file::{RUN_FILE, Saved};
