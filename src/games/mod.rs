//! The games, and what each must provide for the engine, the tables and the reports.

pub mod cards;
pub mod coin;
pub(crate) mod convergence;
pub mod dice;
mod layout;
pub(crate) mod listing;
mod referee;
pub(crate) mod rule;
mod story;
mod table_name;

pub use story::Start;
pub(crate) use story::Story;
pub use table_name::TableName;

use crate::base::error::{Result, SettingError};
use crate::engine::stats::Solver;
use crate::engine::{Job, Method, Sampler, Sampling};
use crate::games::rule::{Declared, Rule, Sweep, flag};
use crate::table::{Figures, Row, Section, Value};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A game and one setting of each of its rules. It displays as the flags that select it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "programs build and match these variants unboxed")]
pub enum Rules {
    /// Coin War.
    Coin(coin::Rules),
    /// Dice Wars.
    Dice(dice::Rules),
    /// The card game War.
    Cards(cards::Rules),
}

impl Rules {
    /// Every game, under its default rules.
    pub(crate) fn usual() -> [Self; 3] {
        [
            Self::Coin(Default::default()),
            Self::Dice(Default::default()),
            Self::Cards(Default::default()),
        ]
    }

    /// The usual rules of the game with this subcommand.
    pub(crate) fn of_game(command: &str) -> Option<Self> {
        Self::usual().into_iter().find(|rules| rules.game().terms().command == command)
    }

    /// Every combination of a sweep's settings, with the other rules as they are here.
    pub(crate) fn swept(&self, sweep: &Sweep) -> Result<Vec<Self>, SettingError> {
        let combination = |index| {
            let mut rules = self.clone();
            rules.game_mut().take(sweep, index);
            rules
        };
        Ok((0..sweep.combinations()?).map(combination).collect())
    }

    pub(crate) fn as_coin(&self) -> Option<coin::Rules> {
        if let &Self::Coin(rules) = self { Some(rules) } else { None }
    }

    pub(crate) fn game_mut(&mut self) -> &mut dyn Ruleset {
        match self {
            Self::Coin(rules) => rules,
            Self::Dice(rules) => rules,
            Self::Cards(rules) => rules,
        }
    }

    pub(crate) fn game(&self) -> &dyn Ruleset {
        match self {
            Self::Coin(rules) => rules,
            Self::Dice(rules) => rules,
            Self::Cards(rules) => rules,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings =
            self.game().settings_in_use().into_iter().filter(|(_, value)| *value != Value::Empty);
        let flags: Vec<_> = settings.map(|(name, value)| flag(name, value)).collect();
        out.write_str(&flags.join(" "))
    }
}

/// The words in which a game is spoken of.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// Its subcommand.
    pub command: &'static str,
    pub title: &'static str,
    /// How it is played, for a reader who has not met it.
    pub about: &'static str,
    /// The names of the methods that it has.
    pub methods: &'static [&'static str],
    /// The default round limit, for a game that may not end.
    pub max_rounds: Option<u64>,
    pub can_tie: bool,
}

/// What one combination of a game's rules provides.
pub(crate) trait Ruleset: Declared + Sync {
    fn terms(&self) -> &'static Terms;

    /// What the claim counts, in the plural.
    fn counted(&self) -> &'static str;

    /// Sets the rules that a sweep has left out and whose defaults depend on others.
    fn imply(&mut self, _sweep: &Sweep) {}

    /// A line for the user, if the way in which a setting of the sweep was read may surprise.
    fn notice(&self, _sweep: &Sweep) -> Option<String> {
        None
    }

    /// The value that the other rules give a column when its flag is left out, if they decide it.
    fn implied(&self, _column: &str) -> Option<Value> {
        None
    }

    /// Whether a name or a method is one that the first release did not have for this game.
    fn needs_format_2(&self, _method: Method) -> bool {
        false
    }

    /// Refuses rules that are past a limit or that `method` cannot handle.
    fn check(&self, method: Method) -> Result<(), SettingError>;

    /// What the text of a file gives to [`Ruleset::story`]. An error names the line.
    fn start_in(&self, _text: &str) -> Result<Start, String> {
        Err(format!("line 1: {} takes no file", self.terms().title))
    }

    /// One game from what each player starts with or rolls, or else a random one.
    fn story(&self, start: Option<[&str; 2]>, seed: u64, max_rounds: u64) -> Result<Story>;

    fn sampler(&self, max_rounds: u64) -> Box<dyn Sampler>;

    /// For rules that have passed [`Ruleset::check`] for an enumeration.
    fn enumeration(&self, _max_rounds: u64) -> Option<Box<dyn Job>> {
        None
    }

