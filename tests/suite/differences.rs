//! The tables `differences` and `batches`.

use crate::support::{Scratch, number, parse_csv, rows, warodds};

#[test]
fn a_sampled_difference_has_its_known_interval_and_leads_the_digest_of_two() {
    let run = "coin sample --coins 10 --down 1,2 --games 20000 --seed 9";
    let table = rows(&format!("{run} --table differences"));
    let measures = Vec::from_iter(table.iter().map(|row| row["measure"].as_str()));
    assert_eq!(measures, ["p1_win_rate", "tie_rate", "leader_win_rate", "mean_rounds"]);
    let ends = ["difference", "difference_low", "difference_high"]
        .map(|column| format!("{:.6}", number(&table[2], column)));
    assert_eq!(ends, ["-0.011763", "-0.020808", "-0.002715"]);
    assert_eq!(table[2]["verdict"], "lower");
    let summary = rows(run);
    for row in &table {
        assert_eq!(
            [&row["baseline"], &row["value"]],
            [0, 1].map(|index| &summary[index][&row["measure"]])
        );
    }
    let answer = "? The player with more heads wins 77.8% of the time with 1 coin face down after a match, but 76.6% with 2.";
    assert!(warodds(run).prose().contains(answer));
}

#[test]
fn each_kind_of_difference_has_its_verdict() {
    let verdicts = |run: &str| {
        let table = rows(&format!("{run} --table differences"));
        let cell = |row: &crate::support::Row| {
            format!("{}{}", row["verdict"], if row["difference_low"].is_empty() { "" } else { "~" })
        };
        Vec::from_iter(table.iter().map(cell)).join(" ")
    };
    assert_eq!(verdicts("coin enumerate --tiebreak heads,coins"), "lower higher lower equal");
    assert_eq!(
        verdicts("coin sample --leader heads,first-pass --games 500 --seed 1"),
        "equal equal higher~ equal"
    );
    assert!(verdicts("dice sample --points 2,9 --games 9 --seed 1").ends_with(" undecided"));
    assert!(verdicts("dice sample --points 2,9 --games 999 --seed 1").ends_with(" higher"));
    assert!(verdicts("dice sample --points 2,9 --games 1000 --seed 1").ends_with("higher~"));
    assert_eq!(
        verdicts("dice sample --start 5,9 --games 100 --seed 1").split(' ').nth(1),
        Some("equal")
    );
    assert!(verdicts("coin enumerate --coins 8,9 --max-rounds 1").ends_with(" undecided"));
    for (limit, expected) in [
        ("1000", "higher lower higher higher"),
        ("10", "undecided undecided higher higher"),
        ("5", "undecided undecided undecided undecided"),
    ] {
        assert_eq!(verdicts(&format!("coin enumerate --down 1,0 --max-rounds {limit}")), expected);
    }
    assert_eq!(rows("cards sample --down 1-4 --games 9 --seed 1 --table differences").len(), 12);
    warodds("coin enumerate --table differences").refused(&["two or more settings"]);
}

#[test]
fn the_batches_are_the_games_in_order_and_add_up_to_the_summary() {
    for run in [
        "coin sample --coins 200 --games 1234 --seed 2",
        "dice sample --points 2 --games 250 --seed 2",
        "cards sample --ranks 3 --pickup seat-order --games 777 --seed 2",
    ] {
        let games = rows(&format!("{run} --table games"));
        let batches = rows(&format!("{run} --table batches"));
        assert_eq!(batches.len(), 100);
        for (index, batch) in batches.iter().enumerate() {
            let own = &games[index * games.len() / 100..(index + 1) * games.len() / 100];
            let p1_wins = own.iter().filter(|game| game["outcome"] == "p1").count();
            let led = own.iter().filter(|game| game["lead"] != "0").count();
            let found = ["batch", "games", "p1_wins", "with_leader"]
                .map(|column| number(batch, column) as usize);
            assert_eq!(found, [index + 1, own.len(), p1_wins, led], "{run}");
        }
        let leader_wins: f64 = batches.iter().map(|batch| number(batch, "leader_wins")).sum();
        assert_eq!(leader_wins, number(&rows(run)[0], "leader_wins"), "{run}");
    }
    warodds("dice sample --games 99 --table batches").refused(&["at least 100 games"]);
}

#[test]
fn batches_are_the_same_whether_they_are_kept_during_a_run_or_played_again() {
    for run in [
        "dice sample --points 1,4 --games 600001 --seed 3",
        "dice sample --points 20 --games 32768 --seed 3",
        "cards sample --ranks 3 --pickup seat-order --games 51200 --seed 3",
    ] {
        let scratch = Scratch::new();
        let batches =
            |flags| scratch.run(&format!("{run} --table batches --format csv {flags}")).ok().out;
        scratch.run(&format!("{run} --out earlier")).ok();
        assert_eq!(batches(""), batches("--out earlier"), "{run}");
    }
}

#[test]
fn small_batches_are_expected_to_cover_as_often_as_their_own_intervals_do() {
    for (flags, covering, expected) in [
        ("--games 1000 --confidence 0.5", 36, "36"),
        ("--games 1000 --confidence 0.8", 89, "87"),
        ("--games 300", 98, "97"),
        ("--games 3000 --coins 3", 100, "100"),
    ] {
        let digest = warodds(&format!("coin sample --seed 1 --table batches {flags}")).prose();
        let counted =
            if covering == 100 { " All 100 ranges".into() } else { format!(" {covering} of the ") };
        assert!(digest.contains(&counted), "{digest}");
        assert!(digest.contains(&format!("expect about {expected}.")), "{digest}");
    }
}

#[test]
fn the_lesson_on_batches_has_its_known_figures_in_the_digest_and_the_report() {
    let scratch = Scratch::new();
    let said = "93 of the 100 ranges cover the exact rate of 90.16%";
    let digest =
        scratch.run("coin sample --games 10000 --seed 1 --table batches --out here").prose();
    assert!(digest.contains(said) && digest.contains("expect about 95."), "{digest}");
    let batches = parse_csv(&scratch.read("here/batches.csv"));
    let records = [0, 1, 99]
        .map(|index| ["leader_wins", "with_leader"].map(|column| number(&batches[index], column)));
    assert_eq!(records, [[72.0, 76.0], [74.0, 81.0], [75.0, 80.0]]);
    scratch.run("report here").ok();
    assert!(scratch.read("here/README.md").split("\n### ").nth(1).unwrap().contains(said));
    let chart = scratch.read("here/charts/coin-batches.svg");
    assert!(chart.contains(">A range that misses it<"));
    assert!(scratch.read("here/report.html").contains(&format!("<figcaption>{said}</figcaption>")));
    assert_eq!(chart.matches("<circle").count(), 100);
    assert_eq!(
        chart
            .lines()
            .filter(|line| line.starts_with("<circle") && line.contains("#D55E00"))
            .count(),
        7
    );
    let without_exact = warodds("cards sample --games 1000 --seed 1 --table batches").prose();
    assert!(without_exact.contains("cover the whole run's rate"), "{without_exact}");
}
