//! An experiment and what has been played of it.

mod course;
pub(crate) mod experiment;
pub(crate) mod growth;
mod part;
pub(crate) mod solve;
pub(crate) mod stored;
pub(crate) mod tables;
mod variation;

pub(crate) use course::follow_games;
pub use experiment::Experiment;
pub(crate) use part::Part;
pub(crate) use variation::{RuleSettings, Variation};

use crate::base::error::{Error, Result};
use crate::base::message::require;
use crate::engine::stats::{Claim, Solved, Summary};
use crate::engine::{Implementation, Job, Kernel, Shard, ShardBlocks};
use crate::games::{Rules, TableName};
use crate::table::Figures;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

/// Work of fewer CPU cycles than this takes about a second.
pub(crate) const QUICK_EFFORT: f64 = 3e9;

/// How far a run, or its shard, has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1.
    pub fraction: f64,
    /// The games counted so far. In an enumeration these are starting positions.
    pub games: u64,
}

/// The blocks that are left of one job.
pub(crate) struct Assignment {
    pub combination: usize,
    pub job: Arc<dyn Job>,
    pub blocks: ShardBlocks,
    pub done: u64,
    /// No games, but all that is kept of those so far, and so must be kept of the rest.
    pub empty: Part,
}

/// The size of the work for one combination of rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Workload {
    /// The blocks of this shard.
    pub blocks: u64,
    pub effort_per_block: f64,
    /// The games of all shards.
    pub games: u64,
    /// The games of this shard, unless that is known only once they are played.
    pub games_of_shard: Option<u64>,
    /// Roughly the memory that this shard's tally will take.
    pub bytes: f64,
}

impl Workload {
    fn new(job: &dyn Job, shard: Shard, combination: usize) -> Self {
        let blocks = shard.blocks_for(combination, job.blocks());
        Self {
            blocks: blocks.len,
            effort_per_block: job.effort() / job.blocks() as f64,
            games: job.games(),
            games_of_shard: if shard == Shard::WHOLE {
                Some(job.games())
            } else {
                job.games_in_blocks(blocks)
            },
            bytes: job.tally_bytes(1.0 / shard.count as f64),
        }
    }
}

/// An experiment, or a shard of one, and what has been played of it.
///
/// ```
/// use std::ops::ControlFlow;
/// use warodds::{Experiment, Format, Method, Options, Rules, Run, Shard, TableName, dice};
///
/// let rules = vec![Rules::Dice(dice::Rules::default())];
/// let experiment = Experiment::new(rules, Method::Sample { games: 100_000, seed: 1 });
/// let mut run = Run::new(experiment, Shard::WHOLE)?;
/// run.play(Options::default(), None, |_progress| ControlFlow::Continue(()))?;
///
/// let mut json = Vec::new();
/// assert_eq!(run.table(TableName::Summary)?.write(Format::Json, &mut json)?, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Run {
    pub(crate) experiment: Experiment,
    pub(crate) shard: Shard,
    pub(crate) kernel: Implementation,
    /// Tables on request that its folder is to get.
    pub(crate) requested: Vec<TableName>,
    pub(crate) workloads: Vec<Workload>,
    pub(crate) parts: Vec<Part>,
    pub(crate) solutions: Vec<OnceLock<Option<Solved>>>,
}

impl Run {
    /// A run with nothing played yet. Fails if the experiment passes a limit.
    pub fn new(experiment: Experiment, shard: Shard) -> Result<Self> {
        experiment.check()?;
        let workload = |combination| match experiment.job(combination) {
            Some(job) => Workload::new(&*job, shard, combination),
            None => Workload::default(),
        };
        let workloads: Vec<_> = (0..experiment.rules.len()).map(workload).collect();
        let parts = vec![Part::default(); workloads.len()];
        Ok(Self {
            solutions: vec![OnceLock::new(); parts.len()],
            experiment,
            shard,
            kernel: Implementation::default(),
            requested: Vec::new(),
            workloads,
            parts,
        })
    }

    /// What this is a run of.
    pub fn experiment(&self) -> &Experiment {
        &self.experiment
    }

