//! The fast sampler of Dice Wars and its exact solver. Both are tested against the plain rules beside this folder.

mod banded;
mod complex;
mod follower;
mod lanes;
pub mod leads;
#[cfg(test)]
mod leads_tests;
pub mod lengths;
pub mod odds;
mod results;
#[cfg(test)]
mod rule_book_tests;
pub mod sample;
pub mod solver;
mod toeplitz;
mod transform;
mod walk;
