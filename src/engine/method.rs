//! The ways in which figures are found.

use crate::base::error::Result;
use crate::base::mention::{Command, value};
use crate::base::message::{Message, require_of};
use crate::engine::stats::games_for_precision;
use serde::{Deserialize, Serialize};

const MOST_GAMES: u64 = 100_000_000_000_000;
pub(crate) const LARGEST_SEED: u64 = 999_999_999_999_999;

/// How the figures are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
#[non_exhaustive]
pub enum Method {
    /// Covers every starting position of Coin War, or of War with a small deck.
    Enumerate,
    /// Plays random games.
    Sample {
        /// The games for each combination of rules, 1 to 10^14.
        games: u64,
        /// Decides every game. At most 15 digits.
        seed: u64,
    },
    /// Works out the odds of Dice Wars without playing.
    Solve,
}

impl Method {
    /// One method of each kind.
    pub(crate) const ALL: [Self; 3] =
        [Self::Enumerate, Self::Sample { games: 1, seed: 0 }, Self::Solve];

    /// The number of games that puts Player 1's win rate within ±`precision` at `confidence`.
    ///
    /// ```
    /// assert_eq!(warodds::Method::games_for_precision(0.001, 0.95)?, 960_365);
    /// # Ok::<(), warodds::Error>(())
    /// ```
    pub fn games_for_precision(precision: f64, confidence: f64) -> Result<u64> {
        Ok(Self::games_within(precision, confidence)?)
    }

    pub(crate) fn games_within(precision: f64, confidence: f64) -> Result<u64, Message> {
        check_confidence(confidence)?;
        let is_share = precision > 0.0 && precision < 1.0;
        let games = games_for_precision(precision, confidence);
        require_of!(
            "precision",
            is_share,
            value("precision", precision),
            ": it must be between 0 and 1, like 0.001 or 0.1%"
        );
        let given = value("precision", format!("{precision:e}"));
        require_of!(
            "precision",
            games <= MOST_GAMES as f64,
            given,
            " needs {games:.1e} games, but the limit is 10^14"
        );
        Ok(games as u64)
    }

    pub(crate) fn check(self) -> Result<(), Message> {
        if let Method::Sample { games, seed } = self {
            require_of!(
                "games",
                (1..=MOST_GAMES).contains(&games),
                value("games", games),
                ": the limit is 1 to 10^14 games"
            );
            require_of!(
                "seed",
                seed <= LARGEST_SEED,
                value("seed", seed),
                ": the limit is 15 digits"
            );
        }
        Ok(())
    }

    pub(crate) fn command(self) -> Command {
        match self {
            Self::Enumerate => Command::Enumerate,
            Self::Sample { .. } => Command::Sample,
            Self::Solve => Command::Solve,
        }
    }

    pub(crate) fn seed(self) -> Option<u64> {
        if let Self::Sample { seed, .. } = self { Some(seed) } else { None }
    }
}

pub(crate) fn check_confidence(confidence: f64) -> Result<(), Message> {
    require_of!(
        "confidence",
        confidence > 0.0 && confidence < 1.0,
        value("confidence", confidence),
        ": it must be between 0 and 1, like 0.95 or 95%"
    );
    Ok(())
}
