//! What a folder holds, and whether it is a given run's.

use super::{RUN_FILE, Saved};
use crate::base::error::{Error, Result};
use crate::base::task;
use crate::engine::{Method, Shard};
use crate::games::TableName;
use crate::run::Run;
use crate::table::{Comparison, CsvStyle};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

pub(super) fn saved_run(folder: &Path) -> Result<Option<Saved>> {
    folder.join(RUN_FILE).exists().then(|| Saved::load(folder, RUN_FILE)).transpose()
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

/// How far the file in `folder` is `run`'s table. Only making the table again can tell, since a
/// user's file may start as the run's does. One that cannot be read is left to be the user's.
pub(crate) fn compare_table(run: &Run, name: TableName, folder: &Path) -> Comparison {
    let compare = || {
        let file = File::open(table_path(folder, name)).ok()?;
        task::begin(format!("Checking {}", name.file_name()));
        if name == TableName::Summary {
            run.solve_rest(drop);
        }
        run.table(name).ok()?.compare(BufReader::new(file)).ok()
    };
    let has_it = run.is_complete() && (run.stores(name) || name.is_on_request());
    has_it.then(compare).flatten().unwrap_or(Comparison::Different)
}

pub(super) fn style_of(folder: &Path, name: TableName) -> Option<CsvStyle> {
    CsvStyle::of(&mut BufReader::new(File::open(table_path(folder, name)).ok()?)).ok()
}

pub(super) fn difference(saved: &Run, run: &Run) -> Option<&'static str> {
    let other_shard = (saved.shard != run.shard).then_some("another shard");
    saved.experiment.difference(&run.experiment).or(other_shard)
}

/// Why `run` may not take the place of `saved`.
pub(super) fn refusal(folder: &Path, saved: &Run, run: &Run) -> Error {
    let difference = difference(saved, run).unwrap_or_default();
    let mut command = saved.experiment.commands().swap_remove(0);
    if saved.shard != Shard::WHOLE {
        command += &format!(" --shard {}", saved.shard);
    }
    let sooner = match run.experiment.method {
        Method::Sample { games, seed }
            if saved.experiment.method.seed() == Some(seed)
                && !saved.is_finished()
                && games < saved.games_reached() =>
        {
            format!("It can be finished at --games {} or more. ", saved.games_reached())
        }
        _ => String::new(),
    };
    let problem = format!(
        "holds a different run, with {difference}:\n  {command}\n{sooner}Add --force to replace it, or choose another --out."
    );
    Error::unusable(folder, problem)
}
