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
    let sentence = format!("{} of 256 games were cut short", rows(run)[0]["unfinished"]);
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
        assert!(page.split_once("<figure").unwrap().0.contains("cut short"));
        let charts = scratch.files("here/charts");
        assert!(!charts.is_empty());
        for (name, svg) in charts {
            assert!(String::from_utf8(svg).unwrap().contains("short"), "{name}");
        }
    }
}

#[test]
fn a_sweep_claims_only_the_settings_that_were_tried() {
    for (run, words) in [
        ("--coins 1-4", "“Almost always” would be 95%, and all of these reach it."),
        ("--coins 3-5", "here that is reached only with 3 or 4 coins a side."),
        ("--coins 2-8", "up to 3 coins a side, and that falls at every step, to 82.10% with 8."),
        ("--coins 1,3", "wins 100.00% of the time with 1 or 3 coins a side alike."),
        ("--down 0-3", "most often with 2 coins face down after a match: 93.78% of the time."),
    ] {
        let digest = warodds(&format!("coin enumerate {run}")).prose();
        assert!(digest.contains(words) && !digest.contains("setting"), "{digest}");
    }
}

#[test]
fn a_digest_opens_with_what_a_given_advantage_is_worth() {
    for (run, rules) in [
        ("dice sample --start 9", "a start of 9 points"),
        ("cards sample --hand AAAA", "only AAAA dealt to Player 1"),
    ] {
        let run = format!("{run} --games 900 --seed 1");
        let (digest, wins) = (warodds(&run).prose(), &rows(&run)[0]["p1_wins"]);
        let opening =
            format!("How often does Player 1 win, with {rules}? Player 1 wins {wins} of 900");
        assert!(digest.split_once(": ").unwrap().1.starts_with(&opening), "{digest}");
        assert!(!digest.contains("almost always"), "{digest}");
    }
}

#[test]
fn a_sweep_of_head_starts_or_of_lengths_says_nothing_of_the_claim() {
    for run in ["dice solve --start 2-4", "dice solve --points 2-4"] {
        let sentences = warodds(run).prose().replace("Almost always?", "");
        assert!(!sentences.contains("lmost always"), "{run}");
    }
}

#[test]
fn the_shares_in_an_answer_account_for_every_game() {
    for rules in ["--p1 HHHH", "--coins 6 --p2 TH", "--coins 6", "--coins 7 --tiebreak coins"] {
        let digest = warodds(&format!("coin enumerate {rules}")).ok().out;
        let answer = digest.split("\n\n").next().unwrap().replace("95%.", "");
        let shares = answer.split_whitespace().filter_map(|word| word.split_once('%'));
        let total: f64 = shares.map(|(share, _)| share.parse::<f64>().unwrap()).sum();
        assert!((total - 100.0).abs() < 0.03, "{answer}");
    }
    let run = "cards sample --pickup shuffled,seat-order --games 2000 --seed 1 --table differences";
    let digest = warodds(run).prose();
    assert!(
        digest.contains("% of games never end") && digest.contains("pickup Never end"),
        "{digest}"
    );
    assert_eq!(digest.matches("picked up first").count(), 1, "{digest}");
}

#[test]
fn a_rate_or_a_length_says_what_it_counts() {
    let digest = warodds("cards enumerate --ranks 10 --suits 1 --pickup winner-first").prose();
    assert!(digest.contains("That player loses none of those games, and 10.91% never end."));
    assert!(digest.contains("Games that end average") && !digest.contains("wars on"), "{digest}");
}

#[test]
fn a_sampled_sweep_has_the_range_of_its_answer_and_both_seats_where_they_differ() {
    let sweep =
        warodds("cards sample --pickup shuffled,seat-order --games 10000 --seed 1").ok().out;
    assert!(sweep.contains(" P1 ") && sweep.contains(" P2"), "{sweep}");
    let row = sweep.lines().find(|line| line.trim().starts_with("seat-order ")).unwrap();
    assert_eq!(row.split_whitespace().nth(3), Some("to"), "{row}");
    assert!(sweep.lines().all(|line| line.chars().count() <= 80), "{sweep}");
}

