//! What happens in a folder before a run is first saved there.

use super::holdings::table_path;
use super::{REPORT_DEPTH, RUN_FILE, ReportFiles, remove_if_present};
use crate::engine::Shard;
use crate::error::{Error, Result};
use crate::games::TableName;
use crate::run::Run;
use std::path::Path;

/// Sees to it that nothing is left that could pass for `run`'s, and returns what the user should know.
///
/// `replaced` has the tables of the run that is there, if one is. `strays` are nobody's.
pub(super) fn make_room(
    folder: &Path,
    run: &Run,
    replaced: Option<&[TableName]>,
    strays: &[TableName],
) -> Result<Vec<String>> {
    let mut notices = replaced.map_or(Ok(Vec::new()), |tables| evict(folder, tables))?;
    for &name in strays {
        let path = table_path(folder, name);
        if run.stores(name) {
            remove_if_present(&path)?;
            notices.push(format!("Removed {}, to make room for this run's.", path.display()));
        } else if replaced.is_some() {
            notices.push(format!("Left {} as it is. It is not from this run.", path.display()));
        }
    }
    notices.extend(outdated_reports(folder, run));
    Ok(notices)
}

/// Clears out what the old run wrote, but keeps its `run.json`, from which all that can be rebuilt.
/// That moves last, so that no table ever lies beside a run that it is not from.
fn evict(folder: &Path, tables: &[TableName]) -> Result<Vec<String>> {
    let mut removed: Vec<_> = tables.iter().map(|name| name.file_name()).collect();
    if ReportFiles::of(folder).remove()? {
        removed.push("the report".to_owned());
    }
    tables.iter().try_for_each(|&name| remove_if_present(&table_path(folder, name)))?;

    let mut names = (1..).map(|number| folder.join(format!("run.replaced-{number}.json")));
    let (old, kept) =
        (folder.join(RUN_FILE), names.find(|path| !path.exists()).unwrap_or_default());
    std::fs::rename(&old, &kept).map_err(Error::io("rename", &old))?;
    let mut notices = vec![format!("Kept the run.json that was there as {}.", kept.display())];
    if !removed.is_empty() {
        notices.push(format!("Removed what that run wrote: {}.", removed.join(", ")));
    }
    Ok(notices)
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
