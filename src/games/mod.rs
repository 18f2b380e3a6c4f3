//! The games, and what each must provide for the engine, the tables and the reports.

pub mod cards;
pub mod coin;
pub mod dice;
mod exact;
mod input;
mod referee;
pub(crate) mod rule;
mod ruleset;
mod story;
pub(crate) mod tables;

pub(crate) use ruleset::{Ruleset, Terms};
pub(crate) use story::Scene;
pub use story::{Start, Story};
pub use tables::name::TableName;

use crate::base::error::Result;
use crate::base::mention::{Mention, flags, value};
use crate::base::message::Message;
use crate::table::Value;
use rule::Sweep;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A game and one setting of each of its rules. It displays as the flags that select it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "programs build and match these variants unboxed")]
pub enum Rules {
    /// The rules of Coin War.
    Coin(coin::Rules),
    /// The rules of Dice Wars.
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
    pub(crate) fn swept(&self, sweep: &Sweep) -> Result<Vec<Self>, Message> {
        Ok((0..sweep.combinations()?).map(|index| self.combination(sweep, index)).collect())
    }

    pub(crate) fn combination(&self, sweep: &Sweep, index: usize) -> Self {
        let mut rules = self.clone();
        sweep.apply(index, rules.game_mut());
        rules.game_mut().fill_in_implied(sweep);
        rules
    }

    /// The settings that select it.
    pub(crate) fn mentions(&self) -> Vec<Mention> {
        let settings = self.game().settings_in_use().into_iter();
        settings
            .filter(|(_, cell)| *cell != Value::Empty)
            .map(|(name, cell)| value(name, cell))
            .collect()
    }

    pub(crate) fn as_coin(&self) -> Option<coin::Rules> {
        if let &Self::Coin(rules) = self { Some(rules) } else { None }
    }

    /// The cards in the deck, if the game has one.
    pub(crate) fn deck_size(&self) -> Option<usize> {
        if let Self::Cards(rules) = self { Some(rules.deck_size()) } else { None }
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
        out.write_str(&flags(&self.mentions()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::simd::Level;
    use crate::engine::stats::{Course, CourseCounter, Tally};
    use crate::engine::{Implementation, Method, Sampling};

    #[test]
    fn every_rule_has_a_label_and_words_for_each_setting() {
        for rule in Rules::usual().iter().flat_map(|rules| rules.game().rules()) {
            let named = rule.notes.named.iter().map(|named| &named.name);
            let has_words = match (rule.syntax)() {
                crate::games::rule::Syntax::Name(names) => named.eq(&names),
                _ => rule.notes.words.contains("{}"),
            };
            let names = [rule.notes.label, rule.notes.hint, rule.notes.topic];
            assert!(has_words && !names.contains(&""), "{}", rule.name);
        }
    }

    /// The conformance test goes by `--kernel`, which reaches only the best level of each width.
    #[test]
    fn every_level_samples_the_games_of_the_rule_book() {
        let armies = [16, 26, 32, 33, 100].map(|coins| coin::Rules { coins, ..Default::default() });
        for rules in Rules::usual().into_iter().chain(armies.map(Rules::Coin)) {
            let job = rules.game().job(Method::Sample { games: 5000, seed: 1 }, 100_000).unwrap();
            let play = |kernel| {
                let mut tally = Tally::default();
                job.play(&[0], kernel, &mut tally, None);
                tally
            };
            let follow = |kernel| {
                let mut tally = Tally::default();
                let mut counter = CourseCounter::new(kernel);
                job.play(&[0], kernel, &mut tally, Some(&mut counter));
                (tally, Course::counted_by(counter))
            };
            let prefixes = |kernel| {
                let sampling = Sampling::new(rules.game().sampler(100_000), 5000, 1);
                sampling.play_prefixes(0, &[0, 7, 1100, 1101, 1600], kernel)
            };
            let plain = follow(Implementation::Plain);
            let plain_prefixes = prefixes(Implementation::Plain);
            for level in Level::all() {
                assert_eq!(play(Implementation::Tuned(level)), plain.0, "{rules}, {level:?}");
                assert_eq!(
                    prefixes(Implementation::Tuned(level)),
                    plain_prefixes,
                    "{rules}, {level:?}"
                );
                assert_eq!(follow(Implementation::Tuned(level)), plain, "{rules}, {level:?}");
            }
        }
    }
}
