//! The steps from a question about a run to its tables.

use super::play;
use super::seed::{draw_seed, drawn_notice};
use super::solve::solve;
use super::{Answer, Found, Watch};
use crate::app::question::Question;
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Kind, Message, text};
use crate::base::task::Status;
use crate::base::words::{count_with_noun, format_decimal};
use crate::engine::Shard;
use crate::games::TableName;
use crate::run::Run;
use crate::store::{self, Folder, Predecessor};
use crate::table::CsvStyle;
use std::path::Path;

/// A run that looks set to need more memory gets a warning.
const MANY_BYTES: f64 = 1e9;

/// The run that is asked for, with whatever its folder holds of it.
pub(super) fn open_run(
    question: &Question,
    watch: &mut Watch<'_>,
) -> Result<(Run, Option<Folder>), Failure> {
    watch.notify(question.notice());
    let mut run = question.run(draw_seed()?)?;
    let force = question.settings.force;
    let mut folder = question.settings.out.as_ref().map(Folder::open).transpose()?;
    let drawn = run.experiment.method.seed().filter(|_| question.settings.seed.is_none());
    let mut notice = drawn.map(drawn_notice);
    // The same command must find its run again, so a seed drawn earlier is tried first.
    if let Some(folder) = drawn.and(folder.as_ref())
        && let Ok(Some(saved)) = folder.saved_run()
        && let Some(seed) = saved.experiment.method.seed()
    {
        let again = question.run(seed)?;
        if !force || folder.furthest_within(&again, Some(saved)).is_some() {
            run = again;
            notice = Some(Message::note(text![
                "Using the seed {seed} of the run that was saved there."
            ]));
        }
    }
    if let Some(folder) = &mut folder {
        run = resume(run, folder, force, watch)?;
    }
    watch.notify(notice);
    Ok((run, folder))
}

/// The whole run of the shards, and the folder that is ready for it.
pub(super) fn open_merged(
    question: &Question,
    watch: &mut Watch<'_>,
) -> Result<(Run, Folder), Failure> {
    Failure::check(question.mistakes())?;
    let mut run = watch.supervise(|| store::add_up(&question.folders))?;
    run.experiment.check_table(question.settings.table)?;
    run.request(question.settings.table);
    let mut folder = Folder::open(question.settings.out.clone().unwrap_or_default())?;
    watch.supervise(|| folder.prepare_for(&mut run, question.settings.force))?;
    Ok((run, folder))
}

pub(super) fn answer_run(
    question: &Question,
    mut run: Run,
    mut folder: Option<Folder>,
    watch: &mut Watch<'_>,
) -> Result<Answer, Failure> {
    if !question.needs_every_table && !question.settings.table.needs_tally() && folder.is_none() {
        return Ok(Answer { found: Found::Run(run, None), closing: None });
    }
    let tables = finish(question, &mut run, folder.as_mut(), watch);
    // Files that were moved must be named even if the run then failed.
    watch.notify(folder.iter_mut().flat_map(Folder::take_messages));
    let saved = match folder.as_ref().filter(|_| tables.is_ok()) {
        Some(folder) => {
            watch.supervise(|| Ok::<_, Error>(folder.open_table(&run, question.settings.table)))?
        }
        None => None,
    };
    let out = question.settings.out.as_deref();
    let closing = match (tables, out.map(Path::display)) {
        (Err(Error::Interrupted), _) => Some(interrupted(out)),
        (Err(error), _) => return Err(error.into()),
        (Ok(_), None) => None,
        (Ok(tables), Some(path)) if run.is_complete() => {
            Some(Message::note(text!["Wrote {tables} tables and run.json to {path}."]))
        }
        (Ok(_), Some(path)) => {
            let merge = Mention::Command(None, Command::Merge);
            Some(Message::note(text![
                "Saved the shard in {path}. Once all are finished, add them up with ",
                merge,
                "."
            ]))
        }
    };
    Ok(Answer {
        found: if run.is_complete() { Found::Run(run, saved) } else { Found::Part(run) },
        closing,
    })
}

