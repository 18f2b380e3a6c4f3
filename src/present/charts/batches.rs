//! The interval of every batch across the line that it should cover.

use super::common::{self, Labels};
use crate::base::words::capitalise;
use crate::engine::BATCHES;
use crate::present::findings::batches::Coverage;
use crate::present::findings::cases::Cases;
use crate::present::plot::{BLACK, BLUE, Chart, Key, Lines, Marks, Plot, Point, RED, Series};
use crate::present::wordings::batches;
use crate::present::words::sentence::say;

pub(super) fn chart(cases: &Cases<'_>, coverage: &Coverage<'_>) -> Chart {
    let dots = |name, colour, marks, covers: bool| {
        let batches = coverage.batches.iter().filter(|batch| batch.covers == covers);
        let points = batches.map(|batch| Point { x: batch.number as f64, y: batch.rate });
        Series { key: Key::new(name, colour), marks, points: points.collect() }
    };
    let target = Key::new(capitalise(batches::name_target(coverage)), BLACK);
    let mut series = vec![
        dots("A range that covers it", BLUE, Marks::Dots, true),
        dots("A range that misses it", RED, Marks::BoldDots, false),
        Series::level(target, coverage.target.value, [1.0, BATCHES as f64]),
    ];
    // The key names the rate before the marks that speak of it.
    series.rotate_right(1);
    series.retain(|series| !series.points.is_empty());
    let labels = Labels {
        name: "batches",
        topic: "the batches",
        claims: vec![batches::describe_coverage(coverage)],
        axes: ["Batch", &batches::heading(coverage)],
    };
    let plot = Plot::Lines(Lines { is_zoomed: true, is_crowded: true, ..Lines::of_rates(series) });
    let mut chart = common::new_chart(cases, labels, plot);
    chart
        .notes
        .0
        .push(say!("each dot is one batch's rate, and the line through it is that batch's range"));
    chart
}
