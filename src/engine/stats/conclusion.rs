//! The significance tests that compare two figures, or one with the threshold. See docs/statistics.md.

use super::{Estimate, Interval, Precision, ratio, wilson, z_value};

/// The mean of fewer games has no interval. Such a sample tends to miss the rare long games, so its
/// interval would be too narrow.
pub(super) const FEWEST_FOR_AN_INTERVAL: u64 = 1000;

/// For the same reason, a difference from such a mean needs this many times the usual margin.
const MARGIN_FOR_FEW_GAMES: f64 = 2.0;

/// The mean of fewer games shows nothing, however far it is from another.
const FEWEST_TO_COMPARE: u64 = 10;

/// The most that a mean may be if some games were cut short. Infinity would make a difference no number.
pub(super) const NO_CEILING: f64 = f64::MAX;

/// How one figure stands to another. It displays as the column `verdict` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Conclusion {
    Higher,
    Lower,
    /// The two are known to be the same. Two samples that happen to agree do not show that.
    Equal,
    /// This is no evidence of anything, not even that the two are close.
    #[strum(serialize = "undecided")]
    NotShown,
}

impl Conclusion {
    pub fn is_shown(self) -> bool {
        matches!(self, Self::Higher | Self::Lower)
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

/// What some games show of a figure, however those that were cut short might end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Evidence {
    /// Nothing is known of the figure, as when no game had a leader or none ended.
    Lacking,
    /// The figure lies from `least` to `most`, for certain.
    Exact { least: f64, most: f64 },
    /// The games of a sample that count for a rate are from `least` to `most`.
    SampledRate { least: u64, most: u64, games: u64 },
    /// The mean of a sample's games that ended. It is a floor if others were cut short.
    SampledMean { mean: f64, standard_error: f64, games: u64, is_floor: bool },
}

impl Evidence {
    pub fn exactly(figure: f64) -> Self {
        Self::Exact { least: figure, most: figure }
    }

    /// The games behind a sampled mean. No other figure suffers from having few.
    fn games_of_mean(self) -> u64 {
        if let Self::SampledMean { games, .. } = self { games } else { u64::MAX }
    }

    /// The figure at its least and at its most, each with an interval of `z` standard errors.
    fn extremes(self, z: f64) -> Option<[Estimate; 2]> {
        let within = |value, interval| Estimate { value, precision: Precision::Within(interval) };
        match self {
            Self::Lacking => None,
            Self::Exact { least, most } => Some([least, most].map(Estimate::exact)),
            Self::SampledRate { least, most, games } => {
                let rate = |part| Some(within(ratio(part, games)?, wilson(part, games, z)?));
                Some([rate(least)?, rate(most)?])
            }
            Self::SampledMean { mean, standard_error, is_floor, .. } => {
                let reach = z * standard_error;
                let least = within(mean, Interval { low: mean - reach, high: mean + reach });
                Some([least, if is_floor { Estimate::exact(NO_CEILING) } else { least }])
            }
        }
    }
}

/// Draws conclusions at one confidence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SignificanceTest {
    /// The margin that a sample must clear, in standard errors.
    pub(super) z: f64,
}

impl SignificanceTest {
    /// Tests something that speaks for itself. Without a confidence, all its evidence is exact.
    pub fn new(confidence: Option<f64>) -> Self {
        Self { z: confidence.map_or(0.0, z_value) }
    }

    /// Tests the best of `count` things that were looked at. They share the chance of an error
    /// equally, which is Bonferroni's correction.
    pub fn bonferroni(confidence: Option<f64>, count: usize) -> Self {
        let share = |confidence: f64| 1.0 - (1.0 - confidence) / count.max(1) as f64;
        Self::new(confidence.map(share))
    }

