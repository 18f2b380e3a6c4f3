//! Wins and ties by one player's own heads.

use crate::support::{Row, Scratch, number, parse_csv, repository, rows, warodds};
use std::collections::BTreeMap;

fn column(table: &[Row], name: &str) -> Vec<u64> {
    table.iter().map(|row| number(row, name) as u64).collect()
}

#[test]
fn five_coins_have_their_known_counts() {
    let table = rows("coin enumerate --table by-head-count");
    assert_eq!(column(&table, "p1_heads"), [0, 1, 2, 3, 4, 5]);
    assert_eq!(column(&table, "games"), [32, 160, 320, 320, 160, 32]);
    assert_eq!(column(&table, "p1_wins"), [0, 24, 107, 185, 127, 31]);
    assert_eq!(column(&table, "ties"), [1, 9, 28, 28, 9, 1]);
    let csv = warodds("coin enumerate --table by-head-count --format csv").ok().out;
    assert!(csv.starts_with("coins,tiebreak,down,p1_heads,games,p1_wins,p2_wins,ties,endless,"));
    warodds("coin enumerate --leader first-pass --table by-head-count")
        .refused(&["--leader heads"]);
}

#[test]
fn it_is_the_pivot_of_the_games_themselves() {
    for (run, games) in [
        ("coin sample --coins 40 --p2-coins 38 --games 500 --seed 3", "games"),
        ("coin enumerate --coins 6 --p1 H?T --max-rounds 7", "positions"),
    ] {
        let mut pivot = BTreeMap::<u64, [u64; 3]>::new();
        for game in rows(&format!("{run} --table {games}")) {
            let counts = pivot.entry(number(&game, "p1_heads") as u64).or_default();
            counts[0] += 1;
            counts[1] += u64::from(game["outcome"] == "p1");
            counts[2] += u64::from(game["outcome"] == "unfinished");
        }
        let table = rows(&format!("{run} --table by-head-count"));
        assert_eq!(column(&table, "p1_heads"), Vec::from_iter(pivot.keys().copied()), "{run}");
        for (place, name) in ["games", "p1_wins", "unfinished"].into_iter().enumerate() {
            let expected = Vec::from_iter(pivot.values().map(|counts| counts[place]));
            assert_eq!(column(&table, name), expected, "{run}: {name}");
        }
    }
}

#[test]
fn an_old_folder_and_merged_shards_get_it_with_nothing_played() {
    let scratch = Scratch::new();
    let stored = std::fs::read(repository("tests/data/format-1/coin-enumerate.json")).unwrap();
    scratch.write("old/run.json", stored);
    let run = "coin enumerate --coins 2,6 --tiebreak coins";
    scratch.run(&format!("{run} --out old")).told(&["nothing to play"]);
    for shard in [1, 2] {
        scratch.run(&format!("{run} --shard {shard}/2 --out part-{shard}")).ok();
    }
    scratch.run("merge part-1 part-2 --out whole").ok();
    for folder in ["old", "whole"] {
        let table = parse_csv(&scratch.read(&format!("{folder}/by-head-count.csv")));
        assert_eq!(table, rows(&format!("{run} --table by-head-count")));
    }
}

#[test]
fn the_text_gives_them_with_the_ties_of_level_starts_and_groups_a_large_armys() {
    let text = warodds("coin enumerate").prose();
    assert!(text.contains(" 4 160 79.38% 5.63% 15.00% "), "{text}");
    assert!(text.contains(" Level 252 - - 30.16% "), "{text}");

    let large = warodds("coin sample --coins 100 --games 5000 --seed 1").ok().out;
    let grid = large.split("\n\n").find(|part| part.contains("Player 1's heads")).unwrap();
    let games =
        grid.lines().skip(1).map(|row| row.split_whitespace().nth(3).unwrap().replace(',', ""));
    let games = Vec::from_iter(games.map(|games| games.parse::<u64>().unwrap()));
    assert!(games.len() <= 7 && games.iter().sum::<u64>() == 5000, "{grid}");
}