/// Solves, plays and writes, and returns the number of tables written.
pub(super) fn finish(
    question: &Question,
    run: &mut Run,
    mut folder: Option<&mut Folder>,
    watch: &mut Watch<'_>,
) -> Result<usize> {
    let needs_summary = question.needs_every_table || question.settings.table == TableName::Summary;
    run.kernel = question.options().implementation()?;
    let bytes: f64 = run.workloads.iter().map(|workload| workload.bytes).sum();
    if bytes > MANY_BYTES && !run.is_finished() {
        let cause = format!(
            "this run looks set to need about {} GB of memory",
            format_decimal(bytes / 1e9, 1)
        );
        watch
            .notify([Message::warning(cause)
                .remedy(text!["fewer combinations at a time would need less"])]);
    }
    if let Some(folder) = &mut folder {
        watch.supervise(|| folder.save_before_tables(run))?;
        watch.notify(folder.take_messages());
    }
    if run.shard == Shard::WHOLE && (needs_summary || folder.is_some()) {
        solve(run, folder.as_deref_mut(), watch)?;
    }
    if !run.is_finished() {
        play::play_and_save(
            run,
            watch.threads,
            folder.as_deref_mut(),
            Folder::save_before_tables,
            |progress, folder| {
                watch.notify(folder.into_iter().flat_map(|folder| folder.take_messages()));
                let fraction = progress.fraction;
                let games = Some(progress.games);
                watch.show_progress(Status {
                    activity: "Playing".into(),
                    fraction,
                    games,
                    part: None,
                })
            },
        )?;
    }
    let Some(folder) = folder.filter(|_| run.is_complete()) else { return Ok(0) };
    let tables = watch.supervise(|| folder.write(run, question.settings.csv_style()))?;
    watch.notify(folder.take_messages());
    watch.notify(tables.iter().filter_map(|(path, rows)| CsvStyle::warning(path.display(), *rows)));
    Ok(tables.len())
}

pub(super) fn interrupted(saved_in: Option<&Path>) -> Message {
    let (cause, remedy) = match saved_in.map(Path::display) {
        Some(path) => {
            (text!["Progress is saved in {path}"], text!["run the same command again to resume."])
        }
        None => (
            text!["Nothing was saved"],
            text!["with ", Mention::Setting("out"), ", the same command would resume."],
        ),
    };
    Message::new(Kind::Interrupted, text!["Interrupted. ", cause]).remedy(remedy)
}

/// Takes up what the folder holds of this run, and says how far that had come.
fn resume(run: Run, folder: &mut Folder, force: bool, watch: &mut Watch<'_>) -> Result<Run> {
    let run = watch.supervise(|| folder.resume(run, force))?;
    watch.notify(folder.take_messages());
    let progress = run.progress();
    let path = folder.path().display();
    let notice = match folder.predecessor() {
        Predecessor::Nothing | Predecessor::Other if progress.games == 0 => return Ok(run),
        Predecessor::UnfinishedGrowth => {
            format!("Going back to the run that {path} held before it grew.")
        }
        Predecessor::Smaller if run.is_finished() => format!(
            "The run in {path} has all that is asked for, so only its tables are written anew."
        ),
        Predecessor::Smaller => {
            format!("Keeping what the run in {path} has played, and playing the rest.")
        }
        _ if !run.is_finished() => {
            let percent = (1000.0 * progress.fraction).floor() / 10.0;
            let games = progress.games;
            format!(
                "Resuming the run in {path} from {percent:.1}% ({}).",
                count_with_noun(games, "game")
            )
        }
        _ if folder.lacks_tables_of(&run) => {
            format!("The run in {path} has nothing to play, and only its tables are left to write.")
        }
        _ => format!("The run in {path} is already finished, so there is nothing to play."),
    };
    watch.notify([Message::note(notice)]);
    Ok(run)
}
