//! Dice Wars as the rule book has it.

use crate::base::error::Result;
use crate::base::mention::value;
use crate::base::message::{Message, require_of};
use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use crate::engine::stats::course::Ahead;
use crate::games::rule::{Declared, rules};
use std::cmp::Ordering;
use std::fmt;

const MOST_POINTS: u32 = 100;

rules! {
    /// The rules of Dice Wars. The default is five points each, six sides, and two for a double.
    #[derive(Copy)]
    pub struct Rules {
        /// Points that each player has in a level start.
        points: u32 = 5, {
            label: "Points a side",
            hint: "Each player starts with this many.",
            topic: "the number of points",
            is_about_length: true,
            words: "{} point{s} a side",
            label_beside: Some([
                "start",
                "Points a side",
                "the number of points",
                "{} point{s} a side before any head start",
            ]),
            limit: Some((1, MOST_POINTS, "points a side")),
        }
        /// Player 1's points at the start. Player 2 has the rest.
        // One solution serves every start, so they are kept together.
        start: u32 = 5, {
            label: "Player 1's starting points",
            hint: "Fill this in for a head start. Player 2 gets the rest of the points.",
            topic: "Player 1's start",
            words: "a start of {} point{s}",
            in_sweep: ", such as 1-9",
            implied: Some("level"),
            varies_fastest: true,
        }
        /// Sides of a die.
        sides: u32 = 6, {
            label: "Sides to a die",
            hint: "They are numbered from 1.",
            topic: "the number of sides",
            is_about_length: true,
            words: "{}-sided dice",
            limit: Some((2, 100, "sides")),
        }
        /// Points that a winning double takes.
        double_steals: u32 = 2, {
            label: "Points for a double",
            hint: "A player who wins a round with a double takes this many.",
            topic: "the prize for a double",
            words: "{} point{s} for a winning double",
            limit: Some((0, 2 * MOST_POINTS, "")),
        }
    }
}

impl Rules {
    /// Rules with these settings. Their limits are checked when they are used.
    pub fn new(points: u32, start: u32, sides: u32, double_steals: u32) -> Self {
        Self { points, start, sides, double_steals }
    }

    pub(super) fn check_limits(&self) -> Result<(), Message> {
        let Self { points, start, sides, .. } = *self;
        require_of!(
            "sides",
            sides != 1,
            value("sides", 1),
            ": every round would be tied, so no game could end"
        );
        self.check_each_limit()?;
        let most = self.all_points() - 1;
        require_of!(
            "start",
            (1..=most).contains(&start),
            value("start", start),
            ": with ",
            value("points", points),
            ", Player 1 must start with 1 to {most}"
        );
        Ok(())
    }

    pub(super) fn all_points(&self) -> u32 {
        2 * self.points
    }

    /// What a round gives to Player 1, or takes if negative, before scores are held within bounds.
    pub(super) fn gain(&self, rolls: [Roll; 2]) -> i32 {
        self.gain_between(rolls.map_both(Roll::showing))
    }

    /// Scores a round from no more than the [`Showing`] of each roll, by which the kernels group them.
    ///
    /// The solver also needs both seats to be treated alike, and refuses rules that favour one.
    fn gain_between(&self, [first, second]: [Showing; 2]) -> i32 {
        let steal = |winner: Showing| if winner.is_double { self.double_steals as i32 } else { 1 };
        match first.sum.cmp(&second.sum) {
            Ordering::Greater => steal(first),
            Ordering::Less => -steal(second),
            Ordering::Equal => 0,
        }
    }
}

/// All that the rules can see of a roll. A rule that looks at anything else must add it here.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Showing {
    sum: u32,
    is_double: bool,
}

/// One player's two dice in one round. It displays like `5+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(pub(super) [u32; 2]);

impl Roll {
    /// What each die shows.
    pub fn dice(self) -> [u32; 2] {
        self.0
    }

    /// The sum of both dice.
    pub fn sum(self) -> u32 {
        self.0[0] + self.0[1]
    }

    /// Whether both dice show the same.
    pub fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub(super) fn showing(self) -> Showing {
        Showing { sum: self.sum(), is_double: self.is_double() }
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
            self.move_points(self.rules.gain(rolls));
        }
    }

    /// Plays rounds until they run out or the game ends, and returns those that were played.
    pub(super) fn play_to_end(mut self, rounds: impl Iterator<Item = [Roll; 2]>) -> Vec<[Roll; 2]> {
        let mut played = Vec::new();
        for rolls in rounds {
            if self.outcome().is_some() {
                break;
            }
            self.play_round(rolls);
            played.push(rolls);
        }
        played
    }

    /// Gives Player 1 what a round gains, as far as the points reach. The game must not be over.
    #[inline(always)]
    pub(super) fn move_points(&mut self, gain: i32) {
        let unbounded = self.p1_score as i32 + gain;
        self.p1_score = (unbounded.max(0) as u32).min(self.rules.all_points());
    }

    /// Who has more points.
    #[inline(always)]
    pub(super) fn ahead(&self) -> Ahead {
        self.p1_score.cmp(&self.rules.points)
    }

    /// The points of Player 1 and Player 2.
    pub fn scores(&self) -> (u32, u32) {
        (self.p1_score, self.rules.all_points() - self.p1_score)
    }

    /// The winner, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        // Who wins cannot be predicted, so only the end is a branch.
        let is_over = !(1..self.rules.all_points()).contains(&self.p1_score);
        is_over.then(|| Outcome::ENDED[usize::from(self.p1_score == 0)])
    }
}
