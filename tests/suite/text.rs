//! Tables as text fit a terminal, and say what the CSV does.

use crate::support::{Scratch, number, rows, warodds};

#[test]
fn the_usual_tables_take_eighty_columns_at_most() {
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
        ("coin sample --coins 6 --games 10M --seed 1", &of_coins),
        ("coin sample --coins 6 --max-rounds 14 --seed 1", &of_coins),
        ("coin sample --coins 6 --seed 1", &["summary", "course", "convergence"]),
        ("coin enumerate --coins 6 --max-rounds 14", &["summary", "by-army", "by-bias"]),
        ("dice sample --seed 1", &["by-lead", "lengths", "convergence"]),
        ("dice solve", &["by-lead", "lengths"]),
        ("cards sample --games 10k --seed 1", &["by-lead", "lengths"]),
        ("cards enumerate --ranks 3 --pickup seat-order", &["by-lead", "lengths", "examples"]),
    ] {
        for table in tables {
            let text = warodds(&format!("{run} --table {table}")).ok().out;
            let width = text.lines().map(|line| line.chars().count()).max().unwrap();
            assert!(width <= 80, "{run} --table {table}: {width}");
        }
    }
}

#[test]
fn a_table_has_headings_in_words_and_accounts_for_every_game() {
    let text = warodds("coin enumerate --table by-head-count").prose();
    let top =
        "Player 1's heads Games Player 1 wins Ties Player 2 wins 0 32 0.00% 3.13% 96.88% 1 160";
    assert!(text.starts_with(top), "{text}");
    assert!(text.ends_with("ties broken by heads and 1 coin face down after a match."), "{text}");

    let text = warodds("coin enumerate --coins 6,7 --max-rounds 14 --table by-lead").ok().out;
    let mut lines = text.lines().take_while(|line| !line.is_empty());
    assert!(lines.next().unwrap().ends_with("Ties  Never end  Cut short  P2 wins"), "{text}");
    for line in lines {
        let shares = line.split(' ').filter_map(|cell| cell.strip_suffix('%')?.parse::<f64>().ok());
        assert!((shares.sum::<f64>() - 100.0).abs() < 0.03, "{line}");
    }
}

#[test]
fn convergence_gives_the_error_of_the_rate_that_was_asked_about() {
    let run = "dice sample --start 7 --games 5000 --seed 2 --table convergence";
    let last = rows(run).pop().unwrap();
    let [rate, exact] =
        ["p1_win_rate", "exact_p1_win_rate"].map(|column| 100.0 * number(&last, column));
    let text = warodds(run).prose();
    assert!(text.starts_with("Games Player 1 wins Range Exactly Error"), "{text}");
    assert!(text.contains(&format!("5,000 {rate:.1}% ")), "{text}");
    assert!(
        text.contains(&format!("{exact:.1}% {:+.1} 5,000 random games", rate - exact)),
        "{text}"
    );
}

#[test]
fn a_table_of_games_has_the_rules_that_vary_in_its_rows_and_the_others_below() {
    let text = warodds("coin enumerate --coins 8 --down 1,2 --table positions").ok().out;
    let [small_print, _, last] = [0, 1, 2].map(|back| text.lines().nth_back(back).unwrap());
    assert!(last.trim_start().starts_with("2  TTTTTTTT"), "{last}");
    assert_eq!(small_print, "With 8 coins a side and ties broken by heads.");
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

#[test]
fn a_narrow_range_in_a_table_keeps_its_width() {
    let table = warodds("coin sample --coins 1 --games 200k --seed 1 --table by-lead").ok().out;
    assert!(table.contains("99.99") && !table.contains("100.0 to 100.0"), "{table}");
}
