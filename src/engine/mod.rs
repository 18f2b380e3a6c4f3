//! Plays numbered blocks of games on many threads. It knows no game.

mod crew;
mod job;
mod kernel;
mod ledger;
mod shard;
mod workers;

pub(crate) use crew::with_crew;
pub(crate) use job::{Job, Sampler, Sampling};
pub(crate) use kernel::Implementation;
pub use kernel::Kernel;
pub(crate) use ledger::{Ledger, Part};
pub use shard::Shard;
pub(crate) use workers::{Assignment, Queue};
