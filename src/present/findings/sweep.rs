//! How one figure goes across several combinations of rules.

use super::cases::{Case, Cases};
use super::measure::Measure;
use super::tendency::{Tendency, Verdicts};
use crate::engine::stats::SignificanceTest;
use std::collections::HashMap;

/// A sweep of two lines is answered line by line, if each has at least so many cases.
const FEWEST_IN_LINE: usize = 5;

pub(crate) struct Sweep<'a> {
    pub measure: Measure,
    /// All the cases, or else the first of two lines.
    pub main: SweepPart<'a>,
    pub second_line: Option<SweepPart<'a>>,
    /// Where among all the cases the claim holds, if that is the question.
    pub verdicts: Option<Verdicts>,
}

/// Two or more cases, and what they show. The conclusions go by the places of the cases here.
pub(crate) struct SweepPart<'a> {
    pub cases: Cases<'a>,
    pub tendency: Tendency,
}

impl<'a> Sweep<'a> {
    pub(super) fn new(cases: &Cases<'a>, measure: Measure) -> Self {
        let test = Tendency::test(cases.confidence(), cases.len());
        let part = |cases| SweepPart::new(cases, measure, test);
        let lines = cases.axis().map(|axis| cases.lines(axis)).unwrap_or_default();
        let are_long = lines.iter().all(|line| line.len() >= FEWEST_IN_LINE);
        let (main, second_line) = match <[Cases<'a>; 2]>::try_from(lines) {
            Ok([first, second]) if are_long => (first, Some(second)),
            Err(mut lines) if lines.len() == 1 => (lines.remove(0), None),
            _ => (cases.clone(), None),
        };
        let verdicts = (measure == Measure::Leader).then(|| verdicts_of(cases));
        Self { measure, main: part(main), second_line: second_line.map(part), verdicts }
    }

    pub fn parts(&self) -> impl Iterator<Item = &SweepPart<'a>> {
        [&self.main].into_iter().chain(&self.second_line)
    }

    /// The pairs that are said to differ, by their places among all the cases.
    pub fn gaps(&self, all: &Cases<'_>) -> Vec<[usize; 2]> {
        let key = |case: &Case<'_>| case.rules.to_string();
        let places: HashMap<_, _> = all.iter().map(key).zip(0..).collect();
        let of_part = |SweepPart { cases, tendency }: &SweepPart<'_>| {
            let among_all = |pair: [usize; 2]| pair.map(|place| places[&key(&cases[place])]);
            Vec::from_iter(tendency.gaps(cases.len()).into_iter().map(among_all))
        };
        self.parts().flat_map(of_part).collect()
    }
}

impl<'a> SweepPart<'a> {
    fn new(cases: Cases<'a>, measure: Measure, test: SignificanceTest) -> Self {
        let figures = Vec::from_iter(cases.iter().map(|case| Some(measure.estimate(case)?.value)));
        let compare =
            |one: usize, other: usize| measure.conclude([&cases[one], &cases[other]], test);
        let tendency = Tendency::find(&figures, cases.only_number().is_some(), &compare);
        Self { cases, tendency }
    }
}

fn verdicts_of(cases: &Cases<'_>) -> Verdicts {
    let rates = Vec::from_iter(cases.iter().map(|case| Measure::Leader.evidence(case)));
    Verdicts::find(&rates, cases.confidence(), cases.threshold())
}
