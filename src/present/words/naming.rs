//! Names for the rules of a finding and for some of its cases. They speak only of what was tried.

use crate::base::words::{format_count, join_with};
use crate::games::rule::{Form, words};
use crate::present::findings::finding::{Case, Finding};
use crate::run::{RuleSettings, Variation};
use crate::table::Value;
use std::collections::BTreeMap;

/// A sentence has room for a name of this many words.
const MOST_WORDS: usize = 13;

pub fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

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

/// The rules that are fixed away from the usual, as they read after "with". It is empty if none is.
pub fn unusual_rules(finding: &Finding<'_>) -> String {
    join_phrases(
        finding.variation.fixed().filter(|fixed| !fixed.is_usual).map(RuleSettings::in_words),
    )
}

/// What varies, as the subject of a sentence in the singular.
pub fn topic(finding: &Finding<'_>) -> &'static str {
    match Vec::from_iter(finding.variation.varied())[..] {
        [only] => only.topic,
        _ => "the choice of rules",
    }
}

/// All of a finding's cases, like `the 8 sets of rules`.
pub fn all_cases(finding: &Finding<'_>) -> String {
    format!("the {}", count_cases(finding))
}

pub fn count_cases(finding: &Finding<'_>) -> String {
    let noun = if finding.variation.varied().count() == 1 { "settings" } else { "sets of rules" };
    format!("{} {noun}", format_count(finding.cases.len() as u64))
}

/// Whether the cases are every combination of the settings that they have.
pub fn is_grid(cases: &[Case<'_>]) -> bool {
    let variation = Variation::of(cases.iter().map(|case| case.rules));
    let mut sizes = variation.varied().map(|varied| varied.values.len());
    sizes.try_fold(1usize, usize::checked_mul) == Some(cases.len())
}

/// The varied rules of some cases, as they read after "with".
pub fn settings_of(finding: &Finding<'_>, cases: &[Case<'_>]) -> String {
    let rules = || cases.iter().map(|case| case.rules);
    join_phrases(finding.variation.varied().map(|varied| varied.restricted_to(rules()).in_words()))
}

/// Names just these cases as they read after "with", if that takes few words. Of several varied rules
/// it leaves out those whose every setting is among them.
pub fn name_cases(finding: &Finding<'_>, cases: &[Case<'_>]) -> Option<String> {
    let narrowed = finding.variation.varied().filter_map(|varied| {
        let own = varied.restricted_to(cases.iter().map(|case| case.rules));
        (own.values.len() < varied.values.len()).then(|| own.in_words())
    });
    let name = join_phrases(narrowed);
    let is_usable = (1..=MOST_WORDS).contains(&count_words(&name));
    (is_usable && is_grid(cases) && is_grid(&finding.cases) || is_usable && cases.len() == 1)
        .then_some(name)
}

pub fn setting_in(case: &Case<'_>, varied: &RuleSettings) -> Value {
    case.rules.game().settings().cell(varied.rule.name).clone()
}

/// A case's setting of one rule, as a cell has it.
pub fn label_in(case: &Case<'_>, varied: &RuleSettings) -> String {
    words::setting_label(varied.rule, &setting_in(case, varied))
}

/// Names a case after another of the same finding was named. A number alone is then enough.
pub fn name_again(finding: &Finding<'_>, case: &Case<'_>) -> String {
    match only_number(finding) {
        Some(axis) => label_in(case, axis),
        None => settings_of(finding, &[*case]),
    }
}

/// The varied number with the most settings, along which a trend is looked for and a chart is drawn.
pub fn axis<'f>(finding: &'f Finding<'_>) -> Option<&'f RuleSettings> {
    let numbers = finding.variation.varied().filter(|varied| (varied.rule.form)() == Form::Number);
    numbers.min_by_key(|varied| std::cmp::Reverse(varied.values.len()))
}

/// The axis, if nothing else varies.
pub fn only_number<'f>(finding: &'f Finding<'_>) -> Option<&'f RuleSettings> {
    axis(finding).filter(|_| finding.variation.varied().count() == 1)
}

/// The cases that differ only in one number, in its order.
pub struct Line<'a> {
    /// The settings of the other varied rules, as they read after "with". It is empty if there are none.
    pub name: String,
    pub cases: Vec<Case<'a>>,
}

/// Groups a finding's cases into lines along one rule, in the order of their other settings.
pub fn lines<'a>(finding: &Finding<'a>, axis: &RuleSettings) -> Vec<Line<'a>> {
    let others = || finding.variation.varied().filter(|other| other.rule.name != axis.rule.name);
    let key = |case: &Case<'_>, varied: &RuleSettings| {
        words::sort_key(varied.rule, &setting_in(case, varied))
    };
    let mut lines = BTreeMap::<Vec<_>, Vec<Case<'a>>>::new();
    for case in &finding.cases {
        lines.entry(others().map(|other| key(case, other)).collect()).or_default().push(*case);
    }
    let line = |mut cases: Vec<Case<'a>>| {
        cases.sort_by_cached_key(|case| key(case, axis));
        let names =
            others().map(|other| other.restricted_to([cases[0].rules].into_iter()).in_words());
        Line { name: join_phrases(names), cases }
    };
    lines.into_values().map(line).collect()
}
