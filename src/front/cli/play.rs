//! The `play` commands: one game, a sentence about it, and the bare result as the last line.

use super::console::{Failure, note, print};
use super::rules::RuleFlags;
use super::{input, prompt};
use crate::app::answer::{draw_seed, drawn_notice};
use crate::app::question::{Question, numbers};
use crate::games::coin::{
    Side, {self},
};
use crate::games::{Start, cards, dice};
use clap::{Args, ValueEnum};
use std::ffi::OsString;
use std::io::{
    IsTerminal, {self},
};
use std::path::Path;

#[derive(Args)]
pub struct PlayFlags {
    /// Show every round
    #[arg(long)]
    trace: bool,
    /// Decides whatever is left to chance [default: a fresh one, which is shown]
    #[arg(long, value_name = "S", value_parser = numbers::seed)]
    seed: Option<u64>,
    /// The form of standard output
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: StoryFormat,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum StoryFormat {
    Text,
    Json,
}

fn play(mut question: Question, start: Start, flags: &PlayFlags) -> Result<(), Failure> {
    question.seed = flags.seed;
    let story = question.story(&start, draw_seed()?)?;
    if let (None, Some(drawn)) = (flags.seed, story.seed) {
        note!("{}", drawn_notice(drawn));
    }
    story.notices.iter().for_each(|notice| note!("{notice}"));
    print(|out| match flags.format {
        StoryFormat::Text => story.write_text(flags.trace, out),
        StoryFormat::Json => story.write_json(flags.trace, out),
    })
}

#[derive(Args)]
pub struct CoinPlay {
    /// Player 1's army, front first, with any prisoners after a /; or a file that says `random` or
    /// `position` and two armies [default: standard input]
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
    let (first, rules) = (args.first.as_deref(), args.rules.question.first_rules());
    let text = first.unwrap_or_default().to_string_lossy();
    let start = match (&args.second, first.map(Path::new)) {
        (Some(second), _) => {
            Start { given: Some([text.into_owned(), second.clone()]), notice: None }
        }
        (None, Some(path)) if !path.exists() && Side::read(0, &text).is_ok() => {
            return Err(Failure::Input(format!(
                "Player 2's army is missing after {text}, and no file has that name"
            )));
        }
        (None, Some(path)) if !path.exists() && text == "random" => Start::default(),
        (None, path) if path.is_none_or(input::is_standard) && io::stdin().is_terminal() => {
            Start { given: prompt::armies(rules.as_coin().unwrap_or_default())?, notice: None }
        }
        (None, path) => input::read(path, |text| rules.game().start_in(text))?,
    };
    play(args.rules.question, start, &args.flags)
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
    play(
        args.rules.question,
        Start { given: args.first.zip(args.second).map(Into::into), notice: None },
        &args.flags,
    )
}

#[derive(Args)]
pub struct CardsPlay {
    /// Player 1's hand, top card first, like AKT7, "KS 10h" or "17 3 40"; or a file with both hands,
    /// or - for standard input [default: a random deal]
    #[arg(value_name = "HAND|FILE", conflicts_with = "hand")]
    first: Option<OsString>,
    /// Player 2's hand
    #[arg(value_name = "HAND")]
    second: Option<String>,
    #[command(flatten)]
    rules: RuleFlags<cards::Rules, false>,
    #[command(flatten)]
    flags: PlayFlags,
}

pub fn cards(args: CardsPlay) -> Result<(), Failure> {
    let text = args.first.as_deref().unwrap_or_default().to_string_lossy();
    let start = match (args.first.as_deref().map(Path::new), args.second) {
        (_, Some(second)) => Start { given: Some([text.into_owned(), second]), notice: None },
        (Some(path), None) if !path.exists() && text.parse::<cards::Hand>().is_ok() => {
            return Err(Failure::Input(format!(
                "Player 2's hand is missing after {text}, and no file has that name"
            )));
        }
        (Some(path), None) => {
            input::read(Some(path), |text| args.rules.question.first_rules().game().start_in(text))?
        }
        (None, None) => {
            if input::is_redirected() {
                note!(
                    "This is a random deal. To read the hands from standard input, use `warodds cards play -`."
                );
            }
            Start::default()
        }
    };
    play(args.rules.question, start, &args.flags)
}
