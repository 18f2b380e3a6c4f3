//! A sampled rate closing in as the games are played.

use super::common::{self, Labels};
use crate::base::words::format_count;
use crate::engine::stats::Estimate;
use crate::games::tables::convergence::stages;
use crate::present::findings::cases::{Asked, Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series};
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out::within_limit;
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::say;
use crate::present::words::spelling::{Spelled, Unit};
use crate::table::Figures;

/// The last stage that is drawn has at most so many times the games of the first. Its interval is then
/// about a twentieth as long, which can still be seen.
const MOST_GROWTH: f64 = 500.0;

/// The leader's win rate if that was asked for, and else Player 1's.
pub(crate) struct ConvergenceChart {
    is_leader: bool,
    exact: Option<f64>,
    points: Vec<Point>,
}

impl ConvergenceChart {
    /// Plays the first games again, for at most so many CPU cycles.
    pub fn new(cases: &Cases<'_>, most_effort: f64) -> Self {
        let Case { rules, figures } = cases[0];
        let is_leader = cases.asked() == Asked::Claim && figures.tally.with_leader().games() > 0;
        let measure = if is_leader { Measure::Leader } else { Measure::Player1 };
        let exact = measure.solved(&cases[0]).map(|exact| exact.value);
        let mut chart = Self { is_leader, exact, points: Vec::new() };
        for tally in stages(rules.game(), figures, most_effort) {
            chart.add(Figures { tally: &tally, ..figures });
        }
        chart
    }

    /// Goes on to a later stage of the same sample. It replaces a stage too close to the one before.
    pub fn add(&mut self, Figures { tally, claim, .. }: Figures<'_>) {
        let counts = if self.is_leader { tally.with_leader() } else { tally.total() };
        if matches!(self.points[..], [.., before, last] if last.x < 1.5 * before.x) {
            self.points.pop();
        }
        let rate = claim.rate(counts.p1_wins, counts.games());
        self.points.extend(rate.map(|y| Point { x: tally.total().games() as f64, y }));
    }

    pub fn chart(&self, cases: &Cases<'_>) -> Option<Chart> {
        let most_left_out = self.points.len().checked_sub(2)?;
        let last = *self.points.last()?;
        let left_out = self.points.partition_point(|point| point.x * MOST_GROWTH < last.x);
        let drawn = &self.points[left_out.min(most_left_out)..];
        let first = drawn[0];

        let exact = self.exact.map(|rate| {
            let name = format!("Exact: {}", Spelled::new(Estimate::exact(rate), Unit::Rate).figure);
            Series::level(Key::new(name, ORANGE), rate, [first.x, last.x])
        });
        let sampled = Series {
            key: Key::new("Sampled", BLUE),
            marks: Marks::LineAndDots,
            points: drawn.into(),
        };
        let lines = Lines::of_rates(exact.into_iter().chain([sampled]).collect());
        let plot = Plot::Lines(Lines { is_logarithmic: true, is_zoomed: true, ..lines });

        let measure = if self.is_leader { Measure::Leader } else { Measure::Player1 };
        let spell = |point: &Point| Spelled::new(point.y, Unit::Rate);
        let claim = say!(
            "{}{}, as more games are played",
            Phrases::of(measure, cases).how,
            within_limit(cases)
        );
        let labels = Labels {
            name: "convergence",
            topic: "the sample closing in",
            claims: vec![claim],
            axes: ["Games played", &common::label_axis(measure, cases)],
        };
        let mut chart = common::new_chart(cases, labels, plot);
        chart.table = small_tables::from_columns([
            SmallColumn::new("Games", self.points.iter().map(|point| format_count(point.x as u64))),
            SmallColumn::with_ranges(measure.heading(), self.points.iter().map(spell)),
        ]);
        if drawn.len() < self.points.len() {
            chart.notes.0.push(say!(
                "the earliest stages are left out, so that the later ranges can be seen"
            ));
        }
        Some(chart)
    }
}
