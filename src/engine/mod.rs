//! Blocks of games, shards, tallies, intervals, random streams and vectors. It knows no game.

mod job;
mod kernel;
pub(crate) mod method;
mod options;
mod parallel;
pub(crate) mod random;
mod shard;
pub(crate) mod simd;
pub(crate) mod stats;

pub(crate) use job::{BATCHES, Job, Listed, Lister, Sampler, Sampling, sample_each_prefix};
pub(crate) use kernel::Implementation;
pub use kernel::Kernel;
pub use method::Method;
pub use options::Options;
pub(crate) use parallel::map_ahead;
pub use shard::Shard;
pub(crate) use shard::ShardBlocks;
