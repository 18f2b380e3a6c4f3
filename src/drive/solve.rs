//! Works out the solutions of a run on many threads, before anything has to wait for them.

use super::Watch;
use super::clock::{SAVE_EVERY, TICK, Timer};
use super::pool::on_pool;
use crate::error::Result;
use crate::run::Run;
use crate::store::Folder;
use crate::task::Status;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// Solutions that took less than this in all are quicker to find again than to keep.
const WORTH_SAVING: Duration = Duration::from_secs(1);

/// Does nothing for a game that has no solver.
pub(crate) fn solve(
    run: &Run,
    mut folder: Option<&mut Folder>,
    watch: &mut Watch<'_>,
) -> Result<()> {
    let Some(efforts) = efforts(run) else { return Ok(()) };
    let (known, all) =
        (folder.as_ref().map_or(0, |folder| folder.load_solutions(run)), efforts.len());
    watch.tell((known > 0).then(|| format!("{known} of {all} combinations were already solved.")));
    let unsolved: Vec<_> = (0..all).filter(|&index| run.solutions[index].get().is_none()).collect();
    let families: Vec<_> = unsolved.chunk_by(|&a, &b| family(run, a) == family(run, b)).collect();
    let mut fraction = 1.0 - unsolved.iter().map(|&index| efforts[index]).sum::<f64>();

    let mut save = |fresh: &mut Vec<usize>| match folder.as_deref_mut() {
        Some(folder) if !fresh.is_empty() => folder.save_solutions(run, &std::mem::take(fresh)),
        _ => Ok(()),
    };
    let (started, mut fresh) = (Instant::now(), Vec::new());
    let (mut saving, mut showing) = (Timer::new(SAVE_EVERY, SAVE_EVERY), Timer::new(TICK, TICK));
    let solved = on_pool(
        watch.threads,
        |sender| {
            families.into_iter().par_bridge().panic_fuse().try_for_each(|family| {
                family.iter().try_for_each(|&combination| {
                    run.solution(combination);
                    sender.send(combination).ok()
                })
            });
        },
        |solved, _| {
            if let Some(combination) = solved {
                fraction += efforts[combination];
                fresh.push(combination);
            }
            saving.when_due(|| save(&mut fresh))?;
            let status = || Status { activity: "Solving".into(), fraction, ..Status::default() };
            showing.when_due(|| watch.show(status()))
        },
    );
    if started.elapsed() > WORTH_SAVING { solved.and(save(&mut fresh)) } else { solved }
}

fn family(run: &Run, combination: usize) -> Option<String> {
    Some(run.experiment.rules[combination].game().solver()?.family())
}

/// Each combination's share of the work. The first of a family does nearly all of that family's.
fn efforts(run: &Run) -> Option<Vec<f64>> {
    let efforts = run.experiment.rules.iter().enumerate().map(|(index, rules)| {
        let follows = index > 0 && family(run, index - 1) == family(run, index);
        Some(rules.game().solver()?.effort() * if follows { 0.01 } else { 1.0 })
    });
    let efforts: Vec<f64> = efforts.collect::<Option<_>>()?;
    let all: f64 = efforts.iter().sum();
    Some(efforts.iter().map(|effort| effort / all).collect())
}
