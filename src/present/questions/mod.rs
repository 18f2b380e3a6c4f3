//! The questions that have sentences and tables of their own.

pub(super) mod course;
pub(super) mod reason;
