//! What a folder holds, and whether it is a given run's.

use super::{RUN_FILE, Saved};
use crate::base::error::{Error, Result};
use crate::base::mention::{Mention, using_force, value};
use crate::base::message::{Kind, Message, Text, text};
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

/// Has a report take in the tables that were asked for in this folder, if they are quickly made again.
pub(crate) fn request_tables_in(folder: &Path, run: &mut Run) {
    for name in run.experiment.table_names() {
        if table_path(folder, name).exists() && run.is_quick() && !name.has_row_for_each_game() {
            run.request(name);
        }
    }
}

pub(super) fn stray(path: &Path) -> Error {
    Error::unusable(path, Message::from("is not from this run").remedy(replace_or_move()))
}

fn replace_or_move() -> Text {
    text![using_force(), " to replace it, or choose another ", Mention::Setting("out")]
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
    let shard = (saved.shard != Shard::WHOLE).then(|| value("shard", saved.shard));
    let call = saved.experiment.calls().swap_remove(0).with(shard);
    let is_sample = saved
        .experiment
        .method
        .seed()
        .is_some_and(|seed| run.experiment.method.seed() == Some(seed));
    let (cause, other_way) = match run.experiment.method {
        _ if run.moves_combinations_of(saved) => (
            text![
                "holds a shard that cannot grow into this one, since the combinations that it has played would stand at other places in the sweep, and so fall to other shards"
            ],
            text!["merge the shards first and grow the whole run, or "],
        ),
        Method::Sample { games, .. }
            if is_sample && !saved.is_finished() && games < saved.games_reached() =>
        {
            (
                text!["holds a different run, with {difference}"],
                text!["finish it at ", value("games", saved.games_reached()), " or more, or "],
            )
        }
        _ => (text!["holds a different run, with {difference}"], text![]),
    };
    let cause = text![cause, " (", Mention::Call(call), ")"];
    Error::unusable(
        folder,
        Message::new(Kind::Mistake, cause).remedy(other_way.and(replace_or_move())),
    )
}
