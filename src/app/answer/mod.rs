//! Answers a question, with threads, a clock and files.

mod chunks;
mod play;
mod pool;
mod reorder;
pub(crate) mod report;
mod runs;
mod seed;
mod solve;
mod study;
mod timer;
mod watch;

pub use play::Options;
pub(crate) use runs::{Out, carry_out, take_in, take_up};
pub(crate) use seed::{draw_seed, drawn_notice};
pub(crate) use solve::solve;
pub use watch::{Estimate, Observer, Watch};
