//! How a game goes: round by round, or its comebacks under each setting.

use super::common::{self, Labels, round_step};
use crate::base::words::capitalise;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::course::{CourseAnswer, Round};
use crate::present::findings::measure::Measure;
use crate::present::plot::{
    BLUE, Bar, Bars, Chart, GREY, Key, Lines, Marks, ORANGE, Plot, Point, Series,
};
use crate::present::wordings::course;
use crate::present::words::naming;
use crate::present::words::sentence::{Sentence, say};

/// The most dots on a line. More would run together.
const MOST_POINTS: u64 = 25;

pub(super) fn by_round(found: &CourseAnswer<'_>) -> Option<Chart> {
    let case = found.case;
    let cases = Cases::one(case);
    let ended = case.counts().ended();
    let step = round_step(found.common_rounds.last()?.number, MOST_POINTS);
    let series = |name, colour, counts: &dyn Fn(&Round) -> [u64; 2]| {
        let drawn = found
            .common_rounds
            .iter()
            .filter(|round| round.number == 1 || round.number % step == 0);
        let points = drawn.filter_map(|round| {
            let [part, whole] = counts(round);
            Some(Point { x: round.number as f64, y: case.figures.claim.rate(part, whole)? })
        });
        Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points: points.collect() }
    };
    let mut series = vec![
        series("Games that go on", ORANGE, &|round| [round.counts.games, ended]),
        series("The player ahead wins", BLUE, &|round| {
            [round.counts.ahead_wins, round.counts.with_ahead]
        }),
    ];
    series.retain(|series| !series.points.is_empty());
    let plain = say!("how games go, round by round");
    let labels = Labels {
        name: "course",
        topic: &format!("the course of {}", cases.terms().title),
        claims: course::describe_ahead(found).into_iter().chain([plain]).collect(),
        axes: [
            "After round",
            if ended == case.counts().games() {
                "Share of games"
            } else {
                "Share of games that ended"
            },
        ],
    };
    let mut chart = common::new_chart(&cases, labels, Plot::Lines(Lines::of_rates(series)));
    chart.notes.0.push(say!("the longest 1% of games are left out"));
    chart.key.0.extend((step > 1).then(|| say!("a dotted line crosses rounds that are not drawn")));
    Some(chart)
}

pub(super) fn by_setting(cases: &Cases<'_>, claims: Vec<Sentence>) -> Option<Chart> {
    let bar = |case: &Case<'_>| {
        let share = Measure::Comebacks.estimate(case)?;
        Some(Bar {
            label: capitalise(&naming::settings_of(cases, case)),
            rates: vec![share.value, 1.0 - share.value],
            interval: share.interval(),
        })
    };
    let bars = Vec::from_iter(cases.iter().filter_map(bar));
    let layers = [Key::new("From behind", BLUE), Key::new("Never behind", GREY)];
    let labels = Labels {
        name: "comebacks-by-setting",
        topic: "the comebacks",
        claims,
        axes: ["Rules", "Share of wins"],
    };
    (!bars.is_empty())
        .then(|| common::new_chart(cases, labels, Plot::Bars(Bars::new(layers, bars))))
}
