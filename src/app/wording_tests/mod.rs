//! Whatever is run, a finding has the figures of the tables, and its words are short enough to be read aloud.

mod catalogue;
pub(super) mod runs;

use crate::base::words::format_count;
use crate::games::TableName;
use crate::games::rule::Syntax;
use crate::present::findings::cases::Case;
use crate::present::findings::finding::{Answer, Finding};
use crate::present::findings::measure::Measure;
use crate::present::findings::outline::{self, RunInFolder};
use crate::present::plot::Plot;
use crate::present::shown::ShownFinding;
use crate::present::small_tables::{self, Room};
use crate::present::{charts, digest};
use crate::run::{Run, tables};
use proptest::prelude::*;
use std::collections::BTreeSet;

/// The settings of one column, worked out from the run's table alone.
fn column(run: &Run, name: &str) -> BTreeSet<String> {
    let rows = tables::make(run, TableName::Summary).unwrap().rows();
    rows.filter_map(|row| Some(row.get(name)?.to_string())).collect()
}

/// Checks that the small print has every rule that all cases share and the other rules do not imply.
fn assert_names_rules(text: &str, run: &Run) {
    let all = &run.experiment.rules;
    for rule in all[0].game().rules() {
        if all.iter().all(|rules| rules.game().is_implied(rule.name)) {
            continue;
        }
        let settings = column(run, rule.name);
        for setting in settings.iter().filter(|_| settings.len() == 1) {
            let is_named = match ((rule.syntax)(), setting.parse(), rule.notes.find_named(setting))
            {
                (Syntax::Number, Ok(0), _) => text.contains(" no "),
                (Syntax::Number, Ok(number), _) => text.contains(&format_count(number)),
                (_, _, Some(named)) => named.words.split(' ').all(|word| text.contains(word)),
                _ if setting == "?" => text.contains("at random"),
                _ => text.contains(setting),
            };
            assert!(is_named, "{} {setting} is not in: {text}", rule.name);
        }
    }
}

/// Sentences take every figure from a measure, so each measure must be its own column of the summary.
fn assert_measures_keep_to_summary(run: &Run) {
    let columns = [
        (Measure::Leader, "leader_win_rate"),
        (Measure::Player1, "p1_win_rate"),
        (Measure::Player2, "p2_win_rate"),
        (Measure::Ties, "tie_rate"),
        (Measure::Length, "mean_rounds"),
    ];
    let summary = tables::make(run, TableName::Summary).unwrap().rows();
    for (case, row) in Case::all_of(run).zip(summary) {
        // A solved game has no ties to count.
        for (measure, column) in
            columns.into_iter().filter(|&(measure, _)| case.has_games() || measure != Measure::Ties)
        {
            let figure = measure.estimate(&case).map(|estimate| estimate.value);
            assert_eq!(figure, row.cell(column).as_f64(), "{column} of {}", case.rules);
        }
        for (measure, column) in [(Measure::Endless, "endless"), (Measure::CutShort, "unfinished")]
        {
            let [games, _] = measure.counts(&case).unwrap();
            assert_eq!(games as f64, row.cell(column).as_f64().unwrap_or(0.0), "{}", case.rules);
        }
    }
}

fn assert_has_no_nonsense(ShownFinding { wording, charts, .. }: &ShownFinding, run: &Run) {
    let sentences =
        [&wording.question].into_iter().chain(&wording.answer.0).chain(&wording.details.0);
    let titles = charts.iter().map(|chart| chart.title.clone());
    for text in sentences.map(ToString::to_string).chain(titles) {
        let nonsense = ["--", "NaN", "±", "??", "of the 1 ", "1 of 1 ", " - ", "  "];
        let has_nonsense = text.is_empty() || nonsense.iter().any(|word| text.contains(word));
        assert!(!has_nonsense, "{}: {text}", run.experiment.calls()[0]);
    }
}

