//! Tables as text fit a screen, and lose nothing by it.

use crate::support::{Scratch, rows, warodds};

#[test]
fn the_usual_tables_take_a_hundred_columns_at_most() {
    let of_coins = ["by-lead", "by-head-count", "by-heads", "lengths"];
    for (run, tables) in [
        (
            "coin enumerate",
            &["by-lead", "by-head-count", "by-heads", "lengths", "examples", "positions"][..],
        ),
        ("coin enumerate --coins 1-10", &of_coins),
        ("coin enumerate --coins 1 --p1 H --p2 H", &of_coins),
        ("coin sample --seed 1", &of_coins),
        ("coin sample --coins 26 --games 100k --seed 1", &of_coins),
        ("dice sample --seed 1", &["by-lead", "lengths"]),
        ("dice solve", &["lengths"]),
        ("cards sample --games 10k --seed 1", &["by-lead", "lengths"]),
        ("cards enumerate --ranks 3 --pickup seat-order", &["by-lead", "lengths", "examples"]),
    ] {
        for table in tables {
            let text = warodds(&format!("{run} --table {table}")).ok().out;
            let width = text.lines().map(|line| line.chars().count()).max().unwrap();
            assert!(width <= 100, "{run} --table {table}: {width}");
        }
    }
}

#[test]
fn every_column_is_in_the_table_or_its_small_print() {
    let run = "coin enumerate --table by-lead";
    let text = warodds(run).prose();
    let small_print = "In every row: coins 5, tiebreak heads, down 1, endless 0, unfinished 0. \
        Empty: p1_win_low, p1_win_high.";
    assert!(text.ends_with(small_print), "{text}");
    assert!(rows(run)[0].keys().all(|column| text.contains(column)), "{text}");
}

#[test]
fn a_table_too_long_to_measure_keeps_a_column_that_changes_late() {
    let text = warodds("coin enumerate --coins 8 --down 1,2 --table positions").ok().out;
    let last = Vec::from_iter(text.lines().last().unwrap().split_whitespace());
    assert_eq!(last[..4], ["8", "heads", "2", "TTTTTTTT"]);
}

#[test]
fn a_game_of_any_length_fits_its_cell() {
    let run = "dice sample --points 100 --double-steals 0 --games 15 --seed 6 --table games";
    let text = warodds(run).ok().out;
    assert!(text.lines().nth(3).unwrap().len() > 2 * usize::from(u16::MAX));
}

#[test]
fn an_exact_value_stands_beside_its_figure_and_a_length_beside_the_games_that_have_none() {
    let text = warodds("dice sample --start 3,5 --games 2000 --seed 1").prose();
    assert!(text.contains("start Player 1 wins Range Exactly Mean rounds"), "{text}");
    let scratch = Scratch::new();
    scratch.run("cards sample --pickup shuffled,seat-order --games 2000 --seed 1 --out d").ok();
    scratch.run("report d").ok();
    assert!(scratch.read("d/README.md").contains("| Never end |"));
}
