//! The folder that a run is written to.

mod outdated;
mod predecessor;

pub(crate) use predecessor::Predecessor;

use super::course_file::COURSE_BEFORE_GROWING;
use super::run_file::{self, BEFORE_GROWING, RUN_FILE, Saved, UNSAVED};
use super::unrecorded::Unrecorded;
use super::writer::{FolderWriter, StagedFile};
use super::{course_file, saved_tables};
use crate::base::error::{Error, Result};
use crate::base::mention::using;
use crate::base::message::{Message, text};
use crate::base::task;
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::growth;
use crate::run::{Experiment, Run, tables};
use crate::table::saved::SavedTable;
use crate::table::{CsvStyle, Format, format};
use outdated::OldContents;
use predecessor::Permission;
use std::path::{Path, PathBuf};

/// A folder for one run's `run.json` and tables. No other process can open it meanwhile.
///
/// Saving a run here fails if that would replace anything but an earlier state of the same run,
/// unless [`Folder::resume`] was forced. A file that is not as warodds wrote it is never deleted.
#[derive(Debug)]
pub struct Folder {
    writer: FolderWriter,
    current: Option<CheckedRun>,
    /// Whether the user has been told that the last save failed.
    has_warned: bool,
    /// A folder above whose report is about to be written, and so will not be out of date.
    pub(crate) coming_report: Option<PathBuf>,
}

/// The run that was last found fit to be saved here.
#[derive(Debug)]
struct CheckedRun {
    experiment: Experiment,
    shard: Shard,
    /// What the folder held before, until the run's first save clears that away.
    old_contents: Option<OldContents>,
    /// The blocks in `run.json`, if that is this run's.
    blocks_saved: Option<u64>,
    /// The blocks whose course is saved.
    blocks_followed: u64,
    /// Whether `run.json` is this run's, and says that it is finished.
    is_finished: bool,
}

