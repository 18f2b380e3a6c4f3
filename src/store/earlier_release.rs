//! Takes in the files of a release that kept no record.
//!
//! A saved run carries its own checksum, which shows whether it is still as it was written. Tables and
//! reports carry none, so they are only noted as inherited: they need no `--force`, and are never deleted.

use super::fingerprint::Fingerprint;
use super::origin::Origin;
use super::record::{Entry, EntryKind, Record};
use super::report_files::{
    CHARTS, PAGE, README, WORKBOOK, chart_file, has_signed_readme, is_of_report,
};
use super::run_file::{self, BEFORE_GROWING, RUN_FILE, Saved, UNSAVED};
use std::fs;
use std::path::Path;

/// Reads a folder's record, with entries for whatever an earlier release left there.
pub(super) fn read_record(folder: &Path) -> Record {
    let mut record = Record::read(folder);
    if !record.lists(RUN_FILE) {
        inherit_tables(&mut record);
        adopt_run(&mut record, BEFORE_GROWING);
        adopt_run(&mut record, UNSAVED);
    }
    // The manual lets a user put a `run.json` in place by hand.
    adopt_run(&mut record, RUN_FILE);
    if !has_signed_readme(folder) {
        // The release that began the record went by the files' names alone.
        record.forget(|entry| entry.kind == EntryKind::Inherited && is_of_report(&entry.file));
    } else if record.is_foreign(README) {
        inherit_report(&mut record);
    }
    record
}

/// Notes a saved run as warodds's own, if its checksum shows that it holds nothing else.
fn adopt_run(record: &mut Record, file: &str) {
    let path = record.path(file);
    if path.is_file()
        && let Ok(text) = fs::read_to_string(path)
        && run_file::is_as_written(&text)
    {
        record.set(Entry::written(file, Fingerprint::default().followed_by(text.as_bytes())));
    }
}

fn inherit_tables(record: &mut Record) {
    let Ok(Saved { run, .. }) = Saved::load(record.folder(), RUN_FILE) else { return };
    if run.is_complete() {
        for name in run.experiment.table_names() {
            let origin = Origin::of_table(&run.experiment, name);
            inherit(record, &name.file_name(), Some(origin));
        }
    }
}

fn inherit_report(record: &mut Record) {
    let in_charts = fs::read_dir(record.path(CHARTS)).into_iter().flatten().flatten();
    let charts = in_charts.filter_map(|entry| {
        let name = entry.file_name();
        Some(chart_file(name.to_str()?.strip_suffix(".svg")?))
    });
    for file in charts.chain([PAGE, README, WORKBOOK].map(str::to_owned)) {
        inherit(record, &file, None);
    }
}

fn inherit(record: &mut Record, file: &str, origin: Option<Origin>) {
    if record.is_foreign(file) {
        let mut entry = Entry::new(file, EntryKind::Inherited);
        entry.origin = origin;
        record.add(entry);
    }
}