fn assert_is_short(shown: &ShownFinding, run: &Run) {
    let wording = &shown.wording;
    let call = &run.experiment.calls()[0];
    let words = |text: &str| text.split(' ').count();
    assert!(words(&wording.question.words) <= 24, "{call}: {}", wording.question);
    for paragraph in [&wording.answer, &wording.details].map(ToString::to_string) {
        let sentences = paragraph.split(". ").skip_while(|opening| words(opening) <= 4);
        let sentences = Vec::from_iter(sentences);
        assert!(sentences.len() <= 3, "{call}: {paragraph}");
        assert!(sentences.iter().all(|sentence| words(sentence) <= 31), "{call}: {paragraph}");
    }
    for chart in &shown.charts {
        assert!(chart.title.chars().count() <= 110, "{call}: {}", chart.title);
    }
}

/// While games are cut short, the words and every chart say so, and nothing is always so.
fn assert_tells_of_games_cut_short(shown: &ShownFinding, finding: &Finding<'_>, run: &Run) {
    let call = &run.experiment.calls()[0];
    let wording = &shown.wording;
    let said = format!("{} {}", wording.answer, wording.details);
    let has_some = finding.cases.has_cut_games();
    assert_eq!(said.contains("cut short at the limit"), has_some, "{call}: {said}");
    let titles = shown.charts.iter().map(|chart| &chart.title);
    for text in titles.chain([&said]).filter(|_| has_some) {
        assert!(!text.replace("lmost always", "").contains("always"), "{call}: {text}");
    }
    let has_endless = finding.cases.iter().any(|case| Measure::Endless.occurs_in(case));
    assert!(has_endless || !said.contains("never end"), "{call}: {said}");
    if finding.cases.single().is_some() {
        assert!(
            shown
                .charts
                .iter()
                .all(|chart| chart.caption().to_string().contains("cut short") == has_some)
        );
    }
}

/// Checks that the chart of a sweep has a mark for each case, unless its title says otherwise.
fn assert_chart_shows_every_case(finding: &Finding<'_>, measure: Measure, run: &Run) {
    let points = finding.cases.iter().filter_map(|case| measure.estimate(case)).count();
    for chart in charts::of_finding(finding)
        .iter()
        .filter(|chart| !chart.claim.words.ends_with(" sets of rules"))
    {
        assert_names_rules(&chart.small_print.to_string(), run);
        if let Plot::Lines(lines) = &chart.plot {
            assert_eq!(lines.points().count(), points, "{}", run.experiment.calls()[0]);
        }
    }
}

fn assert_findings_keep_to_tables(runs: &[Run]) {
    let in_folder = Vec::from_iter(runs.iter().map(|run| RunInFolder::unsaved("mine", run)));
    let findings = outline::findings_of(&in_folder);
    let shown_cases = Vec::from_iter(findings.iter().flat_map(|(finding, _)| finding.cases.iter()));
    for run in runs {
        let is_shown = |case: Case<'_>| {
            shown_cases.iter().any(|shown| std::ptr::eq(shown.figures.tally, case.figures.tally))
        };
        let call = &run.experiment.calls()[0];
        assert!(Case::all_of(run).all(is_shown), "a combination is lost: {call}");
        assert_measures_keep_to_summary(run);
        if run.parts.len() == 1 {
            let name = run.requested.first().copied().unwrap_or_default();
            let digest =
                digest::of_table(run, name, &mut tables::make(run, name).unwrap().rows()).unwrap();
            assert!(digest.lines().count() <= 48, "{digest}");
        }
    }
    for (finding, index) in &findings {
        let run = &runs[*index];
        let shown = ShownFinding::new(finding, 1e6);
        assert_has_no_nonsense(&shown, run);
        assert_is_short(&shown, run);
        assert_tells_of_games_cut_short(&shown, finding, run);
        if finding.cases.len() == run.parts.len() {
            assert_names_rules(&shown.wording.small_print.to_string(), run);
            assert_eq!(
                small_tables::row_for_each_case(&finding.cases, Measure::Length, &[], Room::Page)
                    .rows
                    .len(),
                run.parts.len()
            );
        }
        if let Answer::Sweep(sweep) = &finding.answer {
            assert_chart_shows_every_case(finding, sweep.measure, run);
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
