//! Opens what a question asks for: draws its seed, and takes up what its folder already holds.

use super::Watch;
use crate::app::question::Question;
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::mention::using;
use crate::base::message::{Message, text};
use crate::base::words::count_with_noun;
use crate::run::{Part, Run};
use crate::store::{self, Folder, Predecessor};

/// Draws a seed that is short enough to copy by hand. It comes straight from the system, so that
/// processes that were forked from one draw different seeds.
pub(super) fn draw_seed() -> Result<u64> {
    let failure = |error: getrandom::Error| Error::Io {
        action: "draw a seed".into(),
        source: std::io::Error::other(error.to_string()),
    };
    Ok(1 + getrandom::u64().map_err(failure)? % 999_999_999_999)
}

pub(super) fn drawn_notice(seed: u64) -> Message {
    Message::note(text!["Drew the seed {seed}; ", using("seed", seed), " to repeat this."])
}

/// Makes the run that is asked for, with whatever its folder holds of it.
pub(super) fn open_run(
    question: &Question,
    watch: &mut Watch<'_>,
) -> Result<(Run, Option<Folder>), Failure> {
    let mut run = question.run(draw_seed()?)?;
    let drawn = run.experiment.method.seed().filter(|_| question.settings.seed.is_none());
    let mut seed_notice = drawn.map(drawn_notice);
    let mut folder = question.settings.out.as_ref().map(Folder::open).transpose()?;
    if let Some(folder) = &mut folder {
        if drawn.is_some()
            && let Some((seed, again)) = run_with_saved_seed(question, folder)?
        {
            run = again;
            seed_notice = Some(Message::note(text![
                "Using the seed {seed} of the run that was saved there."
            ]));
        }
        run = watch.supervise(|| folder.resume(run, question.settings.force))?;
        watch.notify(folder.take_messages());
        watch.notify(resumption_notice(&run, folder).map(Message::note));
    }
    watch.notify(seed_notice);
    Ok((run, folder))
}

/// Makes the run again with the seed that is saved in its folder, since the same command must find its
/// run again. With `--force` that seed is used only to go on with the saved games.
fn run_with_saved_seed(
    question: &Question,
    folder: &Folder,
) -> Result<Option<(u64, Run)>, Failure> {
    let Ok(Some(saved)) = folder.saved_run() else { return Ok(None) };
    let Some(seed) = saved.experiment.method.seed() else { return Ok(None) };
    let run = question.run(seed)?;
    let is_used = !question.settings.force || folder.furthest_within(&run, Some(saved)).is_some();
    Ok(is_used.then_some((seed, run)))
}

/// Says how far a run that was just resumed had come, unless it starts from nothing.
fn resumption_notice(run: &Run, folder: &Folder) -> Option<String> {
    let progress = run.progress();
    let path = folder.path().display();
    Some(match folder.predecessor() {
        Predecessor::Nothing | Predecessor::Other if progress.games == 0 => return None,
        Predecessor::UnfinishedGrowth => {
            format!("Going back to the run that {path} held before it grew.")
        }
        Predecessor::Smaller if run.is_finished() => {
            format!(
                "The run in {path} has all that is asked for, so only its tables are written anew."
            )
        }
        Predecessor::Smaller => {
            format!("Keeping what the run in {path} has played, and playing the rest.")
        }
        _ if !run.is_finished() => {
            // Rounding down keeps an unfinished run below 100%.
            let percent = (1000.0 * progress.fraction).floor() / 10.0;
            let games = count_with_noun(progress.games, "game");
            format!("Resuming the run in {path} from {percent:.1}% ({games}).")
        }
        _ if run.wants_course() && !run.parts.iter().all(Part::is_followed) => {
            format!(
                "The run in {path} is finished, and its games are played again for their course."
            )
        }
        _ if folder.lacks_tables_of(run) => {
            format!("The run in {path} has nothing to play, and only its tables are left to write.")
        }
        _ => format!("The run in {path} is already finished, so there is nothing to play."),
    })
}

/// Adds up the shards into the whole run, and readies its folder.
pub(super) fn open_merged(
    question: &Question,
    watch: &mut Watch<'_>,
) -> Result<(Run, Folder), Failure> {
    Failure::check(question.mistakes())?;
    let settings = &question.settings;
    let mut run = watch.supervise(|| store::add_up(&question.folders))?;
    run.experiment.check_table(settings.table)?;
    run.request(settings.table);
    let mut folder = Folder::open(settings.out.clone().unwrap_or_default())?;
    watch.supervise(|| folder.prepare_for(&mut run, settings.force))?;
    Ok((run, folder))
}
