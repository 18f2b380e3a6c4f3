//! Samples opened up and watched settling.

use crate::support::{Finished, Row, Scratch, number, rows, warodds};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// Each goes past the end of a block, or has games that do not end.
const SAMPLES: [&str; 7] = [
    "coin sample --coins 6 --games 140000",
    "coin sample --coins 200 --p2-coins 90 --p1 HxT --leader first-pass --games 500",
    "dice sample --points 20 --double-steals 20 --games 17000",
    "dice sample --sides 12 --start 3 --games 300",
    "cards sample --games 8300",
    "cards sample --pickup seat-order --max-rounds 2000 --games 300",
    "cards sample --hand 72 --pickup newest-first --games 40",
];

fn games(sample: &str) -> Vec<Row> {
    rows(&format!("{sample} --seed 5 --table games"))
}

#[test]
fn a_pivot_over_the_games_gives_the_summary_and_the_leads() {
    for sample in SAMPLES {
        let (games, summary) = (games(sample), &rows(&format!("{sample} --seed 5"))[0]);
        assert_eq!(games.last().unwrap()["number"], summary["games"]);
        let mut pivot = BTreeMap::<(&str, &str), u64>::new();
        for game in &games {
            *pivot.entry((&game["lead"], &game["outcome"])).or_default() += 1;
        }
        for row in rows(&format!("{sample} --seed 5 --table by-lead")) {
            for (column, outcome) in [
                ("p1_wins", "p1"),
                ("p2_wins", "p2"),
                ("ties", "tie"),
                ("endless", "endless"),
                ("unfinished", "unfinished"),
            ] {
                let alike = pivot.get(&(row["lead"].as_str(), outcome)).copied().unwrap_or(0);
                assert_eq!(alike.to_string(), row[column], "{sample}");
            }
        }
        let ended = |column: &str| {
            Vec::from_iter(games.iter().filter_map(|game| game[column].parse::<u64>().ok()))
        };
        let wars = sample.starts_with("cards").then_some(("wars", "mean_wars"));
        for (column, mean) in [("rounds", "mean_rounds")].into_iter().chain(wars) {
            let found = ended(column).iter().sum::<u64>() as f64 / ended(column).len() as f64;
            assert_eq!(summary[mean], format!("{found:.9}"), "{sample}");
        }
        let mut lengths = ended("rounds");
        lengths.sort_unstable();
        for (column, percent) in [("median_rounds", 50), ("p90_rounds", 90), ("p99_rounds", 99)] {
            assert_eq!(
                lengths[(lengths.len() * percent).div_ceil(100) - 1].to_string(),
                summary[column]
            );
        }
        assert!(sample.starts_with(&summary["game"]));
    }
}

fn play(arguments: &[&str]) -> Value {
    let output = Scratch::new().command("").args(arguments).args(["--format", "json"]).output();
    serde_json::from_str(&Finished::from(output.unwrap()).ok().out).unwrap()
}

#[test]
fn a_row_replays_and_holds_no_start_that_reads_as_a_number() {
    for (sample, start, flags) in [
        (SAMPLES[1], "army", "--p2-coins 90"),
        ("dice sample --points 1 --games 12", "rolls", "--points 1"),
        (SAMPLES[3], "rolls", "--sides 12 --start 3"),
        (SAMPLES[5], "hand", "--pickup seat-order --max-rounds 2000"),
        (SAMPLES[6], "hand", "--pickup newest-first"),
    ] {
        for row in &games(sample)[..12] {
            let [p1, p2] = ["p1", "p2"].map(|player| row[&format!("{player}_{start}")].as_str());
            assert!(p1.contains(|letter: char| letter.is_alphabetic() || "+[".contains(letter)));
            let game = sample.split(' ').next().unwrap();
            let played =
                play(&[&[game, "play", p1, p2], &Vec::from_iter(flags.split(' '))[..]].concat());
            assert_eq!(played["outcome"], row["outcome"]);
            assert_eq!(played["rounds"].as_u64(), row["rounds"].parse().ok());
        }
    }
}

#[test]
fn an_endless_game_has_the_period_that_play_gives() {
    for (run, start, flags) in [
        ("coin enumerate --coins 6 --table positions", "army", ""),
        ("coin enumerate --coins 6 --table examples", "army", ""),
        ("coin sample --coins 9 --games 3000 --seed 1 --table games", "army", ""),
        ("coin sample --coins 33 --games 20000 --seed 1 --table games", "army", ""),
        ("cards sample --ranks 5 --games 50 --seed 1 --table games", "hand", "--pickup seat-order"),
        ("cards enumerate --ranks 3 --table examples", "hand", "--down 0 --pickup newest-first"),
    ] {
        let (endless, others): (Vec<_>, Vec<_>) = rows(&format!("{run} {flags}"))
            .into_iter()
            .partition(|row| row["outcome"] == "endless");
        assert!(!endless.is_empty() && others.iter().all(|row| row["period"].is_empty()), "{run}");
        for row in endless.iter().take(8) {
            let [p1, p2] = ["p1", "p2"].map(|player| row[&format!("{player}_{start}")].as_str());
            let call = [run.split(' ').next().unwrap(), "play", p1, p2];
            let played = play(&[&call[..], &Vec::from_iter(flags.split_whitespace())].concat());
            assert_eq!(played["period"].to_string(), row["period"], "{run}");
        }
    }
    assert!(!games(SAMPLES[3])[0].contains_key("period"));
}

