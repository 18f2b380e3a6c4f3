//! Carries runs out, with threads, a clock and files.

mod play;

pub use play::Options;
