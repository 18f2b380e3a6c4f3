//! How a game goes: round by round, or its comebacks under each setting.

use super::common::{self, Labels, round_step};
use crate::base::words::capitalise;
use crate::present::findings::finding::{Case, Finding};
use crate::present::findings::measure::Measure;
use crate::present::plot::{
    BLUE, Bar, Bars, Chart, GREY, Key, Lines, Marks, ORANGE, Plot, Point, Series,
};
use crate::present::questions::course;
use crate::present::words::naming;

/// The most dots on a line. More would run together.
const MOST_POINTS: u64 = 25;

pub(super) fn by_round(finding: &Finding<'_>) -> Option<Chart> {
    let case = finding.single()?;
    let mut rounds = course::common_rounds(case);
    let ended = case.figures.tally.total().ended();
    let step = round_step(rounds.last()?.0, MOST_POINTS);
    rounds.retain(|(round, _)| *round == 1 || round % step == 0);
    let series = |name, colour, counts: &dyn Fn(course::Round) -> [u64; 2]| {
        let points = rounds.iter().filter_map(|&round| {
            let [part, whole] = counts(round);
            Some(Point { x: round.0 as f64, y: case.figures.claim.rate(part, whole)? })
        });
        Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points: points.collect() }
    };
    let mut series = vec![
        series("Games that go on", ORANGE, &|(_, counts)| [counts.games, ended]),
        series("The player ahead wins", BLUE, &|(_, counts)| {
            [counts.ahead_wins, counts.with_ahead]
        }),
    ];
    series.retain(|series| !series.points.is_empty());
    let plain = "how many games go on after each round, and how often the player ahead wins".into();
    let labels = Labels {
        name: "course",
        topic: &format!("the course of {}", finding.terms().title),
        claims: course::describe_lead(case).into_iter().chain([plain]).collect(),
        axes: ["After round", "Share of games"],
    };
    let mut chart = common::new_chart(finding, labels, Plot::Lines(Lines::of_rates(series)));
    chart.key += " It stops where under 1% of the games that end go on.";
    chart.key += if step > 1 { " A dotted line crosses rounds that are not drawn." } else { "" };
    Some(chart)
}

pub(super) fn by_setting(finding: &Finding<'_>, claims: Vec<String>) -> Option<Chart> {
    let bar = |case: &Case<'_>| {
        let share = Measure::Comebacks.estimate(case)?;
        Some(Bar {
            label: capitalise(&naming::settings_of(finding, &[*case])),
            rates: vec![share.value, 1.0 - share.value],
            interval: share.interval(),
        })
    };
    let bars = Vec::from_iter(finding.cases.iter().filter_map(bar));
    let layers = [Key::new("From behind", BLUE), Key::new("Never behind", GREY)];
    let labels = Labels {
        name: "comebacks-by-setting",
        topic: "the comebacks",
        claims,
        axes: ["Rules", "Share of wins"],
    };
    (!bars.is_empty())
        .then(|| common::new_chart(finding, labels, Plot::Bars(Bars::new(layers, bars, true))))
}
