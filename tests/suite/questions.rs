//! Known coins, unequal armies, the first pass, and the tables of armies and of unfair coins.

use crate::support::{Row, Scratch, number, parse_csv, repository, rows, warodds};
use warodds::{Rules, coin};

const RULES: [&str; 7] = ["coins", "p2_coins", "p1", "p2", "tiebreak", "down", "leader"];

fn reference() -> Vec<(String, Row)> {
    let text =
        std::fs::read_to_string(repository("tests/data/reference/coin-questions.csv")).unwrap();
    let with_flags = |row: Row| {
        let given = RULES.into_iter().filter(|&rule| !row[rule].is_empty());
        (given.map(|rule| format!(" --{} {}", rule.replace('_', "-"), row[rule])).collect(), row)
    };
    let all: Vec<_> = parse_csv(&text).into_iter().map(with_flags).collect();
    assert_eq!(all.len(), 27);
    all
}

#[test]
fn enumerations_match_an_independent_program() {
    for (flags, expected) in reference() {
        let mut found = rows(&format!("coin enumerate {flags}")).remove(0);
        found.insert("mean_rounds".into(), format!("{:.6}", number(&found, "mean_rounds")));
        for (column, value) in
            expected.iter().filter(|(column, _)| !RULES.contains(&column.as_str()))
        {
            assert_eq!(&found[column], value, "{column} under {flags}");
        }
    }
}

#[test]
fn samples_are_within_four_standard_errors_of_those_figures() {
    for (flags, exact) in reference() {
        let found = rows(&format!("coin sample {flags} --games 100k --seed 1")).remove(0);
        for column in ["p1_wins", "ties", "with_leader", "leader_wins"] {
            let chance = number(&exact, column) / number(&exact, "games");
            let error = (1e5 * chance * (1.0 - chance)).sqrt();
            assert!(
                (number(&found, column) - 1e5 * chance).abs() <= 4.0 * error,
                "{column} under {flags}"
            );
        }
    }
}

#[test]
fn a_rule_has_a_column_and_needs_format_2_only_where_it_is_used() {
    let scratch = Scratch::new();
    for (flags, columns, format) in [
        ("--leader heads --p2-coins 5", "", 1),
        ("--leader heads,first-pass", "leader,", 2),
        ("--leader first-pass --p2-coins 5,6 --p2 t --p1 hxH", "p1,p2,p2_coins,leader,", 2),
    ] {
        scratch.run(&format!("coin enumerate {flags} --out run --force")).ok();
        assert!(
            scratch
                .read("run/summary.csv")
                .starts_with(&format!("coins,tiebreak,down,{columns}method,"))
        );
        assert!(scratch.read("run/run.json").starts_with(&format!("{{\"format\":{format},")));
    }
    assert!(scratch.read("run/summary.csv").contains("\n5,heads,1,H?H,T,5,first-pass,"));
}