    /// Whether nothing is left to play, in this shard.
    pub fn is_finished(&self) -> bool {
        self.parts
            .iter()
            .zip(&self.workloads)
            .all(|(part, workload)| part.blocks_done == workload.blocks)
    }

    /// Whether it is finished and not one shard among several. Only then does it have tables.
    pub fn is_complete(&self) -> bool {
        self.shard == Shard::WHOLE && self.is_finished()
    }

    /// How far it has come.
    pub fn progress(&self) -> Progress {
        Progress {
            fraction: self.fraction_done(),
            games: self.parts.iter().map(|part| part.tally.total().games()).sum(),
        }
    }

    pub(crate) fn fraction_done(&self) -> f64 {
        let mut done = 0.0;
        let mut all = 0.0;
        for (part, workload) in self.parts.iter().zip(&self.workloads) {
            done += part.blocks_done as f64 * workload.effort_per_block;
            all += workload.blocks as f64 * workload.effort_per_block;
        }
        if all > 0.0 { done / all } else { 1.0 }
    }

    /// Plays what is left on this thread, a block at a time, until it is finished or `after_block`
    /// breaks. It needs no clock or file, so it also works in a browser.
    pub fn step(
        &mut self,
        kernel: Kernel,
        mut after_block: impl FnMut(&Self) -> ControlFlow<()>,
    ) -> Result<()> {
        self.kernel = kernel.implementation()?;
        for Assignment { combination, job, blocks, done, .. } in self.assignments() {
            for place in done..blocks.len {
                self.parts[combination].play(&*job, &[blocks.block(place)], self.kernel);
                if after_block(self).is_break() {
                    return self.check_totals();
                }
            }
        }
        self.check_totals()
    }

    pub(crate) fn assignments(&self) -> Vec<Assignment> {
        let assignment = |combination| {
            let job: Arc<dyn Job> = self.experiment.job(combination)?.into();
            let blocks = self.shard.blocks_for(combination, job.blocks());
            let part = &self.parts[combination];
            Some(Assignment {
                combination,
                job,
                blocks,
                done: part.blocks_done,
                empty: part.empty_like(),
            })
        };
        (0..self.parts.len()).filter_map(assignment).collect()
    }

    /// The headline figures of a complete run, one for each combination of rules.
    pub fn summaries(&self) -> Result<Vec<Summary>> {
        self.require_complete()?;
        Ok(self.figures().map(|(_, figures)| figures.summary()).collect())
    }

    /// Whether all of it could be played again in about a second.
    pub(crate) fn is_quick(&self) -> bool {
        self.effort() < QUICK_EFFORT
    }

    /// Roughly the CPU cycles of all its games.
    pub(crate) fn effort(&self) -> f64 {
        self.workloads.iter().map(|work| work.blocks as f64 * work.effort_per_block).sum()
    }

    pub(crate) fn blocks_done(&self) -> u64 {
        self.parts.iter().map(|part| part.blocks_done).sum()
    }

    fn figures_of(&self, combination: usize, claim: Claim, may_solve: bool) -> Figures<'_> {
        let experiment = &self.experiment;
        Figures {
            tally: &self.parts[combination].tally,
            method: experiment.method,
            kernel: self.kernel,
            claim,
            max_rounds: experiment.max_rounds,
            course: self.parts[combination].course.get(),
            by_batch: self.parts[combination].by_batch.as_ref(),
            solution: &self.solutions[combination],
            exact_source: may_solve.then_some(&experiment.rules[combination]),
        }
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = (&Rules, Figures<'_>)> {
        // The account of a stopped run must come at once, and a shard is not worth a sweep's solutions.
        let may_solve = self.is_complete() || (self.is_finished() && self.parts.len() == 1);
        let claim = self.experiment.claim();
        let figures =
            (0..self.parts.len()).map(move |index| self.figures_of(index, claim, may_solve));
        self.experiment.rules.iter().zip(figures)
    }

