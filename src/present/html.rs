//! The pieces that the report and the playing page share. Each displays as HTML, with its text escaped.

use super::phrases::Wording;
use super::plot::{Chart, Plot};
use super::shown::ShownFinding;
use super::svg::{self, Medium};
use crate::base::mention::Call;
use crate::table::text::Grid;
use askama::Template;

/// The width of a digit in a table, and the padding of a cell, as the style sheet has them.
const REM_FOR_A_CHARACTER: f64 = 0.52;
const REM_BETWEEN_COLUMNS: f64 = 0.7;

#[derive(Template)]
#[template(path = "table.html")]
pub(crate) struct Table<'a> {
    pub grid: &'a Grid,
}

impl Table<'_> {
    /// A twentieth of the width that it needs, in rem. See `.fit` in the style sheet.
    fn measure(&self) -> String {
        let longest_word =
            |text: &String| text.split(' ').map(|word| word.chars().count()).max().unwrap_or(0);
        // A long cell needs room for more than a word a line.
        let needs = |text: &String| longest_word(text).max(text.chars().count().min(12));
        let column = |(place, heading): (usize, &String)| {
            self.grid
                .rows
                .iter()
                .map(|row| needs(&row[place]))
                .fold(longest_word(heading), usize::max)
        };
        let width_in_rem =
            |heading| REM_FOR_A_CHARACTER * column(heading) as f64 + REM_BETWEEN_COLUMNS;
        let rem: f64 = self.grid.headings.iter().enumerate().map(width_in_rem).sum();
        format!("{:.2}", rem / 20.0)
    }
}

#[derive(Template)]
#[template(path = "figure.html")]
pub(crate) struct Figure<'a> {
    pub chart: &'a Chart,
    /// Whether the chart stands beside its finding, which then gives its rules and its basis.
    pub is_beside: bool,
    pub is_said: bool,
}

impl Figure<'_> {
    fn svg(&self) -> String {
        svg::draw(self.chart, Medium::Page)
    }

    fn table(&self) -> Table<'_> {
        Table { grid: &self.chart.table }
    }

    fn picks(&self) -> Option<&[String]> {
        if let Plot::Cells(cells) = &self.chart.plot { Some(&cells.picks) } else { None }
    }
}

#[derive(Template)]
#[template(path = "command.html")]
pub(crate) struct Command<'a> {
    pub call: &'a Call,
}

/// A finding as a section of a page.
#[derive(Template)]
#[template(path = "finding.html")]
pub(crate) struct FindingView<'a> {
    pub shown: &'a ShownFinding,
    pub id: &'a str,
    pub is_open: bool,
    /// The HTML on the runs behind the finding.
    pub sources: &'a str,
}

impl FindingView<'_> {
    /// Whether the sentences beside a chart already say what it shows.
    fn says(&self, chart: &Chart) -> bool {
        let Wording { answer, details, .. } = &self.shown.wording;
        chart
            .claim
            .split(". ")
            .all(|claim| [answer].into_iter().chain(details).any(|said| said.contains(claim)))
    }
}
