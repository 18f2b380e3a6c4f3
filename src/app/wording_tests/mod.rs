//! Whatever is run, the words keep to the tables.

mod roles;
mod runs;

use crate::games::TableName;
use crate::games::rule::Form;
use crate::present::charts;
use crate::present::digest;
use crate::present::finding::{Asked, Case, Finding};
use crate::present::grids;
use crate::present::measure::Measure;
use crate::present::outline;
use crate::present::plot::Plot;
use crate::present::shown::ShownFinding;
use crate::run::Run;
use crate::run::tables;
use crate::table::Value;
use crate::table::text::Grid;
use proptest::prelude::*;
use std::collections::BTreeSet;

/// Finds the numbers in a text. `1,024`, `90.16%±0.3` and `1 to 4` give 1024, 90.16, 0.3, 1 and 4.
fn numbers(text: &str) -> Vec<String> {
    let text = text.replace("Player 1", "").replace("Player 2", "").replace("99% by", "");
    let words = text.split(|mark: char| !mark.is_ascii_digit() && !",.".contains(mark));
    words
        .map(|word| word.trim_matches([',', '.']).replace(',', ""))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Every number in the tables that are shown, and in the runs' own as they round.
fn tabled(shown: &ShownFinding, finding: &Finding<'_>, runs: &[&Run]) -> BTreeSet<String> {
    let grids = [grids::row_for_each_case(finding, false)];
    let grids =
        grids.iter().chain(&shown.grids).chain(shown.charts.iter().map(|chart| &chart.table));
    let mut all: BTreeSet<_> = grids.map(Grid::to_text).flat_map(|text| numbers(&text)).collect();
    for (_, cell) in
        runs.iter().flat_map(|run| tables::make(run, TableName::Summary).unwrap().rows()).flatten()
    {
        all.extend(numbers(&cell.to_string()));
        let figure = cell
            .as_f64()
            .map(|figure| if matches!(cell, Value::Rate(_)) { 100.0 * figure } else { figure });
        all.extend(
            figure.into_iter().flat_map(|figure| [format!("{figure:.0}"), format!("{figure:.2}")]),
        );
    }
    // A count of rows, and a lead that a row of the chart of leads may hold among others.
    all.extend((1..=finding.cases.len()).map(|rows| rows.to_string()));
    all.extend(finding.cases[0].figures.tally.safe_lead().map(|lead| lead.to_string()));
    all
}

/// The settings of one column, worked out from the run's table alone.
fn column(run: &Run, name: &str) -> BTreeSet<String> {
    tables::make(run, TableName::Summary)
        .unwrap()
        .rows()
        .filter_map(|row| Some(row.get(name)?.to_string()))
        .collect()
}

fn assert_names_rules(text: &str, run: &Run) {
    for rule in run.experiment.rules[0].game().rules() {
        let settings = column(run, rule.name);
        let is_implied =
            run.experiment.rules.iter().all(|rules| rules.game().is_implied(rule.name));
        if is_implied
            || settings.iter().all(|setting| {
                *setting == (rule.usual)().to_string() && rule.notes.implied.is_none()
            })
        {
            continue;
        }
        for setting in settings {
            let is_named = match ((rule.form)(), setting.parse::<u32>()) {
                (Form::Number, Ok(number)) => {
                    let ranges: Vec<_> = text.split([' ', ',', '-']).collect();
                    let is_within = |range: &[&str]| {
                        range[1] == "to"
                            && range[0].parse().is_ok_and(|low: u32| low < number)
                            && range[2].parse().is_ok_and(|high: u32| high > number)
                    };
                    numbers(text).contains(&setting) || ranges.windows(3).any(is_within)
                }
                _ => {
                    text.contains(&setting)
                        || rule.notes.named.iter().any(
                            |&crate::games::rule::Named { name, words, .. }| {
                                name == setting && words.split(' ').all(|word| text.contains(word))
                            },
                        )
                }
            };
            assert!(is_named, "{} {setting} is not in: {text}", rule.name);
        }
    }
}

/// Checks that a finding's texts hold only figures of its tables, each in its own role.
fn assert_texts_keep_to_tables(finding: &Finding<'_>, run: &Run) {
    let shown = ShownFinding::new(finding, 1e6);
    let wording = &shown.wording;
    let call = &run.experiment.calls()[0];
    assert_names_rules(&wording.question, run);
    let tabled = tabled(&shown, finding, &[run]);
    let summary = Vec::from_iter(tables::make(run, TableName::Summary).unwrap().rows());
    let titles = shown.charts.iter().map(|chart| &chart.title);
    let texts = [&wording.question, &wording.answer].into_iter().chain(&wording.details);
    for text in texts.clone().chain(titles) {
        let is_sound = !text.is_empty() && !text.contains("--") && !text.contains("NaN");
        assert!(is_sound, "{call}: {text}");
        let stray = numbers(text).into_iter().find(|number| !tabled.contains(number));
        assert_eq!(stray, None, "{call}: {text}");
    }
    // The course speaks of who is ahead during a game, which the summary does not hold.
    for text in texts.filter(|_| finding.asked != Asked::Course) {
        assert_eq!(roles::miscast(text, &summary), None, "{call}: {text}");
    }
}

/// Checks that each chart of a sweep names its rules, and has a mark for each case.
fn assert_charts_show_every_case(finding: &Finding<'_>, run: &Run) {
    let measure = Measure::answering(finding.asked);
    let points = finding.cases.iter().filter_map(|case| measure.point(case)).count();
    for chart in charts::of_finding(finding) {
        if chart.key.contains("more settings") {
            continue;
        }
        assert_names_rules(&chart.title, run);
        if let Plot::Lines(lines) = &chart.plot {
            let marks: usize = lines.series.iter().map(|series| series.points.len()).sum();
            assert_eq!(marks, points, "{}", run.experiment.calls()[0]);
        }
    }
}

fn assert_findings_keep_to_tables(runs: &[Run]) {
    let findings = outline::findings_of(&Vec::from_iter(runs.iter().map(|run| ("mine", run))));
    let shown_cases = Vec::from_iter(findings.iter().flat_map(|(finding, _)| &finding.cases));
    for run in runs {
        let is_shown = |case: Case<'_>| {
            shown_cases.iter().any(|shown| std::ptr::eq(shown.figures.tally, case.figures.tally))
        };
        let call = &run.experiment.calls()[0];
        assert!(Case::all_of(run).all(is_shown), "a combination is lost: {call}");
    }
    for (finding, placement) in &findings {
        let run = &runs[placement.runs[0]];
        assert!(finding.cases.iter().all(|case| case.is_like(&finding.cases[0])));
        let rows = grids::row_for_each_case(finding, false).rows;
        assert_eq!(rows.len(), run.experiment.rules.len());
        assert_texts_keep_to_tables(finding, run);
        if finding.single().is_some() {
            let table = run.requested.first().copied().unwrap_or_default();
            let digest = digest::of_table(run, table, &mut std::iter::empty()).unwrap();
            assert!(digest.lines().count() <= 40, "{digest}");
        } else {
            assert_charts_show_every_case(finding, run);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    })]

    #[test]
    fn a_folders_findings_claim_only_what_its_tables_hold(
        runs in prop::collection::vec(runs::any_run(), 1..4),
    ) {
        assert_findings_keep_to_tables(&runs);
    }
}
