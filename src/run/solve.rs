//! Works out the solutions of a run in the current rayon pool.

use super::Run;
use crate::base::task;
use rayon::prelude::*;

/// Roughly the share of a family's effort that each member after its first takes.
const SHARE_OF_A_RELATIVE: f64 = 0.01;

/// Solves what is left, and tells `on_solved` of each combination that was not yet solved.
pub(crate) fn solve_rest(run: &Run, on_solved: impl Fn(usize) + Sync) {
    unsolved_families(run).into_iter().par_bridge().panic_fuse().for_each(|family| {
        for combination in family {
            task::checkpoint();
            run.solution(combination);
            on_solved(combination);
        }
    });
}

/// Groups the combinations that are not yet solved. A family stays on one thread, which keeps the work that its members share.
pub(crate) fn unsolved_families(run: &Run) -> Vec<Vec<usize>> {
    let is_open =
        |&index: &usize| run.solutions[index].get().is_none() && family(run, index).is_some();
    let unsolved: Vec<_> = (0..run.solutions.len()).filter(is_open).collect();
    unsolved.chunk_by(|&a, &b| family(run, a) == family(run, b)).map(Vec::from).collect()
}

fn family(run: &Run, combination: usize) -> Option<String> {
    Some(run.experiment.rules[combination].game().solver()?.family())
}

/// Each combination's share of the work, if the game has a solver. The first of a family does
/// nearly all of that family's.
pub(crate) fn solving_efforts(run: &Run) -> Option<Vec<f64>> {
    let efforts = run.experiment.rules.iter().enumerate().map(|(index, rules)| {
        let follows = index > 0 && family(run, index - 1) == family(run, index);
        Some(rules.game().solver()?.effort() * if follows { SHARE_OF_A_RELATIVE } else { 1.0 })
    });
    let efforts: Vec<f64> = efforts.collect::<Option<_>>()?;
    let all: f64 = efforts.iter().sum();
    Some(efforts.iter().map(|effort| effort / all).collect())
}
