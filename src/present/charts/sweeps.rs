//! How the figure that was asked for changes with the rules.

use super::common::{self, Labels};
use super::leader::{outcome_bar, outcome_keys};
use super::{course, lengths};
use crate::base::words::capitalise;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::findings::sweep::Sweep;
use crate::present::plot::{
    Bar, Bars, Chart, Key, Lines, Marks, Plot, Point, SERIES_COLOURS, Series,
};
use crate::present::wordings::{single, sweep};
use crate::present::words::naming;
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, say};

pub(super) const MOST_BARS: usize = 24;

/// Lines along the number that has the most settings, or else bars.
pub(super) fn of_sweep(all: &Cases<'_>, found: &Sweep<'_>) -> Option<Chart> {
    let measure = found.measure;
    let drawn = Cases::of(match all.axis() {
        Some(axis) => {
            let lines = all.lines(axis).into_iter().take(SERIES_COLOURS.len());
            lines.flat_map(|line| line.to_vec()).collect()
        }
        None => all[..all.len().min(MOST_BARS)].to_vec(),
    })?;
    // A claim about some of the cases could seem to contradict the answer about them all.
    let is_whole = drawn.len() == all.len();
    let mut claims =
        if is_whole { sweep::describe_tendency(all, &found.main, measure) } else { Vec::new() };
    let some = naming::count_sets(drawn.len(), all.len());
    let with = if is_whole { String::new() } else { format!(", with {some}") };
    claims.push(say!("{}{with}", Phrases::of(measure, all).how));
    match all.axis() {
        Some(axis) => lines_along(&drawn, measure, axis.rule.name, claims),
        None if measure == Measure::Length => Some(lengths::bars(&drawn, claims)),
        None if measure == Measure::Comebacks => course::by_setting(&drawn, claims),
        None => Some(outcome_bars(&drawn, measure == Measure::Leader, claims)),
    }
}

fn lines_along(
    cases: &Cases<'_>,
    measure: Measure,
    rule: &str,
    claims: Vec<Sentence>,
) -> Option<Chart> {
    let axis = cases.variation.all().find(|varied| varied.rule.name == rule)?;
    let point = |case: &Case<'_>| {
        Some(Point { x: case.setting_of(axis).as_f64()?, y: measure.estimate(case)? })
    };
    let series = cases.lines(axis).into_iter().zip(SERIES_COLOURS).map(|(line, colour)| {
        let name = naming::name_line(cases, &line, axis);
        let name = if name.is_empty() { measure.heading().to_owned() } else { capitalise(&name) };
        let points = line.iter().filter_map(point).collect();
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
        threshold: (measure == Measure::Leader).then(|| cases.threshold()),
        ..lines
    };
    let labels = Labels {
        name: &format!("{}-by-{}", measure.word_in_file_name(), rule.replace('_', "-")),
        topic: &Phrases::of(measure, cases).how,
        claims,
        axes: [axis.label, &common::label_axis(measure, cases)],
    };
    let key = [
        cases.confidence().map(|_| say!("hollow dots come from random games")),
        has_gaps.then(|| say!("a dotted line crosses numbers that were not tried")),
    ];
    let chart = common::new_chart(cases, labels, Plot::Lines(lines));
    Some(Chart { key: key.into_iter().flatten().collect(), ..chart })
}

/// The bar of a single case's outcomes.
pub(super) fn outcomes(cases: &Cases<'_>) -> Chart {
    outcome_bars(cases, false, vec![single::describe_wins(&cases[0], Measure::Player1)])
}

/// A bar of outcomes for each combination, seen from Player 1's side or from the leader's.
fn outcome_bars(cases: &Cases<'_>, is_of_leader: bool, claims: Vec<Sentence>) -> Chart {
    let mut keys = outcome_keys();
    if is_of_leader {
        let [wins, .., losses] = &mut keys;
        wins.name = "The leader wins".into();
        losses.name = "The leader loses".into();
    }
    let bars = cases.iter().map(|case| {
        let label = capitalise(&naming::settings_of(cases, case));
        let tally = case.figures.tally;
        let measure = if is_of_leader { Measure::Leader } else { Measure::Player1 };
        match measure.solved(case).filter(|_| !case.has_games()) {
            Some(wins) => Bar {
                label,
                rates: vec![wins.value, 0.0, 0.0, 0.0, 1.0 - wins.value],
                interval: None,
            },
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
    common::new_chart(cases, labels, Plot::Bars(Bars::new(keys, bars.collect())))
}
