//! Names the rules of a finding, and says how a figure goes across them. It speaks only of
//! combinations that were tried, and never of what lies between.

use super::finding::{Entry, Finding};
use super::measure::Measure;
use crate::base::words::{capitalised, counted, grouped, level, listed};
use crate::engine::Method;
use crate::run::{Spread, Variation};
use crate::table::Value;
use crate::table::text::readable;
use std::collections::{BTreeMap, BTreeSet};

/// So many figures, or groups of settings, are listed in a sentence. More are left to the table.
const MOST_LISTED: usize = 4;

/// Phrases may have commas and `or` within them.
fn joined(phrases: impl IntoIterator<Item = String>) -> String {
    let phrases = Vec::from_iter(phrases);
    match phrases.split_last() {
        Some((last, rest @ [_, ..]))
            if rest.iter().any(|phrase| phrase.contains(',') || phrase.contains(" or ")) =>
        {
            format!("{}, and {last}", rest.join(", "))
        }
        _ => listed(phrases, "and"),
    }
}

impl Finding<'_> {
    /// ` with` and what varies or is fixed away from the usual, if anything.
    pub fn with_rules(&self) -> String {
        let named = self.variation.stated().filter(|spread| !spread.is_usual);
        let words = joined(named.map(Spread::in_words));
        if words.is_empty() { words } else { format!(" with {words}") }
    }

    /// How the figures were found, and under which fixed rules.
    pub fn basis(&self) -> String {
        let first = self.entries[0].figures;
        let mut seen = BTreeSet::new();
        let methods = self.entries.iter().map(|entry| match entry.figures.method {
            Method::Enumerate => "every starting position".to_owned(),
            Method::Sample { games, seed } => {
                let part =
                    if entry.figures.tally.total().games() < games { "part of " } else { "" };
                let each = if self.single().is_none() { " for each case," } else { "" };
                format!("{part}{}{each} from seed {seed}", counted(games, "random game"))
            }
            Method::Solve => "solved exactly".to_owned(),
        });
        let methods =
            methods.filter(|method| seen.insert(method.clone())).collect::<Vec<_>>().join(", or ");
        let limit = first.max_rounds.filter(|_| first.max_rounds != self.terms().max_rounds);
        let limit = limit.map(|rounds| format!("a limit of {}", counted(rounds, "round")));
        let fixed = listed(self.variation.fixed().map(Spread::in_words).chain(limit), "and");
        let with = if fixed.is_empty() { "" } else { ", with " };
        let margin = self
            .confidence()
            .map(|confidence| format!(" A ± is the reach of the {} interval.", level(confidence)));
        let gaps = if self.is_grid(&self.entries) {
            ""
        } else {
            " Not every combination of the settings was tried."
        };
        format!("{}{with}{fixed}.{gaps}{}", capitalised(&methods), margin.unwrap_or_default())
    }

    /// Each varied rule, with only the settings that some of the entries have.
    fn spreads_in(&self, entries: &[Entry<'_>]) -> Vec<Spread> {
        self.variation
            .varied()
            .map(|spread| spread.within(entries.iter().map(|entry| entry.rules)))
            .collect()
    }

    fn is_grid(&self, entries: &[Entry<'_>]) -> bool {
        let variation = Variation::of(entries.iter().map(|entry| entry.rules));
        variation.varied().try_fold(1usize, |count, spread| count.checked_mul(spread.values.len()))
            == Some(entries.len())
    }

    /// The varied rules of some entries, as they read after "with".
    pub fn settings_of(&self, entries: &[Entry<'_>]) -> String {
        joined(self.spreads_in(entries).iter().map(Spread::in_words))
    }

    /// Groups the entries that differ only in one rule, in the order of their other settings.
    pub fn lines<'a>(&self, entries: &[Entry<'a>], along: &Spread) -> Vec<Vec<Entry<'a>>> {
        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for &entry in entries {
            let game = entry.rules.game();
            let others =
                self.variation.varied().filter(|spread| spread.rule.name != along.rule.name);
            let settings = game.settings();
            lines
                .entry(
                    others
                        .map(|spread| spread.rule.order(settings.cell(spread.rule.name)))
                        .collect::<Vec<_>>(),
                )
                .or_default()
                .push(entry);
        }
        lines.into_values().collect()
    }

    /// Just these entries, as they read after "with", if that takes few words.
    pub fn which(&self, entries: &[Entry<'_>]) -> Option<String> {
        let spreads = self.spreads_in(entries);
        if self.is_grid(entries) {
            return Some(self.settings_of(entries));
        }
        let lines = self.lines(entries, spreads.iter().max_by_key(|spread| spread.values.len())?);
        (lines.len() < MOST_LISTED).then(|| {
            lines.iter().map(|line| self.settings_of(line)).collect::<Vec<_>>().join(", and with ")
        })
    }

    /// A sentence, without its full stop, on a figure of some entries. Nothing if none has it.
    pub fn across(&self, measure: Measure, entries: &[Entry<'_>]) -> Option<String> {
        let points: Vec<_> =
            entries.iter().filter_map(|entry| Some((*entry, measure.point(entry)?))).collect();
        let (&(_, low), &(_, high)) = (
            points.iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y))?,
            points.iter().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?,
        );
        let [subject, unit] = measure.words();
        let spell = |point| measure.spell(Some(point));
        let all_end = self.showing(Measure::Endless).is_empty()
            && self.showing(Measure::Unfinished).is_empty();
        let subject =
            if measure == Measure::Length && !all_end { "Games that end average" } else { subject };
        if self.single().is_some() {
            return Some(format!("{subject} {}{unit}", spell(low)));
        }
        let having = |point| {
            let alike = points.iter().filter(|(_, other)| spell(*other) == spell(point));
            let alike: Vec<_> = alike.map(|&(entry, _)| entry).collect();
            match self.is_grid(&alike) {
                true => self.settings_of(&alike),
                false => format!("{}, among others", self.settings_of(&alike[..1])),
            }
        };
        let is_noise = points.iter().any(|(entry, _)| entry.is_sampled()) && {
            let floor = points.iter().map(|(_, point)| point.ends()[0]).fold(0.0, f64::max);
            points.iter().all(|(_, point)| point.ends()[1] >= floor)
        };
        let noise =
            if is_noise && points.len() > 1 { ", a gap within the margin of error" } else { "" };
        Some(if spell(low) == spell(high) {
            format!("{subject} {}{unit} with {}", spell(low), having(low))
        } else if points.len() <= MOST_LISTED {
            let varied = Vec::from_iter(self.variation.varied());
            let clauses = points.iter().enumerate().map(|(place, &(entry, point))| {
                let setting = entry.rules.game().settings().cell(varied[0].rule.name).clone();
                match (place, setting) {
                    (0, _) => format!("{}{unit} with {}", spell(point), self.settings_of(&[entry])),
                    (_, number @ Value::Integer(_)) if varied.len() == 1 => {
                        format!("{} with {}", spell(point), readable(&number, 0))
                    }
                    _ => format!("{} with {}", spell(point), self.settings_of(&[entry])),
                }
            });
            let mut clauses = Vec::from_iter(clauses);
            let gap = if varied.len() > 1 { "; " } else { ", " };
            let last = clauses.pop()?;
            format!("{subject} {}{gap}and {last}{noise}", clauses.join(gap))
        } else if matches!(measure, Measure::Endless | Measure::Unfinished) {
            format!("{subject} at most {}{unit}, with {}", spell(high), having(high))
        } else {
            format!(
                "{subject} between {} and {}{unit}: least with {}, and most with {}{noise}",
                spell(low),
                spell(high),
                having(low),
                having(high)
            )
        })
    }

    /// A sentence on the games that were given up, if any were.
    pub fn cut_short(&self) -> Option<String> {
        let limit = counted(self.entries[0].figures.max_rounds(), "round");
        if let Some(entry) = self.single() {
            let counts = entry.figures.tally.total();
            let verb = if counts.unfinished == 1 { "was" } else { "were" };
            let unfinished = grouped(counts.unfinished);
            let games = counted(counts.games(), "game");
            return (counts.unfinished > 0).then(|| format!("{unfinished} of the {games} {verb} cut short, unfinished, at the limit of {limit}."));
        }
        let sentence = self.across(Measure::Unfinished, &self.showing(Measure::Unfinished))?;
        Some(format!("{sentence}. They stopped, unfinished, at the limit of {limit}."))
    }

    /// The entries in which something happened at all.
    pub fn showing(&self, measure: Measure) -> Vec<Entry<'_>> {
        self.entries.iter().copied().filter(|entry| measure.occurs_in(entry)).collect()
    }
}
