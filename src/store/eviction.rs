//! What happens in a folder before a run is first saved there.

use super::holdings::table_path;
use super::{REPORT_DEPTH, RUN_FILE, ReportFiles, remove_if_present, write_atomically};
use crate::engine::Shard;
use crate::error::{Error, Result};
use crate::games::TableName;
use crate::run::Run;
use std::path::Path;

/// Holds a finished run while it grows, so that one that grows too far to finish can be had back.
const SMALLER_RUN: &str = "run.before-growing.json";

/// The run that was there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Before {
    Nothing,
    Same,
    /// One whose games the new run has.
    Smaller,
    Other,
}

/// Sees to it that nothing is left that could pass for `run`'s, and returns what the user should know.
///
/// The `tables` are the old run's, and the `strays` are not known to be.
pub(super) fn make_room(
    folder: &Path,
    run: &Run,
    before: Before,
    tables: &[TableName],
    strays: &[TableName],
) -> Result<Vec<String>> {
    let mut notices = match before {
        Before::Nothing | Before::Same => Vec::new(),
        Before::Smaller => outgrow(folder, run, tables)?,
        Before::Other => evict(folder, tables)?,
    };
    for &name in strays {
        let path = table_path(folder, name);
        if run.stores(name) {
            remove_if_present(&path)?;
            notices.push(format!("Removed {}, to make room for this run's.", path.display()));
        } else if !matches!(before, Before::Nothing) {
            notices.push(format!("Left {} as it is. It is not from this run.", path.display()));
        }
    }
    notices.extend(outdated_reports(folder, run));
    Ok(notices)
}

/// Clears out what the old run wrote, but keeps its `run.json`, from which all that can be rebuilt.
/// That moves last, so that no table ever lies beside a run that it is not from.
fn evict(folder: &Path, tables: &[TableName]) -> Result<Vec<String>> {
    let removed = clear(folder, tables, |_| true)?;
    let mut notices = Vec::new();
    for name in [SMALLER_RUN, RUN_FILE].into_iter().filter(|name| folder.join(name).exists()) {
        let mut names = (1..).map(|number| folder.join(format!("run.replaced-{number}.json")));
        let (old, kept) =
            (folder.join(name), names.find(|path| !path.exists()).unwrap_or_default());
        std::fs::rename(&old, &kept).map_err(Error::io("rename", &old))?;
        notices.push(format!("Kept the {name} that was there as {}.", kept.display()));
    }
    if !removed.is_empty() {
        notices.push(format!("Removed what that run wrote: {}.", removed.join(", ")));
    }
    Ok(notices)
}

/// The old `run.json` stays until the first save takes its place.
fn outgrow(folder: &Path, run: &Run, tables: &[TableName]) -> Result<Vec<String>> {
    let (old, kept) = (folder.join(RUN_FILE), folder.join(SMALLER_RUN));
    if !kept.exists() {
        let bytes = std::fs::read(&old).map_err(Error::io("read", &old))?;
        write_atomically(&kept, |out| out.write_all(&bytes))?;
    }
    let removed = clear(folder, tables, |name| !run.stores(name))?;
    let notice = format!("Removed what would be out of date: {}.", removed.join(", "));
    Ok(Vec::from_iter((!removed.is_empty()).then_some(notice)))
}

pub(super) fn forget_smaller(folder: &Path) -> Result<()> {
    remove_if_present(&folder.join(SMALLER_RUN))
}

/// Removes a run's report and tables, and returns the names of those that are worth a word.
fn clear(
    folder: &Path,
    tables: &[TableName],
    is_missed: impl Fn(TableName) -> bool,
) -> Result<Vec<String>> {
    let missed = tables.iter().filter(|&&name| is_missed(name));
    let mut removed: Vec<_> = missed.map(|name| name.file_name()).collect();
    if ReportFiles::of(folder).remove()? {
        removed.push("the report".to_owned());
    }
    tables.iter().try_for_each(|&name| remove_if_present(&table_path(folder, name)))?;
    Ok(removed)
}

/// A warning for each report that takes in `folder`, but was written before `run` came there.
fn outdated_reports(folder: &Path, run: &Run) -> Vec<String> {
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
    let reports = folder.ancestors().take(REPORT_DEPTH + 1);
    let reports =
        reports.filter(|above| run.shard == Shard::WHOLE && ReportFiles::of(above).exist());
    let warning = |above: &Path| {
        format!(
            "warning: the report in {} does not show this run; `warodds report` brings it up to date",
            above.display()
        )
    };
    reports.map(warning).collect()
}
