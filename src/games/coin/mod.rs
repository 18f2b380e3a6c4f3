//! Coin War, invented by Bart Massey for an introductory programming course.
//!
//! Each player has an *army*, a queue of coins, and *prisoners*, at first none. In a round both take
//! their front coin. If the coins differ, heads wins both and all the prisoners. If they match, each
//! player imprisons that coin and the next. Whoever is left with an army wins.
//!
//! ```
//! use warodds::Outcome;
//! use warodds::coin::{Game, Rules};
//!
//! let game = Game::new(Rules::default(), &"THHTT".parse()?, &"TTHTH".parse()?)?;
//! let ending = game.play(1000);
//! assert_eq!((ending.outcome(), ending.rounds()), (Outcome::Player2, Some(3)));
//! # Ok::<(), warodds::Error>(())
//! ```

mod army;
mod board;
mod by_army;
mod by_bias;
mod game;
mod handout;
pub(crate) mod homework;
mod kernel;
mod lead;
mod pattern;
mod rules;
mod story;
mod tables;

pub use army::Army;
pub(crate) use board::{Side, game_between};
pub(crate) use by_army::{Ranking, Tied};
pub(crate) use by_bias::Bias;
pub use game::Game;
pub(crate) use handout::is_position;
pub use pattern::Pattern;
pub use rules::{Leader, Rules, Tiebreak};
pub(crate) use tables::{Position, play_positions};

use super::ruleset::{Defaults, Describe, Play, Tables};
use super::{Start, Story, Terms, referee};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::base::mention::{Command, Mention, value};
use crate::base::message::{Message, require_of};
use crate::base::outcome::Outcome;
use crate::engine::stats::Example;
use crate::engine::{Job, Method, Sampler};
use crate::games::TableName;
use crate::games::rule::Sweep;
use crate::table::{Column, Figures, Section, Value};

/// The default number of rounds after which a game is given up.
pub const DEFAULT_MAX_ROUNDS: u64 = 1_000_000;

/// How a game between two armies comes out under the handout's rules. Prisoners follow a `/`.
///
/// ```
/// assert_eq!(warodds::coin_war("THHTT", "TTHTH")?, warodds::Outcome::Player2);
/// assert!(warodds::coin_war("THHTT", "TT").is_err());
/// # Ok::<(), warodds::Error>(())
/// ```
pub fn coin_war(p1: &str, p2: &str) -> Result<Outcome> {
    Ok(outcome_between([p1, p2])?)
}

pub(crate) fn outcome_between(texts: [&str; 2]) -> Result<Outcome, Failure> {
    let (mut game, _) = game_between(Rules::default(), texts)?;
    Ok(referee::settle(&mut game, 0, DEFAULT_MAX_ROUNDS).outcome())
}

impl Defaults for Rules {
    /// The whole sweep gets one size, so that its rows can be compared.
    fn fill_in_implied(&mut self, sweep: &Sweep) {
        if sweep.chosen("coins").is_empty() {
            let patterns = sweep.chosen("p1").iter().chain(sweep.chosen("p2"));
            self.coins = patterns
                .fold(self.coins, |coins, pattern| coins.max(pattern.to_string().len() as u32));
        }
    }

    fn implied(&self, column: &str) -> Option<Value> {
        (column == "p2_coins").then(|| self.coins.into())
    }
}

impl Play for Rules {
    fn check(&self, method: Method) -> Result<(), Message> {
        require_of!(
            "method",
            method != Method::Solve,
            "Coin War can be enumerated or sampled, but not solved"
        );
        self.check_limits()?;
        if method == Method::Enumerate { kernel::enumerate::check(self) } else { Ok(()) }
    }

    #[cfg(not(target_family = "wasm"))]
    fn start_in(&self, text: &str) -> Result<Start, Message> {
        handout::start_in(text, *self)
    }

    fn story(
        &self,
        start: Option<[&str; 2]>,
        seed: u64,
        max_rounds: u64,
    ) -> Result<Story, Failure> {
        story::tell(*self, start, seed, max_rounds)
    }

    fn fill_in_start(&self, seat: usize, text: &str, seed: u64) -> Result<[String; 2], Failure> {
        story::fill_in(*self, seat, text, seed)
    }

    fn sampler(&self, max_rounds: u64) -> Box<dyn Sampler> {
        Box::new(kernel::sample::CoinSampler { rules: *self, max_rounds })
    }

    fn start_of(&self, example: &Example) -> Option<[String; 2]> {
        Some(tables::armies(*self, example).map(|army| army.to_string()))
    }

    fn enumeration(&self, max_rounds: u64) -> Option<Box<dyn Job>> {
        Some(Box::new(kernel::enumerate::Enumeration::new(self, max_rounds)))
    }
}

impl Tables for Rules {
    fn tables(&self, method: Method) -> &'static [TableName] {
        use TableName::*;
        match method {
            Method::Enumerate => &[
                Summary,
                ByLead,
                ByHeads,
                ByHeadCount,
                Lengths,
                Examples,
                Positions,
                ByArmy,
                ByBias,
                Course,
                Differences,
            ],
            _ => &[
                Summary,
                ByLead,
                ByHeads,
                ByHeadCount,
                Lengths,
                Games,
                Convergence,
                Course,
                Differences,
                Batches,
            ],
        }
    }

    fn missing_setting_for(&self, name: TableName) -> Option<Mention> {
        let counts_heads =
            matches!(name, TableName::ByHeads | TableName::ByHeadCount | TableName::ByBias);
        (counts_heads && self.leader != Leader::Heads).then(|| value("leader", Leader::Heads))
    }

    fn listed_columns(&self) -> &'static [Column] {
        &tables::START
    }

    fn has_exact_leader_column(&self) -> bool {
        true
    }

    fn own_section<'a>(&self, name: TableName, figures: Figures<'a>) -> Option<Section<'a>> {
        match name {
            TableName::ByHeads => Some(tables::by_heads(figures)),
            TableName::ByHeadCount => Some(tables::by_head_count(figures)),
            TableName::Examples => Some(tables::examples(*self, figures)),
            TableName::Positions => Some(tables::positions(*self, figures.max_rounds())),
            TableName::ByArmy => Some(by_army::section(*self, figures)),
            TableName::ByBias => Some(by_bias::section(self, figures)),
            _ => None,
        }
    }
}

impl Describe for Rules {
    fn terms(&self) -> &'static Terms {
        &Terms {
            command: "coin",
            title: "Coin War",
            about: "Each player has an army, a row of tossed coins, and both show their front coin. Heads takes both coins and all prisoners. If the coins match, they become prisoners, usually with one more from each army, face down. Whoever is left with an army wins, and if both run out a tie-break decides.",
            commands: &[Command::Play, Command::Enumerate, Command::Sample],
            holding: "coins, counting prisoners",
            max_rounds: Some(DEFAULT_MAX_ROUNDS),
            has_ties: true,
            caveat: None,
        }
    }

    fn lead_noun(&self) -> &'static str {
        match self.leader {
            Leader::Heads => "heads",
            Leader::FirstPass => "first-pass captures",
        }
    }

    fn has_advantage(&self) -> bool {
        self.mechanics().shorter() != self.mechanics().longer() || self.has_known_coins()
    }
}
