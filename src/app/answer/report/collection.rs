//! Finds the finished runs in a folder.

use crate::base::error::{Error, Result};
use crate::base::mention::{Command, Mention};
use crate::base::message::{Message, text};
use crate::base::task;
use crate::base::words::format_percent;
use crate::engine::Shard;
use crate::present::report::{Collection, NamedRun, REPORT_DEPTH};
use crate::run::{Experiment, Run};
use crate::store::{FoundTables, RUN_FILE, ReportFolder, Saved, take_in_tables};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Loads the runs in and below a folder. There must be at least one.
pub(super) fn load(report: &ReportFolder) -> Result<Collection> {
    let folder = report.path();
    let collection = load_beside(folder, &[])?;
    if !collection.runs.is_empty() {
        return Ok(Collection { has_playing_page: report.has_playing_page(), ..collection });
    }
    let problem = match collection.omissions().next() {
        Some(omission) => Message::from(format!("holds no run near enough. {omission}")),
        None => Message::from("holds no run").remedy(text![
            "make one with ",
            Mention::Command(None, Command::Study),
            " or a command's ",
            Mention::Setting("out")
        ]),
    };
    Err(Error::unusable(folder, problem))
}

/// Loads the runs other than the `coming` ones, which are to take the folders named.
pub(super) fn load_beside(folder: &Path, coming: &[(&str, &Run)]) -> Result<Collection> {
    task::begin("Reading the runs".into());
    let mut places = Vec::new();
    search(folder, &[], &mut places)?;
    let places = without_repeats(folder, places);

    let mut collection = Collection::default();
    let mut shards = Vec::new();
    for (index, (below, path)) in places.iter().enumerate() {
        task::advance(index as f64 / places.len() as f64);
        let name = below.join("/");
        if below.len() > REPORT_DEPTH {
            collection.too_deep.push(name);
        } else if !coming.iter().any(|&(taken, _)| taken == name) {
            let saved = Saved::load(path, RUN_FILE)?;
            if saved.run.shard == Shard::WHOLE {
                collection.runs.push(finished_run(name, path, saved)?);
            } else {
                shards.push((path, saved.run.shard, saved.run.experiment));
            }
        }
    }

    let loaded = collection.runs.iter().map(|source| &source.run);
    let wholes: Vec<&Run> = loaded.chain(coming.iter().map(|&(_, run)| run)).collect();
    let is_merged = |shard: &Experiment| {
        wholes.iter().any(|whole| whole.experiment.difference_in_games(shard).is_none())
    };
    if let Some((path, shard, _)) = shards.iter().find(|(.., experiment)| !is_merged(experiment)) {
        let merge = Mention::Command(None, Command::Merge);
        let remedy = text![merge, " it into a folder that the report takes in, or move it"];
        return Err(Error::unusable(
            path,
            Message::from(format!("is only shard {shard}")).remedy(remedy),
        ));
    }
    Ok(collection)
}

fn finished_run(
    name: String,
    path: &Path,
    Saved { mut run, is_finished }: Saved,
) -> Result<NamedRun> {
    if !run.is_finished() {
        let done = format_percent(run.progress().fraction, 1);
        let problem = format!("the run is unfinished ({done} done); the same command resumes it");
        return Err(Error::unusable(path, problem));
    }
    if !is_finished {
        let problem = "the run was stopped before all its tables were written; the same command finishes them";
        return Err(Error::unusable(path, problem));
    }
    let name = if name.is_empty() { run.experiment.terms().title.into() } else { name };
    let FoundTables { on_disk, changed, intact } = take_in_tables(path, &mut run);
    Ok(NamedRun {
        name,
        path: path.to_owned(),
        run,
        tables_on_disk: on_disk,
        changed_tables: changed,
        open_saved: Box::new(move |name, table| intact.open(name, table)),
    })
}

/// A folder with a run, after the names that lead to it.
type Place = (Vec<String>, PathBuf);

/// Keeps one of the paths by which links lead to the same folder: the one without a link, or else the
/// shortest.
fn without_repeats(top: &Path, mut places: Vec<Place>) -> Vec<Place> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    places.sort_by_cached_key(|(below, path)| {
        let is_linked = real(path) != real(top).join(path.strip_prefix(top).unwrap_or(path));
        (below.len() > REPORT_DEPTH, is_linked, below.len())
    });
    let mut seen = HashSet::new();
    places.retain(|(_, path)| seen.insert(real(path)));
    places.sort();
    places
}

fn search(folder: &Path, below: &[String], places: &mut Vec<Place>) -> Result<()> {
    task::checkpoint();
    if folder.join(RUN_FILE).exists() {
        places.push((below.to_vec(), folder.to_owned()));
    }
    // Past the depth, runs are only named. No link is followed there, which ends any loop of them.
    let is_within = below.len() < REPORT_DEPTH;
    let entries = std::fs::read_dir(folder).and_then(Iterator::collect::<std::io::Result<Vec<_>>>);
    let mut entries = match entries {
        Err(_) if !is_within => Vec::new(),
        entries => entries.map_err(Error::io("read", folder))?,
    };
    entries.retain(|entry| {
        if is_within {
            entry.path().is_dir()
        } else {
            entry.file_type().is_ok_and(|kind| kind.is_dir())
        }
    });
    entries.sort_by_cached_key(std::fs::DirEntry::file_name);
    entries.iter().try_for_each(|entry| {
        let shown = entry.file_name().to_string_lossy().replace(char::is_control, " ");
        search(&entry.path(), &[below, &[shown]].concat(), places)
    })
}
