//! The folder that a run is written to.

use super::lock::Lock;
use super::{RUN_FILE, remove_if_present, run_file, write_atomically};
use crate::{CsvStyle, Error, Format, Result, Run, Shard, TableName};
use std::path::{Path, PathBuf};
use strum::VariantArray;

/// A folder for one run's `run.json` and tables. No other process can open it meanwhile.
#[derive(Debug)]
pub struct Folder {
    path: PathBuf,
    /// Whether any tables here belong to a run that the next save replaces.
    tables_are_stale: bool,
    notices: Vec<String>,
    _lock: Lock,
}

impl Folder {
    /// Creates the folder if need be, and makes sure that it can be written to.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if let Some(file) =
            path.ancestors().find(|ancestor| ancestor.exists() && !ancestor.is_dir())
        {
            return Err(Error::unusable(file, "is a file, but --out needs a folder"));
        }
        std::fs::create_dir_all(path).map_err(Error::io("create", path))?;
        let mut notices = Vec::new();
        let _lock = Lock::acquire(path, &mut notices)?;
        Ok(Self { path: path.to_owned(), tables_are_stale: true, notices, _lock })
    }

    /// What a user should be told since the last call, such as that the folder cannot be locked or
    /// that a file was replaced.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The run that is saved here, if there is one.
    pub fn saved_run(&self) -> Result<Option<Run>> {
        self.path.join(RUN_FILE).exists().then(|| Run::load(&self.path)).transpose()
    }

    /// Returns `run` with whatever has been played of it here. Call this before saving.
    ///
    /// It fails if the folder holds anything else that saving would replace, unless `force` is set.
    /// Even then, a run that differs only in threshold or confidence keeps its games.
    pub fn resume(&mut self, mut run: Run, force: bool) -> Result<Run> {
        let saved = match self.saved_run() {
            Err(Error::Unusable { .. }) if force => None,
            saved => saved?,
        };
        let Some(saved) = saved else {
            let stray = TableName::VARIANTS
                .iter()
                .map(|&name| self.table_path(name))
                .find(|path| path.exists());
            return match stray {
                Some(path) if !force => Err(Error::unusable(
                    &path,
                    "is not from this run; add --force to replace it, or choose another --out",
                )),
                _ => Ok(run),
            };
        };
        let other_shard = (saved.shard != run.shard).then_some("another shard");
        let difference = saved.experiment.difference(&run.experiment).or(other_shard);
        if let Some(difference) = difference.filter(|_| !force) {
            let shard = if saved.shard == Shard::WHOLE {
                String::new()
            } else {
                format!(" --shard {}", saved.shard)
            };
            let problem = format!(
                "holds a different run, with {difference}:\n  {}{shard}\nAdd --force to replace it, or choose another --out.",
                saved.experiment.commands()[0]
            );
            return Err(Error::unusable(&self.path, problem));
        }
        self.tables_are_stale = difference.is_some();
        if saved.experiment.difference_in_games(&run.experiment).or(other_shard).is_none() {
            run.parts = saved.parts;
        }
        Ok(run)
    }

    pub(crate) fn save(&mut self, run: &Run) -> Result<()> {
        // The old tables go first, so that they never lie beside a run that they are not from.
        if self.tables_are_stale || !run.is_complete() {
            TableName::VARIANTS
                .iter()
                .try_for_each(|&name| remove_if_present(&self.table_path(name)))?;
            self.tables_are_stale = false;
        }
        write_atomically(&self.path.join(RUN_FILE), |out| run_file::write(run, out))
    }

    /// Writes a complete run's `run.json` and tables. Returns each table's path and number of rows.
    pub fn write(&mut self, run: &Run, style: CsvStyle) -> Result<Vec<(PathBuf, u64)>> {
        let tables = run
            .stored_tables()
            .map(|name| Ok((name, run.table(name)?)))
            .collect::<Result<Vec<_>>>()?;
        self.save(run)?;
        let written = tables.into_iter().map(|(name, table)| {
            let path = self.table_path(name);
            let rows = write_atomically(&path, |out| table.write(Format::Csv(style), out))?;
            Ok((path, rows))
        });
        written.collect()
    }

    fn table_path(&self, name: TableName) -> PathBuf {
        self.path.join(name.file_name())
    }
}
