//! Clears a folder of all that could pass for a run's, before that run is first saved there.

use super::predecessor::Predecessor;
use crate::base::error::{Error, Result};
use crate::base::mention::{Command, Mention};
use crate::base::message::{Message, text};
use crate::engine::Shard;
use crate::games::TableName;
use crate::present::report::REPORT_DEPTH;
use crate::run::Run;
use crate::run::growth;
use crate::store::course_file::{self, COURSE_FILE};
use crate::store::origin::Origin;
use crate::store::record::{Entry, EntryKind, Ownership, Record};
use crate::store::removal::Removal;
use crate::store::report_files::{PAGE, has_signed_readme};
use crate::store::report_folder::take_away_report;
use crate::store::run_file::{BEFORE_GROWING, RUN_FILE, Saved, UNSAVED};
use crate::store::saved_tables;
use crate::store::writer::FolderWriter;
use std::path::Path;
use strum::VariantArray;

/// What a folder held when a run came to it.
#[derive(Debug)]
pub(super) struct OldContents {
    pub predecessor: Predecessor,
    /// What the tables of the saved run are made from. They can be made again from its `run.json`.
    pub table_origins: Vec<Origin>,
}

/// Takes away whatever `run` makes out of date. Nothing is final until the removal is finished.
pub(super) fn take_away(
    writer: &mut FolderWriter,
    run: &Run,
    old: &OldContents,
    coming_report: Option<&Path>,
) -> Result<Removal> {
    let mut removal = Removal::default();
    let mut deleted = take_away_tables(writer, run, old, &mut removal)?;
    if is_first_growth(writer, old.predecessor) {
        course_file::set_aside_before_growing(writer, &mut removal)?;
    }
    if writer.record().origin(COURSE_FILE).is_some_and(|origin| origin != course_file::origin(run))
    {
        writer.take_away(COURSE_FILE, &mut removal)?;
    }
    let is_replacing = !matches!(old.predecessor, Predecessor::Nothing | Predecessor::Same);
    if is_replacing && take_away_report(writer, &mut removal)? {
        deleted.push("the report".to_owned());
    }
    if !deleted.is_empty() {
        let notice = format!("Removed what would be out of date: {}.", deleted.join(", "));
        removal.notices.push(Message::note(notice));
    }
    if is_replacing {
        removal.notices.extend(foreign_table_notices(writer.record(), run));
    }
    keep_runs(writer, run, old.predecessor, &mut removal)?;
    if old.predecessor != Predecessor::Same && run.shard == Shard::WHOLE {
        removal.notices.extend(outdated_report_warnings(writer.folder(), coming_report));
    }
    Ok(removal)
}

/// Returns the names of the tables that are deleted and will not be written anew.
fn take_away_tables(
    writer: &mut FolderWriter,
    run: &Run,
    old: &OldContents,
    removal: &mut Removal,
) -> Result<Vec<String>> {
    let mut deleted = Vec::new();
    for &name in TableName::VARIANTS {
        let file = name.file_name();
        let record = writer.record();
        let is_in_the_way = record.lists(&file) || run.stores(name) && record.is_foreign(&file);
        if !is_in_the_way || saved_tables::was_written(record, run, name) {
            continue;
        }
        // Once its `run.json` is gone, a table may be all that is left of a long run.
        let is_orphan =
            record.origin(&file).is_some_and(|origin| !old.table_origins.contains(&origin));
        if is_orphan {
            writer.set_aside(&file, &file, ", since it is from another run", removal)?;
        } else if writer.take_away(&file, removal)? == Ownership::Own && !run.stores(name) {
            deleted.push(file);
        }
    }
    Ok(deleted)
}

fn foreign_table_notices(record: &Record, run: &Run) -> Vec<Message> {
    let unneeded = TableName::VARIANTS.iter().filter(|&&name| !run.stores(name));
    let foreign = unneeded.map(|name| name.file_name()).filter(|file| record.is_foreign(file));
    let notice = |file: String| {
        let path = record.path(&file);
        Message::note(format!("Left {} as it is. It is not from this run.", path.display()))
    };
    foreign.map(notice).collect()
}

/// After several growths in a row, it is the first run that can be had back.
fn is_first_growth(writer: &FolderWriter, predecessor: Predecessor) -> bool {
    predecessor == Predecessor::Smaller && Saved::load(writer.folder(), BEFORE_GROWING).is_err()
}

/// Keeps every saved run whose games `run` will not have. No run is ever deleted.
fn keep_runs(
    writer: &mut FolderWriter,
    run: &Run,
    predecessor: Predecessor,
    removal: &mut Removal,
) -> Result<()> {
    for file in [BEFORE_GROWING, RUN_FILE, UNSAVED] {
        let is_left_behind = if file == RUN_FILE {
            matches!(predecessor, Predecessor::UnfinishedGrowth | Predecessor::Other)
        } else {
            Saved::load(writer.folder(), file).is_ok_and(|spare| !growth::includes(run, &spare.run))
        };
        if is_left_behind {
            writer.set_aside(file, RUN_FILE, "", removal)?;
        }
    }
    if is_first_growth(writer, predecessor) {
        let old = writer.record().path(RUN_FILE);
        let bytes = std::fs::read(&old).map_err(Error::io("read", &old))?;
        writer.write(BEFORE_GROWING, |out| out.write_all(&bytes))?;
        removal.delete_on_failure(writer.record().path(BEFORE_GROWING));
    }
    Ok(())
}

/// A warning for each report that takes in `folder`, but was written before its new run came.
fn outdated_report_warnings(folder: &Path, coming_report: Option<&Path>) -> Vec<Message> {
    let coming_report = coming_report.and_then(|path| std::path::absolute(path).ok());
    let is_left = |above: &&Path| Some(*above) != coming_report.as_deref();
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    let has_report = |above: &&Path| {
        let is_written = |entry: &Entry| entry.file == PAGE && entry.kind == EntryKind::Written;
        has_signed_readme(above) || Record::read(above).entries().any(is_written)
    };
    let warning = |above: &Path| {
        Message::warning(format!("the report in {} does not show this run", above.display()))
            .remedy(text![Mention::Command(None, Command::Report), " brings it up to date"])
    };
    folder
        .ancestors()
        .take(REPORT_DEPTH + 1)
        .filter(has_report)
        .filter(is_left)
        .map(warning)
        .collect()
}
