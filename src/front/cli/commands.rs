//! The commands and their help.

use super::flags;
use crate::app::question::Question;
use clap::{Arg, ArgAction, Command, value_parser};
use std::ffi::OsString;

/// What a command is given besides flags.
pub const ARGUMENTS: [&str; 2] = ["first", "second"];

/// Each command's words, what it does, and examples. A game comes before its commands.
#[rustfmt::skip]
const COMMANDS: &[(&str, &str, &[&str])] = &[
    ("study", "Test the claim on all three games, and write the results as an article",
        &["warodds study", "warodds study --games 100M --threshold 0.9 --out my-results"]),
    ("coin", "Coin War: play one game, or count or sample many", &["warodds coin enumerate --coins 1-12"]),
    ("coin play", "Play one game. The last line is 1, 2, 0 (a tie), endless or unfinished",
        &["warodds coin play THHTT TTHTH --trace", "echo random | warodds coin play --seed 7"]),
    ("coin enumerate", "Count the results of every starting position",
        &["warodds coin enumerate", "warodds coin enumerate --coins 1-12 --tiebreak heads,coins"]),
    ("coin sample", "Play games from random starting positions",
        &["warodds coin sample --coins 26 --games 10M --seed 1"]),
    ("coin check", "Check a student's program. That is done from Python",
        &["pip install .    # in a copy of warodds, or install a wheel",
          "python -c \"import warodds; print(warodds.coin.check('coinwar.py'))\"",
          "python -c \"import warodds; print(warodds.coin.mark('class', out='marks'))\""]),
    ("dice", "Dice Wars: replay one game, sample many, or solve it exactly", &["warodds dice solve --start 1-9"]),
    ("dice play", "Replay a recorded game, or play a random one. The last line is the scores",
        &["warodds dice play 524351625566 652415242323 --trace", "warodds dice play --seed 7"]),
    ("dice sample", "Play random games, and compare them with the exact odds",
        &["warodds dice sample --start 1-9 --games 1M --seed 1"]),
    ("dice solve", "Work out exactly how often each player wins, and how long games last",
        &["warodds dice solve --points 50 --start 1-99 --format json"]),
    ("dice check", "Check a student's dice_wars function. That is done from Python",
        &["pip install .    # in a copy of warodds, or install a wheel",
          "python -c \"import warodds; print(warodds.dice.check('dicewars.py'))\"",
          "python -c \"import warodds; print(warodds.dice.mark('class', out='marks'))\""]),
    ("cards", "The card game War: play one game, or count or sample many", &["warodds cards sample --games 1M --seed 1"]),
    ("cards play", "Play one game. The last line is 1, 2, 0 (a tie), endless or unfinished",
        &["warodds cards play --seed 7", "warodds cards play AK72 \"Q 10 7 3\" --pickup winner-first --trace",
          "warodds cards play deal.txt --pickup seat-order --short tie"]),
    ("cards enumerate", "Count the results of every deal of a small deck, if won cards are not shuffled",
        &["warodds cards enumerate --ranks 3 --down 0 --pickup newest-first"]),
    ("cards sample", "Play games from random deals",
        &["warodds cards sample --games 1M --seed 1", "warodds cards sample --hand AAAA --down 1-3",
          "warodds cards sample --ranks 8,13 --jokers 0,2"]),
    ("merge", "Add up the parts of a run that was split with --shard", &["warodds merge shard-1 shard-2 shard-3 --out whole"]),
    ("report", "Draw the charts of saved runs, as a web page, a workbook and a README", &["warodds report results"]),
    ("completions", "Print a script that lets the Tab key complete these commands", &["source <(warodds completions bash)"]),
];

fn arguments(words: &str) -> Vec<Arg> {
    let [first, second] = ARGUMENTS.map(|id| Arg::new(id).value_parser(value_parser!(OsString)));
    match words {
        "coin play" => vec![
            first.value_name("FILE|ARMY").help("Player 1's army, front first, with any prisoners after a /; or a file that says `random` or `position` and two armies [default: standard input]"),
            second.value_name("ARMY").help("Player 2's army"),
        ],
        "dice play" => vec![
            first.value_name("ROLLS").requires(ARGUMENTS[1]).help("Player 1's dice, two digits for each round [default: a random game]"),
            second.value_name("ROLLS").help("Player 2's dice. With more than nine sides, put commas between the dice of both"),
        ],
        "cards play" => vec![
            first.value_name("HAND|FILE").help("Player 1's hand, top card first, like AKT7, \"KS 10h\" or \"17 3 40\"; or a file with both hands, or - for standard input [default: a random deal]"),
            second.value_name("HAND").help("Player 2's hand"),
        ],
        "coin check" | "dice check" => vec![first.hide(true).num_args(0..).allow_hyphen_values(true)],
        "merge" => vec![first.value_name("DIR").required(true).action(ArgAction::Append).num_args(1..).help("The --out folder of each shard, in any order")],
        "report" => vec![first.value_name("DIR").required(true).help("One run's --out folder, or a folder of them. The report is written into it")],
        "completions" => vec![first.value_name("SHELL").required(true).ignore_case(true).value_parser(value_parser!(clap_complete::Shell)).help("The shell to write it for")],
        _ => Vec::new(),
    }
}

fn described(command: Command, about: &'static str, examples: &[&str]) -> Command {
    let plural = if examples.len() > 1 { "s" } else { "" };
    command.about(about).after_help(format!("Example{plural}:\n  {}", examples.join("\n  ")))
}

/// What a game's `check` answers, whatever it is given.
pub fn how_to_check(game: &str) -> String {
    let own = COMMANDS.iter().filter(|(words, ..)| words.split(' ').eq([game, "check"]));
    let steps =
        String::from_iter(own.flat_map(|(.., steps)| *steps).map(|step| format!("\n  {step}")));
    format!("homework is checked from Python, one file or a whole class at a time:{steps}")
}

pub fn program() -> Command {
    let parent = |command: Command| command.subcommand_required(true).arg_required_else_help(true);
    let mut program = described(
        parent(Command::new("warodds")).version(env!("CARGO_PKG_VERSION")).max_term_width(100),
        "Exact and sampled odds for Coin War, Dice Wars and the card game War",
        &[
            "warodds study",
            "warodds coin play THHTT TTHTH --trace",
            "warodds dice sample --games 10M --seed 1 --out dice",
        ],
    );
    for &(words, about, examples) in COMMANDS {
        let (game, name) =
            words.split_once(' ').map_or((None, words), |(game, name)| (Some(game), name));
        let question = name.parse().ok().and_then(|command| Question::new(game, command));
        let command = described(Command::new(name), about, examples)
            .args(arguments(words))
            .args(question.iter().flat_map(flags::of));
        program = match game {
            Some(game) => program.mut_subcommand(game, |game| parent(game).subcommand(command)),
            None => program.subcommand(command),
        };
    }
    program
}
