//! Carries runs out, with threads, a clock and files.

mod carry_out;
mod chunks;
mod clock;
mod ledger;
mod play;
mod pool;
mod seed;
mod solve;
mod watch;

pub(crate) use carry_out::{Out, carry_out, take_in, take_up};
pub use play::Options;
pub(crate) use seed::{draw_seed, drawn_notice};
pub(crate) use solve::solve;
pub use watch::{Observer, Outlook, Watch};
