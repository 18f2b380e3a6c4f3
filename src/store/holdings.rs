//! What a folder holds, and whether a run may be saved there.

use super::RUN_FILE;
use crate::engine::Shard;
use crate::error::{Error, Result};
use crate::experiment::Experiment;
use crate::games::TableName;
use crate::run::Run;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use strum::VariantArray;

/// Longer than the header of any table.
const HEADER_BYTES: u64 = 4096;

/// A folder's `run.json` and the files that are named like tables.
pub(super) struct Holdings<'a> {
    folder: &'a Path,
    /// An error if there is a `run.json` that cannot be used.
    pub saved: Result<Option<Run>>,
    /// The tables that the saved run wrote.
    pub tables: Vec<TableName>,
    /// The others.
    pub strays: Vec<TableName>,
}

impl<'a> Holdings<'a> {
    pub fn of(folder: &'a Path) -> Result<Self> {
        let saved = match saved_run(folder) {
            Err(error @ Error::Io { .. }) => return Err(error),
            saved => saved,
        };
        let run = saved.as_ref().ok().and_then(Option::as_ref);
        let (tables, strays) = TableName::VARIANTS
            .iter()
            .filter(|&&name| table_path(folder, name).exists())
            .partition(|&&name| run.is_some_and(|run| wrote(run, name, folder)));
        Ok(Self { folder, saved, tables, strays })
    }

    /// Whether `run` would take the place of another `run.json`.
    pub fn is_replaced_by(&self, run: &Run) -> bool {
        self.saved.as_ref().map_or(true, |saved| {
            saved.as_ref().is_some_and(|saved| difference(saved, run).is_some())
        })
    }

    pub fn is_included_in(&self, run: &Run) -> bool {
        matches!(&self.saved, Ok(Some(saved)) if run.includes(saved))
    }

    /// Fails if saving `run` would replace anything but an earlier state of itself or, for an heir, the
    /// run that it grew from.
    pub fn protect_from(self, run: &Run, is_heir: bool) -> Result<Self> {
        let saved = self.saved?;
        if let Some(saved) = saved.as_ref().filter(|_| !is_heir)
            && let Some(difference) = difference(saved, run)
        {
            let problem = format!(
                "holds a different run, with {difference}:\n  {}\nAdd --force to replace it, or choose another --out.",
                command(&saved.experiment, saved.shard)
            );
            return Err(Error::unusable(self.folder, problem));
        }
        match self.strays.iter().find(|&&name| run.stores(name)) {
            Some(&name) => Err(stray(&table_path(self.folder, name))),
            None => Ok(Self { saved: Ok(saved), ..self }),
        }
    }
}

pub(super) fn saved_run(folder: &Path) -> Result<Option<Run>> {
    folder.join(RUN_FILE).exists().then(|| Run::load(folder)).transpose()
}

pub(super) fn table_path(folder: &Path, name: TableName) -> PathBuf {
    folder.join(name.file_name())
}

pub(super) fn stray(path: &Path) -> Error {
    Error::unusable(
        path,
        "is not from this run; add --force to replace it, or choose another --out",
    )
}

/// Whether the file is `run`'s table, going by its header. An earlier release's header may stop
/// short of the last columns, and an empty file holds nothing to lose.
pub(super) fn wrote(run: &Run, name: TableName, folder: &Path) -> bool {
    let mut header = String::new();
    let read = File::open(table_path(folder, name))
        .and_then(|file| BufReader::new(file.take(HEADER_BYTES)).read_line(&mut header));
    let header = header.replace(['\u{feff}', '"'], "").replace(';', ",");
    run.is_complete()
        && (run.stores(name) || name.is_on_request())
        && read.is_ok_and(|bytes| bytes == 0 || !header.trim().is_empty())
        && run.table(name).is_ok_and(|table| {
            table.without_fractions().columns.join(",").starts_with(header.trim())
        })
}

fn difference(saved: &Run, run: &Run) -> Option<&'static str> {
    let other_shard = (saved.shard != run.shard).then_some("another shard");
    saved.experiment.difference(&run.experiment).or(other_shard)
}

fn command(experiment: &Experiment, shard: Shard) -> String {
    let command = experiment.commands().swap_remove(0);
    if shard == Shard::WHOLE { command } else { format!("{command} --shard {shard}") }
}
