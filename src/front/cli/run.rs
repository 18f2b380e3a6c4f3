//! The commands that make tables: `enumerate`, `sample`, `solve` and `merge`.

use super::console::{Failure, note, print};
use super::flags::{OutputFlags, RunFlags, SampleFlags};
use super::rules::RuleFlags;
use super::watch::watched;
use crate::app::answer::{Options, Out};
use crate::app::question::Question;
use crate::app::{self};
use crate::base::task;
use crate::engine::Method;
use crate::games::{Ruleset, TableName};
use crate::run::Run;
use crate::store::Folder;
use crate::table::{CsvStyle, Format};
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
    Exact { rules, flags }: Exact<R>,
    method: Method,
) -> Result<(), Failure> {
    ask(rules.question, method, &flags)
}

pub fn sample<R: Ruleset + Default>(
    Sample { rules, sample, flags }: Sample<R>,
) -> Result<(), Failure> {
    let mut question = rules.question;
    SampleFlags { games: question.games, precision: question.precision, seed: question.seed } =
        sample;
    ask(question, Method::Sample { games: 0, seed: 0 }, &flags)
}

fn ask(mut question: Question, method: Method, flags: &RunFlags) -> Result<(), Failure> {
    let (options, files) = (flags.speed.options()?, &flags.output.files);
    (question.method, question.shard, question.table) =
        (Some(method), flags.shard, flags.output.table);
    (question.threshold, question.confidence) = (flags.claim.threshold, flags.claim.confidence);
    let (run, folder) = watched(files.quiet, options.threads, |watch| {
        app::answer::take_up(&question, options, flags.out.as_deref(), files.force, watch)
    })?;
    carry_out(run, options, folder, &flags.output)
}

pub fn merge(shards: &[PathBuf], out: &Path, output: &OutputFlags) -> Result<(), Failure> {
    let (run, folder) = watched(output.files.quiet, None, |watch| {
        app::answer::take_in(shards, output.table, out, output.files.force, watch)
    })?;
    carry_out(run, Options::default(), Some(folder), output)
}

/// Files come first, so that they are whole even if standard output is closed early.
fn carry_out(
    mut run: Run,
    options: Options,
    folder: Option<Folder>,
    output: &OutputFlags,
) -> Result<(), Failure> {
    if !output.table.needs_tally() && folder.is_none() {
        return present(&run, options, output);
    }
    let path = folder.as_ref().map(|folder| folder.path().display().to_string());
    let mut out = folder.map(|folder| Out { folder, style: output.files.csv_style() });
    let needs_summary = output.table == TableName::Summary;
    let written = watched(output.files.quiet, options.threads, |watch| {
        app::answer::carry_out(&mut run, options, out.as_mut(), needs_summary, watch)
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
    present(&run, options, output)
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

fn present(run: &Run, options: Options, output: &OutputFlags) -> Result<(), Failure> {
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
    let rows = watched(quiet, options.threads, |watch| watch.supervise(write))??;
    if let (Format::Csv(_), Some(warning)) = (format, CsvStyle::warning("the table", rows)) {
        note!("{warning}");
    }
    Ok(())
}