    /// Says how `later` stands to an independent `baseline`.
    pub fn compare(self, baseline: Evidence, later: Evidence) -> Conclusion {
        let z = match baseline.games_of_mean().min(later.games_of_mean()) {
            ..FEWEST_TO_COMPARE => return Conclusion::NotShown,
            FEWEST_TO_COMPARE..FEWEST_FOR_AN_INTERVAL => MARGIN_FOR_FEW_GAMES * self.z,
            FEWEST_FOR_AN_INTERVAL.. => self.z,
        };
        let Some(([baseline_least, baseline_most], [least, most])) =
            baseline.extremes(z).zip(later.extremes(z))
        else {
            return Conclusion::NotShown;
        };
        let [at_least, _] = least.minus(baseline_most).ends();
        let [_, at_most] = most.minus(baseline_least).ends();
        let are_exact = least.is_exact() && baseline_least.is_exact();
        if at_least > 0.0 {
            Conclusion::Higher
        } else if at_most < 0.0 {
            Conclusion::Lower
        } else if are_exact && at_least == at_most {
            Conclusion::Equal
        } else {
            Conclusion::NotShown
        }
    }

    /// Does what [`SignificanceTest::compare`] does, unless the rules alone make the two figures equal.
    pub fn compare_unless_equal(
        self,
        baseline: Evidence,
        later: Evidence,
        must_agree: bool,
    ) -> Conclusion {
        if must_agree && baseline != Evidence::Lacking {
            return Conclusion::Equal;
        }
        self.compare(baseline, later)
    }

    /// Says whether a rate reaches a threshold.
    pub fn verdict(self, rate: Evidence, threshold: f64) -> Verdict {
        match rate.extremes(self.z) {
            Some([least, _]) if least.ends()[0] >= threshold => Verdict::Holds,
            Some([_, most]) if most.ends()[1] < threshold => Verdict::Fails,
            _ => Verdict::Undecided,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Conclusion::{Equal, Higher, Lower, NotShown};
    use super::*;

    fn alone(baseline: Evidence, later: Evidence) -> Conclusion {
        SignificanceTest::new(Some(0.95)).compare(baseline, later)
    }

    /// The difference of two such means has a standard error of 1.
    fn mean(mean: f64, games: u64, is_floor: bool) -> Evidence {
        Evidence::SampledMean { mean, standard_error: 0.5f64.sqrt(), games, is_floor }
    }

    #[test]
    fn the_margin_for_means_goes_by_the_side_with_fewer_games() {
        for (games, gap, conclusion) in [
            (1000, 1.97, Higher),
            (1000, 1.95, NotShown),
            (999, 3.91, NotShown),
            (999, -3.93, Lower),
            (10, 3.93, Higher),
            (9, 1e6, NotShown),
        ] {
            let later = mean(50.0 + gap, games, false);
            assert_eq!(alone(mean(50.0, 5000, false), later), conclusion, "{games}, {gap}");
        }
    }

    #[test]
    fn only_a_mean_with_no_game_cut_short_can_be_the_shorter() {
        assert_eq!(alone(mean(5.0, 5000, false), mean(50.0, 5000, true)), Higher);
        assert_eq!(alone(mean(50.0, 5000, true), mean(5.0, 5000, false)), Lower);
        assert_eq!(alone(mean(5.0, 5000, true), mean(50.0, 5000, false)), NotShown);
        assert_eq!(alone(mean(5.0, 5000, true), mean(50.0, 5000, true)), NotShown);
    }

    #[test]
    fn a_rate_must_differ_whoever_gets_the_games_that_were_cut_short() {
        let rate = |least, most| Evidence::SampledRate { least, most, games: 1000 };
        assert_eq!(alone(rate(500, 500), rate(300, 400)), Lower);
        assert_eq!(alone(rate(500, 500), rate(300, 490)), NotShown);
        assert_eq!(alone(rate(500, 500), rate(500, 500)), NotShown);
        let open = Evidence::Exact { least: 0.3, most: 0.5 };
        assert_eq!(alone(open, open), NotShown);
        assert_eq!(alone(open, Evidence::exactly(0.5)), NotShown);
        assert_eq!(alone(open, Evidence::exactly(0.51)), Higher);
        assert_eq!(alone(Evidence::exactly(0.3), Evidence::exactly(0.3)), Equal);
        assert_eq!(alone(Evidence::Lacking, Evidence::Lacking), NotShown);
    }

    #[test]
    fn the_best_of_ten_needs_the_margin_of_a_tenth_of_the_chance() {
        let of_ten = |gap: f64| {
            SignificanceTest::bonferroni(Some(0.95), 10)
                .compare(mean(9.0, 5000, false), mean(9.0 + gap, 5000, false))
        };
        assert_eq!([2.80, 2.81].map(of_ten), [NotShown, Higher]);
    }
}
