//! Takes what was played for one run into one of another size.

use super::{Part, Run};
use crate::base::task;
use crate::engine::{Method, map_ahead};
use crate::games::TableName;
use std::collections::{HashMap, HashSet};

/// What a combination must keep, for its games to be of use in another run.
#[derive(PartialEq, Eq, Hash)]
struct CombinationKey {
    rules: String,
    /// Which blocks a shard has of a combination depends on where that stands in the sweep.
    turn_among_shards: u64,
}

fn key_of(run: &Run, combination: usize) -> CombinationKey {
    CombinationKey {
        rules: run.experiment.rules[combination].to_string(),
        turn_among_shards: combination as u64 % run.shard.count,
    }
}

fn combinations_by_key(run: &Run) -> HashMap<CombinationKey, usize> {
    (0..run.parts.len()).map(|combination| (key_of(run, combination), combination)).collect()
}

/// Whether `run` has every combination of `saved`, and every game that has been played of that.
pub(crate) fn includes(run: &Run, saved: &Run) -> bool {
    let own = combinations_by_key(run);
    plays_like(run, saved) && combinations_by_key(saved).keys().all(|key| own.contains_key(key))
}

/// Whether `run` has already played every game that `saved` has.
pub(crate) fn has_played(run: &Run, saved: &Run) -> bool {
    let own = combinations_by_key(run);
    let has_caught_up =
        |(key, &old): (_, &usize)| run.parts[own[key]].blocks_done >= saved.parts[old].blocks_done;
    includes(run, saved)
        && (run.is_finished() || combinations_by_key(saved).iter().all(has_caught_up))
}

/// Whether `run` would include the shard `saved`, but for the places of its combinations.
pub(crate) fn moves_combinations_of(run: &Run, saved: &Run) -> bool {
    let rules_of = |run| -> HashSet<String> {
        combinations_by_key(run).into_keys().map(|key| key.rules).collect()
    };
    plays_like(run, saved) && !includes(run, saved) && rules_of(saved).is_subset(&rules_of(run))
}

/// Whether a combination that both have would play the games in `run` that it has in `saved`.
fn plays_like(run: &Run, saved: &Run) -> bool {
    let (new, old) = (&run.experiment, &saved.experiment);
    let has_its_games = match new.method {
        Method::Sample { games, seed } => {
            old.method.seed() == Some(seed) && games >= games_reached(saved)
        }
        method => method == old.method,
    };
    has_its_games
        && run.shard == saved.shard
        && new.max_rounds == old.max_rounds
        && new.terms() == old.terms()
}

/// The number of the last game that has been played of a sample, in any combination.
pub(crate) fn games_reached(run: &Run) -> u64 {
    let reached = |combination: usize| {
        let games = run.workloads[combination].games;
        let size = run.experiment.rules[combination].game().sampler(u64::MAX).games_per_block();
        let last_place = run.parts[combination].blocks_done.checked_sub(1)?;
        let block = run.shard.blocks_for(combination, games.div_ceil(size)).block(last_place);
        Some(games.min((block + 1) * size))
    };
    (0..run.parts.len()).filter_map(reached).max().unwrap_or(0)
}

/// Gives `run` all that `saved`, which it [includes](includes), has played.
pub(crate) fn inherit(run: &mut Run, saved: &Run) {
    // A course that was asked for stays for as long as its games do.
    if saved.wants_course() {
        run.request(TableName::Course);
    }
    task::begin("Taking over the games".into());
    let saved_combinations = combinations_by_key(saved);
    let sources: Vec<Option<usize>> = (0..run.parts.len())
        .map(|combination| saved_combinations.get(&key_of(run, combination)).copied())
        .collect();
    let take_over = |source: &Option<usize>| match *source {
        Some(combination) => whole_blocks(run, saved, combination),
        None => Part::default(),
    };
    let mut parts = Vec::new();
    for part in map_ahead(sources.iter(), take_over) {
        parts.push(part);
        task::advance(parts.len() as f64 / sources.len() as f64);
    }
    run.parts = parts;
    run.keep_as_requested();
}

/// The part of `saved` that `run` can go on from. A sample's last block may stop short, and if the
/// sample is to go on, that block is played again and taken out.
fn whole_blocks(run: &Run, saved: &Run, combination: usize) -> Part {
    let mut part = saved.parts[combination].clone();
    if !run.wants_course() {
        part.course.take();
    }
    if part.blocks_done == 0 || run.experiment.method == saved.experiment.method {
        return part;
    }
    let job = saved.experiment.job(combination).expect("a sample has games");
    let block = saved.shard.blocks_for(combination, job.blocks()).block(part.blocks_done - 1);
    if block + 1 == job.blocks() {
        part.remove_last_block(&*job, block, run.kernel);
    }
    part
}
