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
fn both_readmes_give_the_figure_of_the_largest_armies() {
    let largest: Row = parse_csv(&committed("coin-war-exact/summary.csv")).pop().unwrap();
    let rate = format!(
        "{:.2}%",
        100.0 * number(&largest, "leader_wins") / number(&largest, "with_leader")
    );
    let (coins, readme) = (&largest["coins"], fs::read_to_string(repository("README.md")).unwrap());
    assert!(readme.contains(&format!("With {coins} coins a side it is {rate}")));
    assert!(committed("report.html").contains(&format!("<td>{rate}<")));
}

#[test]
fn the_studys_readme_is_short_and_opens_with_each_answer_and_its_figure() {
    let readme = committed("README.md");
    assert!(readme.lines().count() <= 200);
    let opening = readme.split_once("\n## ").unwrap().0;
    for figure in
        ["90.16%", "600 of 772, or 77.72%", "all 852 games", "62.54% (62.51", "67.3% (66.9"]
    {
        assert!(opening.contains(figure), "{figure}");
    }
    for course in ["ahead after round 4 or later always wins", "63.26% (63.23 to 63.29) of winners"]
    {
        assert!(readme.contains(course), "{course}");
    }
    assert_eq!(titles(&readme).len(), readme.matches("\n### ").count());
    for title in titles(&readme) {
        assert!(["Coin War", "Dice Wars", "War"].iter().any(|game| title.starts_with(game)));
    }
}
