//! Counting games, and what the counts say about the claim.

mod conclusion;
pub(crate) mod course;
mod estimate;
mod interval;
mod scoreboard;
mod solved;
mod summary;
mod tally;

pub use conclusion::Verdict;
pub(crate) use conclusion::{Conclusion, Evidence, SignificanceTest};
pub(crate) use course::{Course, CourseCounter, Trail, TrailSink};
pub(crate) use estimate::{Estimate, Precision};
pub use interval::Interval;
pub(crate) use interval::{chance_of_covering, games_for_precision, wilson, z_value};
pub(crate) use scoreboard::{CELLS_PER_HOLDING, Scoreboard};
pub(crate) use solved::{LeadShare, Solved, Solver};
pub(crate) use summary::Claim;
pub use summary::Summary;
pub use tally::Counts;
pub(crate) use tally::{Example, ExampleKind, Holding, Tally, ratio};
