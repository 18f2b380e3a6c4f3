//! All that makes Dice Wars fast. It gives the results of the plain rules beside this folder.

mod follower;
mod lanes;
pub mod lengths;
pub mod odds;
mod results;
#[cfg(test)]
mod rule_book_tests;
pub mod sample;
pub mod solver;
mod toeplitz;
mod walk;
