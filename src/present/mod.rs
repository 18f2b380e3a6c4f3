//! Runs as readers see them: findings in sentences, charts, and the HTML that both pages are made of.

pub(crate) mod charts;
pub(crate) mod digest;
mod evidence;
pub(crate) mod findings;
pub(crate) mod html;
pub(crate) mod plot;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod report;
pub(crate) mod study;
pub(crate) mod svg;
pub(crate) mod words;

pub(crate) use evidence::{Entry, Evidence};

/// In every text file of a report.
pub(crate) const SIGNATURE: &str = "Written by warodds report";
