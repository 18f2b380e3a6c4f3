//! Words say what the figures say.

use crate::support::{Scratch, rows, warodds};

#[test]
fn unfinished_games_never_decide_the_verdict() {
    for (run, verdict) in [
        ("coin enumerate --coins 4", "holds"),
        ("coin enumerate --coins 4 --max-rounds 3", "undecided"),
        ("cards sample --max-rounds 50 --games 2000 --seed 1", "undecided"),
        ("coin enumerate --coins 4 --max-rounds 3 --threshold 0.1", "holds"),
        ("coin enumerate --coins 8 --max-rounds 20", "fails"),
    ] {
        assert_eq!(rows(run)[0]["verdict"], verdict, "{run}");
    }
}

#[test]
fn every_digest_card_and_chart_says_how_many_games_were_cut_short() {
    let run = "coin enumerate --coins 4 --max-rounds 3";
    let sentence = format!("{} of the 256 games were cut short", rows(run)[0]["unfinished"]);
    let digest = warodds(run).prose();
    assert!(digest.contains("Undecided.") && digest.contains(&sentence), "{digest}");
    assert!(!digest.contains("More games are needed"), "{digest}");
    assert!(!warodds("coin enumerate --coins 4,5").prose().contains("cut short"));

    for sweep in [
        "coin enumerate --coins 4,5 --down 0,1 --max-rounds 3",
        "cards sample --down 1,3 --max-rounds 50 --games 100 --seed 1",
    ] {
        let scratch = Scratch::new();
        assert!(scratch.run(&format!("{sweep} --out here")).prose().contains("cut short"));
        scratch.run("report here").ok();
        let page = scratch.read("here/report.html");
        assert!(page.split_once("</section>").unwrap().0.contains("cut short"));
        let charts = scratch.files("here/charts");
        assert!(charts.len() >= 3);
        for (name, svg) in charts {
            assert!(String::from_utf8(svg).unwrap().contains("unfinished,"), "{name}");
        }
    }
}

#[test]
fn a_sweep_ends_with_the_verdicts_that_it_shows() {
    assert!(warodds("coin enumerate --coins 5-7").prose().ends_with("the claim fails for all 3."));
    assert!(
        warodds("coin enumerate --coins 3-5").prose().ends_with("holds for 2 and fails for 1.")
    );
}

#[test]
fn a_digest_opens_with_what_a_given_advantage_is_worth() {
    for (run, opening) in [
        ("dice sample --start 9", "With a start of 9 points to 1, Player 1 wins "),
        ("cards sample --hand AAAA", "With AAAA against the rest of the deck, Player 1 wins "),
    ] {
        let run = format!("{run} --games 900 --seed 1");
        let digest = warodds(&run).ok().out;
        let first = digest.split("\n\n").nth(1).unwrap();
        assert!(first.starts_with(&format!("{opening}{}", rows(&run)[0]["p1_wins"])), "{first}");
    }
}

#[test]
fn intervals_are_shown_for_player_1_and_not_for_what_cannot_happen() {
    let sweep = warodds("cards sample --down 1,2 --games 10000 --seed 1").ok().out;
    let row = sweep.lines().find(|line| line.contains("fails")).unwrap();
    assert!(row.split_whitespace().nth(1).unwrap().ends_with("%±0.98"), "{row}");
    assert!(!warodds("dice sample --games 1000 --seed 1").ok().out.contains("Tie"));
}

#[test]
fn a_solved_sweep_is_its_table() {
    let digest = warodds("dice solve --points 50 --start 1-99").ok().out;
    assert!(digest.lines().count() < 110 && !digest.contains('/'), "{digest}");
}

#[test]
fn a_commands_help_lists_only_what_it_has() {
    for (command, present, absent) in [
        ("dice solve", "lengths", &["by-lead", "--threshold", "--shard", "--kernel"][..]),
        ("coin enumerate", "positions", &["--confidence"]),
        ("coin sample", "by-heads", &["examples", "positions]"]),
        ("cards sample", "--confidence", &["by-heads"]),
    ] {
        let help = warodds(&format!("{command} --help")).ok().out;
        assert!(help.contains(present) && !absent.iter().any(|word| help.contains(word)), "{help}");
    }
    warodds("dice solve --threshold 0.9 --kernel plain").ok();
}
