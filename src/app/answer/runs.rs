//! The steps from an opened run to its tables.

use super::play::play_and_save;
use super::{Answer, Found, Watch};
use crate::app::question::Question;
use crate::base::error::{Error, Result};
use crate::base::mention::{Command, Mention};
use crate::base::message::{Kind, Message, text};
use crate::base::task::{self, Status};
use crate::base::words::format_decimal;
use crate::run::{Progress, Run, follow_games};
use crate::store::Folder;
use crate::table::CsvStyle;
use std::path::Path;

/// A run that looks set to need more memory gets a warning.
const MANY_BYTES: f64 = 1e9;

/// Finishes a run as far as the question needs, and says where it was saved.
pub(super) fn answer_run(
    question: &Question,
    mut run: Run,
    mut folder: Option<Folder>,
    watch: &mut Watch<'_>,
) -> Result<Answer> {
    let table = question.settings.table;
    if !question.needs_every_table && !table.needs_tally() && folder.is_none() {
        return Ok(Answer { found: Found::Run(run, None), closing: None });
    }
    let games_before = run.progress().games;
    let finished = finish(question, &mut run, folder.as_mut(), watch);

    let mut saved_table = None;
    let closing = match (finished, &folder) {
        (Err(Error::Interrupted), Some(folder)) if run.is_finished() && run.blocks_done() > 0 => {
            Some(interrupted_table_notice(folder.path()))
        }
        (Err(Error::Interrupted), _) => Some(interruption_notice(question.settings.out.as_deref())),
        // Games that could not be saved are not to be lost with their folder.
        (Err(error @ Error::Io { .. }), _) if run.progress().games > games_before => {
            Some(error.message())
        }
        (Err(error), _) => return Err(error),
        (Ok(_), None) => None,
        (Ok(tables), Some(folder)) => {
            saved_table = watch.supervise(|| Ok::<_, Error>(folder.open_table(&run, table)))?;
            Some(saved_notice(&run, tables, folder.path()))
        }
    };
    let found = if run.is_complete() { Found::Run(run, saved_table) } else { Found::Part(run) };
    Ok(Answer { found, closing })
}

/// Plays a run and writes its tables, and returns the number of tables written.
pub(super) fn finish(
    question: &Question,
    run: &mut Run,
    mut folder: Option<&mut Folder>,
    watch: &mut Watch<'_>,
) -> Result<usize> {
    let finished = play_and_write(question, run, folder.as_deref_mut(), watch);
    // Files that were moved must be named even if the run then failed.
    if let Some(folder) = folder {
        watch.notify(folder.take_messages());
        watch.set_aside.append(folder.take_set_aside());
    }
    finished
}

fn play_and_write(
    question: &Question,
    run: &mut Run,
    mut folder: Option<&mut Folder>,
    watch: &mut Watch<'_>,
) -> Result<usize> {
    run.kernel = question.options().implementation()?;
    watch.notify(memory_warning(run));
    if let Some(folder) = &mut folder {
        watch.supervise(|| folder.save_before_tables(run))?;
        watch.notify(folder.take_messages());
    }
    if !run.is_finished() {
        play_watched(run, folder.as_deref_mut(), watch)?;
    }
    let Some(folder) = folder else { return Ok(0) };
    if !run.is_complete() {
        watch.supervise(|| add_course_to_shard(run, folder))?;
        return Ok(0);
    }
    let tables = watch.supervise(|| folder.write(run, question.settings.csv_style()))?;
    watch.notify(folder.take_messages());
    for (path, rows) in &tables {
        watch.notify(CsvStyle::warning(path.display(), *rows));
    }
    Ok(tables.len())
}

/// A shard that was played before its course was asked for follows its games now, so that the merge need not.
fn add_course_to_shard(run: &Run, folder: &mut Folder) -> Result<()> {
    if !run.wants_course() {
        return Ok(());
    }
    task::begin("Following the games".into());
    follow_games(run);
    folder.save(run)
}

fn play_watched(run: &mut Run, folder: Option<&mut Folder>, watch: &mut Watch<'_>) -> Result<()> {
    let threads = watch.threads;
    let mut show = |Progress { fraction, games }, folder: Option<&mut Folder>| {
        watch.notify(folder.into_iter().flat_map(Folder::take_messages));
        watch.show_progress(Status {
            activity: "Playing".into(),
            fraction,
            games: Some(games),
            part: None,
        })
    };
    play_and_save(run, threads, folder, Folder::save_before_tables, &mut show)
}

fn memory_warning(run: &Run) -> Option<Message> {
    let bytes: f64 = run.workloads.iter().map(|workload| workload.bytes).sum();
    if bytes <= MANY_BYTES || run.is_finished() {
        return None;
    }
    let gigabytes = format_decimal(bytes / 1e9, 1);
    let cause = format!("this run looks set to need about {gigabytes} GB of memory");
    Some(Message::warning(cause).remedy(text!["fewer combinations at a time would need less"]))
}

fn saved_notice(run: &Run, tables: usize, folder: &Path) -> Message {
    let path = folder.display();
    if run.is_complete() {
        let report = Mention::Command(None, Command::Report);
        return Message::note(text![
            "Wrote {tables} tables and run.json to {path}. To draw the charts, give that folder to ",
            report,
            "."
        ]);
    }
    let merge = Mention::Command(None, Command::Merge);
    Message::note(text![
        "Saved the shard in {path}. Once all are finished, add them up with ",
        merge,
        "."
    ])
}

fn interrupted_table_notice(folder: &Path) -> Message {
    let path = folder.display();
    let cause =
        text!["Interrupted. The games are saved in {path}, but not the table that was being made"];
    Message::new(Kind::Interrupted, cause).remedy(text!["the same command starts that again."])
}

pub(super) fn interruption_notice(saved_in: Option<&Path>) -> Message {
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
