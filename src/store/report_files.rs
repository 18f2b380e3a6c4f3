//! The names of a report's files.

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
