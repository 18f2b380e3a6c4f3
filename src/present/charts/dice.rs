//! The lengths of Dice Wars, sampled against exact.

use super::common::{self, Labels, round_step};
use crate::engine::stats::Estimate;
use crate::games::Rules;
use crate::games::dice;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series};
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::sentence::say;
use crate::present::words::spelling::{Spelled, Unit};
use std::collections::BTreeMap;

const MOST_STEPS: u64 = 80;

pub(super) fn lengths(cases: &Cases<'_>) -> Option<Chart> {
    let case = cases.single()?;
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
        Some(Point { x: end as f64, y: case.figures.claim.rate(games, tally.total().games())? })
    };
    let exact = |end: u64| Point { x: end as f64, y: Estimate::exact(steps[&end]) };
    let x_label = if width == 1 {
        "Rounds".to_owned()
    } else {
        format!("Rounds, rounded up to a multiple of {width}")
    };
    let spell = |point: Point| Spelled::new(point.y, Unit::Rate);
    let mut columns = vec![
        SmallColumn::new(&x_label, steps.keys().map(u64::to_string)),
        SmallColumn::new("Exact", steps.keys().map(|&end| spell(exact(end)).figure)),
    ];
    let mut series = vec![Series {
        key: Key::new("Exact", ORANGE),
        // A bare line leaves the sample's dots in sight.
        marks: if case.has_games() { Marks::Line } else { Marks::LineAndDots },
        points: steps.keys().copied().map(exact).collect(),
    }];
    if case.has_games() {
        series.push(Series {
            key: Key::new("Sampled", BLUE),
            marks: Marks::Dots,
            points: steps.keys().copied().filter_map(sampled).collect(),
        });
        columns.push(SmallColumn::with_ranges(
            "Sampled",
            steps.keys().copied().filter_map(sampled).map(spell),
        ));
    }
    let plot = Plot::Lines(Lines { step: width as f64, ..Lines::of_rates(series) });
    let mean = Spelled::new(Measure::Length.solved(case)?, Unit::Mean).figure;
    let labels = Labels {
        name: "lengths",
        topic: "the lengths of games",
        claims: vec![say!("how long games last: the exact mean is {mean} rounds")],
        axes: [&x_label, "Share of games"],
    };
    Some(Chart {
        table: small_tables::from_columns(columns),
        ..common::new_chart(cases, labels, plot)
    })
}
