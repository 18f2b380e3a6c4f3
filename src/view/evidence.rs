//! What some finished runs have to say about one game.

use crate::digest::{cut_short, subject};
use crate::games::{Rules, Terms};
use crate::run::Run;
use crate::tables::{Figures, Value};
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// One combination of rules in one run.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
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
        subject(self.rules, self.figures.method) + "."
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
}

impl<'a> Evidence<'a> {
    /// One for each game that was run.
    pub fn of(runs: &[&'a Run]) -> Vec<Self> {
        let of_game = |usual: Rules| {
            let runs = runs.iter().filter(|run| run.experiment.terms() == usual.game().terms());
            let entries =
                runs.flat_map(|run| run.figures()).map(|(rules, figures)| Entry { rules, figures });
            let (mut entries, mut seen) = (Vec::from_iter(entries), BTreeSet::new());
            entries.sort_by_cached_key(|entry| {
                let settings = entry.rules.game().cells().into_iter().zip(usual.game().cells());
                let departures = settings.filter(|(own, usual)| {
                    own != usual
                        && !(usual.1 == Value::Empty && entry.rules.game().is_implied(own.0))
                });
                let (counts, is_sampled) =
                    (entry.figures.tally.total(), entry.figures.claim.confidence.is_some());
                (
                    departures.count(),
                    !entry.has_games(),
                    counts.unfinished > 0,
                    is_sampled,
                    Reverse(counts.games()),
                )
            });
            let sample =
                entries.iter().copied().find(|entry| entry.figures.method.seed().is_some());
            entries.retain(|entry| seen.insert(entry.rules.to_string()));
            (!entries.is_empty()).then_some(Self { entries, sample })
        };
        Rules::usual().into_iter().filter_map(of_game).collect()
    }
}
