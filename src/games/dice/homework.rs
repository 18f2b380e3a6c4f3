//! The recorded games on which a student's `dice_wars` is tried.

use super::{Game, Roll, Rules, random_rolls};
use std::collections::{BTreeMap, BTreeSet};

/// Every sequence of so many kinds of round is tried, and of so many gains.
const ROUNDS_OF_KINDS: usize = 3;
const ROUNDS_OF_GAINS: usize = 5;
const RANDOM_GAMES: u64 = 200;

type Record = Vec<[Roll; 2]>;

/// Lists both players' dice and the scores after them, the shortest games first.
pub fn exercises() -> Vec<([String; 2], (u32, u32))> {
    let rules = Rules::default();
    let roll =
        |number: u32| Roll([1 + number / rules.sides % rules.sides, 1 + number % rules.sides]);
    let rounds: Vec<_> = (0..rules.sides.pow(4))
        .map(|number| [number / rules.sides.pow(2), number].map(roll))
        .collect();

    // A mistake in what is carried from round to round needs the right rounds before it.
    let kind = |[first, second]: [Roll; 2]| {
        (rules.gain([first, second]), first.is_double(), second.is_double())
    };
    let mut records = sequences(&rounds, kind, ROUNDS_OF_KINDS);
    records.extend(sequences(&rounds, |round| rules.gain(round), ROUNDS_OF_GAINS));

    // Any other shows in some round from some score.
    let mut ways = BTreeMap::new();
    for record in records.iter().filter(|record| game_after(record).outcome().is_none()) {
        ways.entry(game_after(record).scores()).or_insert_with(|| record.clone());
    }
    records.extend(
        ways.values().flat_map(|way| rounds.iter().map(move |&round| [way, &[round][..]].concat())),
    );

    // Or only in a long game.
    for seed in 0..RANDOM_GAMES {
        let game = random_rolls(rules, seed).expect("the usual rules are within the limits");
        records.extend((1..=game.len()).map(|played| game[..played].to_vec()));
    }

    let digits = |record: &Record, seat: usize| -> String {
        record
            .iter()
            .flat_map(|round| round[seat].dice())
            .filter_map(|pips| char::from_digit(pips, 10))
            .collect()
    };
    let records = records.iter().filter(|record| !record.is_empty());
    let sorted: BTreeSet<_> = records
        .map(|record| {
            (record.len(), [0, 1].map(|seat| digits(record, seat)), game_after(record).scores())
        })
        .collect();
    sorted.into_iter().map(|(_, dice, scores)| (dice, scores)).collect()
}

fn game_after(record: &Record) -> Game {
    let mut game = Game::start(Rules::default());
    for &round in record.iter() {
        game.play_round(round);
    }
    game
}

/// A record for each sequence of up to `most` groups of rounds, the shortest first. It goes through
/// the rounds of a group in turn.
fn sequences<K: Ord>(
    rounds: &[[Roll; 2]],
    group: impl Fn([Roll; 2]) -> K,
    most: usize,
) -> Vec<Record> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for &round in rounds.iter() {
        groups.entry(group(round)).or_default().push(round);
    }
    let mut records = vec![Vec::new()];
    let mut next = 0;
    while let Some(record) = records.get(next).cloned() {
        if record.len() < most && game_after(&record).outcome().is_none() {
            let further = groups.values().map(|rounds| rounds[next % rounds.len()]);
            records.extend(further.map(|round| [&record[..], &[round]].concat()));
        }
        next += 1;
    }
    records
}
