//! The page and the README, filled in from the templates.

use super::collection::{Collection, NamedRun};
use crate::digest::{cut_short, heading, sweep_grid};
use crate::output::text::Grid;
use crate::view::SIGNATURE;
use crate::view::findings::Finding;
use crate::view::plot::{Chart, Plot};
use crate::words::grouped;
use askama::Template;

/// A wide sweep's other rows are in its CSV and the workbook.
const MOST_ROWS: usize = 60;

pub(super) struct Content<'a> {
    signature: &'static str,
    findings: &'a [Finding],
    charts: Vec<Drawn<'a>>,
    runs: Vec<RunAccount<'a>>,
    omissions: Vec<String>,
}

struct Drawn<'a> {
    chart: &'a Chart,
    svg: &'a str,
    has_cells: bool,
}

struct RunAccount<'a> {
    name: &'a str,
    heading: String,
    commands: Vec<String>,
    summary: Grid,
    /// Says what is missing from the summary, if anything.
    omission: Option<String>,
}

impl<'a> RunAccount<'a> {
    fn new(NamedRun { name, run, .. }: &'a NamedRun) -> Self {
        let mut summary = sweep_grid(run);
        let all = summary.rows.len();
        summary.rows.truncate(MOST_ROWS);
        let omission = (all > MOST_ROWS).then(|| format!("These are the first {MOST_ROWS} of {} rows; summary.csv and the workbook have them all.", grouped(all as u64)));
        Self {
            name,
            heading: format!(
                "{}.{}",
                heading(run),
                cut_short(run.figures().map(|(_, figures)| figures))
            ),
            commands: run.experiment.commands(),
            summary,
            omission,
        }
    }
}

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    content: &'a Content<'a>,
}

#[derive(Template)]
#[template(path = "report.md", escape = "none")]
struct Readme<'a> {
    content: &'a Content<'a>,
}

impl<'a> Content<'a> {
    pub fn new(
        collection: &'a Collection,
        findings: &'a [Finding],
        charts: &'a [Chart],
        svgs: impl Iterator<Item = &'a str>,
    ) -> Self {
        let drawn = charts.iter().zip(svgs).map(|(chart, svg)| Drawn {
            chart,
            svg,
            has_cells: matches!(chart.plot, Plot::Cells(_)),
        });
        Self {
            signature: SIGNATURE,
            findings,
            charts: drawn.collect(),
            runs: collection.runs.iter().map(RunAccount::new).collect(),
            omissions: collection.omissions().collect(),
        }
    }

    pub fn page(&self) -> String {
        format!("{}\n", Page { content: self })
    }

    pub fn readme(&self) -> String {
        format!("{}\n", Readme { content: self }.to_string().trim_end())
    }
}

/// Keeps text from being read as Markdown or HTML.
fn literal(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' => format!("\\{character}"),
        _ => character.to_string(),
    });
    escaped.collect()
}
