//! The lengths of Dice Wars, sampled against exact.

use super::common;
use super::common::round_step;
use crate::games::Rules;
use crate::games::dice;
use crate::present::finding::Finding;
use crate::present::measure::{Measure, rate};
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series, Unit};
use crate::table::text::Grid;
use std::collections::BTreeMap;

const MOST_STEPS: u64 = 80;

pub(super) fn lengths(finding: &Finding<'_>) -> Option<Chart> {
    let case = finding.single()?;
    let &Rules::Dice(rules) = case.rules else { return None };
    let [.., p99] = dice::percentiles(rules);
    let tally = case.figures.tally;
    // A small sample gets fewer steps, or the chart would be a fence of intervals.
    let width = round_step(
        p99,
        if case.has_games() {
            tally.total().games().isqrt().clamp(8, MOST_STEPS)
        } else {
            MOST_STEPS
        },
    );
    let step_end = |rounds: u64| rounds.next_multiple_of(width);
    let mut steps = BTreeMap::<u64, f64>::new();
    for length in dice::length_shares(rules).take_while(|length| length.rounds <= step_end(p99)) {
        *steps.entry(step_end(length.rounds)).or_default() += length.share;
    }
    let sampled = |end: u64| {
        let games = tally.lengths.range(end + 1 - width..=end).map(|(_, games)| games).sum();
        Some(Point { x: end as f64, ..rate(case.figures, games, tally.total().games())? })
    };
    let exact = |end: u64| Point { x: end as f64, y: steps[&end], interval: None };
    let x_label = if width == 1 {
        "Rounds".to_owned()
    } else {
        format!("Rounds, rounded up to a multiple of {width}")
    };
    let spell = |point| Measure::Player1.spell(point);
    let rows = steps
        .keys()
        .map(|&end| vec![end.to_string(), spell(Some(exact(end))), spell(sampled(end))]);
    let mut table = Grid::new(&[&x_label, "Exact", "Sampled"], rows);
    let mut series = vec![Series {
        key: Key::new("Exact", ORANGE),
        marks: Marks::LineAndDots,
        points: steps.keys().copied().map(exact).collect(),
    }];
    if case.has_games() {
        series.push(Series {
            key: Key::new("Sampled", BLUE),
            marks: Marks::Dots,
            points: steps.keys().copied().filter_map(sampled).collect(),
        });
    } else {
        table = table.without("Sampled");
    }
    let plot = Plot::Lines(Lines {
        unit: Unit::Rate,
        series,
        threshold: None,
        is_logarithmic: false,
        step: width as f64,
    });
    let claim = format!(
        "A game lasts {} rounds on average",
        Measure::Length.spell(Measure::Length.solved(case))
    );
    Some(Chart {
        table,
        ..common::new_chart(finding, "lengths", claim, [&x_label, "Share of games"], plot)
    })
}
