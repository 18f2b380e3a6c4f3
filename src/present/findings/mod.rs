//! What was asked of some runs, and all that may be concluded from them, as data.
//!
//! Only this folder weighs evidence. Sentences, charts and small tables render what they are given.

pub(crate) mod armies;
pub(crate) mod batches;
pub(crate) mod bias;
pub(crate) mod cases;
pub(crate) mod claim;
pub(crate) mod course;
pub(crate) mod differences;
pub(crate) mod exact;
pub(crate) mod finding;
pub(crate) mod head_counts;
pub(crate) mod measure;
pub(crate) mod outline;
pub(crate) mod sweep;
pub(crate) mod tendency;
