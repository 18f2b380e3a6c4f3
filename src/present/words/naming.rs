//! Names for the rules of some cases, and for a few cases among them. They speak only of what was tried.

use super::sentence::count_words;
use super::spelling::Spelled;
use crate::base::words::{count_with_noun, format_count, join_with};
use crate::games::rule::words;
use crate::present::findings::cases::{Case, Cases};
use crate::run::{RuleSettings, Variation};

/// A sentence has room for a name of this many words.
const MOST_WORDS: usize = 14;

/// Joins phrases that may have commas and `or` within them.
pub fn join_phrases(phrases: impl IntoIterator<Item = String>) -> String {
    let phrases = Vec::from_iter(phrases);
    match phrases.split_last() {
        Some((last, rest @ [_, ..]))
            if rest.iter().any(|phrase| phrase.contains(',') || phrase.contains(" or ")) =>
        {
            format!("{}, and {last}", rest.join(", "))
        }
        _ => join_with(phrases, "and"),
    }
}

/// Joins clauses that could each be a sentence.
pub fn join_clauses(clauses: impl IntoIterator<Item = String>) -> String {
    let mut clauses = Vec::from_iter(clauses);
    if let [_, .., last] = &mut clauses[..] {
        last.insert_str(0, "and ");
    }
    clauses.join(", ")
}

/// Words a part of some games, like `696 of 772 games`, `both games` or `the only game`.
pub fn part_of(part: u64, whole: u64, noun: &str) -> String {
    match (part, whole) {
        (1, 1) => format!("the only {noun}"),
        (0, 1) => format!("no {noun}"),
        (0, _) => format!("none of the {}", count_with_noun(whole, noun)),
        (2, 2) => format!("both {noun}s"),
        _ if part == whole => format!("all {}", count_with_noun(whole, noun)),
        _ => format!("{} of {}", format_count(part), count_with_noun(whole, noun)),
    }
}

/// Counts some cases, like `3 of the 8 sets of rules`.
pub fn count_sets(some: usize, all: usize) -> String {
    let [part, whole] = [some, all].map(|count| format_count(count as u64));
    format!("{part} of the {whole} sets of rules")
}

/// Gives a part and its share, like `696 of 772 games, or 90.16%`. All or none needs no share, unless that has a range.
pub fn part_and_share(part: String, share: &Spelled) -> String {
    let is_plain = share.range.is_none() && ["0.00%", "100.00%"].contains(&share.figure.as_str());
    if is_plain { part } else { format!("{part}, or {}", share.in_full()) }
}

/// The rules that are fixed away from the usual, as they read after "with". It is empty if none is.
pub fn unusual_rules(cases: &Cases<'_>) -> String {
    let unusual = cases.variation.fixed().filter(|fixed| !fixed.is_usual);
    join_phrases(unusual.map(RuleSettings::in_words))
}

/// What varies, as the subject of a sentence in the singular.
pub fn topic(cases: &Cases<'_>) -> &'static str {
    match Vec::from_iter(cases.variation.varied())[..] {
        [only] => only.topic,
        _ => "the choice of rules",
    }
}

/// Whether the cases are every combination of the settings that they have.
pub fn is_grid(cases: &[Case<'_>]) -> bool {
    let variation = Variation::of(cases.iter().map(|case| case.rules));
    let mut sizes = variation.varied().map(|varied| varied.values.len());
    sizes.try_fold(1usize, usize::checked_mul) == Some(cases.len())
}

/// The varied rules of one case, as they read after "with".
pub fn settings_of(all: &Cases<'_>, case: &Case<'_>) -> String {
    if all.are_named {
        let place = if case.rules == all[0].rules { "the first" } else { "the second" };
        return all.only_number().map_or_else(|| place.into(), |axis| label_in(case, axis));
    }
    let own = all.variation.varied().map(|varied| varied.restricted_to([case.rules].into_iter()));
    join_phrases(own.map(|settings| settings.in_words()))
}

/// Names a case after another was named. A number alone is then enough.
pub fn name_again(all: &Cases<'_>, case: &Case<'_>) -> String {
    all.only_number().map_or_else(|| settings_of(all, case), |axis| label_in(case, axis))
}

/// Names just these cases as they read after "with", if that takes few words. Of several varied rules
/// it leaves out those whose every setting is among them.
pub fn name_cases(all: &Cases<'_>, some: &[Case<'_>]) -> Option<String> {
    if let [only] = some
        && all.are_named
    {
        return Some(settings_of(all, only));
    }
    let narrowed = all.variation.varied().filter_map(|varied| {
        let own = varied.restricted_to(some.iter().map(|case| case.rules));
        (own.values.len() < varied.values.len()).then(|| own.in_words())
    });
    let name = join_phrases(narrowed);
    let is_short = (1..=MOST_WORDS).contains(&count_words(&name));
    (is_short && (some.len() == 1 || is_grid(some) && is_grid(all))).then_some(name)
}

/// Does what [`name_cases`] does, or else counts them.
pub fn name_or_count(all: &Cases<'_>, some: &[Case<'_>]) -> String {
    name_cases(all, some).unwrap_or_else(|| count_sets(some.len(), all.len()))
}

/// Names a line by its settings of the rules that vary only between lines. It is empty if there are none.
pub fn name_line(all: &Cases<'_>, line: &Cases<'_>, axis: &RuleSettings) -> String {
    let others = all.variation.varied().filter(|other| other.rule.name != axis.rule.name);
    join_phrases(others.map(|other| other.restricted_to([line[0].rules].into_iter()).in_words()))
}

/// A case's setting of one rule, as a cell has it.
pub fn label_in(case: &Case<'_>, varied: &RuleSettings) -> String {
    words::setting_label(varied.rule, &case.setting_of(varied))
}
