//! The committed `results` are what the program gives today. The published crate has neither.

#[allow(dead_code, reason = "the suite uses the rest")]
#[path = "suite/support.rs"]
mod support;

use std::fs;
use support::{Row, Scratch, files_below, number, parse_csv, repository, rows, titles};

/// The runs that take too long to play in a test, and their commands.
const LONG_RUNS: [(&str, &str); 3] = [
    ("coin-war-exact", "coin enumerate --coins 1-22"),
    ("coin-war-exact-first-pass", "coin enumerate --coins 1-20 --leader first-pass"),
    ("coin-war-large", "coin sample --coins 24,32,50,100,200,500,1000 --games 1M --seed 1"),
];
const TOO_LARGE_TO_COMMIT: [&str; 2] =
    ["coin-war-large/by-heads.csv", "coin-war-large/lengths.csv"];

fn committed(name: &str) -> String {
    fs::read_to_string(repository("results").join(name)).unwrap()
}

#[test]
fn the_study_writes_every_committed_file_and_no_other() {
    let scratch = Scratch::new();
    for (folder, run) in LONG_RUNS {
        scratch
            .write(&format!("results/{folder}/run.json"), committed(&format!("{folder}/run.json")));
        scratch.run(&format!("{run} --out results/{folder}")).told(&["nothing to play"]);
    }
    for large in TOO_LARGE_TO_COMMIT {
        fs::remove_file(scratch.path("results").join(large)).unwrap();
    }
    scratch.write("results/play.html", committed("play.html"));
    scratch.run("study").ok();

    let made = scratch.files_below("results");
    let mut kept = files_below(&repository("results"));
    kept.retain(|name, _| !TOO_LARGE_TO_COMMIT.contains(&name.as_str()));
    assert_eq!(Vec::from_iter(made.keys()), Vec::from_iter(kept.keys()));
    for (name, bytes) in made {
        assert!(kept[&name] == bytes, "{name:?} differs; run the study and commit it");
    }
    scratch.run("study --games 1000").refused(&["dice-wars", "--force"]);
}

#[test]
fn the_long_runs_agree_with_games_that_are_played_now() {
    let summary = |folder| parse_csv(&committed(&format!("{folder}/summary.csv")));
    for (folder, leader) in [(LONG_RUNS[0].0, "heads"), (LONG_RUNS[1].0, "first-pass")] {
        let exact = summary(folder);
        assert_eq!(exact[..12], rows(&format!("coin enumerate --coins 1-12 --leader {leader}")));
        let sampled = rows(&format!(
            "coin sample --coins 13-{} --leader {leader} --games 2M --seed 1",
            exact.len()
        ));
        assert_eq!(exact.len(), 12 + sampled.len());
        for (exact, sampled) in exact[12..].iter().zip(&sampled) {
            assert_eq!(number(exact, "games"), 4f64.powf(number(sampled, "coins")));
            for (rate, games) in [("leader_win_rate", "with_leader"), ("tie_rate", "games")] {
                let chance = number(exact, rate);
                let error = (chance * (1.0 - chance) / number(sampled, games)).sqrt();
                assert!((number(sampled, rate) - chance).abs() < 4.0 * error, "{rate}: {exact:?}");
            }
        }
    }
    assert_eq!(summary(LONG_RUNS[2].0)[..2], rows("coin sample --coins 24,32 --games 1M --seed 1"));
}

#[test]
fn the_articles_words_are_true_of_the_long_runs() {
    let rates = |folder: &str| {
        let summary = parse_csv(&committed(&format!("{folder}/summary.csv")));
        Vec::from_iter(summary.iter().map(|row| number(row, "leader_win_rate")))
    };
    let [by_heads, by_first_pass, _] = LONG_RUNS.map(|(folder, _)| rates(folder));
    assert!(by_heads[2..].is_sorted_by(|one, next| one > next), "the less heads matter");
    assert!(
        by_first_pass.iter().zip(&by_heads).skip(5).all(|(pass, heads)| pass > heads),
        "a better guide"
    );
    let mut ceiling = by_heads[21];
    for row in parse_csv(&committed("coin-war-large/summary.csv")) {
        assert!(number(&row, "leader_win_high") < ceiling, "the less heads matter: {row:?}");
        ceiling = number(&row, "leader_win_low");
    }
    assert!((0.5..0.55).contains(&ceiling), "little better than tossing a coin");
}

#[test]
fn the_projects_readme_has_the_studys_figures() {
    let readme = fs::read_to_string(repository("README.md")).unwrap();
    let largest: Row = parse_csv(&committed("coin-war-exact/summary.csv")).pop().unwrap();
    let rate = 100.0 * number(&largest, "leader_win_rate");
    assert!(readme.contains(&format!("With {} coins a side it is {rate:.2}%", largest["coins"])));
    for row in parse_csv(&committed("coin-war/by-head-count.csv")) {
        let [wins, ties, losses] =
            ["p1_win_rate", "tie_rate", "p2_win_rate"].map(|rate| 100.0 * number(&row, rate));
        let line = format!(
            "| {} | {} | {wins:.1}% | {ties:.1}% | {losses:.1}% |",
            row["p1_heads"], row["games"]
        );
        assert!(readme.contains(&line), "{line}");
    }
}

#[test]
fn the_studys_readme_opens_on_the_answer_and_the_grid_and_has_all_its_charts() {
    let readme = committed("README.md");
    let opening = readme.split_once("\n## ").unwrap().0;
    assert!(["No.", "coin-positions.svg", "696 of 772"].iter().all(|part| opening.contains(part)));
    assert_eq!(titles(&readme).len(), fs::read_dir(repository("results/charts")).unwrap().count());
    assert!(!readme.contains("Your own runs"));
}
