//! How a game comes out.

use std::cmp::Ordering;

/// How a game came out. It displays as `1`, `2`, `0`, `endless` or `unfinished`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Outcome {
    /// Player 1 won.
    #[strum(to_string = "1")]
    Player1,
    /// Player 2 won.
    #[strum(to_string = "2")]
    Player2,
    /// The game ended level.
    #[strum(to_string = "0")]
    Tie,
    /// The board repeats, so the game never ends.
    #[strum(to_string = "endless")]
    Endless,
    /// The game was still going at the round limit, and is not proved endless.
    #[strum(to_string = "unfinished")]
    Unfinished,
}

impl Outcome {
    /// The outcomes of games that end, in the order in which kernels number them.
    pub(crate) const ENDED: [Self; 3] = [Self::Player1, Self::Player2, Self::Tie];

    /// A win for the player with more, or a tie.
    pub(crate) fn win_for_more<T: Ord>([first, second]: [T; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Player1,
            Ordering::Less => Self::Player2,
            Ordering::Equal => Self::Tie,
        }
    }

    /// The name in a table's `outcome` column.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Player1 => "p1",
            Self::Player2 => "p2",
            Self::Tie => "tie",
            Self::Endless => "endless",
            Self::Unfinished => "unfinished",
        }
    }
}

/// The outcome of one game, and how long it took to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    outcome: Outcome,
    rounds_played: u64,
    period: Option<u64>,
}

impl Ending {
    pub(crate) fn new(rounds_played: u64, outcome: Outcome) -> Self {
        Self { outcome, rounds_played, period: None }
    }

    pub(crate) fn endless(rounds_played: u64, period: u64) -> Self {
        Self { outcome: Outcome::Endless, rounds_played, period: Some(period) }
    }

    /// Who won, if anyone.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The length of a game that ended.
    pub fn rounds(&self) -> Option<u64> {
        Outcome::ENDED.contains(&self.outcome).then_some(self.rounds_played)
    }

    /// The rounds up to the game's end, the first repeated board or the round limit.
    pub fn rounds_played(&self) -> u64 {
        self.rounds_played
    }

    /// The rounds after which the board of an endless game comes back.
    pub fn period(&self) -> Option<u64> {
        self.period
    }
}
