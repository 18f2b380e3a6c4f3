//! How many of a hundred intervals cover the true rate.

use super::cases::{Asked, Case, Cases};
use super::measure::Measure;
use crate::engine::stats::{Estimate, chance_of_covering};
use crate::games::tables::batches::Batches;

/// One batch that has a rate.
pub(crate) struct Batch {
    pub number: u64,
    pub wins: u64,
    pub games: u64,
    pub rate: Estimate,
    pub covers: bool,
}

/// The batches of a sample, set against the rate that they should cover.
pub(crate) struct Coverage<'a> {
    pub case: Case<'a>,
    pub measure: Measure,
    /// The exact rate, or else the whole run's.
    pub target: Estimate,
    pub batches: Vec<Batch>,
    pub confidence: f64,
    /// How many intervals of these sizes cover the target on average.
    pub expected: f64,
}

impl<'a> Coverage<'a> {
    /// Takes the rate that the rules ask about.
    pub(super) fn new(case: Case<'a>, Batches { p1, leader }: &Batches) -> Option<Self> {
        let is_leader =
            Cases::one(case).asked() == Asked::Claim && Measure::Leader.estimate(&case).is_some();
        let (measure, counts) =
            if is_leader { (Measure::Leader, leader) } else { (Measure::Player1, p1) };
        let target = measure.solved(&case).or(measure.estimate(&case))?;
        let batches = (1..).zip(counts).filter_map(|(number, &[wins, games])| {
            let rate = case.figures.claim.rate(wins, games)?;
            let [low, high] = rate.ends();
            Some(Batch { number, wins, games, rate, covers: (low..=high).contains(&target.value) })
        });
        let batches = Vec::from_iter(batches);
        let confidence = case.figures.claim.confidence?;
        let chance = |batch: &Batch| chance_of_covering(target.value, batch.games, confidence);
        let expected = batches.iter().map(chance).sum();
        Some(Self { case, measure, target, batches, confidence, expected })
    }

    pub fn misses(&self) -> impl Iterator<Item = &Batch> {
        self.batches.iter().filter(|batch| !batch.covers)
    }
}
