//! The claim put to a tally: does the player with more of something almost always win?

use super::conclusion::{Evidence, FEWEST_FOR_AN_INTERVAL, NO_CEILING, SignificanceTest, Verdict};
use super::{Counts, Course, Estimate, ExampleKind, Interval, Precision, Solved, Tally};
use super::{ratio, wilson};

/// What it takes for the claim to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Claim {
    /// The win rate that "almost always" means.
    pub threshold: f64,
    /// The confidence of intervals, or nothing when the figures are exact.
    pub confidence: Option<f64>,
    /// Tests one thing on its own, at that confidence.
    pub test: SignificanceTest,
}

impl Claim {
    pub fn new(threshold: f64, confidence: Option<f64>) -> Self {
        Self { threshold, confidence, test: SignificanceTest::new(confidence) }
    }

    /// Half the width of an interval, in standard errors.
    fn width(self) -> Option<f64> {
        self.confidence.map(|_| self.test.z)
    }

    pub fn interval(self, successes: u64, trials: u64) -> Option<Interval> {
        wilson(successes, trials, self.width()?)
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
        let precision = match self.width() {
            None => Precision::Exact,
            Some(_) if games < FEWEST_FOR_AN_INTERVAL => Precision::Rough,
            Some(width) => {
                let reach = width * sd / ((games - 1) as f64).sqrt();
                Precision::Within(Interval { low: value - reach, high: value + reach })
            }
        };
        Estimate { value, precision }
    }

    /// What some games show of a rate. Each that was `cut_short` may yet count for it, or not.
    pub fn rate_evidence(self, part: u64, cut_short: u64, games: u64) -> Evidence {
        let most = part + cut_short;
        match ratio(part, games).zip(ratio(most, games)) {
            None => Evidence::Lacking,
            Some(_) if self.confidence.is_some() => {
                Evidence::SampledRate { least: part, most, games }
            }
            Some((least, most)) => Evidence::Exact { least, most },
        }
    }

    /// What some games show of the mean length. One that was cut short can only add to it.
    pub fn length_evidence(self, tally: &Tally) -> Evidence {
        let total = tally.total();
        let is_floor = total.unfinished > 0;
        let games = total.ended();
        match total.mean_rounds().zip(tally.sd_rounds()) {
            None => Evidence::Lacking,
            Some((mean, sd)) if self.confidence.is_some() => {
                let standard_error = sd / ((games - 1) as f64).sqrt();
                Evidence::SampledMean { mean, standard_error, games, is_floor }
            }
            Some((mean, _)) => {
                Evidence::Exact { least: mean, most: if is_floor { NO_CEILING } else { mean } }
            }
        }
    }

    /// An unfinished game may yet go either way, so a verdict must stand whichever way they all go.
    pub fn verdict(self, wins: u64, unfinished: u64, trials: u64) -> Verdict {
        self.test.verdict(self.rate_evidence(wins, unfinished, trials), self.threshold)
    }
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
    /// The leader's win rate, if it was solved and no games were counted.
    solved_rate: Option<f64>,
}

impl Summary {
    pub(crate) fn new(tally: &Tally, solved: Option<&Solved>, claim: Claim) -> Self {
        let solved_rate = solved.and_then(|solved| solved.leader_win_rate);
        let leader = tally.with_leader();
        Self {
            counts: tally.total(),
            sd_rounds: tally.sd_rounds(),
            longest_game: tally.record_size(ExampleKind::Longest),
            with_leader: leader.games(),
            leader_wins: leader.p1_wins,
            leader_losses: leader.p2_wins,
            leader_win_interval: claim.interval(leader.p1_wins, leader.games()),
            verdict: match solved_rate {
                Some(rate) => claim.test.verdict(Evidence::exactly(rate), claim.threshold),
                None => claim.verdict(leader.p1_wins, leader.unfinished, leader.games()),
            },
            solved_rate,
        }
    }

    /// The share of the games with a leader that the leader won, if there were any.
    pub fn leader_win_rate(&self) -> Option<f64> {
        ratio(self.leader_wins, self.with_leader).or(self.solved_rate)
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
