//! What was asked of some combinations of rules, what varied among them, and their figures.

use crate::engine::Method;
use crate::games::{Rules, Terms};
use crate::run::{Run, Variation, follow_games};
use crate::table::Figures;
use std::collections::BTreeSet;

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl<'a> Entry<'a> {
    /// Of an unfinished run, only those that have games.
    pub fn all_of(run: &'a Run) -> impl Iterator<Item = Self> {
        let all = run.figures().map(|(rules, figures)| Self { rules, figures });
        let is_complete = run.is_complete();
        all.filter(move |entry| is_complete || entry.has_games())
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

/// Its entries are of one game, and [alike](Entry::is_like).
pub(crate) struct Finding<'a> {
    pub asked: Asked,
    /// At least one.
    pub entries: Vec<Entry<'a>>,
    pub variation: Variation,
}

impl<'a> Finding<'a> {
    /// Of entries with the same rules it keeps the first. Nothing if there are none.
    pub fn of(entries: impl IntoIterator<Item = Entry<'a>>) -> Option<Self> {
        let mut seen = BTreeSet::new();
        let entries: Vec<_> =
            entries.into_iter().filter(|entry| seen.insert(entry.rules.to_string())).collect();
        let is_solved = entries.first()?.figures.method == Method::Solve;
        let variation = Variation::of(entries.iter().map(|entry| entry.rules));
        let is_of_length =
            entries.len() > 1 && variation.varied().all(|spread| spread.rule.notes.bears_on_length);
        let asked = if entries.iter().any(|entry| entry.rules.game().has_advantage()) {
            Asked::Advantage
        } else if is_solved || is_of_length {
            Asked::Length
        } else {
            Asked::Claim
        };
        Some(Self { asked, entries, variation })
    }

    pub fn of_run(run: &'a Run) -> Option<Self> {
        Self::of(Entry::all_of(run))
    }

    /// Plays the games of a complete run again, unless that has been done.
    pub fn of_course(run: &'a Run) -> Option<Self> {
        follow_games(run);
        Some(Self { asked: Asked::Course, ..Self::of_run(run)? })
    }

    /// The same question, put to some of its entries.
    pub fn part(&self, entries: impl IntoIterator<Item = Entry<'a>>) -> Option<Self> {
        Some(Self { asked: self.asked, ..Self::of(entries)? })
    }

    pub fn terms(&self) -> &'static Terms {
        self.entries[0].rules.game().terms()
    }

    pub fn single(&self) -> Option<&Entry<'a>> {
        self.entries.first().filter(|_| self.entries.len() == 1)
    }

    /// What the claim counts: `heads`, or in a sweep `heads or first-pass captures`.
    pub fn counted(&self) -> String {
        let all = self.entries.iter().map(|entry| entry.rules.game().counted());
        let mut seen = BTreeSet::new();
        all.filter(|&counted| seen.insert(counted)).collect::<Vec<_>>().join(" or ")
    }

    pub fn confidence(&self) -> Option<f64> {
        self.entries.iter().find_map(|entry| entry.figures.claim.confidence)
    }

    pub fn threshold(&self) -> f64 {
        self.entries[0].figures.claim.threshold
    }

    pub fn seats_differ(&self) -> bool {
        self.entries
            .iter()
            .map(|entry| entry.rules.game())
            .any(|game| game.has_advantage() || game.favours_a_seat())
    }
}