impl Folder {
    /// Creates the folder if need be, and makes sure that it can be written to.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Ok(Self {
            writer: FolderWriter::open(path.as_ref())?,
            current: None,
            has_warned: false,
            coming_report: None,
        })
    }

    /// What a user should be told since the last call, such as that the folder cannot be locked or
    /// that a file was kept under a new name.
    pub fn take_notices(&mut self) -> Vec<String> {
        let messages = self.take_messages().into_iter().chain(self.take_set_aside().notice());
        messages.map(|message| message.to_string()).collect()
    }

    pub(crate) fn take_set_aside(&mut self) -> Unrecorded {
        std::mem::take(&mut self.writer.set_aside)
    }

    pub(crate) fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.writer.notices)
    }

    pub(crate) fn path(&self) -> &Path {
        self.writer.folder()
    }

    /// The run that is saved here, if there is one.
    pub fn saved_run(&self) -> Result<Option<Run>> {
        Ok(self.load_run_file()?.map(|saved| saved.run))
    }

    fn load_run_file(&self) -> Result<Option<Saved>> {
        self.path().join(RUN_FILE).exists().then(|| Saved::load(self.path(), RUN_FILE)).transpose()
    }

    /// Returns `run` with whatever has been played of it here. It changes no file.
    ///
    /// The saved run may have played fewer games or combinations, or have another order, threshold or
    /// confidence: it then grows into `run`. If the folder holds anything else that saving would replace, this
    /// fails unless `force` is set. Then the first save keeps the old `run.json` as
    /// `run.replaced-N.json`, and removes that run's tables and report.
    pub fn resume(&mut self, mut run: Run, force: bool) -> Result<Run> {
        let saved = self.check(&run, if force { Permission::Force } else { Permission::Grow })?;
        if let Some(mut saved) = self.furthest_within(&run, saved) {
            course_file::load(self.writer.record(), &mut saved);
            growth::inherit(&mut run, &saved);
        }
        Ok(run)
    }

    /// The state of the folder's run that has played the most, of those that `run` includes.
    pub(crate) fn furthest_within(&self, run: &Run, saved: Option<Run>) -> Option<Run> {
        let states = [self.load_spare(BEFORE_GROWING), saved, self.load_spare(UNSAVED)];
        let included = states.into_iter().flatten().filter(|state| growth::includes(run, state));
        included.max_by_key(|state| state.progress().games)
    }

    fn load_spare(&self, file: &str) -> Option<Run> {
        Saved::load(self.path(), file).ok().map(|saved| saved.run)
    }

    /// Readies the folder for a run that has nothing left to play, and gives it any saved course.
    pub(crate) fn prepare_for(&mut self, run: &mut Run, force: bool) -> Result<()> {
        self.check(run, if force { Permission::Force } else { Permission::Grow })?;
        course_file::load(self.writer.record(), run);
        Ok(())
    }

    /// Fails unless `run` may be saved here, and returns the run that is.
    fn check(&mut self, run: &Run, permission: Permission) -> Result<Option<Run>> {
        let loaded = self.load_run_file();
        let is_finished = matches!(&loaded, Ok(Some(saved)) if saved.is_finished);
        let (predecessor, saved) = match loaded {
            Ok(None) => (Predecessor::Nothing, None),
            Ok(Some(saved)) => {
                (predecessor::test(self.path(), &saved, run, permission)?, Some(saved.run))
            }
            Err(Error::Unusable { .. }) if permission == Permission::Force => {
                (Predecessor::Other, None)
            }
            Err(error) => return Err(error),
        };
        if permission != Permission::Force {
            let tables = run.stored_tables().filter(|&name| run.stores(name));
            self.writer.refuse_foreign(tables.map(TableName::file_name))?;
        }
        let table_origins = saved.iter().flat_map(|saved| {
            let names = saved.experiment.table_names().into_iter();
            names.filter_map(|name| saved_tables::origin(saved, name))
        });
        let same_run = saved.as_ref().filter(|_| predecessor == Predecessor::Same);
        self.current = Some(CheckedRun {
            experiment: run.experiment.clone(),
            shard: run.shard,
            old_contents: Some(OldContents { predecessor, table_origins: table_origins.collect() }),
            blocks_saved: same_run.map(Run::blocks_done),
            blocks_followed: 0,
            is_finished: same_run.is_some() && is_finished,
        });
        Ok(saved)
    }

    fn check_if_new(&mut self, run: &Run) -> Result<()> {
        let is_current = |current: &CheckedRun| {
            current.shard == run.shard && current.experiment == run.experiment
        };
        if !self.current.as_ref().is_some_and(is_current) {
            self.check(run, Permission::SameRun)?;
        }
        Ok(())
    }

    /// What the run that was last resumed found here. Once it is saved, that is the run itself.
    pub(crate) fn predecessor(&self) -> Predecessor {
        let Some(current) = &self.current else { return Predecessor::Nothing };
        current.old_contents.as_ref().map_or(Predecessor::Same, |old| old.predecessor)
    }

    pub(crate) fn lacks_tables_of(&self, run: &Run) -> bool {
        let is_there = |name| saved_tables::was_written(self.writer.record(), run, name);
        run.stored_tables().any(|name| run.stores(name) && !is_there(name))
    }

    /// Opens the file of a table of `run`, if reading that spares playing its games again.
    pub(crate) fn open_table(&self, run: &Run, name: TableName) -> Option<SavedTable> {
        saved_tables::open(self.writer.record(), run, name)
    }

    /// Saves a run that is being played. If that fails, the games go on and the next save tries again.
    pub(crate) fn save_on_the_way(&mut self, run: &Run) -> Result<()> {
        match self.save_as(run, false) {
            saved @ (Ok(()) | Err(Error::Io { .. })) => self.warn_if_failed(saved),
            Err(error) => return Err(error),
        }
        Ok(())
    }

    /// Turns a failure into a warning. Of several in a row, only the first gets one.
    fn warn_if_failed(&mut self, done: Result<()>) {
        if let Err(error) = &done
            && !self.has_warned
        {
            self.writer.notices.push(Message::warning(format!("{error}. The run goes on")));
        }
        self.has_warned = done.is_err();
    }

    /// Saves a run whose tables are to follow. Scripts go by `finished`, so that waits for them, but a
    /// run that is finished stays so while it gets more.
    pub(crate) fn save_before_tables(&mut self, run: &Run) -> Result<()> {
        self.check_if_new(run)?;
        self.save_as(run, run.is_finished() && (self.is_finished() || !self.lacks_tables_of(run)))
    }

    fn is_finished(&self) -> bool {
        self.current.as_ref().is_some_and(|current| current.is_finished)
    }

    pub(crate) fn save(&mut self, run: &Run) -> Result<()> {
        self.save_as(run, run.is_finished())
    }

    fn save_as(&mut self, run: &Run, is_finished: bool) -> Result<()> {
        run.check_totals()?;
        self.check_if_new(run)?;
        let writer = &mut self.writer;
        let current = self.current.as_mut().expect("the run has been checked");
        let blocks = run.blocks_done();
        // A run that was not resumed must not undo what is saved of it.
        if current.blocks_saved.is_some_and(|saved| saved > blocks) {
            return Ok(());
        }

        let old_contents = current.old_contents.as_ref();
        let coming_report = self.coming_report.as_deref();
        let removal = old_contents.map(|old| outdated::take_away(writer, run, old, coming_report));
        let removal = removal.transpose()?;
        let written = writer.write(RUN_FILE, |out| run_file::write(run, is_finished, out));
        if let Err(error) = written {
            let has_new_games = current.blocks_saved.is_some_and(|saved| saved < blocks);
            if has_new_games
                && writer.write(UNSAVED, |out| run_file::write(run, false, out)).is_ok()
            {
                return Err(error.with_advice(&format!("The games so far are in {UNSAVED}")));
            }
            return Err(error);
        }
        current.old_contents = None;
        current.blocks_saved = Some(blocks);
        current.is_finished = is_finished;
        if let Some(removal) = removal {
            writer.finish(removal)?;
        }

        self.save_course(run)?;
        self.remove_spare(UNSAVED, run);
        if is_finished {
            self.remove_spare(BEFORE_GROWING, run);
        }
        if !self.path().join(BEFORE_GROWING).exists() {
            self.writer.remove_own(COURSE_BEFORE_GROWING)?;
        }
        Ok(())
    }

    /// Saves the course, if more of the games have been followed than at the last save.
    fn save_course(&mut self, run: &Run) -> Result<()> {
        let current = self.current.as_mut().expect("the run has been checked");
        let blocks_followed = course_file::blocks_followed(run);
        if blocks_followed > current.blocks_followed {
            course_file::save(&mut self.writer, run)?;
            current.blocks_followed = blocks_followed;
        }
        Ok(())
    }

    /// Removes another state of the run, once `run.json` has all its games.
    fn remove_spare(&mut self, file: &str, run: &Run) {
        if self.load_spare(file).is_some_and(|spare| growth::has_played(run, &spare))
            && let Err(error) = self.writer.remove_own(file)
        {
            self.writer.notices.push(Message::warning(error.to_string()));
        }
    }

    /// Writes a complete run's `run.json` and tables. Returns each table's path and number of rows.
    pub fn write(&mut self, run: &Run, style: CsvStyle) -> Result<Vec<(PathBuf, u64)>> {
        run.require_complete()?;
        self.save_before_tables(run)?;
        let names = self.tables_to_write(run);
        let mut tables = Vec::new();
        let mut waiting = Vec::new();
        for &name in &names {
            let file = name.file_name();
            let path = self.path().join(&file);
            task::begin(format!("Writing {file}"));
            let saved = self.open_table(run, name);
            if let Some(saved) = saved.as_ref().filter(|saved| saved.style == style) {
                tables.push((path, saved.rows));
                continue;
            }
            let table = tables::make(run, name)?.read_back(saved);
            self.save_course(run)?;
            let (mut staged, rows) = self
                .writer
                .stage(&file, |out| format::write_table(table, Format::Csv(style), out))?;
            staged.describe(saved_tables::origin(run, name).expect("the run is whole"), Some(rows));
            waiting.push((path.clone(), staged));
            tables.push((path, rows));
            // A finished folder is left as it is until all its new tables are ready.
            if !self.is_finished() {
                self.put_tables_in_place(run, &mut waiting)?;
            }
        }
        self.put_tables_in_place(run, &mut waiting)?;
        self.save(run)?;
        self.name_tables_in_other_style(run, &names, style);
        Ok(tables)
    }

    fn put_tables_in_place(
        &mut self,
        run: &Run,
        waiting: &mut Vec<(PathBuf, StagedFile)>,
    ) -> Result<()> {
        for (path, staged) in waiting.drain(..) {
            // Until the last table is in place they may be in two styles, which is not finished.
            if self.is_finished() && path.exists() && !self.writer.has_same(&staged) {
                self.save_as(run, false)?;
            }
            self.writer.put_in_place(staged)?;
        }
        Ok(())
    }

    /// The run's tables, and those that were once asked for here and are still as they were written.
    fn tables_to_write(&self, run: &Run) -> Vec<TableName> {
        let is_intact = |name| saved_tables::intact_rows(self.writer.record(), run, name).is_some();
        let mut names = run.experiment.table_names();
        names.retain(|&name| run.stores(name) || is_intact(name));
        names
    }

    /// A file that is not known to be warodds's own is left as it is, so the user must be told.
    fn name_tables_in_other_style(&mut self, run: &Run, written: &[TableName], style: CsvStyle) {
        for name in run.experiment.table_names() {
            let path = self.path().join(name.file_name());
            let is_left = !written.contains(&name) && path.is_file();
            if is_left && SavedTable::style_of(&path).is_some_and(|found| found != style) {
                let cause = format!(
                    "{} is left in the other style of CSV, since it may hold your own work",
                    path.display()
                );
                let remedy = text![using("table", name), " to write it anew"];
                self.writer.notices.push(Message::warning(cause).remedy(remedy));
            }
        }
    }
}
