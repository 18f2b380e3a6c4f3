//! What each game provides, for one combination of its rules.

use super::rule::{Declared, Rule, Sweep};
use super::story::{Start, Story};
use super::tables::name::TableName;
use crate::base::failure::Failure;
use crate::base::mention::{Call, Command, Mention, value};
use crate::base::message::Message;
use crate::engine::stats::{Example, Solver};
use crate::engine::{Job, Method, Sampler, Sampling};
use crate::table::{Cells, Column, Figures, Row, Section, Value};

/// The words in which a game is spoken of.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The game's subcommand.
    pub command: &'static str,
    pub title: &'static str,
    /// How it is played, for a reader who has not met it. It is true under any rules.
    pub about: &'static str,
    pub commands: &'static [Command],
    /// What the player who is ahead has more of.
    pub holding: &'static str,
    /// The default round limit, for a game that may not end.
    pub max_rounds: Option<u64>,
    /// Whether a game can end level under some rules.
    pub has_ties: bool,
    /// What a reader of the claim must know, without a capital or a full stop.
    pub caveat: Option<&'static str>,
}

/// How its rules depend on each other.
pub(crate) trait Defaults: Declared {
    /// Sets the rules that a sweep has left out and whose defaults depend on others.
    fn fill_in_implied(&mut self, sweep: &Sweep);

    /// The value that the other rules give a column when its flag is left out, if they decide it.
    fn implied(&self, _column: &str) -> Option<Value> {
        None
    }

    /// The mistake of a setting of the sweep that could be read in two ways.
    fn doubt(&self, _sweep: &Sweep) -> Option<Message> {
        None
    }

    /// Whether a name or a method is one that the first release did not have for this game.
    fn requires_format_2(&self, _method: Method) -> bool {
        false
    }
}

/// How it is played.
pub(crate) trait Play {
    /// Refuses rules that are past a limit or that `method` cannot handle.
    fn check(&self, method: Method) -> Result<(), Message>;

    /// What the text of a file gives to [`Play::story`]. An error names the line. The page reads no
    /// files, and would otherwise carry all the code that does.
    #[cfg(not(target_family = "wasm"))]
    fn start_in(&self, _text: &str) -> Result<Start, Message> {
        Err("line 1: this game takes no file".into())
    }

    /// One game from what each player starts with or rolls, or else a random one.
    fn story(&self, start: Option<[&str; 2]>, seed: u64, max_rounds: u64)
    -> Result<Story, Failure>;

    /// What both players start with, if `text` is what one seat has and chance decides for the other.
    fn fill_in_start(&self, seat: usize, text: &str, seed: u64) -> Result<[String; 2], Failure>;

    fn sampler(&self, max_rounds: u64) -> Box<dyn Sampler>;

    /// The job that covers every start, for rules that have passed [`Play::check`] for an enumeration.
    fn enumeration(&self, _max_rounds: u64) -> Option<Box<dyn Job>> {
        None
    }

    /// What each player starts with in an example of its enumeration, as `play` takes it.
    fn start_of(&self, _example: &Example) -> Option<[String; 2]> {
        None
    }

    /// The solver, if the game's odds can be worked out.
    fn solver(&self) -> Option<&dyn Solver> {
        None
    }
}

/// Which tables a game has, and how its own are made.
pub(crate) trait Tables {
    fn tables(&self, method: Method) -> &'static [TableName];

    /// What these rules lack for one of those tables, if anything.
    fn missing_setting_for(&self, _name: TableName) -> Option<Mention> {
        None
    }

    /// The columns of `games` for what the players start with, and for the game's own counts.
    fn listed_columns(&self) -> &'static [Column];

    /// Whether the summary of its games ends with the leader's exact win rate.
    fn has_exact_leader_column(&self) -> bool {
        false
    }

    fn summary(&self, figures: Figures<'_>) -> Cells {
        figures.summary_cells()
    }

    /// The rows of a table that this game builds in its own way.
    fn own_section<'a>(&self, name: TableName, figures: Figures<'a>) -> Option<Section<'a>>;
}

/// What is said of it.
pub(crate) trait Describe {
    fn terms(&self) -> &'static Terms;

    /// What the claim counts, in the plural.
    fn lead_noun(&self) -> &'static str;

    /// Whether the players start otherwise than each other.
    fn has_advantage(&self) -> bool;

    /// Whether one seat may do better than the other from the same start.
    fn favours_a_seat(&self) -> bool {
        false
    }
}

/// All that a game provides, and what follows from that.
pub(crate) trait Ruleset: Defaults + Play + Tables + Describe + Sync {
    /// The games to play, if any. `method` has passed [`Play::check`].
    fn job(&self, method: Method, max_rounds: u64) -> Option<Box<dyn Job>> {
        match method {
            Method::Enumerate => self.enumeration(max_rounds),
            Method::Sample { games, seed } => {
                Some(Box::new(Sampling::new(self.sampler(max_rounds), games, seed)))
            }
            Method::Solve => None,
        }
    }

    /// Every rule's column.
    fn settings(&self) -> Row {
        let fill = |(name, cell)| match cell {
            Value::Empty => (name, self.implied(name).into()),
            cell => (name, cell),
        };
        self.cells().into_iter().map(fill).collect()
    }

    /// Whether a rule differs from the usual one, and from what the other rules imply.
    fn is_unusual(&self, rule: &Rule, cell: &Value) -> bool {
        *cell != self.implied(rule.name).unwrap_or_else(rule.usual)
    }

    /// The columns of the first release, and of the later rules that are not at their defaults.
    fn settings_in_use(&self) -> Row {
        let all = self.rules().iter().zip(self.settings());
        all.filter(|(rule, (_, cell))| !rule.notes.is_since_format_2 || self.is_unusual(rule, cell))
            .map(|(_, cell)| cell)
            .collect()
    }

    /// The command that traces one game, with only the settings that it needs.
    fn replay(&self, start: Option<[String; 2]>, max_rounds: u64, seed: Option<u64>) -> Call {
        let is_needed = |(rule, (_, cell)): &(&Rule, (&str, Value))| {
            let is_replaced = rule.notes.is_replaced_by_start && start.is_some();
            rule.notes.commands.contains(&Command::Play)
                && !is_replaced
                && self.is_unusual(rule, cell)
        };
        let rules = self.rules().iter().zip(self.settings()).filter(is_needed);
        let settings = rules.map(|(_, (name, cell))| value(name, cell)).collect();
        let limit = self.terms().max_rounds.filter(|&usual| usual != max_rounds);
        Call {
            game: self.terms().command,
            command: Command::Play,
            arguments: start.into_iter().flatten().collect(),
            settings,
        }
        .with_settings(limit.map(|_| value("max_rounds", max_rounds)))
        .with_settings(seed.map(|seed| value("seed", seed)))
        .with_settings([Mention::Switch("trace")])
    }

    fn is_implied(&self, column: &str) -> bool {
        self.implied(column).is_some_and(|implied| implied == *self.settings().cell(column))
    }
}

impl<T: Defaults + Play + Tables + Describe + Sync> Ruleset for T {}
