//! Runs as readers meet them, in the terminal, the report, the workbook, the playing page and Python.
//!
//! There are two steps:
//!
//! 1. A `Finding` is data: a question, and the *cases* that answer it, each one combination of rules
//!    with its figures. `outline` gathers a folder's runs into findings, and puts them in order.
//! 2. A `ShownFinding` is all that a reader sees of one: its `Wording` from `sentences`, its charts
//!    from `charts`, and its small tables from `grids`.
//!
//! `digest`, `html` and `report` only lay those out.

pub(crate) mod charts;
pub(crate) mod digest;
pub(crate) mod finding;
pub(crate) mod grids;
pub(crate) mod html;
pub(crate) mod measure;
pub(crate) mod outline;
pub(crate) mod phrases;
mod plan;
pub(crate) mod plot;
mod questions;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod report;
pub(crate) mod sentences;
pub(crate) mod shown;
pub(crate) mod study;
pub(crate) mod svg;

/// Tells whoever opens a text file of a report where it came from.
pub(crate) const SIGNATURE: &str = "Written by warodds report";
