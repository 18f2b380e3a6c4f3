//! The names of a report's files, and how one is known without a record.

use crate::present::SIGNATURE;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(super) const PAGE: &str = "report.html";
pub(super) const README: &str = "README.md";
pub(super) const WORKBOOK: &str = "report.xlsx";
/// The report links to this file if a user has put it there.
pub(super) const PLAYING_PAGE: &str = "play.html";
pub(super) const CHARTS: &str = "charts";

pub(super) fn chart_file(name: &str) -> String {
    format!("{CHARTS}/{name}.svg")
}

pub(super) fn is_of_report(file: &str) -> bool {
    [PAGE, README, WORKBOOK].contains(&file)
        || file.split_once('/').is_some_and(|(folder, _)| folder == CHARTS)
}

/// Whether a folder's README starts as that of every release's report does.
pub(super) fn has_signed_readme(folder: &Path) -> bool {
    let signed = format!("<!-- {SIGNATURE}");
    let mut start = vec![0; signed.len()];
    let path = folder.join(README);
    // Opening a named pipe would wait for ever.
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == signed.as_bytes()
}