    /// For a game whose odds can be worked out.
    fn solver(&self) -> Option<&dyn Solver> {
        None
    }

    fn tables(&self, method: Method) -> &'static [TableName];

    /// What these rules lack for one of those tables, if anything.
    fn obstacle(&self, _name: TableName) -> Option<&'static str> {
        None
    }

    fn summary(&self, figures: Figures<'_>) -> Row {
        figures.summary_row()
    }

    /// The rows of a table that this game builds in its own way.
    fn own_section<'a>(&self, _name: TableName, _figures: Figures<'a>) -> Option<Section<'a>> {
        None
    }

    /// What stands for one of its own tables in text, if not the table itself.
    fn digest_of(&self, _name: TableName, _figures: Figures<'_>) -> Option<String> {
        None
    }

    /// Summary columns that the digest of a sweep shows beside the common ones, with their headings.
    fn digest_columns(&self, _method: Method) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// What Player 1 was given at the start, if not the same as Player 2: `a start of 9 points to 1`.
    fn advantage(&self) -> Option<String> {
        None
    }

    /// Sentences that the digest of a single combination adds.
    fn remarks(&self, figures: Figures<'_>) -> Vec<String>;
}

impl dyn Ruleset + '_ {
    /// The games to play, if any. `method` has passed [`Ruleset::check`].
    pub fn job(&self, method: Method, max_rounds: u64) -> Option<Box<dyn Job>> {
        match method {
            Method::Enumerate => self.enumeration(max_rounds),
            Method::Sample { games, seed } => {
                Some(Box::new(Sampling::new(self.sampler(max_rounds), games, seed)))
            }
            Method::Solve => None,
        }
    }

    /// Every rule's column.
    pub fn settings(&self) -> Row {
        let fill = |(name, cell)| match cell {
            Value::Empty => (name, self.implied(name).into()),
            cell => (name, cell),
        };
        self.cells().into_iter().map(fill).collect()
    }

    /// The columns of the first release, and of the later rules that are not at their defaults.
    pub fn settings_in_use(&self) -> Row {
        let is_used = |(rule, (name, cell)): &(&Rule, (&str, Value))| {
            !rule.notes.needs_format_2 || *cell != self.implied(name).unwrap_or_else(rule.usual)
        };
        self.rules().iter().zip(self.settings()).filter(is_used).map(|(_, cell)| cell).collect()
    }

    /// The settings that differ from the usual ones, and from what the other rules imply.
    pub fn departures(&self) -> Row {
        let departs = |(rule, (name, cell)): &(&Rule, (&str, Value))| {
            *cell != self.implied(name).unwrap_or_else(rule.usual)
        };
        self.rules().iter().zip(self.settings()).filter(departs).map(|(_, cell)| cell).collect()
    }

    pub fn is_implied(&self, column: &str) -> bool {
        self.implied(column).is_some_and(|implied| implied == *self.settings().cell(column))
    }

    /// Takes the settings of one combination of a sweep.
    pub fn take(&mut self, sweep: &Sweep, combination: usize) {
        sweep.apply(combination, self);
        self.imply(sweep);
    }
}

/// Whether `character` merely separates coins, dice or cards.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Implementation;
    use crate::engine::simd::Level;
    use crate::engine::stats::Tally;

    #[test]
    fn every_rule_has_a_label_and_words_for_each_setting() {
        for rule in Rules::usual().iter().flat_map(|rules| rules.game().rules()) {
            let named = rule.notes.named.iter().map(|(name, _)| name);
            let has_words = match (rule.form)() {
                crate::games::rule::Form::Name(names) => named.eq(&names),
                _ => rule.notes.words.contains("{}"),
            };
            assert!(has_words && !rule.notes.label.is_empty(), "{}", rule.name);
        }
    }

    /// The conformance test goes by `--kernel`, which reaches only the best level of each width.
    #[test]
    fn every_level_samples_the_games_of_the_rule_book() {
        let armies = [16, 26, 32, 33, 100].map(|coins| coin::Rules { coins, ..Default::default() });
        for rules in Rules::usual().into_iter().chain(armies.map(Rules::Coin)) {
            let job = rules.game().job(Method::Sample { games: 5000, seed: 1 }, 100_000).unwrap();
            let play = |with| {
                let mut tally = Tally::default();
                job.play(0, with, &mut tally);
                tally
            };
            let plain = play(Implementation::Plain);
            for level in Level::all() {
                assert_eq!(play(Implementation::Tuned(level)), plain, "{rules}, {level:?}");
            }
        }
    }
}
