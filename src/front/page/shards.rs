//! Shares a run out among the workers, and adds up what they have played.

use super::request::Request;
use super::{Browser, timer};
use crate::base::failure::Failure;
use crate::base::task;
use crate::engine::stats::Solved;
use crate::engine::{Kernel, Shard};
use crate::run::Run;
use crate::run::solve;
use crate::run::stored::Combination;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use std::ops::ControlFlow;

/// A solver's effort that a browser gets through in a second. It cannot be tried first, as games can.
const SOLVER_PACE: f64 = 2.5e8;

/// Seconds between the tallies from which a sample's chart is drawn.
const BETWEEN_TALLIES: f64 = 0.5;

/// One combination of one shard. It passes through the page as text, whose numbers stay exact.
#[derive(Serialize, Deserialize)]
struct Played {
    combination: Combination,
    solution: Option<Solved>,
}

/// Packs what has been played of a run's first so many combinations.
fn pack(run: &Run, combinations: usize) -> String {
    let played = |index: usize| Played {
        combination: Combination::new(&run.experiment.rules[index], &run.parts[index]),
        solution: run.solutions[index].get().cloned(),
    };
    let all: Vec<Played> = (0..run.parts.len()).take(combinations).map(played).collect();
    serde_json::to_string(&all).expect("every key is text")
}

/// Adds all that the request brings of a run to it.
pub(super) fn add_up(mut run: Run, request: &Request) -> Result<Run, Failure> {
    for shard in &request.played {
        let shard: Vec<Played> = serde_json::from_str(shard).map_err(|error| error.to_string())?;
        for (index, Played { combination, solution }) in
            shard.into_iter().enumerate().take(run.parts.len())
        {
            run.parts[index].merge(&combination.into_part());
            if let Some(solved) = solution {
                run.solutions[index] = solved.into();
            }
        }
    }
    run.check_totals()?;
    Ok(run)
}

/// The families that a shard solves, each with its effort. They are dealt out as blocks are.
fn families(run: &Run, shard: Shard) -> Vec<(Vec<usize>, f64)> {
    let own = solve::unsolved_families(run)
        .into_iter()
        .skip(shard.index as usize - 1)
        .step_by(shard.count as usize);
    let effort = |first: usize| {
        run.experiment.rules[first].game().solver().map_or(0.0, |solver| solver.effort())
    };
    own.map(|family| (effort(family[0]), family)).map(|(effort, family)| (family, effort)).collect()
}

/// One for each core that would have work, and a warning if their solving alone is long.
pub(super) fn plan(run: &Run, cores: u64) -> (u64, Option<Json>) {
    let blocks = run.workloads.iter().map(|workload| workload.blocks).sum::<u64>();
    let count = cores.min(blocks.max(solve::unsolved_families(run).len() as u64)).max(1);
    let efforts = (1..=count)
        .map(|index| families(run, Shard { index, count }).iter().map(|(_, effort)| effort).sum());
    let seconds = efforts.fold(0.0, f64::max) / SOLVER_PACE;
    (count, (seconds > timer::PATIENCE).then(|| timer::too_long(seconds)))
}

pub(super) fn play(whole: Run, request: &Request, browser: Browser) -> Result<Json, Failure> {
    let mut run = Run::new(whole.experiment, request.shard.unwrap_or(Shard::WHOLE))?;
    let mut next_count = 0.0;
    let mut next_tally = (browser.seconds)() + BETWEEN_TALLIES;
    let mut games = 0;
    task::begin("Playing".into());
    run.step(Kernel::Auto, |run| {
        let now = (browser.seconds)();
        if now > next_count {
            games = run.progress().games;
            next_count = now + timer::BETWEEN_NEWS / 2.0;
        }
        if now > next_tally && run.experiment.method.seed().is_some() {
            browser.tell(&json!({"kind": "tally", "played": pack(run, 1)}));
            // A large tally is sent less often.
            next_tally = now + BETWEEN_TALLIES.max(20.0 * ((browser.seconds)() - now));
        }
        task::advance_games(run.fraction_done(), games);
        ControlFlow::Continue(())
    })?;

    let families = families(&run, run.shard);
    let mut done = 0.0;
    let all: f64 = families.iter().map(|(_, effort)| effort).sum();
    timer::watch(browser, true).run_cancellable(|| {
        for (family, effort) in families {
            for combination in family {
                _ = run.solution(combination);
            }
            done += effort;
            task::advance(done / all);
        }
    });
    Ok(json!({"kind": "shard", "played": pack(&run, usize::MAX)}))
}
