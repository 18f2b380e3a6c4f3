//! The statistics, tried on many samples of games whose exact answers are known.

use crate::support::repository;
use std::ops::ControlFlow;
use warodds::{Experiment, Kernel, Method, Rules, Run, Shard, TableName, coin, dice};

const SAMPLES: u64 = 1000;

fn sample(rules: &[Rules], games: u64, seed: u64) -> Run {
    let experiment = Experiment::new(rules.to_vec(), Method::Sample { games, seed });
    let mut run = Run::new(experiment, Shard::WHOLE).unwrap();
    run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
    run
}

/// The first range that a digest prints after some words.
fn printed_range(run: &Run, after: &str) -> [f64; 2] {
    let digest = run.digest().replace('\n', " ");
    let range = digest.split_once(after).unwrap().1.split(['(', ')']).nth(1).unwrap();
    let (low, high) = range.split_once(" to ").unwrap();
    [low, high].map(|end| end.parse().unwrap())
}

/// Checks how often something happens against its claimed chance and against the manual.
///
/// Three standard errors allow for the seeds. One more point allows for Wilson's interval, whose true
/// coverage swings about the claimed one because wins come in whole numbers.
fn assert_rate(row: &str, claimed: f64, happens: impl Fn(u64) -> bool) {
    let rate = (1..=SAMPLES).filter(|&seed| happens(seed)).count() as f64 / SAMPLES as f64;
    let allowed = 3.0 * (claimed * (1.0 - claimed) / SAMPLES as f64).sqrt() + 0.01;
    assert!((rate - claimed).abs() <= allowed, "{row}: {rate}");
    let line = format!("| {row} | {:.1}% |", 100.0 * rate);
    let manual = std::fs::read_to_string(repository("docs/statistics.md")).unwrap();
    assert!(manual.contains(&line), "docs/statistics.md lacks: {line}");
}

fn assert_covers(row: &str, games: u64, after: &str, truth: f64) {
    assert_rate(row, 0.95, |seed| {
        let run = sample(&[Rules::Coin(coin::Rules::default())], games, seed);
        let [low, high] = printed_range(&run, after);
        (low..=high).contains(&truth)
    });
}

#[test]
fn the_printed_range_of_a_small_samples_rate_covers_the_truth_as_often_as_it_claims() {
    let row = "The leader's rate in 100 games of Coin War covers 696/772";
    assert_covers(row, 100, "heads wins", 100.0 * 696.0 / 772.0);
}

#[test]
fn the_printed_range_of_a_larger_samples_rate_does_too() {
    assert_covers("The same in 2,000 games", 2000, "heads wins", 100.0 * 696.0 / 772.0);
}

#[test]
fn the_printed_range_of_a_mean_does_too() {
    assert_covers("The mean length of 1,000 games covers 4.03125", 1000, "Games average", 4.03125);
}

fn assert_false_alarms(row: &str, rules: [Rules; 2], measure: &str) {
    assert_rate(row, 0.05, |seed| {
        let run = sample(&rules, 1000, seed);
        let mut rows = run.table(TableName::Differences).unwrap().rows();
        let row = rows.find(|row| row.get("measure").unwrap().to_string() == measure).unwrap();
        row.get("verdict").unwrap().to_string() != "undecided"
    });
}

#[test]
fn a_difference_between_equal_rates_is_found_one_time_in_twenty() {
    let rules = [2, 3].map(|points| Rules::Dice(dice::Rules::new(points, points, 6, 2)));
    let row = "`differences` finds Player 1's rate changed by 3 points a side for 2, in 1,000 games of dice";
    assert_false_alarms(row, rules, "p1_win_rate");
}

#[test]
fn a_difference_between_equal_means_is_found_one_time_in_twenty() {
    let tiebreaks = [coin::Tiebreak::Heads, coin::Tiebreak::Coins];
    let rules = tiebreaks.map(|tiebreak| Rules::Coin(coin::Rules::new(5, tiebreak, 1)));
    let row = "It finds the mean length changed by the tie-break, in 1,000 games of Coin War";
    assert_false_alarms(row, rules, "mean_rounds");
}

#[test]
fn a_sweep_of_equal_rates_seldom_speaks_of_a_trend_or_a_highest() {
    // With five coins a side, any number face down from four on gives the same game.
    let rules = (4..=12).map(|down| Rules::Coin(coin::Rules::new(5, coin::Tiebreak::Coins, down)));
    let rules = Vec::from_iter(rules);
    let claims_something = |&seed: &u64| {
        let digest = sample(&rules, 300, seed).digest().replace('\n', " ");
        !digest.split("  ").next().unwrap().contains("no clear change")
    };
    assert!((1..=200).filter(claims_something).count() <= 10);
}
