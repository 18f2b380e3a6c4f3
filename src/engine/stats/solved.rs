//! Odds that were worked out rather than sampled.

/// The exact figures of one combination of rules, each as the nearest floating-point number.
#[derive(Clone, Debug)]
pub(crate) struct Solved {
    pub p1_win_rate: f64,
    pub p2_win_rate: f64,
    /// The leader's win rate, unless no game has a leader.
    pub leader_win_rate: Option<f64>,
    /// The mean length and its standard deviation, unless no game ends.
    pub mean_rounds: Option<f64>,
    pub sd_rounds: Option<f64>,
    /// The median and the 90th and 99th percentiles of the length. A sample does not need them.
    pub percentiles: Option<[u64; 3]>,
}

/// The chance that a game ends with one lead of Player 1's, and is won by each player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LeadShare {
    pub lead: i64,
    pub p1_wins: f64,
    pub p2_wins: f64,
}

impl LeadShare {
    pub fn share(&self) -> f64 {
        self.p1_wins + self.p2_wins
    }
}

/// Works out the odds of one combination of rules without playing a game.
pub(crate) trait Solver: Sync {
    /// Combinations of one family share most of their work if one thread solves them in a row.
    fn family(&self) -> String;

    fn solve(&self, with_percentiles: bool) -> Solved;

    fn lead_shares(&self) -> Vec<LeadShare>;

    /// Player 1's chance and the mean length in lowest terms, like `1/2`. They take far longer than the rest.
    fn fractions(&self) -> [String; 2];
}
