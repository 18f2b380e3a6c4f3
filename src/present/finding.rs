//! What was asked of some combinations of rules, what varied among them, and their figures.

use crate::engine::Method;
use crate::games::{Rules, Terms};
use crate::run::{Run, Variation, follow_games};
use crate::table::Figures;
use std::collections::BTreeSet;

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl<'a> Case<'a> {
    /// The cases of a run. Of an unfinished run it gives only those that have games.
    pub fn all_of(run: &'a Run) -> impl Iterator<Item = Self> {
        let all = run.figures().map(|(rules, figures)| Self { rules, figures });
        let is_complete = run.is_complete();
        all.filter(move |case| is_complete || case.has_games())
    }

    pub fn has_games(&self) -> bool {
        !self.figures.tally.cells.is_empty()
    }

    pub fn is_sampled(&self) -> bool {
        self.figures.claim.confidence.is_some()
    }

    /// Whether the two may stand under one threshold, confidence and round limit.
    pub fn is_like(&self, other: &Self) -> bool {
        let (own, other) = (self.figures, other.figures);
        let confidences = own.claim.confidence.zip(other.claim.confidence);
        (own.claim.threshold, own.max_rounds) == (other.claim.threshold, other.max_rounds)
            && confidences.is_none_or(|(own, other)| own == other)
    }
}

/// The question that some rules put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    /// Does the leader almost always win? It is the question only if there is no other.
    Claim,
    /// How often does Player 1 win, who starts otherwise than Player 2?
    Advantage,
    /// How long does a game last?
    Length,
    /// What decides Coin War, if heads do not?
    Reason,
    /// When is a game decided, and how often is the player ahead overtaken?
    Course,
}

/// A question, and the cases that answer it. They are of one game, and [alike](Case::is_like).
pub(crate) struct Finding<'a> {
    pub asked: Asked,
    /// The cases, of which there is at least one.
    pub cases: Vec<Case<'a>>,
    pub variation: Variation,
    /// The same question put to another game, which the answer ends by quoting.
    pub contrast: Option<Box<Self>>,
}

impl<'a> Finding<'a> {
    /// Makes the finding of some cases, if there are any. Of cases with the same rules it keeps the
    /// first.
    pub fn of(cases: impl IntoIterator<Item = Case<'a>>) -> Option<Self> {
        let mut seen = BTreeSet::new();
        let cases: Vec<_> =
            cases.into_iter().filter(|case| seen.insert(case.rules.to_string())).collect();
        let is_solved = cases.first()?.figures.method == Method::Solve;
        let variation = Variation::of(cases.iter().map(|case| case.rules));
        let is_of_length = cases.len() > 1
            && variation.varied().all(|varied_rule| varied_rule.rule.notes.is_about_length);
        let asked = if cases.iter().any(|case| case.rules.game().has_advantage()) {
            Asked::Advantage
        } else if is_solved || is_of_length {
            Asked::Length
        } else {
            Asked::Claim
        };
        Some(Self { asked, cases, variation, contrast: None })
    }

    pub fn of_run(run: &'a Run) -> Option<Self> {
        Self::of(Case::all_of(run))
    }

    /// Plays the games of a complete run again, unless that has been done.
    pub fn of_course(run: &'a Run) -> Option<Self> {
        follow_games(run);
        Some(Self { asked: Asked::Course, ..Self::of_run(run)? })
    }

    /// Puts the same question to some of the cases.
    pub fn part(&self, cases: impl IntoIterator<Item = Case<'a>>) -> Option<Self> {
        Some(Self { asked: self.asked, ..Self::of(cases)? })
    }

    pub fn terms(&self) -> &'static Terms {
        self.cases[0].rules.game().terms()
    }

    pub fn single(&self) -> Option<&Case<'a>> {
        self.cases.first().filter(|_| self.cases.len() == 1)
    }

    /// What the claim counts: `heads`, or in a sweep `heads or first-pass captures`.
    pub fn lead_noun(&self) -> String {
        let all = self.cases.iter().map(|case| case.rules.game().lead_noun());
        let mut seen = BTreeSet::new();
        all.filter(|&counted| seen.insert(counted)).collect::<Vec<_>>().join(" or ")
    }

    pub fn confidence(&self) -> Option<f64> {
        self.cases.iter().find_map(|case| case.figures.claim.confidence)
    }

    pub fn threshold(&self) -> f64 {
        self.cases[0].figures.claim.threshold
    }

    pub fn seats_differ(&self) -> bool {
        self.cases
            .iter()
            .map(|case| case.rules.game())
            .any(|game| game.has_advantage() || game.favours_a_seat())
    }
}
