//! The claim put to a tally: does the player with more of something almost always win?

use super::{Counts, ExampleKind, Interval, Tally, normal_width, ratio, wilson};

/// What it takes for the claim to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    /// The win rate that "almost always" means.
    pub threshold: f64,
    /// The confidence of intervals, or nothing when the figures are exact.
    pub confidence: Option<f64>,
    /// The same, in standard errors.
    width: Option<f64>,
}

impl Claim {
    pub fn new(threshold: f64, confidence: Option<f64>) -> Self {
        Self { threshold, confidence, width: confidence.map(normal_width) }
    }

    pub fn interval(self, successes: u64, trials: u64) -> Option<Interval> {
        wilson(successes, trials, self.width?)
    }

    pub fn verdict(self, successes: u64, trials: u64) -> Verdict {
        let exact = ratio(successes, trials).map(|rate| Interval { low: rate, high: rate });
        match self.interval(successes, trials).or(exact) {
            Some(rate) if rate.low >= self.threshold => Verdict::Holds,
            Some(rate) if rate.high < self.threshold => Verdict::Fails,
            _ => Verdict::Undecided,
        }
    }
}

/// Whether the leader almost always wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// The leader's win rate (if sampled, its whole interval) is at or above the threshold.
    Holds,
    /// The leader's win rate (if sampled, its whole interval) is below the threshold.
    Fails,
    /// The interval includes the threshold, or no game had a leader.
    Undecided,
}

/// The headline figures for one combination of rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How the games came out.
    pub counts: Counts,
    /// The standard deviation of the lengths of the games that ended.
    pub sd_rounds: Option<f64>,
    /// The most rounds in a game that ended.
    pub longest_game: Option<u64>,
    /// Games in which one player had more heads, doubles or aces than the other.
    pub with_leader: u64,
    /// Those of them that the leader won.
    pub leader_wins: u64,
    /// Those of them that the other player won.
    pub leader_losses: u64,
    /// The interval around [`Self::leader_win_rate`], if that is sampled.
    pub leader_win_interval: Option<Interval>,
    /// Whether the leader almost always wins.
    pub verdict: Verdict,
}

impl Summary {
    pub(crate) fn new(tally: &Tally, claim: Claim) -> Self {
        let mut leader = Counts::default();
        tally.for_leader().values().for_each(|counts| leader.add(counts, 1));
        Self {
            counts: tally.total(),
            sd_rounds: tally.sd_rounds(),
            longest_game: tally.record_size(ExampleKind::Longest),
            with_leader: leader.games(),
            leader_wins: leader.p1_wins,
            leader_losses: leader.p2_wins,
            leader_win_interval: claim.interval(leader.p1_wins, leader.games()),
            verdict: claim.verdict(leader.p1_wins, leader.games()),
        }
    }

    /// The share of the games with a leader that the leader won, if there were any.
    pub fn leader_win_rate(&self) -> Option<f64> {
        ratio(self.leader_wins, self.with_leader)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_decides_only_when_its_whole_interval_is_on_one_side() {
        let exact = Claim::new(0.95, None);
        let sampled = Claim::new(0.95, Some(0.95));
        assert_eq!(exact.verdict(95, 100), Verdict::Holds);
        assert_eq!(exact.verdict(94, 100), Verdict::Fails);
        assert_eq!(exact.verdict(0, 0), Verdict::Undecided);
        assert_eq!(sampled.verdict(96, 100), Verdict::Undecided);
        assert_eq!(sampled.verdict(94, 100), Verdict::Undecided);
        assert_eq!(sampled.verdict(9600, 10_000), Verdict::Holds);
        assert_eq!(sampled.verdict(9400, 10_000), Verdict::Fails);
    }
}
