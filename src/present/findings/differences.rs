//! What each later combination of rules changes, against the first.

use super::cases::{Case, Cases};
use super::measure::Measure;
use super::tendency::Gap;
use crate::engine::stats::{Conclusion, Estimate, SignificanceTest};
use crate::games::Ruleset;
use crate::games::tables::differences::{Compared, play_alike};
use crate::table::Figures;

pub(crate) struct Differences {
    /// First the measures that are shown to change, and among them first the one that the rules ask about.
    pub measures: Vec<Changes>,
    /// The comparisons that share the chance of an error.
    pub comparisons: usize,
    /// Whether only the lead is counted otherwise, so that only the leader's win rate can change.
    pub are_same_games: bool,
}

/// One measure in each later case.
pub(crate) struct Changes {
    pub measure: Measure,
    pub rows: Vec<Change>,
    pub overall: Overall,
}

/// One later case against the first, as the table has it.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    /// The difference, unless the games that were cut short could turn it round.
    pub difference: Option<Estimate>,
    /// The conclusion that it allows on its own.
    pub alone: Conclusion,
}

/// What a measure shows, with the chance of an error shared among all the comparisons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Overall {
    /// This is the largest change that is shown.
    Shown(Gap),
    Equal,
    NotShown,
}

impl Differences {
    pub(super) fn new(cases: &Cases<'_>) -> Self {
        let are_same_games = pairs(cases).all(play_alike);
        let mut all = vec![Compared::LeaderWinRate];
        if !are_same_games {
            all.extend([Compared::MeanRounds, Compared::P1WinRate, Compared::TieRate]);
            all.retain(|&compared| cases.iter().any(|case| is_of_interest(compared, case)));
        }
        let comparisons = all.len() * (cases.len() - 1);
        let test = SignificanceTest::bonferroni(cases.confidence(), comparisons);
        let mut measures =
            Vec::from_iter(all.into_iter().map(|compared| Changes::new(cases, compared, test)));
        let asked = Measure::answering(cases.asked());
        measures.sort_by_cached_key(|changes| (changes.gap().is_none(), changes.measure != asked));
        Self { measures, comparisons, are_same_games }
    }

    /// Whether the rules make any difference.
    pub fn overall(&self) -> Overall {
        let mut unequal = self.measures.iter().map(|changes| changes.overall);
        unequal.find(|&overall| overall != Overall::Equal).unwrap_or(Overall::Equal)
    }

    /// The measures of which nothing is shown, or else those that are known to be equal.
    pub fn measures_with(&self, overall: Overall) -> impl Iterator<Item = &Changes> {
        self.measures.iter().filter(move |changes| changes.overall == overall)
    }

    /// The number of rows that pass on their own, in measures of which nothing is shown.
    pub fn passing_only_alone(&self) -> usize {
        let rows = self.measures_with(Overall::NotShown).flat_map(|changes| &changes.rows);
        rows.filter(|change| change.alone.is_shown()).count()
    }
}

impl Changes {
    fn new(cases: &Cases<'_>, compared: Compared, shared: SignificanceTest) -> Self {
        let conclusions =
            |test| Vec::from_iter(pairs(cases).map(|both| compared.conclude(both, test)));
        let alone = conclusions(SignificanceTest::new(cases.confidence()));
        let rows = pairs(cases).zip(alone).map(|(both, alone)| {
            let has_cut_games =
                both.iter().any(|(_, figures)| figures.tally.total().unfinished > 0);
            let is_open = has_cut_games && alone == Conclusion::NotShown;
            Change { difference: compared.difference(both).filter(|_| !is_open), alone }
        });
        let rows = Vec::from_iter(rows);

        let together = conclusions(shared);
        let gaps = (1..).zip(&rows).zip(&together).filter_map(|((later, row), &conclusion)| {
            Some((Gap::of(0, later, conclusion)?, row.difference?.value.abs()))
        });
        let overall = match gaps.max_by(|(_, one), (_, other)| one.total_cmp(other)) {
            Some((gap, _)) => Overall::Shown(gap),
            None if together.iter().all(|&each| each == Conclusion::Equal) => Overall::Equal,
            None => Overall::NotShown,
        };
        Self { measure: compared.into(), rows, overall }
    }

    pub fn gap(&self) -> Option<Gap> {
        if let Overall::Shown(gap) = self.overall { Some(gap) } else { None }
    }
}

/// The first case beside each later one.
fn pairs<'a>(cases: &Cases<'a>) -> impl Iterator<Item = [(&'a dyn Ruleset, Figures<'a>); 2]> {
    let both = |later: &Case<'a>| [&cases[0], later].map(|case| (case.rules.game(), case.figures));
    cases[1..].iter().map(both)
}

/// A measure is left out if no case has it, and ties if there are none.
fn is_of_interest(compared: Compared, case: &Case<'_>) -> bool {
    let estimate = compared.estimate(case.figures);
    estimate.is_some_and(|estimate| compared != Compared::TieRate || estimate.value > 0.0)
}
