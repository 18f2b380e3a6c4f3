//! An experiment and what has been played of it.

use crate::engine::{Job, Shard};
use crate::error::{Result, require};
use crate::experiment::Experiment;
use crate::games::Rules;
use crate::stats::{Solved, Summary, Tally};
use crate::tables::{Figures, Table, TableName};
use std::sync::OnceLock;

/// How far a run, or its shard, has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// The share of the work that is done, from 0 to 1.
    pub fraction: f64,
    /// The games counted so far. In an enumeration these are starting positions.
    pub games: u64,
}

/// What has been played of one combination of rules: the first so many of the shard's blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub blocks_done: u64,
    pub tally: Tally,
}

/// The size of the work for one combination of rules.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Workload {
    /// The blocks of this shard.
    pub blocks: u64,
    pub effort_per_block: f64,
    /// The games of all shards.
    pub games: u64,
    /// Roughly the memory that this shard's tally will take.
    pub bytes: f64,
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
    pub(crate) workloads: Vec<Workload>,
    pub(crate) parts: Vec<Part>,
    pub(crate) solutions: Vec<OnceLock<Solved>>,
}

impl Run {
    /// A run with nothing played yet. Fails if the experiment passes a limit.
    pub fn new(experiment: Experiment, shard: Shard) -> Result<Self> {
        experiment.check()?;
        let workload = |(combination, rules)| {
            job(&experiment, rules).map_or_else(Workload::default, |job| Workload {
                blocks: shard.share(combination, job.blocks()).len,
                effort_per_block: job.effort() / job.blocks() as f64,
                games: job.games(),
                bytes: job.tally_bytes(1.0 / shard.count as f64),
            })
        };
        let workloads: Vec<_> = experiment.rules.iter().enumerate().map(workload).collect();
        let parts = vec![Part::default(); workloads.len()];
        Ok(Self {
            solutions: vec![OnceLock::new(); parts.len()],
            experiment,
            shard,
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
        let (mut done, mut all) = (0.0, 0.0);
        for (part, workload) in self.parts.iter().zip(&self.workloads) {
            done += part.blocks_done as f64 * workload.effort_per_block;
            all += workload.blocks as f64 * workload.effort_per_block;
        }
        if all > 0.0 { done / all } else { 1.0 }
    }

    /// The headline figures of a complete run, one for each combination of rules.
    pub fn summaries(&self) -> Result<Vec<Summary>> {
        self.require_complete()?;
        Ok(self.figures().map(|(_, figures)| figures.summary()).collect())
    }

    /// Fails unless a complete run of this experiment has the table.
    pub fn check_table(&self, name: TableName) -> Result<()> {
        let names = self.experiment.table_names();
        let listed = names.iter().map(TableName::to_string).collect::<Vec<_>>().join(", ");
        require!(names.contains(&name), "this run has no table `{name}`; it has {listed}");
        Ok(())
    }

    /// One table of a complete run. [`TableName::Positions`] is played as it is written, and so needs
    /// nothing to have been played before.
    pub fn table(&self, name: TableName) -> Result<Table<'_>> {
        self.check_table(name)?;
        if name != TableName::Positions {
            self.require_complete()?;
        }
        Ok(Table::new(self, name))
    }

    /// A readable account of the results. That of an incomplete run says so in its first line.
    pub fn digest(&self) -> String {
        crate::output::digest(self)
    }

    /// The tables that a folder holds: all, but `positions` only when that is short.
    pub(crate) fn stored_tables(&self) -> impl Iterator<Item = TableName> {
        let is_short = self.workloads.iter().map(|workload| workload.games).sum::<u64>() <= 1 << 16;
        let names = self.experiment.table_names().iter().copied();
        names.filter(move |&name| name != TableName::Positions || is_short)
    }

    /// Whether its folder gets this table in the end.
    pub(crate) fn stores(&self, name: TableName) -> bool {
        self.shard == Shard::WHOLE && self.stored_tables().any(|stored| stored == name)
    }

    pub(crate) fn blocks_done(&self) -> u64 {
        self.parts.iter().map(|part| part.blocks_done).sum()
    }

    /// Works it out, unless it is known.
    pub(crate) fn solution(&self, combination: usize) -> Option<&Solved> {
        Figures::new(self, combination, true).solved()
    }

    pub(crate) fn figures(&self) -> impl Iterator<Item = (&Rules, Figures<'_>)> {
        // The account of a stopped run must come at once, and a shard is not worth a sweep's solutions.
        let may_solve = self.is_complete() || (self.is_finished() && self.parts.len() == 1);
        let figures = (0..self.parts.len()).map(move |index| Figures::new(self, index, may_solve));
        self.experiment.rules.iter().zip(figures)
    }

    pub(crate) fn check_totals(&self) -> Result<()> {
        require!(
            !self.parts.iter().any(|part| part.tally.has_overflowed()),
            "the games have more than 10^19 rounds in all, which is the limit; play fewer"
        );
        Ok(())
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

pub(crate) fn job(experiment: &Experiment, rules: &Rules) -> Option<Box<dyn Job>> {
    rules.game().job(experiment.method, experiment.max_rounds.unwrap_or(u64::MAX))
}
