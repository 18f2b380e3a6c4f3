//! Names the rules of a finding, and says how a figure goes across them. It speaks only of
//! combinations that were tried, and never of what lies between.

use super::finding::{Case, Finding};
use super::measure::Measure;
use crate::base::words::{capitalise, count_with_noun, format_count, format_level, join_with};
use crate::engine::Method;
use crate::games::rule::words;
use crate::run::{RuleSettings, Variation};
use crate::table::Value;
use crate::table::text::readable;
use std::collections::{BTreeMap, BTreeSet};

/// A finding in words, as every front end shows it.
pub(crate) struct Wording {
    pub question: String,
    /// The answer, which makes sense without the `details`.
    pub answer: String,
    pub details: Vec<String>,
    /// The small print: how the figures were found, and under which fixed rules.
    pub basis: String,
}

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
        _ => join_with(phrases, "and"),
    }
}

/// Words the rules that vary or are fixed away from the usual, after ` with`. It is empty if there are
/// none.
pub fn with_rules_in_words(finding: &Finding<'_>) -> String {
    let named = finding.variation.stated().filter(|varied_rule| !varied_rule.is_usual);
    let words = joined(named.map(RuleSettings::in_words));
    if words.is_empty() { words } else { format!(" with {words}") }
}

/// How the figures were found, and under which fixed rules.
pub fn describe_basis(finding: &Finding<'_>) -> String {
    let first = finding.cases[0].figures;
    let mut seen = BTreeSet::new();
    let methods = finding.cases.iter().map(|case| match case.figures.method {
        Method::Enumerate => "every starting position".to_owned(),
        Method::Sample { games, seed } => {
            let part = if case.figures.tally.total().games() < games { "part of " } else { "" };
            let each = if finding.single().is_none() { " for each case," } else { "" };
            format!("{part}{}{each} from seed {seed}", count_with_noun(games, "random game"))
        }
        Method::Solve => "solved exactly".to_owned(),
    });
    let methods =
        methods.filter(|method| seen.insert(method.clone())).collect::<Vec<_>>().join(", or ");
    let limit = first.max_rounds.filter(|_| first.max_rounds != finding.terms().max_rounds);
    let limit = limit.map(|rounds| format!("a limit of {}", count_with_noun(rounds, "round")));
    let fixed =
        join_with(finding.variation.fixed().map(RuleSettings::in_words).chain(limit), "and");
    let with = if fixed.is_empty() { "" } else { ", with " };
    let margin = finding.confidence().map(|confidence| {
        format!(" A ± is the reach of the {} interval.", format_level(confidence))
    });
    let gaps = if is_grid(&finding.cases) {
        ""
    } else {
        " Not every combination of the settings was tried."
    };
    format!("{}{with}{fixed}.{gaps}{}", capitalise(&methods), margin.unwrap_or_default())
}

/// Each varied rule, with only the settings that some of the cases have.
fn varied_settings_in(finding: &Finding<'_>, cases: &[Case<'_>]) -> Vec<RuleSettings> {
    finding
        .variation
        .varied()
        .map(|varied_rule| varied_rule.restricted_to(cases.iter().map(|case| case.rules)))
        .collect()
}

fn is_grid(cases: &[Case<'_>]) -> bool {
    let variation = Variation::of(cases.iter().map(|case| case.rules));
    variation
        .varied()
        .try_fold(1usize, |count, varied_rule| count.checked_mul(varied_rule.values.len()))
        == Some(cases.len())
}

/// The varied rules of some cases, as they read after "with".
pub fn describe_settings(finding: &Finding<'_>, cases: &[Case<'_>]) -> String {
    joined(varied_settings_in(finding, cases).iter().map(RuleSettings::in_words))
}

/// Groups the cases that differ only in one rule, in the order of their other settings.
pub fn group_into_lines<'a>(
    finding: &Finding<'_>,
    cases: &[Case<'a>],
    along: &RuleSettings,
) -> Vec<Vec<Case<'a>>> {
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for &case in cases {
        let game = case.rules.game();
        let others = finding
            .variation
            .varied()
            .filter(|varied_rule| varied_rule.rule.name != along.rule.name);
        let settings = game.settings();
        lines
            .entry(
                others
                    .map(|varied_rule| {
                        words::sort_key(varied_rule.rule, settings.cell(varied_rule.rule.name))
                    })
                    .collect::<Vec<_>>(),
            )
            .or_default()
            .push(case);
    }
    lines.into_values().collect()
}

