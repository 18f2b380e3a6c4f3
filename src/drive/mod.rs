//! Carries runs out, with threads, a clock and files.

mod carry_out;
mod clock;
mod crew;
mod ledger;
mod play;
mod solve;
mod watch;
mod workers;

pub(crate) use carry_out::{Out, carry_out, resume};
pub use play::Options;
pub(crate) use solve::solve;
pub(crate) use watch::{Observer, Outlook, Watch};
