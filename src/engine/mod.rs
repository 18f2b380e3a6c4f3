//! Work as numbered blocks of games, and its division into shards. It knows no game.

mod job;
mod kernel;
mod parallel;
mod shard;

pub(crate) use job::{Job, Listed, Sampler, Sampling};
pub(crate) use kernel::Implementation;
pub use kernel::Kernel;
pub(crate) use parallel::map_ahead;
pub use shard::Shard;
pub(crate) use shard::Share;
