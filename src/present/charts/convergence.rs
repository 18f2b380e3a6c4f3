//! A sampled rate closing in as the games are played.

use super::common;
use crate::base::words::{count_with_noun, format_count};
use crate::games::convergence::{exact_rates, stages};
use crate::present::finding::{Asked, Case, Finding};
use crate::present::measure::{Measure, rate};
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series, Unit};
use crate::table::Figures;
use crate::table::text::Grid;

/// The leader's win rate if that was asked for, and else Player 1's.
pub(crate) struct ConvergenceChart {
    is_leader: bool,
    exact: Option<f64>,
    points: Vec<Point>,
}

impl ConvergenceChart {
    /// Plays the first games again, for at most so many CPU cycles.
    pub fn new(finding: &Finding<'_>, most_effort: f64) -> Self {
        let Case { rules, figures } = finding.cases[0];
        let [p1, leader] = exact_rates(rules.game(), figures);
        let is_leader = finding.asked == Asked::Claim && figures.tally.with_leader().games() > 0;
        let mut settling =
            Self { is_leader, exact: if is_leader { leader } else { p1 }, points: Vec::new() };
        for tally in stages(rules.game(), figures, most_effort) {
            settling.add(Figures { tally: &tally, ..figures });
        }
        settling
    }

    /// Goes on to a later stage of the same sample. It replaces a stage too close to the one before.
    pub fn add(&mut self, figures: Figures<'_>) {
        let tally = figures.tally;
        let counts = if self.is_leader { tally.with_leader() } else { tally.total() };
        if matches!(self.points[..], [.., before, last] if last.x < 1.5 * before.x) {
            self.points.pop();
        }
        let point = rate(figures, counts.p1_wins, counts.games());
        self.points.extend(point.map(|point| Point { x: tally.total().games() as f64, ..point }));
    }

    pub fn chart(&self, finding: &Finding<'_>) -> Option<Chart> {
        let measure = if self.is_leader { Measure::Leader } else { Measure::Player1 };
        let [subject, _] = measure.words();
        let spell = |point| measure.spell(Some(point));
        let [first, .., last] = self.points[..] else { return None };
        let claim = format!(
            "{subject} {} after {}, and {} after {}",
            spell(first),
            count_with_noun(first.x as u64, "game"),
            spell(last),
            format_count(last.x as u64)
        );
        let table = Grid::new(
            &["Games", measure.heading()],
            self.points.iter().map(|&point| vec![format_count(point.x as u64), spell(point)]),
        );
        let exact = self.exact.map(|y| {
            let points = [first, last].map(|end| Point { x: end.x, y, interval: None });
            Series {
                key: Key::new(format!("Exact: {}", spell(points[0])), ORANGE),
                marks: Marks::Line,
                points: points.into(),
            }
        });
        let sampled = Series {
            key: Key::new("Sampled", BLUE),
            marks: Marks::LineAndDots,
            points: self.points.clone(),
        };
        let series = exact.into_iter().chain([sampled]).collect();
        let plot = Plot::Lines(Lines {
            unit: Unit::Rate,
            series,
            threshold: None,
            is_logarithmic: true,
            step: 1.0,
        });
        Some(Chart {
            table,
            ..common::new_chart(
                finding,
                "convergence",
                claim,
                ["Games played", measure.heading()],
                plot,
            )
        })
    }
}
