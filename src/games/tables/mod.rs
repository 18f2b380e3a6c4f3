//! The names of all tables, and the tables that are made alike for every game from its rules.

pub(crate) mod batches;
pub(crate) mod convergence;
pub(crate) mod differences;
pub(crate) mod listing;
pub(super) mod name;
