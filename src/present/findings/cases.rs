//! Some combinations of rules with their figures, and what varies among them.

use crate::base::distinct::distinct_by;
use crate::engine::stats::{Counts, Holding, Tally};
use crate::games::rule::{Syntax, words};
use crate::games::{Rules, Terms};
use crate::run::solve::solve_all;
use crate::run::{RuleSettings, Run, Variation};
use crate::table::{Figures, Value};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Deref;

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(crate) struct Case<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl<'a> Case<'a> {
    /// The cases of a run. Of an unfinished run it gives only those that have games.
    pub fn all_of(run: &'a Run) -> impl Iterator<Item = Self> {
        solve_all(run);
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

    pub fn counts(&self) -> Counts {
        self.figures.tally.total()
    }

    pub fn has_cut_games(&self) -> bool {
        self.counts().unfinished > 0
    }

    /// Whether the leader is not simply one of the players, or nobody.
    pub fn has_either_lead(&self) -> bool {
        let leads = Vec::from_iter(self.figures.tally.by_lead().into_keys().map(i64::signum));
        leads.first() != leads.last() || !self.has_games()
    }

    /// The games by their lead. A solved game has none, so its chances stand in as counts of 10^15 games.
    pub fn leads(&self) -> Cow<'a, Tally> {
        let Some(solver) = self.rules.game().solver().filter(|_| !self.has_games()) else {
            return Cow::Borrowed(self.figures.tally);
        };
        let cells = solver.lead_shares().into_iter().map(|each| {
            let [p1_wins, p2_wins] =
                [each.p1_wins, each.p2_wins].map(|chance| (chance * 1e15).round() as u64);
            (Holding::from_lead(each.lead as i32), Counts { p1_wins, p2_wins, ..Counts::default() })
        });
        Cow::Owned(Tally { cells: cells.collect(), ..Tally::default() })
    }

    pub fn setting_of(&self, varied: &RuleSettings) -> Value {
        self.rules.game().settings().cell(varied.rule.name).clone()
    }
}

/// The question that some rules put, if no table asks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Asked {
    /// Does the leader almost always win? It is the question only if there is no other.
    Claim,
    /// How often does Player 1 win, who starts otherwise than Player 2?
    Advantage,
    /// How long does a game last?
    Length,
}

/// At least one case. They are of one game, with one threshold, confidence and round limit.
#[derive(Clone)]
pub(crate) struct Cases<'a> {
    list: Vec<Case<'a>>,
    pub variation: Variation,
    /// Whether they are a pair that a sentence has just named, so that a word recalls each.
    pub are_named: bool,
}

impl<'a> Deref for Cases<'a> {
    type Target = [Case<'a>];

    fn deref(&self) -> &Self::Target {
        &self.list
    }
}

impl<'a> Cases<'a> {
    /// Gathers some cases, if there are any. Of those with the same rules it keeps the first.
    pub fn of(cases: impl IntoIterator<Item = Case<'a>>) -> Option<Self> {
        let list = distinct_by(cases, |case| case.rules.to_string());
        (!list.is_empty()).then(|| Self::new(list))
    }

    pub fn one(case: Case<'a>) -> Self {
        Self::new(vec![case])
    }

    fn new(list: Vec<Case<'a>>) -> Self {
        Self {
            variation: Variation::of(list.iter().map(|case| case.rules)),
            list,
            are_named: false,
        }
    }

    /// The cases, for the sentences that follow one which has compared two of them.
    pub fn once_compared(&self) -> Self {
        Self { are_named: self.len() == 2, ..self.clone() }
    }

    pub fn asked(&self) -> Asked {
        let is_of_length = self.len() > 1
            && self.variation.varied().all(|varied| varied.rule.notes.is_about_length);
        if self.iter().any(|case| case.rules.game().has_advantage()) {
            Asked::Advantage
        } else if is_of_length {
            Asked::Length
        } else {
            Asked::Claim
        }
    }

    pub fn terms(&self) -> &'static Terms {
        self[0].rules.game().terms()
    }

    pub fn single(&self) -> Option<&Case<'a>> {
        self.first().filter(|_| self.len() == 1)
    }

    /// The cases at some places in the list.
    pub fn at(&self, places: &[usize]) -> Vec<Case<'a>> {
        places.iter().map(|&place| self[place]).collect()
    }

    /// What the claim counts: `heads`, or in a sweep `heads or first-pass captures`.
    pub fn lead_noun(&self) -> String {
        let all = self.iter().map(|case| case.rules.game().lead_noun());
        distinct_by(all, |&counted| counted).join(" or ")
    }

    pub fn confidence(&self) -> Option<f64> {
        self.iter().find_map(|case| case.figures.claim.confidence)
    }

    pub fn threshold(&self) -> f64 {
        self[0].figures.claim.threshold
    }

    pub fn has_cut_games(&self) -> bool {
        self.iter().any(Case::has_cut_games)
    }

    pub fn seats_differ(&self) -> bool {
        let mut games = self.iter().map(|case| case.rules.game());
        games.any(|game| game.has_advantage() || game.favours_a_seat())
    }

    /// The varied number with the most settings, along which a trend is looked for and a chart is drawn.
    pub fn axis(&self) -> Option<&RuleSettings> {
        let numbers =
            self.variation.varied().filter(|varied| (varied.rule.syntax)() == Syntax::Number);
        numbers.min_by_key(|varied| std::cmp::Reverse(varied.values.len()))
    }

    /// The axis, if nothing else varies.
    pub fn only_number(&self) -> Option<&RuleSettings> {
        self.axis().filter(|_| self.variation.varied().count() == 1)
    }

    /// Groups the cases that differ only in one rule, in its order. The lines are in the order of their
    /// other settings.
    pub fn lines(&self, axis: &RuleSettings) -> Vec<Self> {
        let others = || self.variation.varied().filter(|other| other.rule.name != axis.rule.name);
        let key = |case: &Case<'_>, varied: &RuleSettings| {
            words::sort_key(varied.rule, &case.setting_of(varied))
        };
        let mut lines = BTreeMap::<Vec<_>, Vec<Case<'a>>>::new();
        for case in self.iter() {
            lines.entry(others().map(|other| key(case, other)).collect()).or_default().push(*case);
        }
        let in_order = |mut line: Vec<Case<'a>>| {
            line.sort_by_cached_key(|case| key(case, axis));
            Self::new(line)
        };
        lines.into_values().map(in_order).collect()
    }
}
