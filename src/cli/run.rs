//! The commands that make tables: `enumerate`, `sample`, `solve` and `merge`.

use super::console::{Failure, note, print, tell, warn_if_too_long};
use super::flags::{FileFlags, OutputFlags, RunFlags, SampleFlags, draw_seed, show_seed};
use super::sweep::Plan;
use super::watch::Watcher;
use crate::{Experiment, Folder, Format, Method, Run, Shard, TableName};
use indicatif::HumanCount;
use std::path::{Path, PathBuf};

pub fn exact(plan: Plan, method: Method, flags: &RunFlags) -> Result<(), Failure> {
    let run = new_run(&plan, method, flags)?;
    let mut folder = flags.out.as_ref().map(Folder::open).transpose()?;
    carry_out(resume(run, folder.as_mut(), flags)?, folder, flags)
}

pub fn sample(plan: Plan, sample: &SampleFlags, flags: &RunFlags) -> Result<(), Failure> {
    if flags.shard.is_some() && sample.seed.is_none() {
        return Err(Failure::Input(
            "a sharded sample needs --seed, the same for every shard".into(),
        ));
    }
    let precise = sample
        .precision
        .map(|precision| Method::games_for_precision(precision, flags.claim.confidence));
    let games = precise.transpose()?.unwrap_or(sample.games);
    let with_seed = |seed| new_run(&plan, Method::Sample { games, seed }, flags);
    let seed = sample.seed.unwrap_or_else(draw_seed);
    let run = with_seed(seed)?;
    let mut folder = flags.out.as_ref().map(Folder::open).transpose()?;

    // The same command must find its run again, so a seed drawn earlier is tried first.
    let saved = folder
        .as_ref()
        .filter(|_| sample.seed.is_none())
        .and_then(|folder| folder.saved_run().ok()?);
    if let Some(Method::Sample { seed, .. }) = saved.map(|saved| saved.experiment().method) {
        let run = resume(with_seed(seed)?, folder.as_mut(), flags)?;
        note!("Using the seed {seed} of the run that was saved there.");
        return carry_out(run, folder, flags);
    }
    let run = resume(run, folder.as_mut(), flags)?;
    if sample.seed.is_none() {
        show_seed(seed);
    }
    carry_out(run, folder, flags)
}

pub fn merge(shards: &[PathBuf], out: &Path, output: &OutputFlags) -> Result<(), Failure> {
    let run = crate::merge(shards)?;
    run.check_table(output.table)?;
    let mut folder = Folder::open(out)?;
    folder.resume(Run::new(run.experiment().clone(), Shard::WHOLE)?, output.files.force)?;
    present(&run, Some((folder, out)), output)
}

fn new_run(plan: &Plan, method: Method, flags: &RunFlags) -> Result<Run, Failure> {
    let mut experiment = Experiment::new(plan.rules.clone(), method);
    experiment.max_rounds = plan.max_rounds;
    flags.claim.apply(&mut experiment);
    let run = Run::new(experiment, flags.shard.unwrap_or(Shard::WHOLE))?;
    run.check_table(flags.output.table)?;
    flags.speed.options()?;
    Ok(run)
}

/// Takes up what the folder holds of this run, and says how far that had come.
fn resume(run: Run, folder: Option<&mut Folder>, flags: &RunFlags) -> Result<Run, Failure> {
    let (Some(folder), Some(out)) = (folder, &flags.out) else { return Ok(run) };
    let was_saved = folder.saved_run().is_ok_and(|saved| saved.is_some());
    let run = folder.resume(run, flags.output.files.force)?;
    tell(folder.take_notices());
    let progress = run.progress();
    if was_saved && (progress.games > 0 || !flags.output.files.force) {
        if run.is_finished() {
            note!("The run in {} is already finished, so there is nothing to play.", out.display());
        } else {
            let (percent, games) =
                ((1000.0 * progress.fraction).floor() / 10.0, HumanCount(progress.games));
            note!("Resuming the run in {} from {percent:.1}% ({games} games).", out.display());
        }
    }
    Ok(run)
}

fn carry_out(mut run: Run, mut folder: Option<Folder>, flags: &RunFlags) -> Result<(), Failure> {
    let watcher = Watcher::new(flags.output.files.quiet)?;
    let only_positions = flags.output.table == TableName::Positions && folder.is_none();
    if !only_positions {
        watcher.play("", &mut run, flags.speed.options()?, folder.as_mut())?;
        tell(folder.as_mut().map(Folder::take_notices).unwrap_or_default());
    }
    if only_positions || run.is_complete() {
        return present(&run, folder.zip(flags.out.as_deref()), &flags.output);
    }

    // A script that asked for a table must never be handed part of one.
    let shown = if flags.output.format() == Format::Text {
        print(|out| out.write_all(run.digest().as_bytes()))
    } else {
        note!("{}", run.digest().trim_end());
        Ok(())
    };
    match flags.out.as_deref().map(Path::display) {
        Some(out) if run.is_finished() => {
            note!(
                "Saved the shard in {out}. Once all are finished, add them up with `warodds merge`."
            );
            return shown;
        }
        Some(out) => {
            note!("Interrupted. Progress is saved in {out}; run the same command again to resume.")
        }
        None => {
            note!("Interrupted. Nothing was saved; with --out DIR, the same command would resume.")
        }
    }
    Err(Failure::Interrupted)
}

/// Files come first, so that they are whole even if standard output is closed early.
fn present(run: &Run, out: Option<(Folder, &Path)>, output: &OutputFlags) -> Result<(), Failure> {
    if let Some((mut folder, path)) = out {
        let tables = write_tables(run, &mut folder, &output.files)?;
        note!("Wrote {tables} tables and run.json to {}.", path.display());
    }
    let format = output.format();
    if (format, output.table) == (Format::Text, TableName::Summary) {
        return print(|out| out.write_all(run.digest().as_bytes()));
    }
    let table = run.table(output.table)?;
    let rows = print(|out| table.write(format, out))?;
    if matches!(format, Format::Csv(_)) {
        warn_if_too_long("the table", rows);
    }
    Ok(())
}

/// Returns the number of tables.
pub fn write_tables(run: &Run, folder: &mut Folder, files: &FileFlags) -> Result<usize, Failure> {
    let tables = folder.write(run, files.csv_style())?;
    tell(folder.take_notices());
    tables.iter().for_each(|(path, rows)| warn_if_too_long(path.display(), *rows));
    Ok(tables.len())
}
