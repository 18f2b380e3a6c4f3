//! All that a reader sees of a finding.

use super::charts::{self, ConvergenceChart};
use super::findings::finding::Finding;
use super::findings::outline::{self, RunInFolder};
use super::plot::Chart;
use super::small_tables::Room;
use super::wordings;
use super::words::wording::Wording;
use crate::base::words::format_count;
use crate::games::{TableName, Terms};
use crate::run::QUICK_EFFORT;
use crate::table::text::SmallTable;
use std::collections::{BTreeMap, HashSet};

/// A table shows no more rows of a wide sweep. The others are in its CSV.
const MOST_ROWS: usize = 60;

/// A finding's sentences, charts and small tables.
pub(crate) struct ShownFinding {
    pub terms: &'static Terms,
    /// The table that puts its question, unless that is the summary's.
    pub table: Option<TableName>,
    pub wording: Wording,
    /// The first chart shows the answer, and the others are there on request.
    pub charts: Vec<Chart>,
    pub small_tables: Vec<SmallTable>,
    /// A sentence on what is missing from the small tables, if anything is.
    pub omission: Option<String>,
}

impl ShownFinding {
    /// Words and draws a finding. A single sample's first games are played again for a chart, for at
    /// most `most_effort` CPU cycles.
    pub fn new(finding: &Finding<'_>, most_effort: f64) -> Self {
        let cases = &finding.cases;
        let mut charts = charts::of_finding(finding);
        if has_convergence(finding) {
            charts.extend(ConvergenceChart::new(cases, most_effort).chart(cases));
        }
        let mut small_tables = wordings::small_tables(finding, Room::Page);
        let most_rows =
            small_tables.iter().map(|small_table| small_table.rows.len()).max().unwrap_or(0);
        let omission = (most_rows > MOST_ROWS).then(|| {
            let all = format_count(most_rows as u64);
            format!("These are the first {MOST_ROWS} of {all} rows; the CSV has them all.")
        });
        for small_table in &mut small_tables {
            small_table.rows.truncate(MOST_ROWS);
        }
        Self {
            terms: cases.terms(),
            table: finding.table(),
            wording: wordings::word(finding),
            charts,
            small_tables,
            omission,
        }
    }
}

fn has_convergence(finding: &Finding<'_>) -> bool {
    finding.table().is_none() && finding.cases.single().is_some_and(|case| case.is_sampled())
}

/// Shows every finding of some runs, in reading order. No two have the same heading, and no two of their
/// charts the same name, or one of those that are taken. Each comes with the index of its run.
pub(crate) fn show_runs(
    runs: &[RunInFolder<'_>],
    mut names: UniqueNames,
) -> Vec<(ShownFinding, usize)> {
    let findings = outline::findings_of(runs);
    let samples = findings.iter().filter(|(finding, _)| has_convergence(finding)).count();
    let effort_for_each = QUICK_EFFORT / samples.max(2) as f64;
    let show = |(finding, index)| (ShownFinding::new(&finding, effort_for_each), index);
    let mut all: Vec<(ShownFinding, usize)> = findings.into_iter().map(show).collect();
    tell_headings_apart(&mut all, runs);

    // A chart on request stands once: where it is an answer, or else with the last finding that has it.
    let identity = |chart: &Chart| (chart.title.clone(), chart.small_print.to_string());
    let answers = all.iter().filter_map(|(shown, _)| shown.charts.first());
    let mut seen: HashSet<_> = answers.map(identity).collect();
    for (ShownFinding { charts, .. }, _) in all.iter_mut().rev() {
        let mut on_request = charts.split_off(charts.len().min(1));
        on_request.retain(|chart| seen.insert(identity(chart)));
        charts.extend(on_request);
    }

    for chart in all.iter_mut().flat_map(|(shown, _)| &mut shown.charts) {
        chart.name = names.take(&chart.name);
    }
    all
}

/// Ends each heading that another has too with its run's seed, or if that is no help with its folder.
fn tell_headings_apart(all: &mut [(ShownFinding, usize)], runs: &[RunInFolder<'_>]) {
    let mut by_heading = BTreeMap::<_, Vec<_>>::new();
    for (shown, index) in all {
        let heading = (shown.terms.title, shown.wording.question.to_string());
        by_heading.entry(heading).or_default().push((shown, &runs[*index]));
    }
    for alike in by_heading.into_values().filter(|alike| alike.len() > 1) {
        let seeds: HashSet<_> =
            alike.iter().map(|(_, source)| source.run.experiment.method.seed()).collect();
        let do_seeds_differ = seeds.len() == alike.len();
        for (shown, source) in alike {
            let tag = match source.run.experiment.method.seed() {
                _ if !do_seeds_differ => source.name.to_owned(),
                Some(seed) => format!("seed {seed}"),
                None => "exact".into(),
            };
            shown.wording.question.words += &format!(" ({tag})");
        }
    }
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
