//! What was asked of some runs, and their figures, as data.

pub(crate) mod finding;
pub(crate) mod measure;
pub(crate) mod outline;
pub(crate) mod plan;
pub(crate) mod trend;
