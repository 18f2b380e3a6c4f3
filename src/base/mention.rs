//! Settings and commands within a text. They display as the command line has them, and each other
//! front end names them in its own way.

use std::fmt;

/// What warodds can be asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "docs/commands.md has them")]
pub enum Command {
    Play,
    Enumerate,
    Sample,
    Solve,
    Merge,
    Report,
    Study,
}

/// A setting is named as its column is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mention {
    /// A setting, like `--games`.
    Setting(&'static str),
    /// A setting and its value, like `--games 5`.
    Value(&'static str, String),
    /// A switch that is on, like `--force`.
    Switch(&'static str),
    /// The advice to use some settings, like `use --ranks 9 --suits 2`.
    Use(Vec<Mention>),
    /// A command in backticks, like `coin sample` if it has a game, or else like `warodds merge`.
    Command(Option<&'static str>, Command),
    /// A whole command line.
    Call(Call),
}

/// One of a game's commands, with all that repeats its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The game's subcommand.
    pub game: &'static str,
    /// What is asked of it.
    pub command: Command,
    /// What each player starts with, as it was read and never as it was typed, so that it holds
    /// nothing for a shell to act on.
    pub arguments: Vec<String>,
    /// Values and switches.
    pub settings: Vec<Mention>,
}

pub(crate) fn value(setting: &'static str, value: impl ToString) -> Mention {
    Mention::Value(setting, value.to_string())
}

pub(crate) fn using(setting: &'static str, given: impl ToString) -> Mention {
    Mention::Use(vec![value(setting, given)])
}

pub(crate) fn using_force() -> Mention {
    Mention::Use(vec![Mention::Switch("force")])
}

pub(crate) fn flags(settings: &[Mention]) -> String {
    settings.iter().map(Mention::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Mention {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Setting(name) | Self::Switch(name) => write!(out, "--{}", name.replace('_', "-")),
            Self::Value(name, value) => {
                // A shell would take these for wildcards.
                let quote = if value.contains(['?', '[']) { "\"" } else { "" };
                write!(out, "{} {quote}{}{quote}", Self::Setting(name), value.replace(' ', ""))
            }
            Self::Use(settings) => write!(out, "use {}", flags(settings)),
            Self::Command(game, command) => {
                write!(out, "`{} {command}`", game.unwrap_or("warodds"))
            }
            Self::Call(call) => call.fmt(out),
        }
    }
}

impl Call {
    pub(crate) fn with_settings(mut self, settings: impl IntoIterator<Item = Mention>) -> Self {
        self.settings.extend(settings);
        self
    }

    /// The parts between which its line may break.
    pub(crate) fn parts(&self) -> Vec<String> {
        let quoted = |text: &String| {
            if text.contains([' ', '[', ',']) { format!(" \"{text}\"") } else { format!(" {text}") }
        };
        let arguments: String = self.arguments.iter().map(quoted).collect();
        // A command like `study` is of no game.
        let game = if self.game.is_empty() { String::new() } else { format!("{} ", self.game) };
        let start = format!("warodds {game}{}{arguments}", self.command);
        [start].into_iter().chain(self.settings.iter().map(Mention::to_string)).collect()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.parts().join(" "))
    }
}
