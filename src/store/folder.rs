//! The folder that a run is written to.

use super::contents::{self, compare_table, table_path};
use super::files::{Removal, clear_temporaries, remove_if_present};
use super::lock::Lock;
use super::replace::{Before, remove_old_files};
use super::run_file::{BEFORE_GROWING, Saved, UNSAVED};
use super::{RUN_FILE, ReportFiles, run_file, solutions, write_atomically};
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::task;
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::{Experiment, Run};
use crate::table::{Comparison, CsvStyle, Format};
use std::path::{Path, PathBuf};
use std::time::Duration;
use strum::VariantArray;

/// A virus scanner holds a new file for a moment, so a save that fails is tried again after each of these.
const PAUSES: [Duration; 3] = [Duration::from_millis(100); 3];

/// A folder for one run's `run.json` and tables. No other process can open it meanwhile.
///
/// Saving a run here fails if that would replace anything but an earlier state of the same run,
/// unless [`Folder::resume`] was forced.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    current: Option<CheckedRun>,
    pub(crate) notices: Vec<Message>,
    /// Whether the user has been told that the last save failed.
    has_warned: bool,
    _lock: Lock,
}

/// The run that was last found fit to be saved here.
#[derive(Debug)]
struct CheckedRun {
    experiment: Experiment,
    shard: Shard,
    is_forced: bool,
    state: State,
    /// The files that were compared with its tables.
    checked: Vec<(TableName, Comparison)>,
}

