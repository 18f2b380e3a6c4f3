//! Dice Wars as the rule book has it.

use crate::error::{Result, SettingError, require_of};
use crate::outcome::Outcome;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;

const MOST_POINTS: u32 = 100;
const MOST_SIDES: u32 = 100;

/// The rules of Dice Wars. The default is five points each, six sides, and two for a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// Half of all the points in play, 1 to 100.
    pub points: u32,
    /// Player 1's points at the start. Player 2 has the rest, and each needs at least one.
    pub start: u32,
    /// The sides of a die, 2 to 100.
    pub sides: u32,
    /// The points that a winning double takes, 0 to 200.
    pub double_steals: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(5, 5, 6, 2)
    }
}

impl Rules {
    /// Rules with these settings. Their limits are checked when they are used.
    pub fn new(points: u32, start: u32, sides: u32, double_steals: u32) -> Self {
        Self { points, start, sides, double_steals }
    }

    pub(super) fn check_limits(&self) -> Result<(), SettingError> {
        let Self { points, start, sides, double_steals } = *self;
        require_of!(
            "points",
            (1..=MOST_POINTS).contains(&points),
            "--points {points}: the limit is 1 to {MOST_POINTS} points a side"
        );
        let most = self.all_points() - 1;
        require_of!(
            "start",
            (1..=most).contains(&start),
            "--start {start}: with --points {points}, Player 1 must start with 1 to {most}"
        );
        require_of!(
            "sides",
            sides != 1,
            "--sides 1: every round would be tied, so no game could end"
        );
        require_of!(
            "sides",
            (2..=MOST_SIDES).contains(&sides),
            "--sides {sides}: the limit is 2 to {MOST_SIDES} sides"
        );
        require_of!(
            "double_steals",
            double_steals <= 2 * MOST_POINTS,
            "--double-steals {double_steals}: the limit is {}",
            2 * MOST_POINTS
        );
        Ok(())
    }

    pub(super) fn all_points(&self) -> u32 {
        2 * self.points
    }

    /// What a round gives to Player 1, or takes if negative, before scores are held within bounds.
    pub(super) fn gain(&self, [first, second]: [Roll; 2]) -> i32 {
        let steal = |roll: Roll| if roll.is_double() { self.double_steals as i32 } else { 1 };
        match first.sum().cmp(&second.sum()) {
            Ordering::Greater => steal(first),
            Ordering::Less => -steal(second),
            Ordering::Equal => 0,
        }
    }
}

/// One player's two dice in one round. It displays like `5+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(pub(super) [u32; 2]);

impl Roll {
    pub(super) fn sum(self) -> u32 {
        self.0[0] + self.0[1]
    }

    pub(super) fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}+{}", self.0[0], self.0[1])
    }
}

/// One game of Dice Wars.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    p1_score: u32,
}

impl Game {
    /// A game before its first round.
    pub fn new(rules: Rules) -> Result<Self> {
        rules.check_limits()?;
        Ok(Self::start(rules))
    }

    pub(super) fn start(rules: Rules) -> Self {
        Self { rules, p1_score: rules.start }
    }

    /// Scores Player 1's and Player 2's rolls, unless the game is over.
    pub fn play_round(&mut self, rolls: [Roll; 2]) {
        if self.outcome().is_none() {
            self.p1_score = self
                .p1_score
                .saturating_add_signed(self.rules.gain(rolls))
                .min(self.rules.all_points());
        }
    }

    /// The points of Player 1 and Player 2.
    pub fn scores(&self) -> (u32, u32) {
        (self.p1_score, self.rules.all_points() - self.p1_score)
    }

    /// The winner, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.scores() {
            (_, 0) => Some(Outcome::Player1),
            (0, _) => Some(Outcome::Player2),
            _ => None,
        }
    }
}
