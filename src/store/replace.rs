//! What happens in a folder before a run is first saved there.

use super::contents::table_path;
use super::run_file::{BEFORE_GROWING, UNSAVED};
use super::{RUN_FILE, Removal, ReportFiles, write_atomically};
use crate::base::error::{Error, Result};
use crate::base::mention::{Command, Mention};
use crate::base::message::{Message, text};
use crate::engine::Shard;
use crate::games::TableName;
use crate::present::report::REPORT_DEPTH;
use crate::run::Run;
use std::path::Path;

/// The run that was there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Before {
    Nothing,
    Same,
    /// One whose games the new run has.
    Smaller,
    /// An unfinished one, which grew from a run whose games the new run has.
    Overgrown,
    Other,
}

/// Takes away all that could pass for `run`'s, once `removal` is committed, and returns what the user
/// should then be told.
///
/// The `tables` are the old run's, and the `strays` are not known to be.
pub(super) fn remove_old_files(
    folder: &Path,
    run: &Run,
    before: Before,
    [tables, strays]: [&[TableName]; 2],
    removal: &mut Removal,
) -> Result<Vec<Message>> {
    let mut notices = Vec::new();
    match before {
        Before::Nothing | Before::Same => {}
        Before::Smaller => keep_while_growing(folder, removal)?,
        Before::Overgrown => notices = set_aside(folder, &[RUN_FILE, UNSAVED], removal)?,
        Before::Other => {
            notices = set_aside(folder, &[BEFORE_GROWING, RUN_FILE, UNSAVED], removal)?
        }
    }
    let (needed, left): (Vec<_>, Vec<_>) = strays.iter().partition(|&&name| run.stores(name));
    let missed = tables.iter().filter(|&&name| !run.stores(name));
    let mut missed: Vec<_> = missed.map(|name| name.file_name()).collect();
    if before != Before::Nothing && ReportFiles::of(folder).remove(removal)? {
        missed.push("the report".to_owned());
    }
    tables.iter().chain(&needed).try_for_each(|&name| removal.remove(&table_path(folder, name)))?;

    let needed = Vec::from_iter(needed.iter().map(|name: &TableName| name.file_name()));
    for (what, names) in [("would be out of date", missed), ("this run writes anew", needed)] {
        notices.extend(
            (!names.is_empty())
                .then(|| Message::note(format!("Removed what {what}: {}.", names.join(", ")))),
        );
    }
    for name in left.into_iter().filter(|_| before != Before::Nothing) {
        let path = table_path(folder, name);
        notices.push(Message::note(format!(
            "Left {} as it is. It is not from this run.",
            path.display()
        )));
    }
    notices.extend(outdated_reports(folder, run));
    Ok(notices)
}

/// A run's tables can all be made again from its `run.json`, so that is never removed.
fn set_aside(folder: &Path, names: &[&str], removal: &mut Removal) -> Result<Vec<Message>> {
    let mut notices = Vec::new();
    for name in names.iter().filter(|name| folder.join(name).exists()) {
        let mut paths = (1..).map(|number| folder.join(format!("run.replaced-{number}.json")));
        let kept = paths.find(|path| !path.exists()).unwrap_or_default();
        notices
            .push(Message::note(format!("Kept the {name} that was there as {}.", kept.display())));
        removal.rename(&folder.join(name), kept)?;
    }
    Ok(notices)
}

/// The old `run.json` itself stays until the first save takes its place.
fn keep_while_growing(folder: &Path, removal: &mut Removal) -> Result<()> {
    let (old, kept) = (folder.join(RUN_FILE), folder.join(BEFORE_GROWING));
    if kept.exists() {
        return Ok(());
    }
    let bytes = std::fs::read(&old).map_err(Error::io("read", &old))?;
    write_atomically(&kept, |out| out.write_all(&bytes))?;
    removal.remove_on_failure(kept);
    Ok(())
}

/// A warning for each report that takes in `folder`, but was written before `run` came there.
fn outdated_reports(folder: &Path, run: &Run) -> Vec<Message> {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    let reports = folder.ancestors().take(REPORT_DEPTH + 1);
    let reports =
        reports.filter(|above| run.shard == Shard::WHOLE && ReportFiles::of(above).exist());
    let warning = |above: &Path| {
        Message::warning(format!("the report in {} does not show this run", above.display()))
            .remedy(text![Mention::Command(None, Command::Report), " brings it up to date"])
    };
    reports.map(warning).collect()
}
