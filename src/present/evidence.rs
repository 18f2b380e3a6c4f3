//! What some finished runs have to say about one game.

use super::digest::method_in_words;
use crate::base::words::{capitalised, listed};
use crate::games::{Rules, Terms};
use crate::present::digest::cut_short;
use crate::run::Run;
use crate::run::{Spread, Variation};
use crate::table::Figures;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub rules: &'a Rules,
    pub figures: Figures<'a>,
}

impl Entry<'_> {
    pub fn terms(&self) -> &'static Terms {
        self.rules.game().terms()
    }

    pub fn counted(&self) -> &'static str {
        self.rules.game().counted()
    }

    /// Says whose figures these are, and how many of the games were cut short.
    pub fn caption(&self) -> String {
        self.subject() + &cut_short([self.figures])
    }

    pub fn subject(&self) -> String {
        let rules = listed(Variation::of([self.rules]).fixed().map(Spread::in_words), "and");
        format!("{}, with {rules}.", capitalised(&method_in_words(self.figures.method)))
    }

    pub fn has_games(&self) -> bool {
        !self.figures.tally.cells.is_empty()
    }
}

pub(crate) struct Evidence<'a> {
    /// Each combination of rules with the best figures for it, those nearest the usual rules first.
    pub(super) entries: Vec<Entry<'a>>,
    /// The largest sample under the rules nearest the usual ones.
    pub(super) sample: Option<Entry<'a>>,
    /// Whether the runs ask what the rules change, rather than how the usual game comes out.
    pub(super) is_sweep: bool,
}

impl<'a> Evidence<'a> {
    /// One for each game that was run.
    pub fn of(runs: &[&'a Run]) -> Vec<Self> {
        let of_game = |usual: Rules| {
            let runs = runs.iter().filter(|run| run.experiment.terms() == usual.game().terms());
            let entries = runs
                .clone()
                .flat_map(|run| run.figures())
                .map(|(rules, figures)| Entry { rules, figures });
            let (mut entries, mut seen) = (Vec::from_iter(entries), BTreeSet::new());
            entries.sort_by_cached_key(|entry| {
                let departures = entry.rules.game().departures().into_iter().count();
                let (counts, is_sampled) =
                    (entry.figures.tally.total(), entry.figures.claim.confidence.is_some());
                (
                    departures,
                    !entry.has_games(),
                    counts.unfinished > 0,
                    is_sampled,
                    Reverse(counts.games()),
                )
            });
            let sample =
                entries.iter().copied().find(|entry| entry.figures.method.seed().is_some());
            entries.retain(|entry| seen.insert(entry.rules.to_string()));
            let is_usual = entries.first()?.rules.game().departures() == Default::default();
            let is_sweep = entries.len() > 1 && (runs.count() == 1 || !is_usual);
            Some(Self { entries, sample, is_sweep })
        };
        Rules::usual().into_iter().filter_map(of_game).collect()
    }

    pub fn terms(&self) -> &'static Terms {
        self.entries[0].terms()
    }

    /// Those that count the same thing as the first. Solutions have no games, and count only alone.
    pub(super) fn comparable(&self) -> Vec<Entry<'a>> {
        let (counted, has_games) =
            (self.entries[0].counted(), self.entries.iter().any(Entry::has_games));
        let is_comparable =
            |entry: &Entry<'_>| entry.counted() == counted && entry.has_games() == has_games;
        self.entries.iter().copied().filter(is_comparable).collect()
    }
}
