//! All that makes War fast. It gives the results of the plain rules beside this folder.

pub mod enumerate;
mod list;
pub mod orders;
mod packed;
mod pool;
mod pots;
pub mod sample;
mod standings;
mod watched;
