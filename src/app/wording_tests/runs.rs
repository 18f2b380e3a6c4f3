//! Small runs of every game and method, with settings drawn at random.

use crate::app::question::Question;
use crate::base::mention::Command;
use crate::engine::Kernel;
use crate::run::Run;
use proptest::prelude::*;
use proptest::sample::select;
use std::ops::ControlFlow;

/// The texts that each setting may be given. An empty text leaves the setting out.
type Choices = &'static [(&'static str, &'static [&'static str])];

const COIN: Choices = &[
    ("coins", &["", "1-4", "3,6", "2", "1,2,4-6"]),
    ("tiebreak", &["", "", "coins", "heads,coins"]),
    ("down", &["", "", "0", "0-3"]),
    ("p1", &["", "", "", "H", "H,T", "?"]),
    ("p2_coins", &["", "", "", "3", "2,5"]),
    ("leader", &["", "", "first-pass", "heads,first-pass"]),
    ("max_rounds", &["", "", "3"]),
];
const DICE: Choices = &[
    ("points", &["", "3,4", "2-7"]),
    ("start", &["", "", "1", "1-3"]),
    ("sides", &["", "2,4"]),
    ("double_steals", &["", "", "0-5"]),
];
const CARDS: Choices = &[
    ("ranks", &["3", "2,3", "2-4"]),
    ("suits", &["1", "2", "1,2"]),
    ("pickup", &["winner-first", "seat-order,high-first", "loser-first,seat-order,newest-first"]),
    ("hand", &["", "", "A"]),
    ("down", &["", "0,1"]),
    ("max_rounds", &["", "", "4"]),
];
const ANY: Choices = &[
    ("threshold", &["", "", "0.5"]),
    ("confidence", &["", "0.99"]),
    ("games", &["1", "30", "3000"]),
    ("table", &["", "", "", "course", "course", "differences", "batches", "by-army", "by-bias"]),
];

pub fn play(run: &mut Run) -> &mut Run {
    run.step(Kernel::Auto, |_| ControlFlow::Continue(())).unwrap();
    run
}

/// Plays a command line that has no switches, like `coin sample --games 9 --seed 1`.
pub fn run_of(command: &str) -> Run {
    let words = Vec::from_iter(command.split_whitespace());
    let mut question = Question::new(Some(words[0]), words[1].parse().unwrap()).unwrap();
    for setting in words[2..].chunks(2) {
        question.set(&setting[0][2..].replace('-', "_"), setting[1].as_ref());
    }
    let mut run = question.run(1).unwrap_or_else(|failure| panic!("{command}: {failure:?}"));
    play(&mut run);
    run
}

pub fn any_run() -> impl Strategy<Value = Run> {
    use Command::{Enumerate, Sample, Solve};
    let commands = [
        ("coin", Enumerate, COIN),
        ("coin", Sample, COIN),
        ("dice", Sample, DICE),
        ("dice", Solve, DICE),
        ("cards", Enumerate, CARDS),
        ("cards", Sample, CARDS),
    ];
    select(commands.to_vec()).prop_flat_map(|(game, command, own)| {
        let settings = own
            .iter()
            .chain(ANY)
            .map(|&(name, texts)| select(texts).prop_map(move |text| (name, text)));
        (Vec::from_iter(settings), 0..100u64).prop_map(move |(settings, seed)| {
            let mut question = Question::new(Some(game), command).unwrap();
            let mut table = "";
            for &(name, text) in settings.iter().filter(|(_, text)| !text.is_empty()) {
                if name == "table" { table = text } else { question.set(name, text.as_ref()) }
            }
            let mut run = question.run(seed).unwrap();
            // A run goes without a table that it cannot have.
            if let Some(table) = table.parse().ok().filter(|&table| run.check_table(table).is_ok())
            {
                run.request(table);
            }
            play(&mut run);
            run
        })
    })
}
