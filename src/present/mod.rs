//! Runs as readers meet them. A `Finding` is data, `wording` turns it into an `Wording`, and the
//! terminal, the report, the workbook, the playing page and Python all show that.

pub(crate) mod charts;
mod course;
pub(crate) mod digest;
pub(crate) mod finding;
pub(crate) mod grids;
pub(crate) mod html;
pub(crate) mod measure;
pub(crate) mod outline;
pub(crate) mod phrases;
mod plan;
pub(crate) mod plot;
mod reason;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod report;
pub(crate) mod sentences;
pub(crate) mod study;
pub(crate) mod svg;

/// Tells whoever opens a text file of a report where it came from.
pub(crate) const SIGNATURE: &str = "Written by warodds report";
