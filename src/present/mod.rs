//! Runs as readers meet them, in the terminal, the report, the workbook, the playing page and Python.
//!
//! There are two steps:
//!
//! 1. A `Finding` is data: a question, the cases that answer it, and all that may be concluded from
//!    them. `findings` works those out, and its `outline` puts a folder's findings in order.
//! 2. A `ShownFinding` is all that a reader sees of one: its `Wording` and small tables from `wordings`, and
//!    its charts from `charts`. They only render the finding, with the names and digits of `words`.
//!
//! `digest`, `html` and `report` only lay those out. The study's own runs get the article of `study` instead.

pub(crate) mod charts;
pub(crate) mod digest;
pub(crate) mod findings;
pub(crate) mod html;
pub(crate) mod plot;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod report;
pub(crate) mod shown;
pub(crate) mod small_tables;
pub(crate) mod study;
pub(crate) mod svg;
pub(crate) mod text_tables;
pub(crate) mod wordings;
pub(crate) mod words;

/// Tells whoever opens a text file of a report where it came from.
pub(crate) const SIGNATURE: &str = "Written by warodds report";
