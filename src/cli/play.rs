//! The `play` commands: one game, a sentence about it, and the bare result as the last line.

use super::console::{Failure, note, print};
use super::flags::{draw_seed, show_seed};
use super::handout::{self, Setup};
use super::numbers;
use super::rules::RuleFlags;
use crate::error::Error;
use crate::games::cards::{self, Hand};
use crate::games::coin::{self, Army, Tiebreak};
use crate::games::dice;
use crate::outcome::{Ending, Outcome};
use clap::Args;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

#[derive(Args)]
pub struct PlayFlags {
    /// Show every round
    #[arg(long)]
    trace: bool,
    /// Decides whatever is left to chance [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", value_parser = numbers::seed)]
    seed: Option<u64>,
}

impl PlayFlags {
    /// Sets a game up by chance. A seed that was drawn is shown once it has proved of use.
    fn seeded<T>(&self, set_up: impl FnOnce(u64) -> Result<T, Error>) -> Result<T, Failure> {
        let seed = self.seed.unwrap_or_else(draw_seed);
        let game = set_up(seed)?;
        if self.seed.is_none() {
            show_seed(seed);
        }
        Ok(game)
    }
}

#[derive(Args)]
pub struct CoinPlay {
    /// Player 1's army, front first, or a file that says `random` or `position` and two armies
    /// [default: standard input]
    #[arg(value_name = "FILE|ARMY")]
    first: Option<OsString>,
    /// Player 2's army
    #[arg(value_name = "ARMY")]
    second: Option<String>,
    #[command(flatten)]
    rules: RuleFlags<coin::Rules, false>,
    #[command(flatten)]
    flags: PlayFlags,
}

pub fn coin(args: CoinPlay) -> Result<(), Failure> {
    let first = args.first.as_deref();
    let text = first.unwrap_or_default().to_string_lossy();
    let setup = match (&args.second, first.map(Path::new)) {
        (Some(second), _) => {
            let army = |seat, text| handout::army_for(seat, text).map_err(Failure::Input);
            Setup::Position([army(0, &text)?, army(1, second)?])
        }
        (None, Some(path)) if !path.exists() && text.parse::<Army>().is_ok() => {
            return Err(Failure::Input(format!(
                "Player 2's army is missing after {text}, and no file has that name"
            )));
        }
        (None, Some(path)) if !path.exists() && text == "random" => Setup::Random,
        (None, path) => handout::read(path, args.rules.rules)?,
    };
    let (max_rounds, rules) = (args.rules.round_limit(), args.rules.rules);
    let game = match setup {
        Setup::Position([p1, p2]) => coin::Game::new(rules, &p1, &p2)?,
        Setup::Random => args.flags.seeded(|seed| coin::Game::random(rules, seed))?,
    };

    let ending = game.play(max_rounds);
    let (other, counting) = match rules.tiebreak {
        Tiebreak::Heads => (Tiebreak::Coins, "all prisoners, not just heads"),
        _ => (Tiebreak::Heads, "only the heads among the prisoners"),
    };
    let otherwise = game.with_tiebreak(other).play(max_rounds).outcome();
    print(|out| {
        narrate(out, game, coin::Game::play_round, ending, &args.flags)?;
        if otherwise != ending.outcome() {
            let result = if otherwise == Outcome::Tie {
                "it would be a tie".to_owned()
            } else {
                format!("Player {otherwise} would win")
            };
            writeln!(
                out,
                "Both armies ran out. With --tiebreak {other}, which counts {counting}, {result}."
            )?;
        }
        writeln!(out, "{}", ending.outcome())
    })
}

#[derive(Args)]
pub struct DicePlay {
    /// Player 1's dice, two digits for each round [default: a random game]
    #[arg(value_name = "ROLLS", requires = "second")]
    first: Option<String>,
    /// Player 2's dice. With more than nine sides, put commas between the dice of both
    #[arg(value_name = "ROLLS")]
    second: Option<String>,
    #[command(flatten)]
    rules: RuleFlags<dice::Rules, false>,
    #[command(flatten)]
    flags: PlayFlags,
}

