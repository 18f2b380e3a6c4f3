//! A win rate against the chance of heads.

use super::common::{self, Labels};
use crate::engine::stats::Estimate;
use crate::games::coin::Bias;
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, Plot, Point, Series};
use crate::present::questions::bias;

pub(super) fn chart(finding: &Finding<'_>, biases: &[Bias]) -> Option<Chart> {
    let measure = bias::measure(finding);
    let point = |[chance, rate]: [f64; 2]| Point {
        x: (100.0 * chance).round(),
        y: Estimate::exact(rate.min(1.0)),
    };
    let points = Vec::from_iter(bias::points(finding, biases).into_iter().map(point));
    let step = points.get(1)?.x - points[0].x;
    let series =
        Series { key: Key::new(measure.heading(), BLUE), marks: Marks::LineAndDots, points };
    let threshold = (measure == Measure::Leader).then(|| finding.threshold());
    let labels = Labels {
        name: "by-bias",
        topic: "the odds with unfair coins",
        claims: vec![bias::describe(finding, biases)],
        axes: ["Chance of heads, in per cent", measure.heading()],
    };
    Some(common::new_chart(
        finding,
        labels,
        Plot::Lines(Lines { threshold, step, ..Lines::of_rates(vec![series]) }),
    ))
}
