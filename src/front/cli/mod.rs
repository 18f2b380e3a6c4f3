//! Arguments, messages and the progress bar. Everything else is the library's.
//!
//! It is public only so that programs can wrap the command, and is no part of the stable API.

mod commands;
mod flags;
mod prompt;
mod start;
mod watch;

use crate::app::answer;
use crate::app::answer::{Answer, Found};
use crate::app::question::Question;
use crate::base::failure::Failure;
use crate::base::mention::Command;
use crate::base::message::{Kind, Message};
use crate::table::Format;
use clap::ArgMatches;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use watch::{note, watched};

/// Carries out the command line of this process.
pub fn main() -> ExitCode {
    run(std::env::args_os().collect()).into()
}

/// Carries out a command line that starts with the program's name, and returns the exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let matches = commands::program().get_matches_from(arguments);
    let (name, matches) = matches.subcommand().expect("clap asks for one");
    let done = match (name, matches.subcommand()) {
        ("completions", _) => print_completions(matches),
        (game, Some(("check", _))) => Err(Message::from(commands::how_to_check(game)).into()),
        (game, Some((command, matches))) => ask(Some(game), command, matches),
        (command, None) => ask(None, command, matches),
    };
    let last_words = done.map_or_else(|failure| failure.messages(), Vec::from_iter);
    last_words.iter().map(say).max().unwrap_or(0)
}

fn print_completions(matches: &ArgMatches) -> Result<Option<Message>, Failure> {
    let &shell =
        matches.get_one::<clap_complete::Shell>(commands::ARGUMENTS[0]).expect("clap asks for one");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands::program(), "warodds", &mut script);
    match io::stdout().write_all(&script) {
        Ok(()) => Ok(None),
        Err(error) => Err(Message::new(Kind::System(error.kind()), error.to_string()).into()),
    }
}

/// Prints a message, and returns the exit status that goes with it.
fn say(message: &Message) -> u8 {
    let (prefix, status) = match message.kind {
        // Whoever reads the output has seen enough.
        Kind::System(io::ErrorKind::BrokenPipe) => return 0,
        Kind::Note | Kind::Warning => ("", 0),
        Kind::Interrupted => ("", watch::INTERRUPTED),
        Kind::Mistake | Kind::File(_) => ("error: ", 2),
        Kind::System(_) | Kind::Bug => ("error: ", 1),
    };
    note!("{prefix}{message}");
    status
}

/// Answers one command and prints the answer. Files come first, so that they are whole even if standard output is closed early.
fn ask(
    game: Option<&str>,
    command: &str,
    matches: &ArgMatches,
) -> Result<Option<Message>, Failure> {
    let question = command.parse().ok().and_then(|command| Question::new(game, command));
    let mut question = question.expect("clap has only the commands that there are");
    flags::read(matches, &mut question);
    let arguments = commands::ARGUMENTS.map(|id| matches.try_get_raw(id).ok().flatten());
    let arguments: Vec<_> = arguments.into_iter().flatten().flatten().map(PathBuf::from).collect();
    match question.command {
        Command::Play => question.start = start::read(&question, &arguments)?,
        _ => question.folders = arguments,
    }
    let quiet = question.settings.quiet;
    let Answer { found, closing } =
        watched(&question, quiet, |watch| answer::answer(&question, watch))?;
    let is_interrupted = closing.as_ref().is_some_and(|closing| closing.kind == Kind::Interrupted);
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let warning = match found {
        Found::Run(..) if is_interrupted => None,
        // A script that asked for a table must never be handed part of one.
        Found::Part(_) if question.settings.format() != Format::Text => {
            answer::print(&question, found, &mut io::stderr())?
        }
        // The exit status must say that it was interrupted, whatever becomes of this.
        found if is_interrupted => answer::print(&question, found, &mut out).unwrap_or_default(),
        // On a terminal the rows are progress enough, and a bar would get among them.
        found => watched(&question, quiet || io::stdout().is_terminal(), |watch| {
            Ok(watch.supervise(|| answer::print(&question, found, &mut out))?)
        })?,
    };
    if let Some(warning) = &warning {
        say(warning);
    }
    Ok(closing)
}
