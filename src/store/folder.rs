//! The folder that a run is written to.

use super::holdings::{self, Holdings, table_path};
use super::lock::Lock;
use super::{REPORT_DEPTH, RUN_FILE, ReportFiles, remove_if_present, run_file, write_atomically};
use crate::{CsvStyle, Error, Experiment, Format, Result, Run, Shard, TableName};
use std::path::{Path, PathBuf};

/// A folder for one run's `run.json` and tables. No other process can open it meanwhile.
///
/// Saving a run here fails if that would replace anything but an earlier state of the same run,
/// unless [`Folder::resume`] was forced.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    tenant: Option<Tenant>,
    notices: Vec<String>,
    _lock: Lock,
}

/// The run that was last found fit to be saved here.
#[derive(Debug)]
struct Tenant {
    experiment: Experiment,
    shard: Shard,
    is_forced: bool,
    state: State,
}

#[derive(Debug)]
enum State {
    /// There is no `run.json` yet.
    New,
    /// The `run.json` is another run's, as are these tables. The strays are nobody's.
    Replacing { tables: Vec<TableName>, strays: Vec<TableName> },
    /// The `run.json` is this run's, with so many blocks.
    Saved { blocks: u64 },
}

impl Folder {
    /// Creates the folder if need be, and makes sure that it can be written to.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        super::create_folder(path)?;
        let mut notices = Vec::new();
        let _lock = Lock::acquire(path, &mut notices)?;
        Ok(Self { path: path.to_owned(), tenant: None, notices, _lock })
    }

    /// What a user should be told since the last call, such as that the folder cannot be locked or
    /// that a file was replaced.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The run that is saved here, if there is one.
    pub fn saved_run(&self) -> Result<Option<Run>> {
        holdings::saved_run(&self.path)
    }

    /// Returns `run` with whatever has been played of it here. It changes no file.
    ///
    /// It fails if the folder holds anything else that saving would replace, unless `force` is set.
    /// Then the first save keeps the old `run.json` as `run.replaced-N.json`, and removes that run's
    /// tables and report. A run that differs only in threshold or confidence keeps its games.
    pub fn resume(&mut self, mut run: Run, force: bool) -> Result<Run> {
        if let Some(saved) = self.admit(&run, force)?
            && saved.shard == run.shard
            && saved.experiment.difference_in_games(&run.experiment).is_none()
        {
            run.parts = saved.parts;
        }
        Ok(run)
    }

    /// Makes `run` the tenant, and returns the run that is saved here.
    fn admit(&mut self, run: &Run, force: bool) -> Result<Option<Run>> {
        let holdings = Holdings::of(&self.path)?;
        let holdings = if force { holdings } else { holdings.protect_from(run)? };
        let is_replacing = holdings.is_replaced_by(run);
        let Holdings { saved, tables, strays, .. } = holdings;
        let saved = saved.ok().flatten();
        let state = match &saved {
            _ if is_replacing => State::Replacing { tables, strays },
            Some(saved) => State::Saved { blocks: saved.blocks_done() },
            None => State::New,
        };
        let (experiment, shard) = (run.experiment.clone(), run.shard);
        self.tenant = Some(Tenant { experiment, shard, is_forced: force, state });
        Ok(saved)
    }

    pub(crate) fn save(&mut self, run: &Run) -> Result<()> {
        let is_tenant =
            |tenant: &Tenant| tenant.shard == run.shard && tenant.experiment == run.experiment;
        if !self.tenant.as_ref().is_some_and(is_tenant) {
            self.admit(run, false)?;
        }
        let Self { path, tenant: Some(tenant), notices, .. } = self else {
            unreachable!("the run has been admitted")
        };
        match &tenant.state {
            // A run that was not resumed must not undo what is saved of it.
            State::Saved { blocks } if *blocks > run.blocks_done() => return Ok(()),
            State::Saved { .. } => {}
            State::New => notices.extend(outdated_reports(path, run)),
            State::Replacing { tables, strays } => {
                notices.extend(evict(path, tables)?);
                let left = strays.iter().filter(|&&name| !run.stores(name));
                notices.extend(left.map(|&name| {
                    let file = table_path(path, name);
                    format!("Left {} as it is. It is not from this run.", file.display())
                }));
                notices.extend(outdated_reports(path, run));
                tenant.state = State::New;
            }
        }
        write_atomically(&path.join(RUN_FILE), |out| run_file::write(run, out))?;
        tenant.state = State::Saved { blocks: run.blocks_done() };
        Ok(())
    }

    /// Writes a complete run's `run.json` and tables. Returns each table's path and number of rows.
    pub fn write(&mut self, run: &Run, style: CsvStyle) -> Result<Vec<(PathBuf, u64)>> {
        run.require_complete()?;
        self.save(run)?;
        run.stored_tables().map(|name| self.write_table(run, name, style)).collect()
    }

    fn write_table(
        &mut self,
        run: &Run,
        name: TableName,
        style: CsvStyle,
    ) -> Result<(PathBuf, u64)> {
        let path = table_path(&self.path, name);
        let is_stray = path.exists() && !holdings::wrote(run, name, &self.path);
        if is_stray && !self.tenant.as_ref().is_some_and(|tenant| tenant.is_forced) {
            return Err(holdings::stray(&path));
        }
        let table = run.table(name)?;
        let rows = write_atomically(&path, |out| table.write(Format::Csv(style), out))?;
        if is_stray {
            self.notices.push(format!("Replaced {}, which was not from this run.", path.display()));
        }
        Ok((path, rows))
    }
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
