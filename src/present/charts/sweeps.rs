//! How the figure that was asked for changes with the rules.

use super::common;
use super::leader::{outcome_bar, outcome_keys};
use super::{course, lengths};
use crate::base::words::capitalise;
use crate::games::coin;
use crate::games::rule::Form;
use crate::present::finding::{Asked, Case, Finding};
use crate::present::measure::Measure;
use crate::present::phrases;
use crate::present::plot::{
    Bar, Bars, Chart, Key, Lines, Marks, Plot, Point, SERIES_COLOURS, Series,
};

const MOST_BARS: usize = 24;

/// Lines along the number that has the most settings, or else bars.
pub(super) fn of_finding(finding: &Finding<'_>) -> Option<Chart> {
    let numbers =
        finding.variation.varied().filter(|varied_rule| (varied_rule.rule.form)() == Form::Number);
    let axis = numbers.min_by_key(|varied_rule| std::cmp::Reverse(varied_rule.values.len()));
    let shown = match axis {
        Some(axis) => phrases::group_into_lines(finding, &finding.cases, axis)
            .into_iter()
            .take(SERIES_COLOURS.len())
            .flatten()
            .collect(),
        None => finding.cases.iter().copied().take(MOST_BARS).collect::<Vec<_>>(),
    };
    let part = finding.part(shown)?;
    let mut chart = match axis {
        Some(axis) => along(&part, axis.rule.name)?,
        None if finding.asked == Asked::Length => lengths::by_setting(&part)?,
        None if finding.asked == Asked::Course => course::by_setting(&part)?,
        None => by_setting(&part),
    };
    if part.cases.len() < finding.cases.len() {
        chart.key += " The table has more settings than are drawn.";
    }
    Some(chart)
}

fn along(finding: &Finding<'_>, rule: &str) -> Option<Chart> {
    let measure = Measure::answering(finding.asked);
    let axis = finding.variation.all().find(|varied_rule| varied_rule.rule.name == rule)?;
    let series = phrases::group_into_lines(finding, &finding.cases, axis)
        .into_iter()
        .zip(SERIES_COLOURS)
        .map(|(line, colour)| {
            let point = |case: &Case<'_>| {
                Some(Point {
                    x: case.rules.game().settings().cell(rule).as_f64()?,
                    ..measure.point(case)?
                })
            };
            let mut points: Vec<_> = line.iter().filter_map(point).collect();
            points.sort_by(|a, b| a.x.total_cmp(&b.x));
            let others =
                finding.variation.varied().filter(|varied_rule| varied_rule.rule.name != rule);
            let name = others
                .map(|varied_rule| {
                    varied_rule.restricted_to([line[0].rules].into_iter()).in_words()
                })
                .collect::<Vec<_>>()
                .join(", ");
            let name =
                if name.is_empty() { measure.heading().to_owned() } else { capitalise(&name) };
            Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points }
        });
    let series: Vec<_> = series.filter(|series| !series.points.is_empty()).collect();
    let xs = || series.iter().flat_map(|series| &series.points).map(|point| point.x);
    let (first, last) = (xs().reduce(f64::min)?, xs().reduce(f64::max)?);
    let has_gaps = series
        .iter()
        .any(|series| series.points.windows(2).any(|pair| pair[1].x - pair[0].x > 1.0));
    let threshold = (measure == Measure::Leader).then(|| finding.threshold());
    let plot = Plot::Lines(Lines {
        unit: measure.unit(),
        is_logarithmic: first > 0.0 && last > 40.0 * first,
        series,
        threshold,
        step: 1.0,
    });
    let word = match measure {
        Measure::Leader => "leader",
        Measure::Length => "length",
        Measure::Comebacks => "comebacks",
        _ => "wins",
    };
    let name = format!("{word}-by-{}", rule.replace('_', "-"));
    let mut chart = common::new_chart(
        finding,
        &name,
        phrases::describe_across(finding, measure, &finding.cases)?,
        [axis.label, measure.heading()],
        plot,
    );
    chart.key += if finding.confidence().is_some() { " Hollow dots are sampled." } else { "" };
    chart.key += if has_gaps { " A dotted line crosses settings that were not tried." } else { "" };
    Some(chart)
}

/// A bar of outcomes for each combination, seen from the leader's side if that was the question.
pub(super) fn by_setting(finding: &Finding<'_>) -> Chart {
    let measure = Measure::answering(finding.asked);
    let mut keys = outcome_keys();
    if measure == Measure::Leader {
        keys[0].name = "The leader wins".into();
        keys[3].name = "The leader loses".into();
    }
    let bars = finding.cases.iter().map(|case| {
        let label = capitalise(&phrases::describe_settings(finding, &[*case]));
        let tally = case.figures.tally;
        match Measure::Player1.solved(case).filter(|_| !case.has_games()) {
            Some(Point { y, .. }) => {
                Bar { label, rates: vec![y, 0.0, 0.0, 1.0 - y], interval: None }
            }
            None if measure == Measure::Leader => {
                outcome_bar(label, &tally.with_leader(), case.figures)
            }
            None => outcome_bar(label, &tally.total(), case.figures),
        }
    });
    let claim = phrases::describe_across(finding, measure, &finding.cases)
        .unwrap_or_else(|| "No game had a leader".into());
    common::new_chart(
        finding,
        "by-setting",
        claim,
        ["Rules", "Share of games"],
        Plot::Bars(Bars::new(keys, bars.collect(), true)),
    )
}

/// Draws both leads of Coin War as the armies grow, at the sizes that have both.
pub(super) fn first_pass(finding: &Finding<'_>) -> Option<Chart> {
    let plain = finding.cases.iter().filter_map(|case| {
        let rules @ coin::Rules { coins, leader, .. } = case.rules.as_coin()?;
        (rules == coin::Rules { coins, leader, ..Default::default() }).then_some((coins, *case))
    });
    let paired = plain
        .clone()
        .filter(|(coins, _)| plain.clone().filter(|(other, _)| other == coins).count() == 2);
    let part = finding.part(paired.map(|(_, case)| case))?;
    let mut chart = along(&part, "coins")?;
    let largest =
        part.cases.iter().filter_map(|case| case.rules.as_coin()).map(|rules| rules.coins).max()?;
    let at_largest: Vec<_> = part
        .cases
        .iter()
        .filter(|case| case.rules.as_coin().is_some_and(|rules| rules.coins == largest))
        .collect();
    let [heads, pass] = [at_largest[0], at_largest[1]].map(|case| Measure::Leader.cell(case));
    chart.claim = format!(
        "With {largest} coins a side the first-pass leader wins {pass}, and the leader in heads {heads}"
    );
    chart.title =
        format!("{}{}: {}", part.terms().title, phrases::with_rules_in_words(&part), chart.claim);
    Some(Chart { name: "coin-first-pass".into(), ..chart })
}
