//! Odds that were worked out rather than counted.

use serde::{Deserialize, Serialize};

/// An exact number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Exact {
    pub nearest: f64,
    /// The number in lowest terms, like `1/2`.
    pub fraction: String,
}

/// The solution for one combination of rules.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Solved {
    pub p1_win: Exact,
    pub mean_rounds: Exact,
    pub sd_rounds: f64,
    /// The median and the 90th and 99th percentiles of the length. A sample does not need them.
    pub percentiles: Option<[u64; 3]>,
}

/// Works out the odds of one combination of rules.
pub(crate) trait Solver: Sync {
    /// Combinations of one family share most of their work if one thread solves them in a row.
    fn family(&self) -> String;

    /// Roughly the cost of a family, to weigh it against the others of a sweep.
    fn effort(&self) -> f64;

    fn solve(&self, with_percentiles: bool) -> Solved;
}
