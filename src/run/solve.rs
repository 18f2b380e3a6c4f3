//! Works out the solutions of a run in the current rayon pool.

use super::Run;
use crate::base::task;
use rayon::prelude::*;

impl Run {
    /// Tells `on_solved` of each combination that was not yet solved.
    pub(crate) fn solve_rest(&self, on_solved: impl Fn(usize) + Sync) {
        self.unsolved_families().into_iter().par_bridge().panic_fuse().for_each(|family| {
            for combination in family {
                task::checkpoint();
                self.solution(combination);
                on_solved(combination);
            }
        });
    }

    /// A family stays on one thread, which keeps the work that its members share.
    pub(crate) fn unsolved_families(&self) -> Vec<Vec<usize>> {
        let is_open =
            |&index: &usize| self.solutions[index].get().is_none() && self.family(index).is_some();
        let unsolved: Vec<_> = (0..self.solutions.len()).filter(is_open).collect();
        unsolved.chunk_by(|&a, &b| self.family(a) == self.family(b)).map(Vec::from).collect()
    }

    fn family(&self, combination: usize) -> Option<String> {
        Some(self.experiment.rules[combination].game().solver()?.family())
    }

    /// Each combination's share of the work, if the game has a solver. The first of a family does
    /// nearly all of that family's.
    pub(crate) fn solving_efforts(&self) -> Option<Vec<f64>> {
        let efforts = self.experiment.rules.iter().enumerate().map(|(index, rules)| {
            let follows = index > 0 && self.family(index - 1) == self.family(index);
            Some(rules.game().solver()?.effort() * if follows { 0.01 } else { 1.0 })
        });
        let efforts: Vec<f64> = efforts.collect::<Option<_>>()?;
        let all: f64 = efforts.iter().sum();
        Some(efforts.iter().map(|effort| effort / all).collect())
    }
}
