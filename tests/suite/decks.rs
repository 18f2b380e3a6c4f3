//! War with other decks, and the enumeration of small ones.

use crate::support::{Row, Scratch, number, parse_csv, repository, rows, warodds};

const RULES: [&str; 6] = ["ranks", "suits", "jokers", "down", "pickup", "short"];

fn flags(row: &Row) -> String {
    RULES.iter().filter_map(|&rule| Some(format!("--{rule} {} ", row.get(rule)?))).collect()
}

fn assert_replays(row: &Row) {
    let scratch = Scratch::new();
    let mut command = scratch.command(&format!("cards play --format json {}", flags(row)));
    let output = command.args([&row["p1_hand"], &row["p2_hand"]]).output().unwrap();
    let game: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(game["outcome"], row["outcome"], "{row:?}");
    assert_eq!(game["rounds"].as_u64(), row["rounds"].parse().ok(), "{row:?}");
}

#[test]
fn small_decks_match_an_independent_count_and_their_examples_replay() {
    let path = repository("tests/data/reference/cards-small-decks.csv");
    let reference = parse_csv(&std::fs::read_to_string(path).unwrap());
    assert_eq!(reference.len(), 8);
    for expected in reference {
        let command = format!("cards enumerate {}", flags(&expected));
        let found = &rows(&command)[0];
        for column in expected.keys().filter(|column| !RULES.contains(&column.as_str())) {
            assert!(
                (number(found, column) - number(&expected, column)).abs() < 1e-6,
                "{column}: {command}"
            );
        }
        let examples = rows(&format!("{command} --table examples"));
        assert_eq!(examples[0]["rounds"], expected["longest_game"]);
        assert_eq!(examples.len(), if expected["endless"] == "0" { 1 } else { 2 });
        examples.iter().for_each(assert_replays);
    }
}

#[test]
fn the_rules_of_other_tables_match_an_independent_count() {
    for (flags, outcomes, leads) in [
        ("winner-first", [1069, 1069, 312, 70], [[1068, 1080], [1420, 1872]]),
        ("winner-first --lowest beats-highest", [1140, 1140, 228, 12], [[712, 1080], [1048, 1872]]),
        ("as-laid", [705, 782, 104, 929], [[743, 1080], [1077, 1872]]),
    ] {
        let deck = "--ranks 4 --suits 2 --down 1 --leader aces,sum";
        let found = rows(&format!("cards enumerate {deck} --pickup {flags}"));
        for (row, lead) in [&found[0], &found[1]].into_iter().zip(leads) {
            let count = |column| number(row, column) as u32;
            assert_eq!(["p1_wins", "p2_wins", "ties", "endless"].map(count), outcomes, "{flags}");
            assert_eq!(["leader_wins", "with_leader"].map(count), lead, "{flags}");
        }
    }
}

#[test]
fn the_listed_games_of_any_deck_replay() {
    let games = rows(
        "cards sample --ranks 6,14 --suits 1,5 --jokers 1 --pickup high-first --games 4 --seed 1 --table games",
    );
    assert_eq!(games.len(), 16);
    games.iter().for_each(assert_replays);
}

#[test]
fn the_sum_is_only_another_way_to_look_at_the_same_games() {
    let games = |leader| {
        rows(&format!(
            "cards sample --jokers 1 --games 50 --seed 1 --table games --leader {leader}"
        ))
    };
    let sum = |hand: &str| {
        hand.chars().map(|card| 2 + "23456789TJQKAX".find(card).unwrap() as i64).sum::<i64>()
    };
    for (by_sum, by_aces) in games("sum").iter().zip(games("aces")) {
        assert!(
            ["p1_hand", "outcome", "rounds"]
                .iter()
                .all(|&column| by_sum[column] == by_aces[column])
        );
        assert_eq!(by_sum["lead"], (sum(&by_sum["p1_hand"]) - sum(&by_sum["p2_hand"])).to_string());
    }
}

#[test]
fn widely_spread_leads_are_told_in_bands() {
    let digest = warodds("cards sample --leader sum --games 5000 --seed 1").prose();
    assert!(digest.contains("Loses 2 to 8 ") && digest.contains(" 42+ "), "{digest}");
}

#[test]
fn player_1_gets_the_odd_card() {
    assert!(
        warodds("cards play --ranks 3 --suits 1 --seed 1")
            .ok()
            .out
            .lines()
            .take(2)
            .map(str::len)
            .eq([12, 11])
    );
}

#[test]
fn only_a_run_with_another_deck_has_its_columns_and_only_new_rules_need_format_2() {
    for (run, has_ranks, format) in [
        ("sample --ranks 13 --suits 4 --jokers 0 --games 9", false, 1),
        ("sample --ranks 8 --games 9", true, 2),
        ("sample --short tie --games 9", false, 2),
        ("sample --pickup high-first --games 9", false, 2),
        ("sample --pickup as-laid --games 9", false, 2),
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("cards {run} --out run")).ok();
        assert_eq!(
            scratch.read("run/summary.csv").starts_with("down,pickup,short,hand,ranks"),
            has_ranks
        );
        assert!(
            scratch.read("run/run.json").starts_with(&format!("{{\"format\":{format}")),
            "{run}"
        );
    }
}

#[test]
fn what_is_past_a_limit_or_left_to_chance_is_refused() {
    for (arguments, causes) in [
        ("enumerate --ranks 3", &["shuffled", "cards sample"][..]),
        ("enumerate --ranks 3 --pickup discard", &["discard", "cards sample"]),
        ("enumerate --pickup seat-order", &["10^12", "cards sample"]),
        ("sample --ranks 1", &["--ranks 1", "2 to 100"]),
        ("sample --ranks 101 --suits 1", &["--ranks 101"]),
        ("sample --suits 20", &["260 cards", "250"]),
        ("play --suits 0", &["--suits 0"]),
        ("play --jokers 4000000000 --hand AA", &["--jokers"]),
        ("sample --ranks 2 --suits 1 --hand AK", &["all 2 cards"]),
    ] {
        warodds(&format!("cards {arguments}")).refused(causes);
    }
}

#[test]
fn a_sweep_of_decks_is_charted() {
    let scratch = Scratch::new();
    scratch.run("cards enumerate --ranks 2-3 --down 0 --pickup newest-first --out run").ok();
    scratch.run("report run").ok();
    assert!(scratch.read("run/charts/cards-length-by-ranks.svg").contains(">Ranks<"));
}
