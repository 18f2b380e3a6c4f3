//! How the figure that was asked for changes with the rules.

use super::common::{self, Labels};
use super::leader::{outcome_bar, outcome_keys};
use super::{course, lengths, titles};
use crate::base::words::{capitalise, format_count};
use crate::games::coin;
use crate::present::findings::finding::{Asked, Case, Finding};
use crate::present::findings::measure::Measure;
use crate::present::plot::{
    Bar, Bars, Chart, Key, Lines, Marks, Plot, Point, SERIES_COLOURS, Series,
};
use crate::present::words::naming::{self, Line};

pub(super) const MOST_BARS: usize = 24;

/// Lines along the number that has the most settings, or else bars.
pub(super) fn of_finding(finding: &Finding<'_>) -> Option<Chart> {
    let axis = naming::axis(finding);
    let drawn: Vec<Case<'_>> = match axis {
        Some(axis) => {
            let lines = naming::lines(finding, axis).into_iter().take(SERIES_COLOURS.len());
            lines.flat_map(|line| line.cases).collect()
        }
        None => finding.cases.iter().copied().take(MOST_BARS).collect(),
    };
    let part = finding.part(drawn)?;
    let measure = Measure::answering(finding.asked);
    // A claim about some of the cases could seem to contradict the answer about them all.
    let claims = if part.cases.len() < finding.cases.len() {
        let count = format_count(part.cases.len() as u64);
        vec![format!("{} with {count} of {} tried", measure.noun(), naming::all_cases(finding))]
    } else {
        titles::across_cases(finding, measure)
    };
    match axis {
        Some(axis) => lines_along(&part, axis.rule.name, claims),
        None if finding.asked == Asked::Length => Some(lengths::bars(&part, claims)),
        None if finding.asked == Asked::Course => course::by_setting(&part, claims),
        None => Some(outcome_bars(&part, claims)),
    }
}

fn lines_along(finding: &Finding<'_>, rule: &str, claims: Vec<String>) -> Option<Chart> {
    let measure = Measure::answering(finding.asked);
    let axis = finding.variation.all().find(|varied| varied.rule.name == rule)?;
    let point = |case: &Case<'_>| {
        Some(Point { x: naming::setting_in(case, axis).as_f64()?, y: measure.estimate(case)? })
    };
    let series =
        naming::lines(finding, axis).into_iter().zip(SERIES_COLOURS).map(|(line, colour)| {
            let Line { name, cases } = line;
            let name =
                if name.is_empty() { measure.heading().to_owned() } else { capitalise(&name) };
            let points = cases.iter().filter_map(point).collect();
            Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points }
        });
    let lines = Lines::of_rates(series.filter(|series| !series.points.is_empty()).collect());
    let first = lines.points().map(|point| point.x).reduce(f64::min)?;
    let last = lines.points().map(|point| point.x).reduce(f64::max)?;
    let mut steps = lines.series.iter().flat_map(|series| series.points.windows(2));
    let has_gaps = steps.any(|pair| pair[1].x - pair[0].x > 1.0);
    let lines = Lines {
        unit: measure.unit(),
        is_logarithmic: first > 0.0 && last > 40.0 * first,
        threshold: (measure == Measure::Leader).then(|| finding.threshold()),
        ..lines
    };
    let word = match measure {
        Measure::Leader => "leader",
        Measure::Length => "length",
        Measure::Comebacks => "comebacks",
        _ => "wins",
    };
    let name = format!("{word}-by-{}", rule.replace('_', "-"));
    let labels = Labels {
        name: &name,
        topic: measure.noun(),
        claims,
        axes: [axis.label, measure.heading()],
    };
    let mut chart = common::new_chart(finding, labels, Plot::Lines(lines));
    chart.key += if finding.confidence().is_some() { " Hollow dots are sampled." } else { "" };
    chart.key += if has_gaps { " A dotted line crosses settings that were not tried." } else { "" };
    Some(chart)
}

/// The bar of a single case's outcomes.
pub(super) fn outcomes(finding: &Finding<'_>) -> Chart {
    outcome_bars(finding, titles::across_cases(finding, Measure::answering(finding.asked)))
}

/// A bar of outcomes for each combination, seen from the leader's side if that was the question.
fn outcome_bars(finding: &Finding<'_>, claims: Vec<String>) -> Chart {
    let is_of_leader = Measure::answering(finding.asked) == Measure::Leader;
    let mut keys = outcome_keys();
    if is_of_leader {
        let [wins, .., losses] = &mut keys;
        wins.name = "The leader wins".into();
        losses.name = "The leader loses".into();
    }
    let bars = finding.cases.iter().map(|case| {
        let label = capitalise(&naming::settings_of(finding, &[*case]));
        let tally = case.figures.tally;
        match Measure::Player1.solved(case).filter(|_| !case.has_games()) {
            Some(p1) => {
                Bar { label, rates: vec![p1.value, 0.0, 0.0, 0.0, 1.0 - p1.value], interval: None }
            }
            None if is_of_leader => outcome_bar(label, &tally.with_leader(), case.figures),
            None => outcome_bar(label, &tally.total(), case.figures),
        }
    });
    let labels = Labels {
        name: "by-setting",
        topic: "the outcomes",
        claims,
        axes: ["Rules", "Share of games"],
    };
    common::new_chart(finding, labels, Plot::Bars(Bars::new(keys, bars.collect(), true)))
}

/// Draws both leads of Coin War as the armies grow, at the sizes that have both.
pub(super) fn first_pass(finding: &Finding<'_>) -> Option<Chart> {
    let plain = finding.cases.iter().filter_map(|case| {
        let rules @ coin::Rules { coins, leader, .. } = case.rules.as_coin()?;
        (rules == coin::Rules { coins, leader, ..Default::default() }).then_some((coins, *case))
    });
    let of_size =
        |size: u32| plain.clone().filter(move |&(coins, _)| coins == size).map(|(_, case)| case);
    let paired = plain.clone().filter(|&(coins, _)| of_size(coins).count() == 2);
    let largest = paired.clone().map(|(coins, _)| coins).max()?;
    let rates = Vec::from_iter(of_size(largest).map(|case| Measure::Leader.figure(&case)));
    let claim = format!(
        "with {largest} coins a side, the first pass predicts {} of games and heads {}",
        rates[1], rates[0]
    );
    let chart = lines_along(&finding.part(paired.map(|(_, case)| case))?, "coins", vec![claim])?;
    Some(Chart { name: "coin-first-pass".into(), ..chart })
}
