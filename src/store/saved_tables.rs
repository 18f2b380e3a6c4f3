//! The tables that a folder holds of a run.

use super::origin::Origin;
use super::record::{Ownership, Record};
use super::{course_file, earlier_release};
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::Run;
use crate::run::tables;
use crate::table::Table;
use crate::table::saved::SavedTable;
use std::path::{Path, PathBuf};

/// Stands for all that decides a table of `run`. A shard has no tables, so none is ever its own.
pub(super) fn origin(run: &Run, name: TableName) -> Option<Origin> {
    (run.shard == Shard::WHOLE).then(|| Origin::of_table(&run.experiment, name))
}

/// Whether the record says that this table was written for `run`. It may have been changed since.
pub(super) fn was_written(record: &Record, run: &Run, name: TableName) -> bool {
    origin(run, name).is_some_and(|origin| record.origin(&name.file_name()) == Some(origin))
}

/// The number of rows in a table of `run`, if its file is still as it was written.
pub(super) fn intact_rows(record: &Record, run: &Run, name: TableName) -> Option<u64> {
    was_written(record, run, name).then(|| record.matching_entry(&name.file_name())?.rows)?
}

/// Opens the file of a table that could otherwise be had only by playing games again.
pub(super) fn open(record: &Record, run: &Run, name: TableName) -> Option<SavedTable> {
    let rows = name.plays_games().then(|| intact_rows(record, run, name))??;
    SavedTable::open(&record.path(&name.file_name()), tables::make(run, name).ok()?.columns(), rows)
}

/// What a folder has of a run's tables.
#[derive(Default)]
pub(crate) struct FoundTables {
    /// The tables that have a file, whoever wrote it.
    pub on_disk: Vec<TableName>,
    /// The tables whose files somebody has changed.
    pub changed: Vec<TableName>,
    pub intact: IntactTables,
}

/// The files that are as they were written, each with its table and its number of rows.
#[derive(Default)]
pub(crate) struct IntactTables(Vec<(TableName, PathBuf, u64)>);

impl IntactTables {
    /// Opens the file of a table, if it is one of these and has the columns of `table`.
    pub fn open(&self, name: TableName, table: &Table<'_>) -> Option<SavedTable> {
        let (_, path, rows) = self.0.iter().find(|(held, ..)| *held == name)?;
        SavedTable::open(path, table.columns(), *rows)
    }
}

/// Gives a run that was loaded from `folder` its course and the tables that were asked for there, and
/// returns what has become of their files.
pub(crate) fn take_in_tables(folder: &Path, run: &mut Run) -> FoundTables {
    let record = earlier_release::read_record(folder);
    course_file::load(&record, run);
    let mut found = FoundTables::default();
    for name in run.experiment.table_names() {
        let path = record.path(&name.file_name());
        if path.exists() {
            found.on_disk.push(name);
        }
        if !was_written(&record, run, name) {
            continue;
        }
        run.request(name);
        if let Some(rows) = intact_rows(&record, run, name) {
            found.intact.0.push((name, path, rows));
        } else if record.ownership(&name.file_name()) == Ownership::Changed {
            found.changed.push(name);
        }
    }
    found
}