/// Names just these cases, as they read after "with", if that takes few words.
pub fn name_cases(finding: &Finding<'_>, cases: &[Case<'_>]) -> Option<String> {
    let varied = varied_settings_in(finding, cases);
    if is_grid(cases) {
        return Some(describe_settings(finding, cases));
    }
    let lines = group_into_lines(
        finding,
        cases,
        varied.iter().max_by_key(|varied_rule| varied_rule.values.len())?,
    );
    (lines.len() < MOST_LISTED).then(|| {
        lines
            .iter()
            .map(|line| describe_settings(finding, line))
            .collect::<Vec<_>>()
            .join(", and with ")
    })
}

/// A sentence, without its full stop, on a figure of some cases. Nothing if none has it.
pub fn describe_across(
    finding: &Finding<'_>,
    measure: Measure,
    cases: &[Case<'_>],
) -> Option<String> {
    let points: Vec<_> =
        cases.iter().filter_map(|case| Some((*case, measure.point(case)?))).collect();
    let (&(_, low), &(_, high)) = (
        points.iter().min_by(|a, b| a.1.y.total_cmp(&b.1.y))?,
        points.iter().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?,
    );
    let [subject, unit] = measure.words();
    let spell = |point| measure.spell(Some(point));
    let all_end = cases_showing(finding, Measure::Endless).is_empty()
        && cases_showing(finding, Measure::Unfinished).is_empty();
    let subject =
        if measure == Measure::Length && !all_end { "Games that end average" } else { subject };
    if finding.single().is_some() {
        return Some(format!("{subject} {}{unit}", spell(low)));
    }
    let having = |point| {
        let alike = points.iter().filter(|(_, other)| spell(*other) == spell(point));
        let alike: Vec<_> = alike.map(|&(case, _)| case).collect();
        match is_grid(&alike) {
            true => describe_settings(finding, &alike),
            false => format!("{}, among others", describe_settings(finding, &alike[..1])),
        }
    };
    let is_noise = points.iter().any(|(case, _)| case.is_sampled()) && {
        let floor = points.iter().map(|(_, point)| point.ends()[0]).fold(0.0, f64::max);
        points.iter().all(|(_, point)| point.ends()[1] >= floor)
    };
    let noise =
        if is_noise && points.len() > 1 { ", a gap within the margin of error" } else { "" };
    Some(if spell(low) == spell(high) {
        format!("{subject} {}{unit} with {}", spell(low), having(low))
    } else if points.len() <= MOST_LISTED {
        let varied = Vec::from_iter(finding.variation.varied());
        let clauses = points.iter().enumerate().map(|(place, &(case, point))| {
            let setting = case.rules.game().settings().cell(varied[0].rule.name).clone();
            match (place, setting) {
                (0, _) => {
                    format!("{}{unit} with {}", spell(point), describe_settings(finding, &[case]))
                }
                (_, number @ Value::Integer(_)) if varied.len() == 1 => {
                    format!("{} with {}", spell(point), readable(&number, 0))
                }
                _ => format!("{} with {}", spell(point), describe_settings(finding, &[case])),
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
pub fn describe_cut_short(finding: &Finding<'_>) -> Option<String> {
    let limit = count_with_noun(finding.cases[0].figures.max_rounds(), "round");
    if let Some(case) = finding.single() {
        let counts = case.figures.tally.total();
        let verb = if counts.unfinished == 1 { "was" } else { "were" };
        let unfinished = format_count(counts.unfinished);
        let games = count_with_noun(counts.games(), "game");
        return (counts.unfinished > 0).then(|| {
            format!(
                "{unfinished} of the {games} {verb} cut short, unfinished, at the limit of {limit}."
            )
        });
    }
    let sentence = describe_across(
        finding,
        Measure::Unfinished,
        &cases_showing(finding, Measure::Unfinished),
    )?;
    Some(format!("{sentence}. They stopped, unfinished, at the limit of {limit}."))
}

/// The cases in which something happened at all.
pub fn cases_showing<'a>(finding: &Finding<'a>, measure: Measure) -> Vec<Case<'a>> {
    finding.cases.iter().copied().filter(|case| measure.occurs_in(case)).collect()
}
