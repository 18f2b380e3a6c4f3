//! How a figure changes with the rules.

use super::leader::outcome_bars;
use super::measure::Measure;
use super::points::differing_only_in;
use crate::base::words::{capitalised, grouped, level, listed};
use crate::games::Rules;
use crate::games::rule::Rule;
use crate::present::Entry;
use crate::present::digest::cut_short;
use crate::present::plot::{Bars, Chart, Key, Lines, Marks, Plot, Point, SERIES_COLOURS, Series};
use crate::present::words::settings;
use crate::run::{Spread, Variation};
use crate::table::text::Grid;
use std::collections::BTreeSet;

const MOST_BARS: usize = 24;

/// Combinations that differ in one rule alone.
struct Line<'a> {
    rule: &'static Rule,
    entries: Vec<Entry<'a>>,
    points: Vec<Point>,
}

/// The longest first.
fn lines<'a>(
    entries: &[Entry<'a>],
    measure: Measure,
    rule: &'static Rule,
    x: impl Fn(&Rules) -> Option<f64>,
) -> Vec<Line<'a>> {
    let line = |entries: Vec<Entry<'a>>| {
        let mut points: Vec<_> =
            entries.iter().filter_map(|entry| measure.point(x(entry.rules)?, entry)).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        (points.len() > 1).then_some(Line { rule, entries, points })
    };
    differing_only_in(entries, rule.name).into_iter().filter_map(line).collect()
}

pub(super) fn name_against(game: &str, measure: Measure, rule: &Rule) -> String {
    format!("{game}-{}-by-{}", measure.name(), rule.name.replace('_', "-"))
}

