//! A sampled figure beside the exact one.

use super::cases::Case;
use super::measure::Measure;
use crate::engine::stats::Estimate;

pub(crate) struct BesideExact {
    pub sampled: Estimate,
    pub exact: f64,
    /// Whether the sample has a range, and the exact figure lies outside it.
    pub is_missed: bool,
}

impl BesideExact {
    pub fn of(case: &Case<'_>, measure: Measure) -> Option<Self> {
        let sampled = measure.estimate(case).filter(|_| case.is_sampled())?;
        let exact = measure.solved(case)?.value;
        let range = sampled.interval().filter(|range| range.low < range.high);
        let is_missed = range.is_some_and(|range| !(range.low..=range.high).contains(&exact));
        Some(Self { sampled, exact, is_missed })
    }
}
