//! What one figure shows across several settings, each of which is known by its place in a list.

use crate::engine::stats::{Conclusion, Evidence, SignificanceTest, Verdict};

/// Two settings whose figures are shown to differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Gap {
    pub higher: usize,
    pub lower: usize,
}

impl Gap {
    /// The gap that a comparison of `later` with `baseline` shows, if it shows one.
    pub(super) fn of(baseline: usize, later: usize, conclusion: Conclusion) -> Option<Self> {
        match conclusion {
            Conclusion::Higher => Some(Self { higher: later, lower: baseline }),
            Conclusion::Lower => Some(Self { higher: baseline, lower: later }),
            Conclusion::Equal | Conclusion::NotShown => None,
        }
    }
}

/// The most that can be said of a figure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tendency {
    /// The figure is known to be the same with every setting.
    Equal,
    /// It is known to be level up to the setting at `start`, and shown to go one way at every later step.
    Trend {
        start: usize,
        is_rising: bool,
    },
    /// It is shown to be higher at `top` than at all other settings, and known to be equal among those.
    Highest {
        top: Vec<usize>,
        gap: Gap,
    },
    Gap(Gap),
    NotShown,
}

impl Tendency {
    /// The judge for a tendency, which is picked from all the pairs of so many settings.
    pub(super) fn test(confidence: Option<f64>, settings: usize) -> SignificanceTest {
        SignificanceTest::bonferroni(confidence, settings * (settings - 1) / 2)
    }

    /// The pairs of places, among so many, that it says differ.
    pub fn gaps(&self, count: usize) -> Vec<[usize; 2]> {
        match self {
            &Self::Trend { start, .. } => (start + 1..count).map(|next| [next - 1, next]).collect(),
            Self::Highest { top, .. } => {
                let others = (0..count).filter(|place| top.binary_search(place).is_err());
                others.map(|other| [top[0], other]).collect()
            }
            Self::Gap(gap) => vec![[gap.higher, gap.lower]],
            Self::Equal | Self::NotShown => Vec::new(),
        }
    }

    /// Finds the tendency of two or more `figures`. `compare` says how a second place stands to a first.
    /// Only settings that are in the order of one number, and so make a line, can have a trend.
    pub(super) fn find(
        figures: &[Option<f64>],
        is_line: bool,
        compare: &dyn Fn(usize, usize) -> Conclusion,
    ) -> Self {
        let steps = Vec::from_iter((1..figures.len()).map(|place| compare(place - 1, place)));
        let start = steps.iter().take_while(|&&step| step == Conclusion::Equal).count();
        let Some((&first_step, later_steps)) = steps[start..].split_first() else {
            return Self::Equal;
        };
        let is_steady = first_step.is_shown() && later_steps.iter().all(|&step| step == first_step);
        if is_line && is_steady && !later_steps.is_empty() {
            return Self::Trend { start, is_rising: first_step == Conclusion::Higher };
        }

        let mut rising = Vec::from_iter(
            (0..).zip(figures).filter_map(|(place, figure)| Some((place, (*figure)?))),
        );
        rising.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let rising = Vec::from_iter(rising.into_iter().map(|(place, _)| place));
        let [lowest, .., highest] = rising[..] else { return Self::NotShown };
        let below_highest = rising.iter().map(|&place| [place, highest]);
        let above_lowest = rising.iter().rev().map(|&place| [lowest, place]);
        let mut pairs = below_highest.chain(above_lowest).filter(|[one, other]| one != other);
        let Some(gap) = pairs.find_map(|[one, other]| Gap::of(one, other, compare(one, other)))
        else {
            return Self::NotShown;
        };

        let mut top = Vec::new();
        for place in 0..figures.len() {
            match if place == highest { Conclusion::Equal } else { compare(place, highest) } {
                Conclusion::Equal => top.push(place),
                Conclusion::Higher => {}
                Conclusion::Lower | Conclusion::NotShown => return Self::Gap(gap),
            }
        }
        if figures.len() == 2 { Self::Gap(gap) } else { Self::Highest { top, gap } }
    }
}