pub fn dice(args: DicePlay) -> Result<(), Failure> {
    let rules = args.rules.rules;
    let mut game = dice::Game::new(rules)?;
    let rolls = match args.first.zip(args.second) {
        Some((p1, p2)) => dice::replay(rules, &p1, &p2)?,
        None => args.flags.seeded(|seed| dice::random_rolls(rules, seed))?,
    };
    let scores = |game: &dice::Game| format!("{}, {}", game.scores().0, game.scores().1);
    print(|out| {
        for (round, &[p1, p2]) in (1..).zip(&rolls) {
            game.play_round([p1, p2]);
            if args.flags.trace {
                writeln!(out, "Round {round}: {p1} against {p2}, scores {}", scores(&game))?;
            }
        }
        let played = rounds(rolls.len() as u64);
        match game.outcome() {
            Some(winner) => writeln!(out, "Player {winner} wins after {played}."),
            None => writeln!(out, "The record stops after {played}, before the game is over."),
        }?;
        writeln!(out, "{}", scores(&game))
    })
}

#[derive(Args)]
pub struct CardsPlay {
    /// Player 1's hand, top card first, in the ranks 2-9 T J Q K A [default: a random deal]
    #[arg(value_name = "HAND", requires = "second", conflicts_with = "hand")]
    first: Option<String>,
    /// Player 2's hand
    #[arg(value_name = "HAND")]
    second: Option<String>,
    #[command(flatten)]
    rules: RuleFlags<cards::Rules, false>,
    #[command(flatten)]
    flags: PlayFlags,
}

pub fn cards(args: CardsPlay) -> Result<(), Failure> {
    let (max_rounds, rules) = (args.rules.round_limit(), args.rules.rules);
    let is_random = rules.pickup.is_random();
    let game = match args.first.zip(args.second) {
        Some((p1, p2)) => {
            let hand = |player, text: String| {
                text.parse::<Hand>()
                    .map_err(|problem| Failure::Input(format!("Player {player}'s hand: {problem}")))
            };
            let (p1, p2) = (hand(1, p1)?, hand(2, p2)?);
            let set_up = |seed| cards::Game::new(rules, &p1, &p2, seed);
            if is_random { args.flags.seeded(set_up)? } else { set_up(0)? }
        }
        None => args.flags.seeded(|seed| cards::Game::random(rules, seed))?,
    };
    let ending = game.play(max_rounds);
    if ending.outcome() == Outcome::Unfinished && !is_random {
        note!("A larger --max-rounds may finish it or prove it endless.");
    }
    print(|out| {
        narrate(out, game, cards::Game::play_round, ending, &args.flags)?;
        writeln!(out, "{}", ending.outcome())
    })
}

/// The start, every round if asked for, and a sentence on the ending.
fn narrate<G: Display>(
    out: &mut dyn Write,
    mut game: G,
    play_round: fn(&mut G),
    ending: Ending,
    flags: &PlayFlags,
) -> io::Result<()> {
    writeln!(out, "{game}")?;
    if flags.trace {
        for round in 1..=ending.rounds_played() {
            play_round(&mut game);
            writeln!(out, "\nRound {round}\n{game}")?;
        }
        writeln!(out)?;
    }
    let played = rounds(ending.rounds_played());
    match (ending.outcome(), ending.period()) {
        (_, Some(period)) => {
            let first = ending.rounds_played() - period;
            let board = if first == 0 {
                "the starting board".to_owned()
            } else {
                format!("the board after round {first}")
            };
            writeln!(
                out,
                "The game is endless, with period {period}: {board} comes back every {}.",
                rounds(period)
            )
        }
        (Outcome::Unfinished, _) => writeln!(out, "The game is still going after {played}."),
        (Outcome::Tie, _) => writeln!(out, "The game is a tie after {played}."),
        (winner, _) => writeln!(out, "Player {winner} wins after {played}."),
    }
}

fn rounds(count: u64) -> String {
    format!("{count} round{}", if count == 1 { "" } else { "s" })
}
