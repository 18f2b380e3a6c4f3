//! One command with its settings, however they were given, and the run or the game that it asks for.

mod fields;
pub(crate) mod numbers;

pub use fields::Field;

use crate::base::error::{Error, Result, SettingError};
use crate::base::message::{Message, require_of};
use crate::engine::{Method, Shard};
use crate::games::rule::Sweep;
use crate::games::{Rules, Start, Story, TableName};
use crate::run::experiment::USUAL_LEVEL;
use crate::run::{Experiment, Run};

/// Nothing is checked against anything else until it is asked.
#[derive(Clone)]
pub struct Question {
    usual: Rules,
    /// Only its kind counts. Nothing for `play`.
    pub(crate) method: Option<Method>,
    pub(crate) sweep: Sweep,
    pub(crate) max_rounds: Option<u64>,
    pub(crate) games: u64,
    pub(crate) precision: Option<f64>,
    pub(crate) seed: Option<u64>,
    pub(crate) threshold: f64,
    pub(crate) confidence: f64,
    pub(crate) shard: Option<Shard>,
    pub(crate) table: TableName,
}

impl Question {
    /// With every setting at its default. Nothing if the game has no such command.
    pub fn new(game: &str, command: &str) -> Option<Self> {
        let usual = Rules::of_game(game)?;
        let terms = usual.game().terms();
        let method = Method::ALL.into_iter().find(|method| method.command().to_string() == command);
        terms.commands.contains(&command.parse().ok()?).then(|| Self {
            usual,
            method,
            sweep: Sweep::default(),
            max_rounds: terms.max_rounds,
            games: 1_000_000,
            precision: None,
            seed: None,
            threshold: USUAL_LEVEL,
            confidence: USUAL_LEVEL,
            shard: None,
            table: TableName::Summary,
        })
    }

    /// The first combination, which for `play` is the only one.
    pub(crate) fn first_rules(&self) -> Rules {
        self.usual.combination(&self.sweep, 0)
    }

    /// A line for the user, if the way in which a setting was read may surprise.
    pub fn notice(&self) -> Option<Message> {
        self.first_rules().game().notice(&self.sweep)
    }

    /// A run with nothing played. A sample that was given no seed takes `fresh_seed`.
    pub fn run(&self, fresh_seed: u64) -> Result<Run, SettingError> {
        let blame =
            |setting| move |error: Error| SettingError { setting, message: error.to_string() };
        let Self { max_rounds, threshold, confidence, .. } = *self;
        let mut method = self.method.expect("play is told, not run");
        if let Method::Sample { games, seed } = &mut method {
            require_of!(
                "seed",
                self.shard.is_none() || self.seed.is_some(),
                "a sharded sample needs --seed, the same for every shard"
            );
            let precise =
                self.precision.map(|precision| Method::games_for_precision(precision, confidence));
            *games = precise.transpose().map_err(blame("precision"))?.unwrap_or(self.games);
            *seed = self.seed.unwrap_or(fresh_seed);
        }
        let experiment = Experiment {
            rules: self.usual.swept(&self.sweep)?,
            method,
            max_rounds,
            threshold,
            confidence,
        };
        experiment.check()?;
        experiment.check_table(self.table)?;
        let mut run =
            Run::new(experiment, self.shard.unwrap_or(Shard::WHOLE)).map_err(blame("rules"))?;
        run.request(self.table);
        Ok(run)
    }

    /// One game. Whatever is left to chance takes `fresh_seed`, if it was given no seed.
    pub(crate) fn story(&self, start: &Start, fresh_seed: u64) -> Result<Story> {
        let given = start.given.as_ref().map(|given| given.each_ref().map(String::as_str));
        let (seed, max_rounds) =
            (self.seed.unwrap_or(fresh_seed), self.max_rounds.unwrap_or(u64::MAX));
        let mut story = self.first_rules().game().story(given, seed, max_rounds)?;
        story.notices.splice(..0, self.notice().into_iter().chain(start.notice.clone()));
        Ok(story)
    }
}
