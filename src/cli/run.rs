//! The commands that make tables: `enumerate`, `sample`, `solve` and `merge`.

use super::console::{Failure, note, print};
use super::flags::{
    ClaimFlags, FileFlags, OutputFlags, RunFlags, SampleFlags, draw_seed, show_seed,
};
use super::rules::RuleFlags;
use super::watch::watched;
use crate::drive::{self, Options, Out};
use crate::engine::Shard;
use crate::experiment::Experiment;
use crate::games::{Ruleset, TableName};
use crate::method::Method;
use crate::output::{CsvStyle, Format};
use crate::run::Run;
use crate::store::{self, Folder};
use crate::task;
use clap::Args;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Exact<R: Ruleset + Default> {
    #[command(flatten)]
    rules: RuleFlags<R, true>,
    #[command(flatten)]
    flags: RunFlags,
}

#[derive(Args)]
pub struct Sample<R: Ruleset + Default> {
    #[command(flatten)]
    rules: RuleFlags<R, true>,
    #[command(flatten)]
    sample: SampleFlags,
    #[command(flatten)]
    flags: RunFlags,
}

pub fn exact<R: Ruleset + Default>(
    Exact { rules, flags }: &Exact<R>,
    method: Method,
) -> Result<(), Failure> {
    let run = new_run(rules.experiment(method)?, flags)?;
    let mut folder = flags.out.as_ref().map(Folder::open).transpose()?;
    let run = resume(run, folder.as_mut(), &flags.output.files)?;
    carry_out(run, flags.speed.options()?, folder, &flags.output)
}

pub fn sample<R: Ruleset + Default>(
    Sample { rules, sample, flags }: &Sample<R>,
) -> Result<(), Failure> {
    if flags.shard.is_some() && sample.seed.is_none() {
        return Err(Failure::Input(
            "a sharded sample needs --seed, the same for every shard".into(),
        ));
    }
    let precise = sample
        .precision
        .map(|precision| Method::games_for_precision(precision, flags.claim.confidence));
    let games = precise.transpose()?.unwrap_or(sample.games);
    let with_seed = |seed| new_run(rules.experiment(Method::Sample { games, seed })?, flags);
    let seed = sample.seed.unwrap_or_else(draw_seed);
    let run = with_seed(seed)?;
    let mut folder = flags.out.as_ref().map(Folder::open).transpose()?;

    // The same command must find its run again, so a seed drawn earlier is tried first.
    let saved = folder
        .as_ref()
        .filter(|_| sample.seed.is_none())
        .and_then(|folder| folder.saved_run().ok()?);
    let saved_seed = saved.and_then(|saved| saved.experiment.method.seed());
    let run = saved_seed.map_or(Ok(run), with_seed)?;
    let run = resume(run, folder.as_mut(), &flags.output.files)?;
    match saved_seed {
        Some(seed) => note!("Using the seed {seed} of the run that was saved there."),
        None if sample.seed.is_none() => show_seed(seed),
        None => {}
    }
    carry_out(run, flags.speed.options()?, folder, &flags.output)
}

pub fn merge(shards: &[PathBuf], out: &Path, output: &OutputFlags) -> Result<(), Failure> {
    let mut run = watched(output.files.quiet, |watch| watch.supervise(|| store::merge(shards))?)?;
    run.check_table(output.table)?;
    run.request(output.table);
    let mut folder = Folder::open(out)?;
    folder.receive(&run, output.files.force)?;
    carry_out(run, Options::default(), Some(folder), output)
}

fn new_run(experiment: Experiment, flags: &RunFlags) -> Result<Run, Failure> {
    let ClaimFlags { threshold, confidence } = flags.claim;
    let experiment = Experiment { threshold, confidence, ..experiment };
    let mut run = Run::new(experiment, flags.shard.unwrap_or(Shard::WHOLE))?;
    run.check_table(flags.output.table)?;
    run.request(flags.output.table);
    run.pace = flags.speed.options()?.pace()?;
    Ok(run)
}

fn resume(run: Run, folder: Option<&mut Folder>, files: &FileFlags) -> Result<Run, Failure> {
    let Some(folder) = folder else { return Ok(run) };
    watched(files.quiet, |watch| drive::resume(run, folder, files.force, watch))
}

/// Files come first, so that they are whole even if standard output is closed early.
fn carry_out(
    mut run: Run,
    options: Options,
    folder: Option<Folder>,
    output: &OutputFlags,
) -> Result<(), Failure> {
    if !output.table.needs_tally() && folder.is_none() {
        run.pace = options.pace()?;
        return present(&run, output);
    }
    let path = folder.as_ref().map(|folder| folder.path().display().to_string());
    let mut out = folder.map(|folder| Out { folder, style: output.files.csv_style() });
    let needs_summary = output.table == TableName::Summary;
    let written = watched(output.files.quiet, |watch| {
        drive::carry_out(&mut run, options, out.as_mut(), needs_summary, watch)
    });
    drop(out);
    let Ok(tables) = written else {
        if let Err(Failure::Interrupted) = written {
            part_with(&run, path, output);
        }
        return written.map(drop);
    };
    match path {
        Some(path) if !run.is_complete() => {
            let shown = show_partial(&run, output);
            note!(
                "Saved the shard in {path}. Once all are finished, add them up with `warodds merge`."
            );
            return shown;
        }
        Some(path) => note!("Wrote {tables} tables and run.json to {path}."),
        None => {}
    }
    present(&run, output)
}

/// The last words after an interruption.
fn part_with(run: &Run, path: Option<String>, output: &OutputFlags) {
    if !run.is_complete() {
        // The exit status must say that it was interrupted, whatever became of this.
        let _ = show_partial(run, output);
    }
    match path {
        Some(path) => {
            note!("Interrupted. Progress is saved in {path}; run the same command again to resume.")
        }
        None => {
            note!("Interrupted. Nothing was saved; with --out DIR, the same command would resume.")
        }
    }
}

/// A script that asked for a table must never be handed part of one.
fn show_partial(run: &Run, output: &OutputFlags) -> Result<(), Failure> {
    if output.format() == Format::Text {
        return print(|out| out.write_all(run.digest().as_bytes()));
    }
    note!("{}", run.digest().trim_end());
    Ok(())
}

fn present(run: &Run, output: &OutputFlags) -> Result<(), Failure> {
    let (format, name) = (output.format(), output.table);
    let write = || {
        task::begin(format!("Writing {name}"));
        if let Some(digest) = (format == Format::Text).then(|| run.digest_of(name)).flatten() {
            return print(|out| out.write_all(digest.as_bytes()).map(|()| 0));
        }
        let table = run.table(name)?;
        print(|out| table.write(format, out))
    };
    // On a terminal the rows are progress enough, and a bar would get among them.
    let quiet = output.files.quiet || std::io::stdout().is_terminal();
    let rows = watched(quiet, |watch| watch.supervise(write))??;
    if let (Format::Csv(_), Some(warning)) = (format, CsvStyle::warning("the table", rows)) {
        note!("{warning}");
    }
    Ok(())
}
