//! The folder that a run is written to.

use super::eviction::{self, Before, make_room};
use super::holdings::{self, Holdings, table_path};
use super::lock::Lock;
use super::{RUN_FILE, run_file, solutions, write_atomically};
use crate::engine::Shard;
use crate::error::Result;
use crate::experiment::Experiment;
use crate::games::TableName;
use crate::output::{CsvStyle, Format};
use crate::run::Run;
use crate::task;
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
    /// It has yet to be saved. There may be stray files that are named like tables.
    Arriving { before: Before, strays: Vec<TableName> },
    /// The `run.json` is this run's, with so many blocks.
    Saved { blocks: u64 },
}

/// Only a run that has taken over a smaller run's games may take its place unforced.
#[derive(PartialEq)]
enum Standing {
    Heir,
    Stranger,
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
    /// The saved run may have fewer games or combinations, or another order, threshold or confidence:
    /// it then grows into `run`. If the folder holds anything else that saving would replace, this
    /// fails unless `force` is set. Then the first save keeps the old `run.json` as
    /// `run.replaced-N.json`, and removes that run's tables and report.
    pub fn resume(&mut self, mut run: Run, force: bool) -> Result<Run> {
        if let Some(saved) =
            self.admit(&run, Standing::Heir, force)?.filter(|saved| run.includes(saved))
        {
            run.inherit(&saved);
        }
        Ok(run)
    }

    /// Readies the folder for a run that has nothing left to play.
    pub(crate) fn receive(&mut self, run: &Run, force: bool) -> Result<()> {
        self.admit(run, Standing::Heir, force).map(drop)
    }

    /// Makes `run` the tenant, and returns the run that is saved here.
    fn admit(&mut self, run: &Run, standing: Standing, force: bool) -> Result<Option<Run>> {
        let holdings = Holdings::of(&self.path)?;
        let is_heir = standing == Standing::Heir && holdings.is_included_in(run);
        let holdings = if force { holdings } else { holdings.protect_from(run, is_heir)? };
        let is_replacing = holdings.is_replaced_by(run);
        let Holdings { saved, tables, strays, .. } = holdings;
        let saved = saved.ok().flatten();
        let state = match &saved {
            Some(saved) if !is_replacing => State::Saved { blocks: saved.blocks_done() },
            _ if is_heir && !force => State::Arriving { before: Before::Smaller(tables), strays },
            _ if is_replacing => State::Arriving { before: Before::Other(tables), strays },
            _ => State::Arriving { before: Before::Nothing, strays },
        };
        let (experiment, shard) = (run.experiment.clone(), run.shard);
        self.tenant = Some(Tenant { experiment, shard, is_forced: force, state });
        Ok(saved)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the run that was last resumed is the one that is saved here.
    pub(crate) fn holds_its_run(&self) -> bool {
        matches!(self.tenant, Some(Tenant { state: State::Saved { .. }, .. }))
    }

    /// Whether the run that was last resumed has a smaller one's games, and is yet to be saved.
    pub(crate) fn is_growing(&self) -> bool {
        matches!(
            self.tenant,
            Some(Tenant { state: State::Arriving { before: Before::Smaller(_), .. }, .. })
        )
    }

    pub(crate) fn lacks_tables_of(&self, run: &Run) -> bool {
        run.stored_tables().any(|name| run.stores(name) && !table_path(&self.path, name).exists())
    }

    /// Gives `run` the solutions that were saved before it was stopped, and returns their number.
    pub(crate) fn load_solutions(&self, run: &Run) -> usize {
        solutions::load(&self.path, run)
    }

    pub(crate) fn save_solutions(&mut self, run: &Run, combinations: &[usize]) -> Result<()> {
        solutions::add(&self.path, run, combinations)
    }

    /// Saves a run whose tables are to follow. Scripts go by `finished`, so that waits for them.
    pub(crate) fn save_before_tables(&mut self, run: &Run) -> Result<()> {
        self.save_as(run, |folder| run.is_finished() && !folder.lacks_tables_of(run))
    }

    pub(crate) fn save(&mut self, run: &Run) -> Result<()> {
        self.save_as(run, |_| run.is_finished())
    }

    fn save_as(&mut self, run: &Run, is_finished: impl FnOnce(&Self) -> bool) -> Result<()> {
        run.check_totals()?;
        let is_tenant =
            |tenant: &Tenant| tenant.shard == run.shard && tenant.experiment == run.experiment;
        if !self.tenant.as_ref().is_some_and(is_tenant) {
            self.admit(run, Standing::Stranger, false)?;
        }
        let Self { path, tenant: Some(tenant), notices, .. } = self else {
            unreachable!("the run has been admitted")
        };
        match &tenant.state {
            // A run that was not resumed must not undo what is saved of it.
            State::Saved { blocks } if *blocks > run.blocks_done() => return Ok(()),
            State::Saved { .. } => {}
            State::Arriving { before, strays } => {
                notices.extend(make_room(path, run, before, strays)?);
            }
        }
        tenant.state = State::Saved { blocks: run.blocks_done() };
        let finished = is_finished(self);
        write_atomically(&self.path.join(RUN_FILE), |out| run_file::write(run, finished, out))?;
        if finished { eviction::forget_smaller(&self.path) } else { Ok(()) }
    }

    /// Writes a complete run's `run.json` and tables. Returns each table's path and number of rows.
    pub fn write(&mut self, run: &Run, style: CsvStyle) -> Result<Vec<(PathBuf, u64)>> {
        run.require_complete()?;
        self.save_before_tables(run)?;
        let was_finished = !self.lacks_tables_of(run);
        let tables = run.stored_tables().map(|name| self.write_table(run, name, style));
        let tables = tables.collect::<Result<_>>()?;
        if !was_finished {
            self.save(run)?;
        }
        solutions::remove(&self.path)?;
        Ok(tables)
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
        task::begin(format!("Writing {}", name.file_name()));
        let table = run.table(name)?;
        let rows = write_atomically(&path, |out| table.write(Format::Csv(style), out))?;
        if is_stray {
            self.notices.push(format!("Replaced {}, which was not from this run.", path.display()));
        }
        Ok((path, rows))
    }
}
