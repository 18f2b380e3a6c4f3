//! What the figures of several cases show. Every comparison here is the test of `differences`.

use super::finding::Case;
use super::measure::Measure;
use crate::engine::stats::{Claim, Direction, Estimate};
use crate::table::Figures;

/// The cases that have a figure.
pub fn cases_with_figure<'a>(measure: Measure, cases: &[Case<'a>]) -> Vec<Case<'a>> {
    cases.iter().copied().filter(|case| measure.estimate(case).is_some()).collect()
}

pub fn direction(measure: Measure, from: &Case<'_>, to: &Case<'_>) -> Direction {
    measure.difference(from, to).map_or(Direction::Undecided, Estimate::direction)
}

/// Whether a figure is known to be the same in all the cases.
pub fn is_constant(measure: Measure, cases: &[Case<'_>]) -> bool {
    cases[1..].iter().all(|case| direction(measure, &cases[0], case) == Direction::Equal)
}

/// A figure that goes one way along a line.
#[derive(Debug, PartialEq)]
pub struct Trend {
    /// Which way it goes.
    pub direction: Direction,
    /// The index of the case from which on every step is shown to go that way, if before that the
    /// figure is level.
    pub steady_from: Option<usize>,
}

/// Finds the trend along some cases that all have the figure. There is one if the last differs from the
/// first, and no step is shown to go the other way.
pub fn trend(measure: Measure, line: &[Case<'_>]) -> Option<Trend> {
    let [first, _, .., last] = line else { return None };
    let steps = line.windows(2).map(|pair| direction(measure, &pair[0], &pair[1]));
    trend_of_steps(direction(measure, first, last), &Vec::from_iter(steps))
}

pub fn trend_of_steps(overall: Direction, steps: &[Direction]) -> Option<Trend> {
    let is_against = |&step: &Direction| step.is_change() && step != overall;
    if !overall.is_change() || steps.iter().any(is_against) {
        return None;
    }
    let level = steps.iter().take_while(|&&step| step == Direction::Equal).count();
    let is_steady = steps[level..].iter().all(|&step| step == overall);
    Some(Trend { direction: overall, steady_from: is_steady.then_some(level) })
}

/// The least and the greatest figure among some cases.
pub struct Span<'a> {
    pub lowest: Case<'a>,
    pub highest: Case<'a>,
    /// The cases that are shown to be higher than all others, and equal to each other. It may be empty.
    pub top: Vec<Case<'a>>,
    /// Whether any two cases are shown to differ.
    pub has_gap: bool,
}

/// Finds the span of a figure among the cases that have it, if any does.
pub fn span<'a>(measure: Measure, cases: &[Case<'a>]) -> Option<Span<'a>> {
    let mut cases = cases_with_figure(measure, cases);
    let value = |case: &Case<'_>| measure.estimate(case).map_or(0.0, |estimate| estimate.value);
    cases.sort_by(|one, other| value(one).total_cmp(&value(other)));
    let lowest = *cases.first()?;
    let highest = *cases.last()?;

    // The extremes were picked for being far apart. So each pair gets an equal share of the chance of
    // a false alarm, which is Bonferroni's correction.
    let pairs = (cases.len() * (cases.len() - 1) / 2).max(1) as f64;
    let confidence = cases.iter().find_map(|case| case.figures.claim.confidence);
    let strict = Claim::new(0.0, confidence.map(|confidence| 1.0 - (1.0 - confidence) / pairs));
    let stricter = |case: &Case<'a>| {
        let claim = if case.is_sampled() { strict } else { case.figures.claim };
        Case { figures: Figures { claim, ..case.figures }, ..*case }
    };
    let up_to_highest = |case: &Case<'a>| direction(measure, &stricter(case), &stricter(&highest));
    let others = &cases[..cases.len() - 1];
    let steps = Vec::from_iter(others.iter().map(up_to_highest));
    let equals = others.iter().zip(&steps).filter(|&(_, &step)| step == Direction::Equal);
    let top = equals.map(|(case, _)| *case).chain([highest]);
    let is_clear = !steps.contains(&Direction::Undecided);
    let has_gap = steps.contains(&Direction::Higher)
        || cases
            .iter()
            .any(|case| direction(measure, &stricter(&lowest), &stricter(case)).is_change());
    Some(Span { lowest, highest, top: top.filter(|_| is_clear).collect(), has_gap })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{Equal, Higher, Lower, Undecided};

    #[test]
    fn a_trend_is_steady_only_if_every_step_is_shown() {
        let steady_from = |overall, steps: &[_]| Some(trend_of_steps(overall, steps)?.steady_from);
        assert_eq!(steady_from(Lower, &[Lower, Lower]), Some(Some(0)));
        assert_eq!(steady_from(Lower, &[Equal, Equal, Lower]), Some(Some(2)));
        assert_eq!(steady_from(Lower, &[Lower, Equal]), Some(None));
        assert_eq!(steady_from(Higher, &[Higher, Undecided]), Some(None));
        assert_eq!(steady_from(Higher, &[Higher, Lower, Higher]), None);
        assert_eq!(steady_from(Undecided, &[Undecided, Undecided]), None);
    }
}