/// Nothing unless the rule varies.
pub(super) fn against_rule(
    entries: &[Entry<'_>],
    measure: Measure,
    rule: &'static Rule,
) -> Option<Chart> {
    let lines =
        lines(entries, measure, rule, |rules| rules.game().settings().cell(rule.name).as_f64());
    let name = name_against(entries.first()?.terms().command, measure, rule);
    chart(name, measure, rule.notes.label, rule.notes.words, lines)
}

/// How long War lasts with each size of deck, whichever rule makes it larger.
pub(super) fn length_by_deck(entries: &[Entry<'_>]) -> Option<Chart> {
    let size = |rules: &Rules| {
        if let Rules::Cards(rules) = rules { Some(rules.deck_size() as f64) } else { None }
    };
    let of_deck = entries
        .first()?
        .rules
        .game()
        .rules()
        .iter()
        .filter(|rule| ["ranks", "suits", "jokers"].contains(&rule.name));
    let lines = of_deck.flat_map(|rule| lines(entries, Measure::Length, rule, size)).collect();
    chart("cards-length-by-deck".into(), Measure::Length, "Cards in the deck", "{} cards", lines)
}

fn chart(
    name: String,
    measure: Measure,
    x_label: &str,
    x_words: &str,
    mut lines: Vec<Line<'_>>,
) -> Option<Chart> {
    let omission = match (lines.len(), SERIES_COLOURS.len()) {
        (all, shown) if all > shown => format!(" Only {shown} of {all} possible lines are drawn."),
        _ => String::new(),
    };
    lines.truncate(SERIES_COLOURS.len());
    lines.sort_by_cached_key(|line| {
        let game = line.entries[0].rules.game();
        let others = game
            .rules()
            .iter()
            .zip(game.settings())
            .filter(|(rule, _)| rule.name != line.rule.name && !game.is_implied(rule.name));
        (line.rule.name, Vec::from_iter(others.map(|(rule, (_, cell))| rule.order(&cell))))
    });
    let (main, all) = (lines.first()?.entries[0], || lines.iter().flat_map(|line| &line.entries));
    let varying = Variation::of(all().map(|entry| entry.rules));
    let varies = |rule: &Rule| varying.varies(rule);
    let series =
        lines.iter().zip(SERIES_COLOURS).map(|(Line { rule: own, entries, points }, colour)| {
            let rules = entries[0].rules;
            let words = settings(rules, |rule| {
                rule.name != own.name && varies(rule) && !rules.game().is_implied(rule.name)
            });
            let name = if words.is_empty() {
                measure.label(main.counted())
            } else {
                capitalised(&words.join(", "))
            };
            Series {
                key: Key::new(name, colour),
                marks: Marks::LineAndDots,
                points: points.clone(),
            }
        });
    let series: Vec<_> = series.collect();

    let xs: BTreeSet<u64> =
        series.iter().flat_map(|series| &series.points).map(|point| point.x as u64).collect();
    let (&first, &last) = (xs.first()?, xs.last()?);
    let span = x_words
        .replace("{s}", "s")
        .replace("{}", &format!("{} to {}", grouped(first), grouped(last)));
    let rows = xs.iter().map(|&x| {
        let cell = |series: &Series| {
            series.points.iter().find(|point| point.x as u64 == x).map(|point| measure.cell(point))
        };
        [grouped(x)]
            .into_iter()
            .chain(series.iter().map(|series| cell(series).unwrap_or("-".into())))
            .collect()
    });
    let headings: Vec<_> =
        [x_label].into_iter().chain(series.iter().map(|series| series.key.name.as_str())).collect();
    let method = all().find_map(|entry| entry.figures.claim.confidence).map_or("All figures are exact.".to_owned(), |confidence| {
        format!("Filled dots are exact; hollow ones are sampled, with {} intervals that may be narrower than a dot.", level(confidence))
    });
    Some(Chart {
        name,
        title: measure
            .finding(&Vec::from_iter(series.iter().map(|series| &series.points[..])), &span),
        caption: format!(
            "{}{method}{omission}{}",
            shared(main.rules, varies),
            cut_short(all().map(|entry| entry.figures))
        ),
        table: Grid::new(&headings, rows),
        x_label: x_label.into(),
        y_label: measure.label(main.counted()),
        plot: Plot::Lines(Lines {
            unit: measure.unit(),
            is_logarithmic: first > 0 && last > 40 * first,
            series,
            threshold: (measure == Measure::Leader).then_some(main.figures.claim.threshold),
        }),
    })
}

/// A sentence and a space on the rules that do not vary, if there are any.
pub(super) fn shared(rules: &Rules, varies: impl Fn(&Rule) -> bool) -> String {
    let words = Vec::from_iter(
        Variation::of([rules]).fixed().filter(|spread| !varies(spread.rule)).map(Spread::in_words),
    );
    if words.is_empty() { String::new() } else { format!("With {}. ", listed(words, "and")) }
}

/// A bar for each combination, for a sweep that has no numbers to chart against.
pub(super) fn by_setting(entries: &[Entry<'_>]) -> Option<Chart> {
    let main = entries
        .first()
        .filter(|main| main.has_games() && (2..=MOST_BARS).contains(&entries.len()))?;
    let varying = Variation::of(entries.iter().map(|entry| entry.rules));
    let varies = |rule: &Rule| varying.varies(rule);
    let groups = entries.iter().map(|entry| {
        (capitalised(&settings(entry.rules, varies).join(", ")), entry.figures.tally.total())
    });
    let (bars, table) = outcome_bars("Rules", groups.collect(), main.figures.claim);
    let points: Vec<_> =
        entries.iter().filter_map(|entry| Measure::Player1.point(0.0, entry)).collect();
    Some(Chart {
        name: format!("{}-by-setting", main.terms().command),
        title: Measure::Player1.finding(
            &Vec::from_iter(points.chunks(1)),
            &format!("these {} settings", entries.len()),
        ),
        caption: format!(
            "{}{}",
            shared(main.rules, varies).trim_end(),
            cut_short(entries.iter().map(|entry| entry.figures))
        ),
        x_label: "Rules".into(),
        y_label: "Share of games".into(),
        plot: Plot::Bars(Bars { is_sideways: true, ..bars }),
        table,
    })
}
