//! The claim put to a tally: does the player with more of something almost always win?

use super::{Counts, Course, Estimate, ExampleKind, Interval, Precision, Tally};
use super::{normal_width, ratio, wilson};

/// The mean of fewer games has no interval. Such a sample tends to miss the rare long games, so its
/// interval would be too narrow.
const FEWEST_FOR_A_MEAN: u64 = 1000;

/// What it takes for the claim to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    /// The win rate that "almost always" means.
    pub threshold: f64,
    /// The confidence of intervals, or nothing when the figures are exact.
    pub confidence: Option<f64>,
    /// Half the width of an interval at that confidence, in standard errors.
    width: Option<f64>,
}

impl Claim {
    pub fn new(threshold: f64, confidence: Option<f64>) -> Self {
        Self { threshold, confidence, width: confidence.map(normal_width) }
    }

    pub fn interval(self, successes: u64, trials: u64) -> Option<Interval> {
        wilson(successes, trials, self.width?)
    }

    /// A share of some games, unless there were none.
    pub fn rate(self, part: u64, games: u64) -> Option<Estimate> {
        let precision = self.interval(part, games).map_or(Precision::Exact, Precision::Within);
        Some(Estimate { value: ratio(part, games)?, precision })
    }

    /// The mean length of the games that ended.
    pub fn mean_rounds(self, tally: &Tally) -> Option<Estimate> {
        Some(self.mean(tally.total().mean_rounds()?, tally.sd_rounds()?, tally.total().ended()))
    }

    /// The mean number of overtakes, in so many `games` that ended.
    pub fn mean_overtakes(self, course: &Course, games: u64) -> Option<Estimate> {
        let mean = ratio(course.overtakes, games)?;
        let variance = course.squared_overtakes as f64 / games as f64 - mean * mean;
        Some(self.mean(mean, variance.max(0.0).sqrt(), games))
    }

    /// A mean of so many games, with its normal interval.
    fn mean(self, value: f64, sd: f64, games: u64) -> Estimate {
        let precision = match self.width {
            None => Precision::Exact,
            Some(_) if games < FEWEST_FOR_A_MEAN => Precision::Rough,
            Some(width) => {
                let reach = width * sd / ((games - 1) as f64).sqrt();
                Precision::Within(Interval { low: value - reach, high: value + reach })
            }
        };
        Estimate { value, precision }
    }

    /// An unfinished game may yet go either way, so a verdict must stand whichever way they all go.
    pub fn verdict(self, wins: u64, unfinished: u64, trials: u64) -> Verdict {
        let range = |wins| {
            let exact = ratio(wins, trials).map(|rate| Interval { low: rate, high: rate });
            self.interval(wins, trials).or(exact)
        };
        match range(wins).zip(range(wins + unfinished)) {
            Some((at_worst, _)) if at_worst.low >= self.threshold => Verdict::Holds,
            Some((_, at_best)) if at_best.high < self.threshold => Verdict::Fails,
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
    /// The leader's win rate (if sampled, its whole interval) is below the threshold, and would be
    /// even if the leader won every unfinished game.
    Fails,
    /// The interval includes the threshold, unfinished games could tip it, or no game had a leader.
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
    /// Games in which one player had more of what the claim counts.
    pub with_leader: u64,
    /// The games with a leader that the leader won.
    pub leader_wins: u64,
    /// The games with a leader that the other player won.
    pub leader_losses: u64,
    /// The interval around [`Self::leader_win_rate`], if that is sampled.
    pub leader_win_interval: Option<Interval>,
    /// Whether the leader almost always wins.
    pub verdict: Verdict,
}

impl Summary {
    pub(crate) fn new(tally: &Tally, claim: Claim) -> Self {
        let leader = tally.with_leader();
        Self {
            counts: tally.total(),
            sd_rounds: tally.sd_rounds(),
            longest_game: tally.record_size(ExampleKind::Longest),
            with_leader: leader.games(),
            leader_wins: leader.p1_wins,
            leader_losses: leader.p2_wins,
            leader_win_interval: claim.interval(leader.p1_wins, leader.games()),
            verdict: claim.verdict(leader.p1_wins, leader.unfinished, leader.games()),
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
        assert_eq!(exact.verdict(95, 0, 100), Verdict::Holds);
        assert_eq!(exact.verdict(94, 0, 100), Verdict::Fails);
        assert_eq!(exact.verdict(0, 0, 0), Verdict::Undecided);
        assert_eq!(sampled.verdict(96, 0, 100), Verdict::Undecided);
        assert_eq!(sampled.verdict(94, 0, 100), Verdict::Undecided);
        assert_eq!(sampled.verdict(9600, 0, 10_000), Verdict::Holds);
        assert_eq!(sampled.verdict(9400, 0, 10_000), Verdict::Fails);
    }
}
