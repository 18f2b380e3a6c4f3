//! The course of a game, against known answers and against games that are replayed round by round.

use crate::support::{Row, Scratch, number, parse_csv, rows};
use std::cmp::Ordering;
use warodds::{cards, coin, dice};

const COUNTS: [&str; 5] = ["games", "with_ahead", "ahead_wins", "overtakes", "last_behind"];

fn course(run: &str) -> Vec<[u64; 5]> {
    let rows = rows(&format!("{run} --table course"));
    rows.iter().map(|row| COUNTS.map(|column| row[column].parse().unwrap())).collect()
}

fn totals(run: &str) -> [u64; 3] {
    let course = course(run);
    let sum = |column: usize| course.iter().map(|row| row[column]).sum();
    [course[0][0], sum(3), sum(4)]
}

#[test]
fn enumerations_give_the_figures_of_an_independent_program() {
    let five = course("coin enumerate");
    let column = |column: usize| Vec::from_iter(five.iter().map(|row| row[column]));
    assert_eq!(column(0), [1024, 1024, 1024, 512, 352, 106, 56, 12, 12, 6, 0]);
    assert_eq!(column(1), [0, 512, 640, 448, 296, 94, 44, 12, 12, 6, 0]);
    assert_eq!(column(2), [0, 350, 554, 414, 296, 94, 44, 12, 12, 6, 0]);
    assert_eq!(column(3), [0, 0, 0, 96, 32, 14, 0, 0, 0, 0, 0]);
    assert_eq!(column(4), [0, 50, 64, 22, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(totals("coin enumerate --coins 6"), [4084, 888, 788]);
    assert_eq!(totals("coin enumerate --coins 3 --p2-coins 5"), [256, 72, 64]);
    let deals = "cards enumerate --ranks 4 --suits 2 --down 1 --pickup winner-first";
    assert_eq!(totals(deals), [2450, 1070, 750]);
}

#[test]
fn sampled_dice_are_within_four_standard_errors_of_the_exact_figures() {
    let [games, overtakes, comebacks] =
        totals("dice sample --games 1M --seed 1").map(|sum| sum as f64);
    // A game's overtakes have a standard deviation of just over 2.
    assert!((overtakes / games - 1.756611).abs() < 4.0 * 2.2e-3);
    assert!((comebacks / games - 0.632597).abs() < 4.0 * 0.483e-3);
}

/// The definition, for who is ahead at the start and after each round of every game that ends.
fn by_definition(games: impl Iterator<Item = Vec<Ordering>>) -> Vec<[u64; 5]> {
    let mut counts = Vec::new();
    for game in games {
        counts.resize(counts.len().max(game.len()), [0; 5]);
        let (last, winner) = (game.len() - 1, game[game.len() - 1]);
        let behind = game.iter().rposition(|&ahead| winner.is_ne() && ahead == winner.reverse());
        for (round, &ahead) in game.iter().enumerate() {
            let is_led = round < last && ahead.is_ne();
            let before = game[..round].iter().rfind(|ahead| ahead.is_ne());
            let overtakes = before == Some(&ahead.reverse());
            let facts =
                [round < last, is_led, is_led && ahead == winner, overtakes, behind == Some(round)];
            counts[round].iter_mut().zip(facts).for_each(|(sum, fact)| *sum += u64::from(fact));
        }
    }
    counts
}

/// Goes by the length of each player's line in a trace, which has one letter for a coin or a card.
fn replayed<G: ToString>(row: &Row, mut game: G, play_round: fn(&mut G)) -> Vec<Ordering> {
    let standings = (0..row["rounds"].parse().unwrap()).map(|_| {
        let board = game.to_string();
        let held = |line: &str| line.chars().filter(char::is_ascii_alphanumeric).count();
        let mut lines = board.lines().rev().map(held);
        play_round(&mut game);
        lines.next().cmp(&lines.next()).reverse()
    });
    let winner = match row["outcome"].as_str() {
        "p1" => Ordering::Greater,
        "p2" => Ordering::Less,
        _ => Ordering::Equal,
    };
    standings.chain([winner]).collect()
}

fn assert_follows(run: &str, table: &str, replay: impl Fn(&Row) -> Vec<Ordering>) {
    let games = rows(&format!("{run} --table {table}"));
    let expected = by_definition(games.iter().filter(|row| !row["rounds"].is_empty()).map(replay));
    assert!(!expected.is_empty(), "{run}");
    for (kernel, threads) in warodds::Kernel::available().into_iter().zip([3, 1, 2, 1]) {
        assert_eq!(
            course(&format!("{run} --kernel {kernel} --threads {threads}")),
            expected,
            "{run}"
        );
    }
}

#[test]
fn coins_follow_the_definition_whether_they_are_counted_by_class_or_sampled() {
    for run in [
        "enumerate --coins 1",
        "enumerate --coins 7",
        "enumerate --coins 7 --down 0",
        "enumerate --coins 7 --down 2 --tiebreak coins",
        "enumerate --coins 6 --down 9 --leader first-pass",
        "enumerate --coins 5 --p2-coins 7 --down 0",
        "enumerate --coins 7 --p2-coins 5 --max-rounds 4",
        "enumerate --coins 6 --max-rounds 5",
        "enumerate --coins 7 --p1 HxT",
        "sample --coins 16 --down 0 --games 300 --seed 1",
        "sample --coins 32 --games 200 --seed 1",
        "sample --coins 70 --p2-coins 40 --down 0 --max-rounds 300 --games 60 --seed 1",
    ] {
        let table = if run.starts_with("sample") { "games" } else { "positions" };
        assert_follows(&format!("coin {run}"), table, |row| {
            let mut rules = coin::Rules::default();
            (rules.down, rules.p2_coins) =
                (number(row, "down") as u32, Some(row["p2_army"].len() as u32));
            let [p1, p2] = ["p1_army", "p2_army"].map(|army| row[army].parse().unwrap());
            replayed(row, coin::Game::new(rules, &p1, &p2).unwrap(), coin::Game::play_round)
        });
    }
}

#[test]
fn sampled_dice_and_cards_follow_the_definition() {
    assert_follows("dice sample --start 7 --games 500 --seed 1", "games", |row| {
        let rules = dice::Rules::new(5, 7, 6, 2);
        let mut game = dice::Game::new(rules).unwrap();
        let rounds = dice::replay(rules, &row["p1_rolls"], &row["p2_rolls"]).unwrap();
        let later = rounds.into_iter().map(|rolls| {
            game.play_round(rolls);
            game.scores().0.cmp(&5)
        });
        [Ordering::Greater].into_iter().chain(later).collect()
    });
    let run = "cards sample --ranks 5 --down 1 --pickup seat-order --games 300 --seed 1";
    assert_follows(run, "games", |row| {
        let rules = cards::Rules::new(1, cards::Pickup::SeatOrder, cards::Short::Lose);
        let [p1, p2] = ["p1_hand", "p2_hand"].map(|hand| row[hand].parse().unwrap());
        replayed(row, cards::Game::new(rules, &p1, &p2, 0).unwrap(), cards::Game::play_round)
    });
}

#[test]
fn it_counts_the_very_games_of_the_run_across_blocks_and_shuffles() {
    for run in [
        "cards sample --ranks 4 --pickup discard --games 9000 --seed 2",
        "coin enumerate --coins 12",
        "coin sample --coins 6 --games 140000 --seed 2",
    ] {
        let scratch = Scratch::new();
        scratch.run(&format!("{run} --table course --out run")).ok();
        let course = parse_csv(&scratch.read("run/course.csv"));
        for length in parse_csv(&scratch.read("run/lengths.csv")) {
            let round = number(&length, "rounds") as usize;
            let ended = number(&course[round - 1], "games") - number(&course[round], "games");
            assert_eq!(ended, number(&length, "games"), "{run}");
        }
    }
    assert!(rows("coin enumerate --coins 9 --max-rounds 1 --table course").is_empty());
}
