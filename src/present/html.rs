//! The pieces that the report and the playing page share. Each displays as HTML, with its text escaped.

use super::charts::{self, ConvergenceChart};
use super::finding::{Asked, Finding};
use super::outline::Topic;
use super::phrases::Wording;
use super::plot::{Chart, Plot};
use super::svg::{self, Medium};
use crate::base::mention::Call;
use crate::base::words::format_count;
use crate::present::grids;
use crate::table::text::Grid;
use askama::Template;

/// A wide sweep's other rows are in its CSV.
const MOST_ROWS: usize = 60;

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
        let rem: f64 =
            self.grid.headings.iter().enumerate().map(|at| 0.52 * column(at) as f64 + 0.7).sum();
        format!("{:.2}", rem / 20.0)
    }
}

#[derive(Template)]
#[template(path = "figure.html")]
pub(crate) struct Figure<'a> {
    pub chart: &'a Chart,
    /// It stands beside its finding, which gives its rules and its basis.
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

/// A finding with all that shows it.
pub(crate) struct Exhibit {
    pub wording: Wording,
    /// The first shows the answer, and the others are there on request.
    pub charts: Vec<Chart>,
    pub grids: Vec<Grid>,
    /// Says what is missing from the grids, if anything.
    pub omission: Option<String>,
}

impl Exhibit {
    /// A single sample's first games are played again for a chart, for at most so many CPU cycles.
    pub fn new(finding: &Finding<'_>, wording: Wording, most_effort: f64) -> Self {
        let mut charts = charts::of(finding);
        let mut grids = grids::of_finding(finding);
        let all = finding.cases.len();
        if finding.asked != Asked::Course && finding.single().is_some_and(|case| case.is_sampled())
        {
            charts.extend(ConvergenceChart::new(finding, most_effort).chart(finding));
        }
        for grid in grids.iter_mut() {
            grid.rows.truncate(MOST_ROWS);
        }
        let omission = (all > MOST_ROWS).then(|| {
            format!(
                "These are the first {MOST_ROWS} of {} rows; the summary's CSV has them all.",
                format_count(all as u64)
            )
        });
        Self { wording, charts, grids, omission }
    }

    /// The same with the chart of any contrast, which brings its own totals.
    pub fn of(Topic { finding, wording, contrast, .. }: Topic<'_>, most_effort: f64) -> Self {
        let mut exhibit = Self::new(&finding, wording, most_effort);
        exhibit.charts.extend(contrast.and_then(|other| {
            Some(Chart { table: grids::of_finding(&other).pop()?, ..charts::of(&other).pop()? })
        }));
        exhibit
    }
}

/// `sources` is HTML on the runs behind it.
#[derive(Template)]
#[template(path = "finding.html")]
pub(crate) struct FindingView<'a> {
    pub exhibit: &'a Exhibit,
    pub id: &'a str,
    pub is_open: bool,
    pub sources: &'a str,
}

impl FindingView<'_> {
    /// Whether the sentences beside a chart already say what it shows.
    fn says(&self, chart: &Chart) -> bool {
        let Wording { answer, details, .. } = &self.exhibit.wording;
        chart
            .claim
            .split(". ")
            .all(|claim| [answer].into_iter().chain(details).any(|said| said.contains(claim)))
    }
}
