//! The tables that a folder holds of a run.

use super::record::{Origin, Ownership, Record};
use super::{course_file, earlier_release};
use crate::engine::Shard;
use crate::games::TableName;
use crate::present::report::NamedRun;
use crate::run::Run;
use crate::run::tables;
use crate::table::saved::SavedTable;

/// Stands for all that decides a table of `run`. A shard has no tables, so none is ever its own.
pub(super) fn origin(run: &Run, name: TableName) -> Option<Origin> {
    (run.shard == Shard::WHOLE).then(|| Origin::of(&run.experiment.describe_table(name)))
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
    SavedTable::open(&record.path(&name.file_name()), &tables::make(run, name).ok()?, rows)
}

/// Gives a run that was loaded from its folder the tables that were asked for there, and notes which
/// of their files can be read back and which have been changed.
pub(crate) fn take_in_tables(named: &mut NamedRun) {
    let record = earlier_release::read_record(&named.path);
    course_file::load(&record, &mut named.run);
    for name in named.run.experiment.table_names() {
        if !was_written(&record, &named.run, name) {
            continue;
        }
        named.run.request(name);
        match intact_rows(&record, &named.run, name) {
            Some(rows) => named.intact_tables.push((name, rows)),
            None if record.ownership(&name.file_name()) == Ownership::Changed => {
                named.changed_tables.push(name);
            }
            None => {}
        }
    }
}
