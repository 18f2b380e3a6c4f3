//! Arguments, messages and the progress bar. Everything else is the library's.
//!
//! It is public only so that programs can wrap the command, and is no part of the stable API.

mod args;
mod console;
mod flags;
mod help;
mod input;
mod play;
mod prompt;
mod rules;
mod run;
mod study;
mod watch;

use crate::engine::Method;
use args::{CardsCommand, Cli, CoinCommand, Command, DiceCommand};
use clap::{CommandFactory, FromArgMatches};
use console::{Failure, note, print};
use std::ffi::OsString;
use std::process::ExitCode;

/// Carries out the command line of this process.
pub fn main() -> ExitCode {
    run(std::env::args_os().collect()).into()
}

/// Carries out a command line that starts with the program's name, and returns the exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let cli = Cli::from_arg_matches(&help::tailor(Cli::command()).get_matches_from(arguments));
    match execute(cli.unwrap_or_else(|error| error.exit()).command) {
        Ok(()) | Err(Failure::ClosedPipe) => 0,
        Err(Failure::Interrupted) => watch::INTERRUPTED,
        Err(Failure::Input(message)) => {
            note!("error: {message}");
            2
        }
        Err(Failure::System(message)) => {
            note!("error: {message}");
            1
        }
    }
}

fn execute(command: Command) -> Result<(), Failure> {
    match command {
        Command::Study(args) => study::study(&args),
        Command::Report { folder, force } => study::report(&folder, force),
        Command::Coin(CoinCommand::Play(args)) => play::coin(args),
        Command::Coin(CoinCommand::Enumerate(args)) => run::exact(args, Method::Enumerate),
        Command::Coin(CoinCommand::Sample(args)) => run::sample(args),
        Command::Dice(DiceCommand::Play(args)) => play::dice(args),
        Command::Dice(DiceCommand::Sample(args)) => run::sample(args),
        Command::Dice(DiceCommand::Solve(args)) => run::exact(args, Method::Solve),
        Command::Cards(CardsCommand::Play(args)) => play::cards(args),
        Command::Cards(CardsCommand::Enumerate(args)) => run::exact(args, Method::Enumerate),
        Command::Cards(CardsCommand::Sample(args)) => run::sample(args),
        Command::Merge { folders, out, output } => run::merge(&folders, &out, &output),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::tailor(Cli::command()),
                "warodds",
                &mut script,
            );
            print(|out| out.write_all(&script))
        }
    }
}
