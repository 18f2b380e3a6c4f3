//! All that a reader sees of a finding.

use super::charts::{self, ConvergenceChart};
use super::finding::{Asked, Finding};
use super::outline::{self, Placement, Rank, RunInFolder};
use super::phrases::Wording;
use super::plot::Chart;
use super::{grids, sentences};
use crate::base::words::format_count;
use crate::games::Terms;
use crate::run::QUICK_EFFORT;
use crate::table::text::Grid;
use std::collections::{BTreeMap, BTreeSet};

/// A table shows no more rows of a wide sweep. The others are in its CSV.
const MOST_ROWS: usize = 60;

/// A finding's sentences, charts and small tables.
pub(crate) struct ShownFinding {
    pub terms: &'static Terms,
    pub asked: Asked,
    pub wording: Wording,
    /// The first chart shows the answer, and the others are there on request.
    pub charts: Vec<Chart>,
    pub grids: Vec<Grid>,
    /// A sentence on what is missing from the grids, if anything is.
    pub omission: Option<String>,
}

impl ShownFinding {
    /// Words and draws a finding. A single sample's first games are played again for a chart, for at
    /// most `most_effort` CPU cycles.
    pub fn new(finding: &Finding<'_>, most_effort: f64) -> Self {
        let mut charts = charts::of_finding(finding);
        if finding.asked != Asked::Course && is_single_sample(finding) {
            charts.extend(ConvergenceChart::new(finding, most_effort).chart(finding));
        }
        if let Some(other) = &finding.contrast {
            charts.extend(chart_with_totals(other));
        }
        let mut grids = grids::of_finding(finding);
        for grid in &mut grids {
            grid.rows.truncate(MOST_ROWS);
        }
        let omission = (finding.cases.len() > MOST_ROWS).then(|| {
            let all = format_count(finding.cases.len() as u64);
            format!(
                "These are the first {MOST_ROWS} of {all} rows; the summary's CSV has them all."
            )
        });
        let wording = sentences::word(finding);
        Self { terms: finding.terms(), asked: finding.asked, wording, charts, grids, omission }
    }
}

fn is_single_sample(finding: &Finding<'_>) -> bool {
    finding.single().is_some_and(|case| case.is_sampled())
}

/// The chart of a finding that is not shown itself, and so must bring its own totals.
fn chart_with_totals(finding: &Finding<'_>) -> Option<Chart> {
    Some(Chart { table: grids::of_finding(finding).pop()?, ..charts::of_finding(finding).pop()? })
}

/// Shows every finding of some runs, in reading order. No two of their charts have the same name.
pub(crate) fn show_runs(runs: &[RunInFolder<'_>]) -> Vec<(ShownFinding, Placement)> {
    let findings = outline::findings_of(runs);
    let samples = findings.iter().filter(|(finding, _)| is_single_sample(finding)).count();
    let effort_for_each = QUICK_EFFORT / samples.max(2) as f64;
    let show = |(finding, placement)| (ShownFinding::new(&finding, effort_for_each), placement);
    let mut all: Vec<(ShownFinding, Placement)> = findings.into_iter().map(show).collect();

    // A chart on request stands once, with the last finding that it shows.
    let mut seen = BTreeSet::new();
    for (ShownFinding { charts, .. }, _) in all.iter_mut().rev() {
        let mut on_request = charts.split_off(charts.len().min(1));
        on_request.retain(|chart| seen.insert((chart.title.clone(), chart.basis.clone())));
        charts.extend(on_request);
    }

    // The study's charts are named first, so that they keep their names whatever else is there.
    let mut names = UniqueNames::default();
    let (own, of_study): (Vec<_>, Vec<_>) =
        all.iter_mut().partition(|(_, placement)| placement.rank == Rank::Own);
    for chart in of_study.into_iter().chain(own).flat_map(|(shown, _)| &mut shown.charts) {
        chart.name = names.take(&chart.name);
    }
    all
}

/// Hands out each name as it is the first time, and then with `-2`, `-3` and so on.
#[derive(Default)]
pub(crate) struct UniqueNames(BTreeMap<String, usize>);

impl UniqueNames {
    pub fn take(&mut self, name: &str) -> String {
        let uses = self.0.entry(name.to_owned()).or_default();
        *uses += 1;
        if *uses == 1 { name.to_owned() } else { format!("{name}-{uses}") }
    }
}
