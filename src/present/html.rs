//! The pieces that the report and the playing page share. Each displays as HTML, with its text escaped.

use super::findings::Finding;
use super::plot::{Chart, Plot};
use super::svg::{
    Medium, {self},
};
use super::words;
use crate::base::mention::Call;
use crate::base::words::{grouped, listed};
use crate::present::digest::cut_short;
use crate::run::Run;
use crate::run::Spread;
use crate::table::text::Grid;
use askama::Template;

/// A wide sweep's other rows are in its CSV.
const MOST_ROWS: usize = 60;

#[derive(Template)]
#[template(path = "table.html")]
pub(crate) struct Table<'a> {
    pub caption: &'a str,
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
}

impl Figure<'_> {
    fn svg(&self) -> String {
        svg::draw(self.chart, Medium::Page)
    }

    fn table(&self) -> Table<'_> {
        Table { caption: &self.chart.title, grid: &self.chart.table }
    }

    fn picks(&self) -> Option<&[String]> {
        if let Plot::Cells(cells) = &self.chart.plot { Some(&cells.picks) } else { None }
    }
}

#[derive(Template)]
#[template(path = "findings.html")]
pub(crate) struct Findings<'a> {
    pub findings: &'a [Finding],
}

#[derive(Template)]
#[template(path = "command.html")]
pub(crate) struct Command<'a> {
    pub call: &'a Call,
}

/// A run's figures, a row for each combination.
pub(crate) struct Summary {
    pub title: String,
    /// The rules that its rows share, and the games that were cut short.
    pub caption: String,
    pub grid: Grid,
    /// Says what is missing from the grid, if anything.
    pub omission: Option<String>,
}

impl Summary {
    pub fn of(run: &Run) -> Self {
        let (mut grid, shared) = (
            words::summary(run),
            Vec::from_iter(run.experiment.variation().fixed().map(Spread::in_words)),
        );
        let all = grid.rows.len();
        grid.rows.truncate(MOST_ROWS);
        let rules = if shared.is_empty() {
            String::new()
        } else {
            format!(", with {}", listed(shared, "and"))
        };
        let margins = run.experiment.method.seed().map(|_| {
            format!(
                " A ± is the reach of the {} interval, in percentage points.",
                crate::base::words::level(run.experiment.confidence)
            )
        });
        let unfinished = cut_short(run.figures().map(|(_, figures)| figures));
        Self {
            title: words::title(&run.experiment),
            caption: format!(
                "{}{rules}.{}{unfinished}",
                run.experiment.terms().title,
                margins.unwrap_or_default()
            ),
            grid,
            omission: (all > MOST_ROWS).then(|| {
                format!(
                    "These are the first {MOST_ROWS} of {} rows; the summary's CSV has them all.",
                    grouped(all as u64)
                )
            }),
        }
    }

    pub fn table(&self) -> Table<'_> {
        Table { caption: &self.caption, grid: &self.grid }
    }
}
