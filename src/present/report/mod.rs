//! Finished runs as a page, a README, charts and a workbook.

pub(crate) mod collection;
pub(crate) mod files;
pub(crate) mod page;
mod source;
mod study;
#[cfg(feature = "workbook")]
mod workbook;

pub(crate) use collection::{Collection, NamedRun, REPORT_DEPTH};
pub(crate) use files::ReportFiles;
