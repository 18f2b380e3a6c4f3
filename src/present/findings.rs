//! What was found about a game, in sentences.

use super::evidence::{Entry, Evidence};
use super::words::{rate_of_games, settings};
use crate::base::words::{capitalised, counted, decimal, level, listed, percent};
use crate::engine::Method;
use crate::engine::stats::Verdict;
use crate::games::rule::Rule;
use crate::games::{Rules, coin};
use crate::present::digest::{
    answer, cut_short, evidence, length, question, verdict_counts, worth,
};
use crate::run::{Spread, Variation};
use crate::table::Value;

/// More groups of settings than this are left to the table.
const MOST_NAMED: usize = 8;

pub(crate) struct Finding {
    /// A question and its answer.
    pub headline: String,
    pub sentences: Vec<String>,
}

/// The first is the game's answer.
pub(crate) fn all(evidence: &Evidence<'_>) -> Vec<Finding> {
    let entries = evidence.comparable();
    let findings = if evidence.is_sweep && entries.len() > 1 {
        [Some(sweep(&entries)), why(&evidence.entries), Some(one_of_many(&entries[0]))]
    } else {
        [Some(finding(&entries)), other_rules(&entries), why(&evidence.entries)]
    };
    findings.into_iter().flatten().collect()
}

fn why(entries: &[Entry<'_>]) -> Option<Finding> {
    let exact = entries.iter().filter(|entry| entry.figures.method == Method::Enumerate);
    let exact: Vec<_> =
        exact.filter_map(|entry| Some((entry.rules.as_coin()?, entry.figures))).collect();
    let (rules, mut sentences) = coin::why(&exact)?;
    sentences
        .insert(1, entries.iter().find(|entry| entry.rules.as_coin() == Some(rules))?.subject());
    Some(Finding { headline: "What else might decide it? The first pass".into(), sentences })
}

fn finding(entries: &[Entry<'_>]) -> Finding {
    let main @ Entry { rules, figures } = entries[0];
    if !main.has_games() {
        let remarks =
            rules.game().remarks(figures).into_iter().map(|remark| remark.replace("\n ", ""));
        return Finding {
            headline: "The odds, solved exactly".into(),
            sentences: remarks.chain([main.caption()]).collect(),
        };
    }
    let mut sentences = Vec::from_iter(worth(rules, figures));
    sentences.extend([
        evidence(main.counted(), figures) + &cut_short([figures]),
        length(figures),
        main.subject(),
    ]);
    sentences.extend(other_reading(&main, entries));
    Finding {
        headline: format!("{} {}", question(main.counted()), answer(figures.summary().verdict)),
        sentences,
    }
}

/// The combination that the charts of a single setting are drawn from.
fn one_of_many(main: &Entry<'_>) -> Finding {
    Finding { headline: "One of these settings, in detail".into(), ..finding(&[*main]) }
}

/// Readers may hold either text of Coin War's rules, so its verdict gives both if both were run.
fn other_reading(main: &Entry<'_>, entries: &[Entry<'_>]) -> Option<String> {
    let rules = main.rules.as_coin()?;
    let other = entries.iter().find(|entry| *entry.rules == Rules::Coin(rules.other_reading()))?;
    Some(rules.other_reading_remark(other.figures, ""))
}

fn other_rules(entries: &[Entry<'_>]) -> Option<Finding> {
    let mut sentences = extremes(entries);
    sentences.extend(verdicts(entries));
    (entries.len() > 1).then(|| Finding { headline: "And under other rules?".into(), sentences })
}

fn sweep(entries: &[Entry<'_>]) -> Finding {
    let (main, swept) = (&entries[0], Variation::of(entries.iter().map(|entry| entry.rules)));
    let labels =
        listed(swept.varied().map(|spread| format!("“{}”", spread.rule.notes.label)), "and");
    let tried = Vec::from_iter(swept.varied().map(Spread::in_words)).join("; ");
    let mut sentences = vec![format!(
        "This tries {} of rules, with {tried}.",
        counted(entries.len() as u64, "combination")
    )];
    let mut extremes = extremes(entries);
    if swept.varied().count() > 1 && !extremes.is_empty() {
        extremes.insert(
            0,
            "Changing one rule at a time, from the setting that is detailed next:".into(),
        );
    }
    sentences
        .extend(verdicts(entries).into_iter().chain(extremes).chain(other_reading(main, entries)));
    let headline = if main.has_games() {
        let verdicts = || entries.iter().map(|entry| entry.figures.summary().verdict);
        let first = main.figures.summary().verdict;
        let answer = match (
            verdicts().all(|verdict| verdict == first),
            verdicts().filter(|&verdict| verdict == Verdict::Holds).count(),
        ) {
            (true, _) => {
                format!("{} for every setting of {labels}.", answer(first).trim_end_matches('.'))
            }
            (false, 0) => format!("No setting of {labels} is shown to make it so."),
            (false, holding) => {
                format!("Yes for {holding} of the {} settings of {labels}.", entries.len())
            }
        };
        format!("{} {answer}", question(main.counted()))
    } else {
        format!("The odds, solved exactly for each setting of {labels}")
    };
    Finding { headline, sentences }
}

/// How many combinations have each verdict, and which those are for which the claim holds.
fn verdicts(entries: &[Entry<'_>]) -> Vec<String> {
    if !entries[0].has_games() {
        return Vec::new();
    }
    let all = || entries.iter().map(|entry| entry.figures);
    let meaning = format!(
        "“Almost always” is taken to mean {} of games or more.",
        level(entries[0].figures.claim.threshold)
    );
    let counts = format!("{meaning} {}{}", verdict_counts(all()), cut_short(all()));
    let holding: Vec<_> =
        entries.iter().filter(|entry| entry.figures.summary().verdict == Verdict::Holds).collect();
    let swept = Variation::of(entries.iter().map(|entry| entry.rules));
    let is_stated =
        |rule: &Rule| holding.iter().all(|entry| !entry.rules.game().is_implied(rule.name));
    let widest = swept
        .varied()
        .max_by_key(|spread| (is_stated(spread.rule), spread.values.len()))
        .filter(|_| (1..entries.len()).contains(&holding.len()));
    let Some(Spread { rule: widest, values: settings_of_widest, .. }) = widest else {
        return vec![counts];
    };

    // The settings of the widest rule are gathered under each setting of the others.
    let is_grid =
        entries.len() == swept.varied().map(|spread| spread.values.len()).product::<usize>();
    let differs = |rule: &Rule, entry: &Entry<'_>| {
        let cell = |entry: &Entry<'_>| entry.rules.game().settings().cell(rule.name).clone();
        let is_swept = swept.varies(rule);
        let is_notable = cell(entry) != cell(&entries[0]) || is_grid;
        rule.name != widest.name
            && is_swept
            && is_notable
            && !entry.rules.game().is_implied(rule.name)
    };
    let mut groups = std::collections::BTreeMap::<Vec<String>, Vec<Value>>::new();
    for entry in holding {
        let cells = groups.entry(settings(entry.rules, |rule| differs(rule, entry))).or_default();
        cells.push(entry.rules.game().settings().cell(widest.name).clone());
    }
    groups.values_mut().for_each(|cells| cells.sort_by_key(|cell| widest.order(cell)));
    let first = groups.values().next().cloned().unwrap_or_default();
    let is_everywhere =
        is_grid && groups.len() > 1 && groups.len() * settings_of_widest.len() == entries.len();
    if is_everywhere
        && widest.notes.named.is_empty()
        && groups.values().all(|cells| *cells == first)
    {
        return vec![
            counts,
            format!("It holds with {}, whatever the other settings.", widest.in_words(&first)),
        ];
    }
    if groups.len() > MOST_NAMED {
        return vec![format!("{counts} The summary tables say which.")];
    }
    let phrases = groups.into_iter().map(|(others, cells)| {
        let own = if widest.notes.named.is_empty() {
            widest.in_words(&cells)
        } else {
            listed(cells.chunks(1).map(|cell| widest.in_words(cell)), "or")
        };
        format!("with {}", listed([own].into_iter().chain(others), "and"))
    });
    vec![counts, format!("It holds {}.", Vec::from_iter(phrases).join("; "))]
}

/// For each number that varies alone from the first combination: its least, its most, and the most
/// that has exact figures.
fn extremes(entries: &[Entry<'_>]) -> Vec<String> {
    let main = entries[0].rules.game();
    let of_rule = |rule: &'static Rule| {
        let others = |entry: &Entry<'_>| {
            Vec::from_iter(
                entry.rules.game().departures().into_iter().filter(|(name, _)| *name != rule.name),
            )
        };
        let setting = |entry: &Entry<'_>| {
            entry.rules.game().settings().cell(rule.name).as_f64().map(|number| number as u64)
        };
        let usual = others(&entries[0]);
        let mut line: Vec<_> = entries
            .iter()
            .filter(|entry| others(entry) == usual && setting(entry).is_some())
            .collect();
        line.sort_by_cached_key(|entry| setting(entry));
        let last_exact = line.iter().rev().find(|entry| entry.figures.claim.confidence.is_none());
        let mut chosen: Vec<_> =
            [line.first(), last_exact, line.last()].into_iter().flatten().collect();
        chosen.dedup_by_key(|entry| setting(entry));
        let is_player_1 = is_about_player_1(&entries[0], rule);
        let clauses = chosen.iter().map(|entry| {
            format!(
                "{} with {}",
                result(entry, is_player_1),
                settings(entry.rules, |other| other.name == rule.name).concat()
            )
        });
        let subject = if is_player_1 {
            "Player 1 wins"
        } else if entries[0].has_games() {
            "the leader wins"
        } else {
            "a game averages"
        };
        let is_own = line.iter().any(|entry| !entry.rules.game().is_implied(rule.name));
        (chosen.len() > 1 && is_own)
            .then(|| capitalised(&format!("{subject} {}.", listed(clauses, "and"))))
    };
    main.rules().iter().filter_map(of_rule).collect()
}

/// A rule that the others imply is one that sets the players apart.
fn is_about_player_1(main: &Entry<'_>, rule: &Rule) -> bool {
    rule.notes.implied.is_some() || main.rules.game().advantage().is_some()
}

fn result(entry: &Entry<'_>, is_player_1: bool) -> String {
    let figures = entry.figures;
    match figures.solved().filter(|_| !entry.has_games()) {
        Some(solved) if is_player_1 => format!("{} of games", percent(solved.p1_win.nearest, 2)),
        Some(solved) => format!("{} rounds", decimal(solved.mean_rounds.nearest, 2)),
        None => {
            let counts =
                if is_player_1 { figures.tally.total() } else { figures.tally.with_leader() };
            rate_of_games(figures, counts.p1_wins, counts.games())
        }
    }
}