#[derive(Debug)]
enum State {
    /// It has yet to be saved. Of the files named like tables, `tables` are the old run's.
    Unsaved { before: Before, tables: Vec<TableName>, strays: Vec<TableName> },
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
        clear_temporaries(path, |name| {
            [RUN_FILE, BEFORE_GROWING, UNSAVED].contains(&name)
                || TableName::VARIANTS.iter().any(|table| table.file_name() == name)
        });
        ReportFiles::of(path).clear_temporaries(path);
        Ok(Self { path: path.to_owned(), current: None, notices, has_warned: false, _lock })
    }

    /// What a user should be told since the last call, such as that the folder cannot be locked or
    /// that a file was replaced.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.drain(..).map(|notice| notice.to_string()).collect()
    }

    /// The run that is saved here, if there is one.
    pub fn saved_run(&self) -> Result<Option<Run>> {
        Ok(contents::saved_run(&self.path)?.map(|saved| saved.run))
    }

    /// Returns `run` with whatever has been played of it here. It changes no file.
    ///
    /// The saved run may have played fewer games or combinations, or have another order, threshold or
    /// confidence: it then grows into `run`. If the folder holds anything else that saving would replace, this
    /// fails unless `force` is set. Then the first save keeps the old `run.json` as
    /// `run.replaced-N.json`, and removes that run's tables and report.
    pub fn resume(&mut self, mut run: Run, force: bool) -> Result<Run> {
        let saved = self.check(&run, true, force)?;
        if let Some(saved) = self.furthest_within(&run, saved) {
            run.inherit(&saved);
        }
        Ok(run)
    }

    /// The state of the folder's run that has played the most, of those that `run` includes.
    pub(crate) fn furthest_within(&self, run: &Run, saved: Option<Run>) -> Option<Run> {
        let saved = saved.filter(|saved| run.includes(saved));
        self.spare(UNSAVED, run).or(saved).or_else(|| self.spare(BEFORE_GROWING, run))
    }

    fn spare(&self, name: &str, within: &Run) -> Option<Run> {
        Some(Saved::load(&self.path, name).ok()?.run).filter(|spare| within.includes(spare))
    }

    /// Readies the folder for a run that has nothing left to play.
    pub(crate) fn prepare_for(&mut self, run: &Run, force: bool) -> Result<()> {
        self.check(run, true, force).map(drop)
    }

    /// Fails unless `run` may be saved here, and returns the run that is. Only one that takes over the
    /// games of a smaller run `may_grow` into its place.
    fn check(&mut self, run: &Run, may_grow: bool, force: bool) -> Result<Option<Run>> {
        let saved = match contents::saved_run(&self.path) {
            Err(error) if !force || matches!(error, Error::Io { .. }) => return Err(error),
            saved => saved,
        };
        let may_grow = may_grow && !force;
        let before = match &saved {
            Ok(None) => Before::Nothing,
            Ok(Some(saved)) if contents::difference(&saved.run, run).is_none() => Before::Same,
            Ok(Some(saved)) if may_grow && run.includes(&saved.run) => Before::Smaller,
            Ok(Some(Saved { is_finished: false, .. }))
                if may_grow && self.spare(BEFORE_GROWING, run).is_some() =>
            {
                Before::Overgrown
            }
            Ok(Some(saved)) if !force => {
                return Err(contents::refusal(&self.path, &saved.run, run));
            }
            _ => Before::Other,
        };
        let saved = saved.ok().flatten().map(|saved| saved.run);
        let checked = self.check_tables(run, saved.as_ref(), before, force)?;
        let (state, checked) = match (&saved, before) {
            (Some(saved), Before::Same) => (State::Saved { blocks: saved.blocks_done() }, checked),
            _ => {
                let names = |are_strays| {
                    let files = checked
                        .iter()
                        .filter(|file| (file.1 == Comparison::Different) == are_strays);
                    files.map(|&(name, _)| name).collect()
                };
                (State::Unsaved { before, tables: names(false), strays: names(true) }, Vec::new())
            }
        };
        let (experiment, shard) = (run.experiment.clone(), run.shard);
        self.current = Some(CheckedRun { experiment, shard, is_forced: force, state, checked });
        Ok(saved)
    }

    /// Compares the files that `run` could replace or remove with the tables of `saved`.
    fn check_tables(
        &self,
        run: &Run,
        saved: Option<&Run>,
        before: Before,
        force: bool,
    ) -> Result<Vec<(TableName, Comparison)>> {
        let is_at_stake = |&&name: &&TableName| {
            table_path(&self.path, name).exists() && (before != Before::Same || run.stores(name))
        };
        let check = |&name: &TableName| {
            // It goes whoever wrote it, and making the old table again might take long.
            let is_replaced = before == Before::Other && force && run.stores(name);
            let saved = saved.filter(|_| !is_replaced);
            match saved
                .map_or(Comparison::Different, |saved| compare_table(saved, name, &self.path))
            {
                Comparison::Different if run.stores(name) && !force => {
                    Err(contents::stray(&table_path(&self.path, name)))
                }
                comparison => Ok((name, comparison)),
            }
        };
        TableName::VARIANTS.iter().filter(is_at_stake).map(check).collect()
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// What the run that was last resumed found here, until it is saved.
    pub(crate) fn before(&self) -> Before {
        match self.current.as_ref().map(|current| &current.state) {
            Some(State::Saved { .. }) => Before::Same,
            Some(&State::Unsaved { before, .. }) => before,
            None => Before::Nothing,
        }
    }

    pub(crate) fn lacks_tables_of(&self, run: &Run) -> bool {
        let is_there = |name| matches!(self.checked(name), Some(Comparison::Whole(_)));
        run.stored_tables().any(|name| run.stores(name) && !is_there(name))
    }

    fn checked(&self, name: TableName) -> Option<Comparison> {
        let checked = &self.current.as_ref()?.checked;
        checked.iter().find(|(held, _)| *held == name).map(|&(_, comparison)| comparison)
    }

    /// Gives `run` the solutions that were saved before it was stopped, and returns their number.
    pub(crate) fn load_solutions(&self, run: &Run) -> usize {
        solutions::load(&self.path, run)
    }

    pub(crate) fn save_solutions(&mut self, run: &Run, combinations: &[usize]) {
        let saved = solutions::add(&self.path, run, combinations);
        self.warn_of(saved);
    }

    /// Saves a run that is being played. If that fails, the games go on and the next save tries again.
    pub(crate) fn save_on_the_way(&mut self, run: &Run) -> Result<()> {
        match self.save_as(run, false) {
            saved @ (Ok(()) | Err(Error::Io { .. })) => self.warn_of(saved),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Of failures in a row, only the first gets a warning.
    fn warn_of(&mut self, done: Result<()>) {
        if !std::mem::replace(&mut self.has_warned, done.is_err()) {
            self.notices.extend(
                done.err().map(|error| Message::warning(format!("{error}. The run goes on"))),
            );
        }
    }

    /// Saves a run whose tables are to follow. Scripts go by `finished`, so that waits for them.
    pub(crate) fn save_before_tables(&mut self, run: &Run) -> Result<()> {
        self.check_if_new(run)?;
        self.save_as(run, run.is_finished() && !self.lacks_tables_of(run))
    }

    pub(crate) fn save(&mut self, run: &Run) -> Result<()> {
        self.save_as(run, run.is_finished())
    }

    fn check_if_new(&mut self, run: &Run) -> Result<()> {
        let is_current = |current: &CheckedRun| {
            current.shard == run.shard && current.experiment == run.experiment
        };
        if !self.current.as_ref().is_some_and(is_current) {
            self.check(run, false, false)?;
        }
        Ok(())
    }

    fn save_as(&mut self, run: &Run, is_finished: bool) -> Result<()> {
        run.check_totals()?;
        self.check_if_new(run)?;
        let Self { path, current: Some(current), notices, .. } = self else {
            unreachable!("the run has been checked")
        };
        let write =
            |name| write_atomically(&path.join(name), |out| run_file::write(run, is_finished, out));
        let write_patiently = || {
            PAUSES.iter().fold(write(RUN_FILE), |written, &pause| {
                written.or_else(|_| {
                    std::thread::sleep(pause);
                    write(RUN_FILE)
                })
            })
        };
        match &current.state {
            // A run that was not resumed must not undo what is saved of it.
            State::Saved { blocks } if *blocks > run.blocks_done() => return Ok(()),
            State::Saved { blocks } => write_patiently().map_err(|error| {
                let is_kept = *blocks < run.blocks_done() && write(UNSAVED).is_ok();
                if is_kept {
                    error.followed_by(&format!("The games so far are in {UNSAVED}"))
                } else {
                    error
                }
            })?,
            State::Unsaved { before, tables, strays } => {
                let mut removal = Removal::default();
                let told = remove_old_files(path, run, *before, [tables, strays], &mut removal)?;
                write_patiently()?;
                removal.commit();
                notices.extend(told);
            }
        }
        current.state = State::Saved { blocks: run.blocks_done() };
        for spare in [UNSAVED].into_iter().chain(is_finished.then_some(BEFORE_GROWING)) {
            let removed = remove_if_present(&path.join(spare));
            notices.extend(removed.err().map(|error| Message::warning(error.to_string())));
        }
        Ok(())
    }

    /// Writes a complete run's `run.json` and tables. Returns each table's path and number of rows.
    pub fn write(&mut self, run: &Run, style: CsvStyle) -> Result<Vec<(PathBuf, u64)>> {
        run.require_complete()?;
        self.check_if_new(run)?;
        if self.before() != Before::Same {
            self.save_as(run, false)?;
        }
        let found = self.files_to_write(run, style)?;
        let is_unchanged = found.iter().all(|(_, file)| *file == Some(Comparison::Whole(style)));
        if !is_unchanged {
            self.save_as(run, false)?;
        }
        let mut tables = Vec::new();
        for (name, file) in found {
            task::begin(format!("Writing {}", name.file_name()));
            let (path, table) = (table_path(&self.path, name), run.table(name)?);
            let rows = write_atomically(&path, |out| table.write(Format::Csv(style), out))?;
            if file == Some(Comparison::Different) {
                self.notices.push(Message::note(format!(
                    "Replaced {}, which was not from this run.",
                    path.display()
                )));
            }
            tables.push((path, rows));
        }
        self.current.iter_mut().for_each(|current| current.checked.clear());
        self.save(run)?;
        let removed = solutions::remove(&self.path);
        self.warn_of(removed);
        Ok(tables)
    }

    /// The run's tables, and those once asked for that are in another style, with what is there now.
    fn files_to_write(
        &self,
        run: &Run,
        style: CsvStyle,
    ) -> Result<Vec<(TableName, Option<Comparison>)>> {
        let is_forced = self.current.as_ref().is_some_and(|current| current.is_forced);
        let is_wanted = |&name: &TableName| {
            run.stores(name) || contents::style_of(&self.path, name).is_some_and(|old| old != style)
        };
        let mut files = Vec::new();
        for name in run.experiment.table_names().into_iter().filter(is_wanted) {
            let path = table_path(&self.path, name);
            let compare =
                || self.checked(name).unwrap_or_else(|| compare_table(run, name, &self.path));
            match path.exists().then(compare) {
                Some(Comparison::Different) if !run.stores(name) => {}
                Some(Comparison::Different) if !is_forced => return Err(contents::stray(&path)),
                file => files.push((name, file)),
            }
        }
        Ok(files)
    }
}
