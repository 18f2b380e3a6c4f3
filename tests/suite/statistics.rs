//! Samples against exact and published figures. Seeds are fixed, and four standard errors allowed.

use crate::support::{Row, number, rows};

/// `error` is the standard error of `expected`, including any rounding.
#[track_caller]
fn assert_near(found: f64, found_error: f64, expected: f64, error: f64) {
    let z = (found - expected) / found_error.hypot(error);
    assert!(z.abs() < 4.0, "{found} is {z:.1} standard errors from {expected}");
}

#[track_caller]
fn assert_rate(hits: f64, trials: f64, expected: f64, error: f64) {
    assert_near(hits / trials, (expected * (1.0 - expected) / trials).sqrt(), expected, error);
}

#[track_caller]
fn assert_mean_rounds(row: &Row, expected: f64, error: f64) {
    assert_near(
        number(row, "mean_rounds"),
        number(row, "sd_rounds") / number(row, "games").sqrt(),
        expected,
        error,
    );
}

/// The rows of two commands side by side. Both must have `count`.
#[track_caller]
fn paired(first: &str, second: &str, count: usize) -> Vec<(Row, Row)> {
    let (first, second) = (rows(first), rows(second));
    assert_eq!((first.len(), second.len()), (count, count));
    first.into_iter().zip(second).collect()
}

fn assert_dice_agree_with_the_solver(rules: &str, games: &str, combinations: usize) {
    let sample = format!("dice sample {rules} --games {games} --seed 1");
    for (sampled, exact) in &paired(&sample, &format!("dice solve {rules}"), combinations) {
        assert_rate(
            number(sampled, "p1_wins"),
            number(sampled, "games"),
            number(exact, "p1_win_rate"),
            0.0,
        );
        assert_mean_rounds(sampled, number(exact, "mean_rounds"), 0.0);
        let rounds = number(sampled, "mean_rounds") * number(sampled, "games");
        assert_rate(
            number(sampled, "tied_round_rate") * rounds,
            rounds,
            number(exact, "tied_round_rate"),
            0.0,
        );
        assert_eq!(sampled["exact_mean_rounds"], exact["mean_rounds"]);
        assert_eq!(sampled["exact_leader_win_rate"], exact["leader_win_rate"]);
        let [wins, led] = ["leader_wins", "with_leader"].map(|column| number(sampled, column));
        assert_rate(wins, led, number(exact, "leader_win_rate"), 0.0);
    }
}

#[test]
fn sampled_dice_agree_with_the_solver() {
    assert_dice_agree_with_the_solver("", "30M", 1);
    assert_dice_agree_with_the_solver("--start 2 --sides 2,20,100 --double-steals 0,5", "1M", 6);
    assert_dice_agree_with_the_solver("--points 100", "50k", 1);
}

#[test]
#[ignore = "slow unless built with --release"]
fn a_billion_dice_games_agree_with_the_solver() {
    assert_dice_agree_with_the_solver("", "1e9", 1);
}

#[test]
fn sampled_coins_agree_with_the_enumeration() {
    let rules = "--coins 5,9,12 --down 0,1";
    let sample = format!("coin sample {rules} --games 2M --seed 1");
    for (sampled, exact) in &paired(&sample, &format!("coin enumerate {rules}"), 6) {
        assert_rate(number(sampled, "ties"), 2e6, number(exact, "tie_rate"), 0.0);
        assert_rate(
            number(sampled, "leader_wins"),
            number(sampled, "with_leader"),
            number(exact, "leader_win_rate"),
            0.0,
        );
        assert_mean_rounds(sampled, number(exact, "mean_rounds"), 0.0);
    }
}

fn cards(flags: &str) -> Vec<Row> {
    rows(&format!("cards sample {flags} --games 200k --seed 1"))
}

#[test]
fn war_lasts_as_long_as_independent_simulations_found() {
    for (flags, rounds, error) in [
        ("", 235.76, 0.06),
        ("--short last-card", 270.4, 0.2),
        ("--short keep-card", 281.8, 0.3),
        ("--pickup discard", 233.6, 0.2),
        ("--pickup discard --short last-card", 267.2, 0.2),
        ("--pickup winner-first", 177.45, 0.11),
    ] {
        assert_mean_rounds(&cards(flags)[0], rounds, error);
    }
    // Wars vary about as much as their mean, which gives the first standard error.
    assert_near(
        number(&cards("--short last-card")[0], "mean_wars"),
        16.91 / 2e5f64.sqrt(),
        16.91,
        0.015,
    );
}

#[test]
fn other_decks_and_rules_last_and_end_as_an_independent_simulation_found() {
    for (flags, games, rounds, error, more_aces_win) in [
        ("--ranks 8", 200_000, 56.42, 0.03, 0.702),
        ("--jokers 2", 200_000, 271.9, 0.2, 0.586),
        ("--suits 8", 10_000, 882.5, 1.3, 0.601),
        ("--ranks 52 --suits 1", 50_000, 676.9, 1.0, 1.0),
        ("--short tie", 200_000, 235.8, 0.2, 0.325),
        ("--short both-fewer", 200_000, 263.2, 0.2, 0.666),
    ] {
        let row = &rows(&format!("cards sample {flags} --games {games} --seed 1"))[0];
        assert_mean_rounds(row, rounds, error);
        assert_rate(number(row, "leader_wins"), number(row, "with_leader"), more_aces_win, 0.0008);
    }
}

#[test]
fn aces_win_as_often_as_independent_simulations_found() {
    let by_aces = cards("--table by-lead");
    let against_the_rest = cards("--hand AAAA --down 1-3");
    assert_eq!((by_aces.len(), against_the_rest.len()), (5, 3));
    for (row, rate) in by_aces
        .iter()
        .chain(&against_the_rest)
        .zip([0.208, 0.351, 0.5, 0.649, 0.791, 0.8088, 0.7172, 0.6556])
    {
        assert_rate(number(row, "p1_wins"), number(row, "games"), rate, 0.0008);
    }
}

#[test]
fn only_seat_order_favours_a_seat() {
    let even = cards("--pickup shuffled,discard,winner-first,newest-first");
    assert_eq!(even.len(), 4);
    for row in even {
        assert_rate(
            number(&row, "p1_wins"),
            number(&row, "p1_wins") + number(&row, "p2_wins"),
            0.5,
            0.0,
        );
    }
    let row = &cards("--pickup seat-order --max-rounds 20000")[0];
    assert_rate(number(row, "p1_wins"), 2e5, 0.297, 0.003);
    assert_rate(number(row, "p2_wins"), 2e5, 0.341, 0.003);
    assert_rate(number(row, "endless") + number(row, "unfinished"), 2e5, 0.362, 0.003);
}