#[test]
fn dice_wars_has_tied_rounds_and_no_tied_games() {
    for (run, share) in [
        ("dice sample --games 100k --seed 1", "11.2"),
        ("dice sample --start 3 --sides 2 --games 100k --seed 1", "37."),
        ("dice solve", "11.27%"),
        ("dice solve --start 3 --sides 2", "37.50%"),
    ] {
        let text = warodds(run).prose();
        assert!(text.contains(&format!("A game cannot be tied, though {share}")), "{text}");
        assert!(!text.contains("Ties"), "{text}");
    }
}

#[test]
fn games_that_were_cut_short_are_neither_endless_nor_left_out() {
    for table in ["summary", "course", "by-army", "by-bias", "lengths", "by-lead"] {
        let text = warodds(&format!("coin enumerate --max-rounds 3 --table {table}")).prose();
        assert!(text.contains("512 of 1,024 games were cut short"), "{text}");
        let text = text.to_lowercase().replace("almost always", "");
        assert!(
            !["always", "no end", "never end"].iter().any(|word| text.contains(word)),
            "{text}"
        );
    }
}

#[test]
fn no_batch_chance_of_heads_or_cell_passes_off_games_that_were_cut_short_as_lost() {
    let batches =
        warodds("coin sample --games 5000 --seed 1 --max-rounds 3 --table batches").prose();
    assert!(batches.contains("exact rate of 44.56% within 3 rounds"), "{batches}");
    assert!(batches.contains("Leader wins within 3 rounds"), "{batches}");
    let bias = warodds("coin enumerate --max-rounds 3 --table by-bias").prose();
    assert!(bias.contains("no clear change") && !bias.contains(" short and"), "{bias}");
    assert!(bias.contains("Cut short 5% ") && bias.contains(" 50.00% 55% "), "{bias}");

    let scratch = Scratch::new();
    scratch.run("coin enumerate --max-rounds 3 --out d").ok();
    scratch.run("report d").ok();
    let map = scratch.read("d/charts/coin-by-heads.svg");
    let cell = |heads: &str| map.lines().find(|line| line.contains(heads)).unwrap();
    assert!(cell("5 against 0 heads").contains("within 3 rounds, with 1 cut short"), "{map}");
    assert!(cell("5 against 0 heads").contains("#EED0E1") && map.contains(">≥0%<"), "{map}");
    assert!(!cell("5 against 5 heads").contains("cut short"), "{map}");
}

#[test]
fn a_wide_sweep_keeps_its_verdicts_and_a_sweeps_course_its_lengths() {
    let sweep = "coin sample --coins 5,6 --p2-coins 5 --tiebreak heads,coins --down 0,1 --games 2000 --seed 1";
    let digest = warodds(&sweep.replace("--p2-coins 5", "--leader heads,first-pass")).ok().out;
    let verdicts = ["Yes", "No", "Unclear"];
    let rows = digest
        .lines()
        .filter(|line| line.starts_with(' ') && verdicts.iter().any(|word| line.contains(word)));
    assert_eq!(rows.count(), 16, "{digest}");
    assert!(warodds(&format!("{sweep} --table course")).ok().out.contains("Mean rounds"));
}

#[test]
fn a_solved_sweep_is_its_table() {
    let digest = warodds("dice solve --points 50 --start 1-99").ok().out;
    assert!(digest.lines().count() < 115 && !digest.contains('/'), "{digest}");
}

#[test]
fn check_says_that_it_is_done_from_python_and_how() {
    warodds("coin check").refused(&["from Python", "pip install", "warodds.coin.check('"]);
    warodds("dice check ana.py --timeout 3").refused(&["from Python", "warodds.dice.mark('"]);
}

#[test]
fn a_commands_help_lists_only_what_it_has() {
    for (command, present, absent) in [
        ("dice solve", "by-lead", &["games,", "--confidence", "--shard", "--kernel"][..]),
        ("coin enumerate", "positions", &["--confidence"]),
        ("coin sample", "by-heads", &["examples", "positions]"]),
        ("cards sample", "--confidence", &["by-heads"]),
    ] {
        let help = warodds(&format!("{command} --help")).ok().out;
        assert!(help.contains(present) && !absent.iter().any(|word| help.contains(word)), "{help}");
    }
    warodds("dice solve --threshold 0.9 --kernel plain").ok();
}