#[test]
fn rules_come_back_from_json_and_one_that_is_left_out_has_its_default() {
    let mut coins = coin::Rules::default();
    let short = serde_json::from_str::<Rules>(r#"{"game":"coin","coins":5}"#).unwrap();
    assert_eq!(short, Rules::Coin(coins));
    coins.p1 = Some("H?T".parse().unwrap());
    for rules in [Rules::Coin(coins), Rules::Cards(Default::default())] {
        let json = serde_json::to_string(&rules).unwrap();
        assert_eq!(serde_json::from_str::<Rules>(&json).unwrap(), rules);
    }
}

#[test]
fn the_leader_and_rules_at_their_defaults_leave_a_seeds_games_alone() {
    for size in [7, 40] {
        let lengths = |flags: &str| -> Vec<_> {
            let all = rows(&format!(
                "coin sample --coins {size} {flags} --games 9k --seed 4 --table lengths"
            ));
            all.iter().map(|row| [row["rounds"].clone(), row["games"].clone()]).collect()
        };
        assert!(lengths("").len() > 5);
        assert_eq!(lengths(&format!("--leader first-pass --p1 xx --p2-coins {size}")), lengths(""));
    }
}

#[test]
fn the_longest_pattern_sets_the_size_of_the_whole_sweep() {
    let sizes: Vec<_> =
        rows("coin enumerate --p1 H,HHTTHHT").iter().map(|row| number(row, "coins")).collect();
    assert_eq!(sizes, [7.0, 7.0]);
}

#[test]
fn each_army_wins_the_games_that_it_wins_position_by_position() {
    let by_army = rows("coin enumerate --table by-army");
    let wins = |army| number(by_army.iter().find(|row| row["p1_army"] == army).unwrap(), "p1_wins");
    let known = ["THTTT", "TTHTT", "HHTTT", "TTHTH", "THTHH", "HTHHT"].map(wins);
    assert_eq!(known, [1.0, 8.0, 9.0, 14.0, 15.0, 22.0]);

    let run = "coin enumerate --coins 6 --p1 xT --p2 H --p2-coins 5";
    let positions = rows(&format!("{run} --table positions"));
    for kernel in warodds::Kernel::available() {
        let by_army = rows(&format!("{run} --table by-army --kernel {kernel} --threads 3"));
        assert_eq!((by_army.len(), positions.len()), (32, 32 * 16));
        for (row, games) in by_army.iter().zip(positions.chunks(16)) {
            assert!(games.iter().all(|game| game["p1_army"] == row["p1_army"]));
            for (column, outcome) in [("p1_wins", "p1"), ("ties", "tie"), ("endless", "endless")] {
                assert_eq!(
                    row[column],
                    games.iter().filter(|game| game["outcome"] == outcome).count().to_string()
                );
            }
        }
    }
    let many_blocks = "coin enumerate --coins 1 --p2-coins 21";
    let sum: f64 = rows(&format!("{many_blocks} --table by-army"))
        .iter()
        .map(|row| number(row, "p2_wins"))
        .sum();
    assert_eq!(sum, number(&rows(many_blocks)[0], "p2_wins"));
}

#[test]
fn unfair_coins_give_their_known_odds_and_known_coins_are_not_weighed() {
    let by_bias = rows("coin enumerate --table by-bias");
    assert_eq!((by_bias.len(), number(&by_bias[11], "heads_chance")), (19, 0.6));
    let found = ["p1_win_rate", "tie_rate", "leader_win_rate"]
        .map(|column| format!("{:.10}", number(&by_bias[11], column)));
    assert_eq!(found, ["0.4596160512", "0.0807678976", "0.9062341420"]);
    assert_eq!(by_bias[14]["leader_win_rate"], format!("{:.12}", 58018.0 / 62023.0));

    let run = "coin enumerate --p1 HHT --p2-coins 6";
    let (fair, summary) = (&rows(&format!("{run} --table by-bias"))[9], &rows(run)[0]);
    for column in ["p1_win_rate", "p2_win_rate", "tie_rate", "leader_win_rate", "mean_rounds"] {
        assert_eq!(fair[column], summary[column]);
    }
}

#[test]
fn a_table_on_request_is_written_only_then_and_goes_with_its_run() {
    let scratch = Scratch::new();
    scratch.run("coin enumerate --out run").ok();
    assert!(!scratch.listing("run").contains("by-army"));
    let printed = scratch.run("coin enumerate --out run --table by-army --format csv").ok().out;
    assert_eq!(scratch.read("run/by-army.csv"), printed);
    scratch.run("coin enumerate --coins 4 --out run --force").told(&["by-army.csv"]);
    assert!(!scratch.listing("run").contains("by-army"));
}

#[test]
fn examples_between_unequal_armies_replay() {
    let digest = warodds("coin enumerate --p1 HHT --p2-coins 6").ok().out;
    assert!(digest.contains("How often does Player 1 win"));
    let command = digest.lines().last().unwrap().trim().strip_prefix("warodds ").unwrap();
    assert_eq!(warodds(command).last_line(), "endless");
}

#[test]
fn a_report_takes_any_question() {
    let scratch = Scratch::new();
    for (folder, run) in [
        ("a", "enumerate --p1 HHT,THHTT --p2-coins 4-6"),
        ("b", "sample --coins 3-5 --leader first-pass --games 1k --seed 1"),
        ("c", "enumerate --p1 HT --p2 HT --coins 2 --leader heads,first-pass"),
    ] {
        scratch.run(&format!("coin {run} --out all/{folder}")).ok();
        scratch.run(&format!("report all/{folder}")).ok();
    }
    scratch.run("report all").ok();
    assert!(scratch.read("all/b/README.md").contains("more first-pass captures"));
    assert!(scratch.read("all/a/README.md").contains("--p1 HHT,THHTT --p2-coins 4-6"));
}
