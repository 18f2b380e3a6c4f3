//! Shares a run out among the workers, and adds up what they have played.

use super::request::Request;
use super::{Browser, timer};
use crate::base::failure::Failure;
use crate::base::task;
use crate::engine::{Kernel, Shard};
use crate::run::Run;
use crate::run::stored::Combination;
use serde_json::{Value as Json, json};
use std::ops::ControlFlow;

/// Seconds between the tallies from which a sample's chart is drawn.
const BETWEEN_TALLIES: f64 = 0.5;

/// Packs what has been played of a run's first so many combinations. It passes through the page as text,
/// whose numbers stay exact.
fn pack(run: &Run, combinations: usize) -> String {
    let all = run.experiment.rules.iter().zip(&run.parts).take(combinations);
    let all = Vec::from_iter(all.map(|(rules, part)| Combination::new(rules, part)));
    serde_json::to_string(&all).expect("every key is text")
}

/// Adds all that the request brings of a run to it.
pub(super) fn add_up(mut run: Run, request: &Request) -> Result<Run, Failure> {
    for shard in &request.played {
        let shard: Vec<Combination> =
            serde_json::from_str(shard).map_err(|error| error.to_string())?;
        for (part, combination) in run.parts.iter_mut().zip(shard) {
            part.merge(&combination.into_part());
        }
    }
    run.check_totals()?;
    Ok(run)
}

/// The number of shards, which is one for each core that would have work.
pub(super) fn count(run: &Run, cores: u64) -> u64 {
    cores.min(run.workloads.iter().map(|workload| workload.blocks).sum()).max(1)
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
    Ok(json!({"kind": "shard", "played": pack(&run, usize::MAX)}))
}
