//! How a game goes: round by round, or its comebacks under each setting.

use super::common;
use super::common::round_step;
use crate::base::words::capitalise;
use crate::present::finding::{Case, Finding};
use crate::present::measure::{Measure, rate};
use crate::present::phrases;
use crate::present::plot::{
    BLUE, Bar, Bars, Chart, GREY, Key, Lines, Marks, ORANGE, Plot, Point, Series, Unit,
};
use crate::present::questions::course;

/// The most dots on a line. More would run together.
const MOST_POINTS: u64 = 25;

pub(super) fn by_round(finding: &Finding<'_>) -> Option<Chart> {
    let case = finding.single()?;
    let rounds = course::telling(case);
    let ended = case.figures.tally.total().ended();
    let step = round_step(rounds.last()?.0, MOST_POINTS);
    let series = |name, colour, counts: &dyn Fn(course::Round) -> [u64; 2]| {
        let points = rounds
            .iter()
            .filter(|(round, _)| *round == 1 || round % step == 0)
            .filter_map(|&round| {
                let [part, whole] = counts(round);
                Some(Point { x: round.0 as f64, ..rate(case.figures, part, whole)? })
            });
        Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points: points.collect() }
    };
    let series = [
        series("Games that go on", ORANGE, &|(_, counts)| [counts.games, ended]),
        series("The player ahead wins", BLUE, &|(_, counts)| {
            [counts.ahead_wins, counts.with_ahead]
        }),
    ];
    let plot = Plot::Lines(Lines {
        unit: Unit::Rate,
        series: series.into_iter().filter(|series| !series.points.is_empty()).collect(),
        threshold: None,
        is_logarithmic: false,
        step: 1.0,
    });
    let mut chart = common::new_chart(
        finding,
        "course",
        course::answer(case),
        ["After round", "Share of games"],
        plot,
    );
    chart.key += " It stops where under 1% of the games that end go on.";
    chart.key += if step > 1 { " A dotted line crosses rounds that are not drawn." } else { "" };
    Some(chart)
}

pub(super) fn by_setting(finding: &Finding<'_>) -> Option<Chart> {
    let bar = |case: &Case<'_>| {
        let Point { y, interval, .. } = Measure::Comebacks.point(case)?;
        Some(Bar {
            label: capitalise(&phrases::describe_settings(finding, &[*case])),
            rates: vec![y, 1.0 - y],
            interval,
        })
    };
    let layers = [Key::new("From behind", BLUE), Key::new("Never behind", GREY)];
    let bars = Bars::new(layers, finding.cases.iter().filter_map(bar).collect(), true);
    let claim = phrases::describe_across(finding, Measure::Comebacks, &finding.cases)?;
    Some(common::new_chart(
        finding,
        "comebacks-by-setting",
        claim,
        ["Rules", "Share of wins"],
        Plot::Bars(bars),
    ))
}
