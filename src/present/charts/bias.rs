//! A win rate against the chance of heads.

use super::common::{self, Labels};
use crate::engine::stats::Estimate;
use crate::games::coin::Bias;
use crate::present::findings::bias::Biases;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, Plot, Point, Series};
use crate::present::wordings::bias;

pub(super) fn chart(cases: &Cases<'_>, found: &Biases<'_>) -> Option<Chart> {
    let measure = Measure::from(found.rate);
    let point = |bias: &Bias| {
        let rate = found.figure(found.rate, bias)?;
        Some(Point { x: (100.0 * bias.heads_chance).round(), y: Estimate::exact(rate) })
    };
    let points = Vec::from_iter(found.rows.iter().filter_map(point));
    let step = points.get(1)?.x - points[0].x;
    let series =
        Series { key: Key::new(measure.heading(), BLUE), marks: Marks::LineAndDots, points };
    let threshold = (measure == Measure::Leader).then(|| cases.threshold());
    let labels = Labels {
        name: "by-bias",
        topic: "the odds with unfair coins",
        claims: bias::describe_tendency(found),
        axes: ["Chance of heads, in per cent", &common::label_axis(measure, cases)],
    };
    let plot = Plot::Lines(Lines { threshold, step, ..Lines::of_rates(vec![series]) });
    Some(common::new_chart(cases, labels, plot))
}
