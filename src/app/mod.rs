//! A question, and the one way to answer it: open the folder, play on rayon, save and write.

#[cfg(not(target_family = "wasm"))]
mod carry_out;
#[cfg(not(target_family = "wasm"))]
mod chunks;
#[cfg(not(target_family = "wasm"))]
mod play;
#[cfg(not(target_family = "wasm"))]
mod pool;
pub(crate) mod question;
#[cfg(not(target_family = "wasm"))]
mod reorder;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod report;
#[cfg(not(target_family = "wasm"))]
mod seed;
#[cfg(not(target_family = "wasm"))]
mod solve;
#[cfg(not(target_family = "wasm"))]
mod study;
#[cfg(not(target_family = "wasm"))]
mod timer;
#[cfg(not(target_family = "wasm"))]
mod watch;

#[cfg(not(target_family = "wasm"))]
pub(crate) use carry_out::Out;
#[cfg(not(target_family = "wasm"))]
pub(crate) use carry_out::carry_out;
#[cfg(not(target_family = "wasm"))]
pub(crate) use carry_out::take_in;
#[cfg(not(target_family = "wasm"))]
pub(crate) use carry_out::take_up;
#[cfg(not(target_family = "wasm"))]
pub use play::Options;
#[cfg(not(target_family = "wasm"))]
pub(crate) use seed::draw_seed;
#[cfg(not(target_family = "wasm"))]
pub(crate) use seed::drawn_notice;
#[cfg(not(target_family = "wasm"))]
pub(crate) use solve::solve;
#[cfg(not(target_family = "wasm"))]
pub use watch::Estimate;
#[cfg(not(target_family = "wasm"))]
pub use watch::Observer;
#[cfg(not(target_family = "wasm"))]
pub use watch::Watch;
