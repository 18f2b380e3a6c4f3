//! What every layer shares: errors and notices, outcomes, numbers in words, and stopping.

pub mod choice;
pub mod distinct;
pub mod error;
pub mod failure;
pub mod mention;
pub mod message;
pub mod outcome;
pub mod pair;
pub mod task;
pub mod words;
