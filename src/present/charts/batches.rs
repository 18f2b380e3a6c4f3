//! The interval of every batch across the line that it should cover.

use super::common::{self, Labels};
use crate::base::words::capitalise;
use crate::games::tables::batches::{BATCHES, Batches};
use crate::present::findings::finding::Finding;
use crate::present::plot::{BLACK, BLUE, Chart, Key, Lines, Marks, Plot, Point, RED, Series};
use crate::present::questions::batches::Coverage;

pub(super) fn chart(finding: &Finding<'_>, batches: &Batches) -> Chart {
    let coverage = Coverage::new(finding, batches);
    let dots = |name, colour, marks, covers: bool| {
        let batches = coverage.batches.iter().filter(|batch| batch.covers == covers);
        let points = batches.map(|batch| Point { x: batch.number as f64, y: batch.rate });
        Series { key: Key::new(name, colour), marks, points: points.collect() }
    };
    let target = Key::new(capitalise(coverage.target_name()), BLACK);
    let mut series = vec![
        dots("Covers it", BLUE, Marks::Dots, true),
        dots("Misses it", RED, Marks::BoldDots, false),
        Series::level(target, coverage.target.value, [1.0, BATCHES as f64]),
    ];
    series.retain(|series| !series.points.is_empty());
    let labels = Labels {
        name: "batches",
        topic: "the batches",
        claims: vec![coverage.claim()],
        axes: ["Batch", coverage.measure.heading()],
    };
    common::new_chart(
        finding,
        labels,
        Plot::Lines(Lines { is_zoomed: true, ..Lines::of_rates(series) }),
    )
}
