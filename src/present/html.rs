//! The pieces that the report and the playing page share. Each displays as HTML, with its text escaped.

use super::plot::{Chart, Plot};
use super::shown::ShownFinding;
use super::svg::{self, Medium};
use super::words::wording::Wording;
use crate::base::mention::Call;
use crate::base::words::{capitalise, join_with};
use crate::table::text::Grid;
use askama::Template;

#[derive(Template)]
#[template(path = "table.html")]
pub(crate) struct Table<'a> {
    pub grid: &'a Grid,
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

    fn wide_svg(&self) -> String {
        svg::draw(self.chart, Medium::WidePage)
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
        answer.0.iter().chain(&details.0).any(|said| said.words.starts_with(&chart.claim.words))
    }

    /// Lists what opens on request, like `The figures of War, the lengths of games and the commands`.
    fn contents(&self) -> String {
        let charts = self.shown.charts.iter().skip(1).map(|chart| chart.topic.clone());
        let commands = (!self.sources.is_empty()).then(|| "the commands".to_owned());
        capitalise(&join_with(
            [self.shown.grids_topic.clone()].into_iter().chain(charts).chain(commands),
            "and",
        ))
    }
}