/// With which of several settings the leader almost always wins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdicts {
    /// Every setting has this verdict. That takes no wider margin, since each must pass its own.
    All(Verdict),
    /// The claim holds at these places and fails at all others, with the chance of an error shared.
    OnlyAt(Vec<usize>),
    /// How many settings have each verdict, when each is judged on its own.
    Mixed { holding: usize, failing: usize, undecided: usize },
}

impl Verdicts {
    pub(super) fn find(rates: &[Evidence], confidence: Option<f64>, threshold: f64) -> Self {
        let tested_by = |test: SignificanceTest| {
            Vec::from_iter(rates.iter().map(|&rate| test.verdict(rate, threshold)))
        };
        let alone = tested_by(SignificanceTest::new(confidence));
        if alone.iter().all(|&verdict| verdict == alone[0]) {
            return Self::All(alone[0]);
        }
        let together = tested_by(SignificanceTest::bonferroni(confidence, rates.len()));
        if !together.contains(&Verdict::Undecided) {
            let places = 0..rates.len();
            return Self::OnlyAt(
                places.filter(|&place| together[place] == Verdict::Holds).collect(),
            );
        }
        let [holding, failing, undecided] = [Verdict::Holds, Verdict::Fails, Verdict::Undecided]
            .map(|verdict| alone.iter().filter(|&&other| other == verdict).count());
        Self::Mixed { holding, failing, undecided }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tendency of figures that are each known to lie from a least to a most.
    fn tendency_of(ranges: &[[u8; 2]], is_line: bool) -> Tendency {
        let evidence = |place: usize| {
            let [least, most] = ranges[place].map(f64::from);
            Evidence::Exact { least, most }
        };
        let figures = Vec::from_iter(ranges.iter().map(|&[least, _]| Some(least.into())));
        Tendency::find(&figures, is_line, &|one, other| {
            SignificanceTest::new(None).compare(evidence(one), evidence(other))
        })
    }

    #[test]
    fn a_trend_needs_every_step_and_a_highest_every_other_setting() {
        let exact = |figures: &[u8], is_line| {
            tendency_of(&Vec::from_iter(figures.iter().map(|&figure| [figure; 2])), is_line)
        };
        let highest = |top: &[usize], higher, lower| Tendency::Highest {
            top: top.into(),
            gap: Gap { higher, lower },
        };
        assert_eq!(exact(&[4, 4, 4], true), Tendency::Equal);
        assert_eq!(exact(&[1, 2, 3], true), Tendency::Trend { start: 0, is_rising: true });
        assert_eq!(exact(&[5, 5, 3, 2], true), Tendency::Trend { start: 1, is_rising: false });
        assert_eq!(exact(&[1, 2, 3], false), highest(&[2], 2, 0));
        assert_eq!(exact(&[2, 1, 3, 3], true), highest(&[2, 3], 3, 1));
        assert_eq!(exact(&[2, 1], true), Tendency::Gap(Gap { higher: 0, lower: 1 }));

        let gap = Tendency::Gap(Gap { higher: 2, lower: 0 });
        assert_eq!(tendency_of(&[[1, 1], [2, 5], [4, 4]], true), gap);
        assert_eq!(tendency_of(&[[1, 9], [2, 5], [4, 4]], true), Tendency::NotShown);
    }

    #[test]
    fn settings_are_singled_out_only_if_they_pass_with_the_chance_of_error_shared() {
        let verdicts = |wins: &[u64]| {
            let rate =
                |&wins: &u64| Evidence::SampledRate { least: wins, most: wins, games: 10_000 };
            Verdicts::find(&Vec::from_iter(wins.iter().map(rate)), Some(0.95), 0.5)
        };
        assert_eq!(verdicts(&[5100, 5100, 5100]), Verdicts::All(Verdict::Holds));
        assert_eq!(verdicts(&[4000, 5200, 4000]), Verdicts::OnlyAt(vec![1]));
        let mixed = Verdicts::Mixed { holding: 1, failing: 2, undecided: 0 };
        assert_eq!(verdicts(&[4000, 5100, 4000]), mixed);
    }
}
