//! Works out the solutions of a run on many threads, before anything has to wait for them.

use super::Watch;
use super::pool::run_in_pool;
use super::timer::{SAVE_EVERY, TICK, Timer};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::task::Status;
use crate::run::Run;
use crate::run::solve;
use crate::store::Folder;
use std::time::{Duration, Instant};

/// Solutions that took less than this in all are quicker to find again than to keep.
const WORTH_SAVING: Duration = Duration::from_secs(1);

/// Solves every combination of a run that is not yet solved. It does nothing for a game that has no
/// solver.
pub(crate) fn solve(
    run: &Run,
    mut folder: Option<&mut Folder>,
    watch: &mut Watch<'_>,
) -> Result<()> {
    let Some(efforts) = solve::solving_efforts(run) else { return Ok(()) };
    let known = folder.as_ref().map_or(0, |folder| folder.load_solutions(run));
    let all = efforts.len();
    if known > 0 {
        watch
            .notify([Message::note(format!("{known} of {all} combinations were already solved."))]);
    }
    let solved = efforts.iter().zip(&run.solutions).filter(|(_, known)| known.get().is_some());
    let mut fraction: f64 = solved.map(|(effort, _)| effort).sum();

    let mut save = |fresh: &mut Vec<usize>, watch: &mut Watch<'_>| {
        if let Some(folder) = folder.as_deref_mut().filter(|_| !fresh.is_empty()) {
            folder.save_solutions(run, &std::mem::take(fresh));
            watch.notify(folder.take_messages());
        }
        Ok(())
    };
    let started = Instant::now();
    let mut fresh = Vec::new();
    let mut saving = Timer::new(SAVE_EVERY);
    let mut showing = Timer::new(TICK);
    let solved = run_in_pool(
        watch.threads,
        |sender| solve::solve_rest(run, |combination| sender.send(combination).unwrap_or_default()),
        |solved, _| {
            if let Some(combination) = solved {
                fraction += efforts[combination];
                fresh.push(combination);
            }
            saving.when_due(|| save(&mut fresh, watch))?;
            let status = || Status { activity: "Solving".into(), fraction, ..Status::default() };
            showing.when_due(|| watch.show_progress(status()))
        },
    );
    if started.elapsed() > WORTH_SAVING {
        save(&mut fresh, watch)?;
    }
    solved
}
