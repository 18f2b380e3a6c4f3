//! How often each kind of conclusion is false, on questions whose exact answers are known.

mod ledger;
mod questions;
mod truth;

use super::wording_tests::runs::run_of;
use crate::base::words::format_count;
use crate::present::findings::finding::Finding;
use crate::run::tables;
use ledger::{Count, Kind, Ledger};
use strum::VariantArray;
use truth::Truths;

const QUICK: u64 = 2000;
const QUICK_FOR_COPIES: u64 = 400;

/// The prizes that make 2, 5 and 11 copies of one game: with 5 points a side, any from 10 up takes all.
const COPIES: [(u32, &str); 3] = [(2, "10-11"), (5, "10-14"), (11, "10-20")];

/// Asks each question, and holds its finding to the truth.
fn audit(commands: impl Iterator<Item = String>) -> Ledger {
    let mut ledger = Ledger::default();
    let mut truths = Truths::default();
    for command in commands {
        let run = run_of(&command);
        run.experiment.rules.iter().for_each(|rules| truths.learn(rules));
        let name = run.requested.first().copied().unwrap_or_default();
        let mut table = tables::make(&run, name).unwrap();
        let finding = Finding::of_table(&run, name, &mut table.next_rows(), 1).remove(0);
        ledger.check(&finding, &truths);
    }
    ledger
}

fn of_copies(prizes: &str, table: &str, seeds: u64) -> impl Iterator<Item = String> {
    let sweep = format!("dice sample --games 2000 --double-steals {prizes} --table {table}");
    (1..=seeds).map(move |seed| format!("{sweep} --seed {seed}"))
}

/// Whether a kind is false more often than its confidence allows, or ever in an exact run.
///
/// Three standard errors allow for the seeds. One more point allows for the intervals, whose true
/// coverage swings about the claimed one because wins come in whole numbers.
fn fails(kind: Kind, count: &Count) -> bool {
    let claimed: f64 = match kind {
        Kind::Equal | Kind::Always => return count.wrong > 0,
        Kind::Missed => 0.0,
        _ => 0.05,
    };
    let chances = f64::from(count.chances);
    let allowed = claimed + 3.0 * (claimed * (1.0 - claimed) / chances).sqrt() + 0.01;
    count.wrong_though_exact > 0 || f64::from(count.wrong) > allowed * chances
}

fn failing_kinds(ledger: &Ledger) -> Vec<Kind> {
    let failing = ledger.counts.iter().filter(|(kind, count)| fails(**kind, count));
    failing.map(|(kind, _)| *kind).collect()
}

#[test]
fn no_kind_is_false_too_often() {
    let ledger = audit((1..=QUICK).map(questions::draw));
    let counts = &ledger.counts;
    assert_eq!(failing_kinds(&ledger), [], "{counts:#?}");
    // Silence must not pass.
    for kind in Kind::VARIANTS {
        let times = if *kind == Kind::Missed { counts[kind].chances } else { counts[kind].drawn };
        assert!(times >= 10, "{kind}: {times}");
    }
}

#[test]
fn copies_of_one_game_seldom_seem_to_differ() {
    let differences = COPIES.map(|(_, prizes)| (prizes, "differences"));
    for (prizes, table) in differences.into_iter().chain([(COPIES[1].1, "summary")]) {
        let ledger = audit(of_copies(prizes, table, QUICK_FOR_COPIES));
        assert_eq!(failing_kinds(&ledger), [], "{prizes}: {:#?}", ledger.counts);
    }
}

#[test]
#[ignore = "it takes minutes"]
fn the_manual_has_the_figures_of_a_long_audit() {
    let mut rows = Vec::new();
    let mut add_row = |name: String, kind: Kind, count: &Count| {
        assert!(!fails(kind, count), "{name}: {count:?}");
        let [chances, drawn, wrong] =
            [count.chances, count.drawn, count.wrong].map(|times| format_count(times.into()));
        let share = 100.0 * f64::from(count.wrong) / f64::from(count.chances);
        rows.push(format!("| {name} | {chances} | {drawn} | {wrong} ({share:.2}%) |\n"));
    };
    for (&kind, count) in &audit((1..=50_000).map(questions::draw)).counts {
        add_row(kind.to_string(), kind, count);
    }
    for (copies, prizes) in COPIES {
        let ledger = audit(of_copies(prizes, "differences", 10_000));
        add_row(
            format!("Yes, among {copies} copies of one game"),
            Kind::Yes,
            &ledger.counts[&Kind::Yes],
        );
    }
    let table = rows.concat();
    let manual = include_str!("../../../docs/statistics.md");
    assert!(manual.contains(&table), "docs/statistics.md lacks:\n{table}");
}
