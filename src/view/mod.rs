//! Runs as readers see them: findings in sentences, and charts.

pub(crate) mod charts;
mod evidence;
pub(crate) mod findings;
pub(crate) mod plot;
pub(crate) mod svg;

pub(crate) use evidence::Evidence;

/// In every text file of a report.
pub(crate) const SIGNATURE: &str = "Written by warodds report";