    /// Fails if the tallies have overflowed, or if a finished run has lost or gained games.
    ///
    /// The kernels clamp their indices instead of checking them, so a fault there would be silent but for this.
    pub(crate) fn check_totals(&self) -> Result<()> {
        require!(
            !self.parts.iter().any(|part| part.tally.has_overflowed()),
            "the games have more than 10^19 rounds in all, which is the limit; play fewer"
        );
        if self.is_finished() && !self.adds_up() {
            return Err(Error::Internal(
                "the tallies do not add up to the games that were played".into(),
            ));
        }
        Ok(())
    }

    /// Whether each combination's cells, lengths and course tell of just the games that its blocks hold.
    pub(crate) fn adds_up(&self) -> bool {
        self.parts.iter().zip(&self.workloads).all(|(part, workload)| {
            let Some(games) = part.tally.games_if_consistent() else { return false };
            let expected = workload.games_of_shard.filter(|_| part.blocks_done == workload.blocks);
            let followed =
                part.course.get().map(|course| course.rounds().next().unwrap_or_default().games);
            part.blocks_done <= workload.blocks
                && expected.map_or(games <= workload.games, |expected| games == expected)
                && followed.is_none_or(|followed| followed == part.tally.total().ended())
        })
    }

    /// Fails unless a complete run of this experiment has the table.
    pub fn check_table(&self, name: TableName) -> Result<()> {
        Ok(self.experiment.check_table(name)?)
    }

    /// Has the table written to its folder too, if that happens on request.
    pub(crate) fn request(&mut self, name: TableName) {
        if name.is_on_request() && !self.requested.contains(&name) {
            self.requested.push(name);
        }
        self.keep_as_requested();
    }

    /// Has each combination that is yet to start keep, as its games are played, what the requested
    /// tables would otherwise play them again for.
    pub(super) fn keep_as_requested(&mut self) {
        let wants_batches =
            self.requested.contains(&TableName::Batches) && self.shard == Shard::WHOLE;
        let by_batch = wants_batches.then(Default::default);
        let empty = Part { by_batch, ..Part::empty(self.wants_course()) };
        for part in self.parts.iter_mut().filter(|part| part.blocks_done == 0) {
            *part = empty.clone();
        }
    }

    /// Whether the course was asked for. A shard keeps its share of that for the merge.
    pub(crate) fn wants_course(&self) -> bool {
        self.requested.contains(&TableName::Course)
    }

    pub(crate) fn forget_course(&mut self) {
        self.requested.retain(|&name| name != TableName::Course);
        for part in &mut self.parts {
            part.course.take();
        }
    }

    /// The tables that its folder gets.
    pub(crate) fn stored_tables(&self) -> impl Iterator<Item = TableName> {
        let games = self.workloads.iter().map(|workload| workload.games).sum();
        let names = self.experiment.table_names().into_iter();
        names.filter(move |name| name.is_standard(games) || self.requested.contains(name))
    }

    /// Whether its folder gets this table in the end.
    pub(crate) fn stores(&self, name: TableName) -> bool {
        self.shard == Shard::WHOLE && self.stored_tables().any(|stored| stored == name)
    }

    pub(crate) fn require_complete(&self) -> Result<()> {
        require!(
            self.shard == Shard::WHOLE,
            "shard {} has no tables until it is merged with the others",
            self.shard
        );
        require!(self.is_finished(), "the run is unfinished, so it has no tables yet");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Method;
    use crate::engine::stats::Tally;

    #[test]
    fn a_finished_run_that_lost_a_game_fails_loudly() {
        let lose_length = |tally: &mut Tally| *tally.lengths.values_mut().next().unwrap() -= 1;
        let gain_game =
            |tally: &mut Tally| tally.cells.values_mut().next().unwrap().unfinished += 1;
        let lose_all = |tally: &mut Tally| *tally = Tally::default();
        for shard in [Shard::WHOLE, Shard::new(1, 2).unwrap()] {
            for damage in [lose_length, gain_game, lose_all] {
                let method = Method::Sample { games: 140_000, seed: 1 };
                let experiment = Experiment::new(vec![Rules::Coin(Default::default())], method);
                let mut run = Run::new(experiment, shard).unwrap();
                run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
                damage(&mut run.parts[0].tally);
                assert!(run.check_totals().unwrap_err().to_string().contains("do not add up"));
            }
        }
    }
}
