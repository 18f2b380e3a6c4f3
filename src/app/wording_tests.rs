//! Whatever is run, the words keep to the tables.

use crate::app::question::Question;
use crate::base::mention::Command;
use crate::engine::Kernel;
use crate::games::TableName;
use crate::games::rule::Form;
use crate::present::charts;
use crate::present::digest;
use crate::present::finding::{Case, Finding};
use crate::present::grids;
use crate::present::outline::{self};
use crate::present::plot::Plot;
use crate::present::shown::ShownFinding;
use crate::run::Run;
use crate::run::tables;
use crate::table::Value;
use crate::table::text::Grid;
use proptest::prelude::*;
use proptest::sample::select;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// The texts that each setting may be given. An empty text leaves the setting out.
type Choices = &'static [(&'static str, &'static [&'static str])];

const COIN: Choices = &[
    ("coins", &["", "1-4", "3,6", "2", "1,2,4-6"]),
    ("tiebreak", &["", "", "coins", "heads,coins"]),
    ("down", &["", "", "0", "0-3"]),
    ("p1", &["", "", "", "H", "H,T"]),
    ("p2_coins", &["", "", "", "3", "2,5"]),
    ("leader", &["", "", "first-pass", "heads,first-pass"]),
    ("max_rounds", &["", "", "3"]),
];
const DICE: Choices = &[
    ("points", &["", "3,4", "2-7"]),
    ("start", &["", "", "1", "1-3"]),
    ("sides", &["", "2,4"]),
    ("double_steals", &["", "", "0-5"]),
];
const CARDS: Choices = &[
    ("ranks", &["3", "2,3", "2-4"]),
    ("suits", &["1", "2", "1,2"]),
    ("pickup", &["winner-first", "seat-order,high-first", "loser-first,seat-order,newest-first"]),
    ("hand", &["", "", "A"]),
    ("down", &["", "0,1"]),
    ("max_rounds", &["", "", "4"]),
];
const ANY: Choices = &[
    ("threshold", &["", "", "0.5"]),
    ("confidence", &["", "0.99"]),
    ("games", &["1", "30", "3000"]),
    ("table", &["", "", "course"]),
];

fn run() -> impl Strategy<Value = Run> {
    use Command::{Enumerate, Sample, Solve};
    let commands = [
        ("coin", Enumerate, COIN),
        ("coin", Sample, COIN),
        ("dice", Sample, DICE),
        ("dice", Solve, DICE),
        ("cards", Enumerate, CARDS),
        ("cards", Sample, CARDS),
    ];
    select(commands.to_vec()).prop_flat_map(|(game, command, own)| {
        let settings = own
            .iter()
            .chain(ANY)
            .map(|&(name, texts)| select(texts).prop_map(move |text| (name, text)));
        (Vec::from_iter(settings), 0..100u64).prop_map(move |(settings, seed)| {
            let mut question = Question::new(Some(game), command).unwrap();
            settings
                .iter()
                .filter(|&&(name, text)| !text.is_empty() && (name, command) != ("table", Solve))
                .for_each(|(name, text)| question.set(name, text.as_ref()));
            let mut run = question.run(seed).unwrap();
            run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
            run
        })
    })
}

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
                        || rule.notes.named.iter().any(|&(name, words)| {
                            name == setting && words.split(' ').all(|word| text.contains(word))
                        })
                }
            };
            assert!(is_named, "{} {setting} is not in: {text}", rule.name);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..Default::default() })]

    #[test]
    fn a_folders_findings_claim_only_what_its_tables_hold(runs in prop::collection::vec(run(), 1..4)) {
        let topics = outline::findings_of(&runs.iter().map(|run| ("mine", run)).collect::<Vec<_>>());
        for run in &runs {
            let has = |case: Case<'_>| topics.iter().flat_map(|(finding, _)| &finding.cases).any(|other| other.rules == case.rules && std::ptr::eq(other.figures.tally, case.figures.tally));
            assert!(Case::all_of(run).all(has), "a combination is lost: {}", run.experiment.calls()[0]);
        }
        for (finding, placement) in topics {
let run = &runs[placement.runs[0]];
let shown = ShownFinding::new(&finding, 1e6);
let wording = &shown.wording;
let call = &run.experiment.calls()[0];
            assert!(finding.cases.iter().all(|case| case.is_like(&finding.cases[0])));
            assert_eq!(grids::row_for_each_case(&finding, false).rows.len(), run.experiment.rules.len());
            assert_names_rules(&wording.question, run);
            let tabled = tabled(&shown, &finding, &[run]);
            let titles = shown.charts.iter().map(|chart| &chart.title);
            for text in [&wording.question, &wording.answer].into_iter().chain(&wording.details).chain(titles) {
                assert!(!text.is_empty() && !text.contains("--") && !text.contains("NaN"), "{call}: {text}");
                let stray = numbers(text).into_iter().find(|number| !tabled.contains(number));
                assert_eq!(stray, None, "{call}: {text}");
            }
            if finding.single().is_some() {
                let digest = digest::of_table(run, run.requested.first().copied().unwrap_or_default(), &mut std::iter::empty()).unwrap();
                assert!(digest.lines().count() <= 40, "{digest}");
            }
            for chart in charts::of_finding(&finding).iter().filter(|chart| finding.single().is_none() && !chart.key.contains("more settings")) {
                assert_names_rules(&chart.title, run);
                if let Plot::Lines(lines) = &chart.plot {
                    let marks = lines.series.iter().map(|series| series.points.len()).sum::<usize>();
                    let measure = crate::present::measure::Measure::answering(finding.asked);
                    assert_eq!(marks, finding.cases.iter().filter_map(|case| measure.point(case)).count(), "{call}");
                }
            }
        }
    }
}
