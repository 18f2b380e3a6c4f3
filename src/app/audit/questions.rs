//! Questions whose exact answers are known, drawn from a seed.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Dxsm;

/// Each game with some rules. Among them are sweeps in which much changes, little, and nothing.
const SWEEPS: &[(&str, &str)] = &[
    ("coin", "--coins 2-6"),
    ("coin", "--coins 4,5"),
    ("coin", "--coins 3-7 --tiebreak heads,coins"),
    ("coin", "--down 1,0"),
    ("coin", "--down 0-5"),
    ("coin", "--down 9-13"),
    ("coin", "--tiebreak heads,coins"),
    ("coin", "--leader heads,first-pass"),
    ("coin", "--coins 6 --down 0-2 --leader first-pass"),
    ("coin", "--p2-coins 4-6"),
    ("coin", "--p1 HT,TH,HH"),
    ("cards", "--ranks 4 --suits 2 --down 0 --pickup winner-first,seat-order,high-first"),
    ("cards", "--ranks 2-4 --suits 2 --down 1 --pickup loser-first"),
    ("cards", "--ranks 3 --suits 3 --pickup newest-first --short lose,tie,keep-card"),
    ("dice", "--points 1,3,8"),
    ("dice", "--points 2-6"),
    ("dice", "--start 1-9"),
    ("dice", "--points 6,7 --start 1"),
    ("dice", "--points 3 --sides 4-8"),
    ("dice", "--double-steals 0-4"),
    ("dice", "--double-steals 10-14"),
];
const SINGLES: &[(&str, &str)] = &[
    ("coin", ""),
    ("coin", "--coins 4"),
    ("coin", "--coins 6 --down 0"),
    ("coin", "--p1 H"),
    ("cards", "--ranks 4 --suits 2 --down 0 --pickup seat-order"),
    ("dice", ""),
];

/// A number of games, or none for the exact method.
const GAMES: &[Option<u32>] =
    &[None, Some(3), Some(10), Some(30), Some(100), Some(300), Some(999), Some(3000)];
const LIMITS: &[Option<u32>] = &[None, None, None, Some(2), Some(3), Some(5), Some(10), Some(20)];
/// Some lie just beside a true rate, where a verdict is hardest.
const THRESHOLDS: &[f64] = &[0.95, 0.95, 0.9016, 0.9015, 0.63];

/// A command line that asks one of them.
pub fn draw(seed: u64) -> String {
    let random = &mut Pcg64Dxsm::seed_from_u64(seed);
    let &(all, table) = [
        (SWEEPS, "summary"),
        (SWEEPS, "summary"),
        (SWEEPS, "differences"),
        (SWEEPS, "differences"),
        (SWEEPS, "course"),
        (SINGLES, "summary"),
        (SINGLES, "course"),
        (SINGLES, "batches"),
        (SINGLES, "by-bias"),
    ]
    .choose(random)
    .unwrap();
    // Only Coin War has unfair coins, and the course of dice is not known exactly.
    let can_ask = |(game, _): &&(&str, &str)| match table {
        "by-bias" => *game == "coin",
        "course" => *game != "dice",
        _ => true,
    };
    let (game, rules) = Vec::from_iter(all.iter().filter(can_ask)).choose(random).copied().unwrap();
    let games = match (*GAMES.choose(random).unwrap(), *game, table) {
        (_, _, "by-bias") => None,
        (games, _, "batches") => Some(games.unwrap_or(0).max(300)),
        (None, "dice", "differences") => Some(3000),
        (games, ..) => games,
    };
    let method = match games {
        Some(games) => format!("sample --games {games} --seed {seed}"),
        None if *game == "dice" => "solve".into(),
        None => "enumerate".into(),
    };
    let limit = LIMITS.choose(random).unwrap().filter(|_| *game != "dice");
    let limit = limit.map(|rounds| format!("--max-rounds {rounds}")).unwrap_or_default();
    let threshold = THRESHOLDS.choose(random).unwrap();
    let confidence =
        if table == "batches" { *[0.5, 0.8, 0.95].choose(random).unwrap() } else { 0.95 };
    format!(
        "{game} {method} {rules} {limit} --threshold {threshold} --confidence {confidence} --table {table}"
    )
}