#[test]
fn the_games_come_in_one_order_on_any_kernel_and_fewer_are_the_first() {
    for sample in [SAMPLES[1], SAMPLES[3], SAMPLES[5]] {
        let all = games(sample);
        for kernel in warodds::Kernel::available() {
            assert!(games(&format!("{sample} --kernel {kernel} --threads 3")) == all);
        }
        assert!(games(&format!("{} 70", sample.rsplit_once(' ').unwrap().0)) == all[..70]);
    }
}

#[test]
fn all_1296_rolls_of_a_round_are_equally_likely() {
    let mut counts = std::collections::BTreeMap::<_, f64>::new();
    for game in games("dice sample --games 20000") {
        for (p1, p2) in game["p1_rolls"].split(' ').zip(game["p2_rolls"].split(' ')) {
            *counts.entry(format!("{p1} {p2}")).or_default() += 1.0;
        }
    }
    let expected = counts.values().sum::<f64>() / 1296.0;
    let chi_square: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    assert_eq!(counts.len(), 1296);
    assert!((chi_square - 1295.0).abs() < 4.0 * 2590f64.sqrt(), "{chi_square}");
}

#[test]
fn each_row_of_convergence_is_the_summary_of_that_many_games() {
    for (sample, all, count) in [
        ("coin sample", 600_001, 16),
        ("dice sample", 500_000, 15),
        ("cards sample", 21_000, 12),
        ("cards sample", 7, 1),
    ] {
        let stages = rows(&format!("{sample} --games {all} --seed 2 --table convergence"));
        assert_eq!((stages.len(), number(&stages[count - 1], "games")), (count, f64::from(all)));
        for stage in stages.iter().rev().step_by(2).chain(stages.iter().nth_back(1)) {
            let summary = &rows(&format!("{sample} --games {} --seed 2", stage["games"]))[0];
            let shared: Vec<_> =
                stage.keys().filter(|&column| summary.contains_key(column)).collect();
            assert!(
                shared.len() >= 20 && shared.iter().all(|&column| stage[column] == summary[column])
            );
        }
    }
    let exact = |flags: &str| {
        let row = rows(&format!("{flags} --games 10 --seed 1 --table convergence")).remove(0);
        ["exact_p1_win_rate", "exact_leader_win_rate"].map(|column| row[column].clone())
    };
    assert_eq!(exact("coin sample"), ["0.462890625000", "0.901554404145"]);
    assert_eq!(exact("dice sample"), ["0.500000000000", "0.625281697204"]);
    assert_eq!(exact("coin sample --coins 20"), ["", ""]);
}

#[test]
fn the_percentiles_of_war_are_the_published_ones() {
    let row = &rows("cards sample --down 1 --games 400k --seed 1")[0];
    // The 99th is published to two figures, and has a standard error of 6 here.
    assert!((329.0..=336.0).contains(&number(row, "median_rounds")), "{row:?}");
    assert!((number(row, "p99_rounds") - 1750.0).abs() < 50.0, "{row:?}");
}

#[test]
fn play_gives_one_object_with_a_trace_if_asked() {
    assert_eq!(
        play(&["coin", "play", "hhhhht", "TTTHTH"]),
        json!({"p1": "HHHHHT", "p2": "TTTHTH", "outcome": "endless", "rounds": null, "period": 8, "seed": null})
    );
    assert_eq!(
        play(&["coin", "play", "THHTT", "TTHTH", "--trace"])["trace"][0],
        json!({"round": 1, "p1_army": "HTT", "p2_army": "HTH", "p1_prisoners": "TH", "p2_prisoners": "TT"})
    );
    let stopped = play(&["dice", "play", "62142563", "24255133", "--trace"]);
    assert_eq!(
        json!([stopped["outcome"], stopped["p1_score"], stopped["trace"][3]["p2_roll"]]),
        json!(["unfinished", 7, "3+3"])
    );
    let cards = play(&["cards", "play", "--seed", "7", "--trace"]);
    assert_eq!(
        json!([cards["seed"], cards["trace"].as_array().unwrap().len()]),
        json!([7, cards["rounds"]])
    );

    let text = warodds("dice play --seed 7").ok().out;
    let rolls: Vec<_> = text.lines().take(2).map(|line| line.split_once(": ").unwrap().1).collect();
    assert!(text.ends_with(&warodds(&format!("dice play {}", rolls.join(" "))).ok().out));
}

#[test]
fn the_csv_of_the_games_has_the_cells_of_their_json() {
    let sweeps = [
        "coin sample --coins 2,40 --games 30",
        "cards sample --ranks 20 --hand 20,19 --down 1,2 --games 9",
    ];
    for sample in SAMPLES.iter().chain(&sweeps) {
        let json = warodds(&format!("{sample} --seed 5 --table games --format json")).ok().out;
        let cell = |value: Value| match value {
            Value::Null => String::new(),
            Value::String(text) => text,
            number => number.to_string(),
        };
        let objects: Vec<serde_json::Map<_, _>> = serde_json::from_str(&json).unwrap();
        let as_row = |object: serde_json::Map<_, _>| {
            Row::from_iter(object.into_iter().map(|(name, value)| (name, cell(value))))
        };
        assert!(objects.into_iter().map(as_row).eq(games(sample)), "{sample}");
    }
}
