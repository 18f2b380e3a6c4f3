//! A sampled rate closing in as the games are played.

use super::points::{interval_cell, point};
use crate::base::words::{counted, grouped, level, percent};
use crate::games::convergence::{exact_rates, stages};
use crate::present::Entry;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series, Unit};
use crate::table::Figures;
use crate::table::text::Grid;

/// The leader's win rate, unless only Player 1's is known exactly or no game has a leader.
pub(crate) struct Settling {
    is_leader: bool,
    exact: Option<f64>,
    points: Vec<Point>,
}

impl Settling {
    /// Plays the first games again, for at most so many CPU cycles.
    pub fn new(Entry { rules, figures }: Entry<'_>, most_effort: f64) -> Self {
        let [p1, leader] = exact_rates(rules.game(), figures);
        let is_leader =
            (leader.is_some() || p1.is_none()) && figures.tally.with_leader().games() > 0;
        let mut settling =
            Self { is_leader, exact: if is_leader { leader } else { p1 }, points: Vec::new() };
        stages(rules.game(), figures, most_effort)
            .for_each(|tally| settling.add(Figures { tally: &tally, ..figures }));
        settling
    }

    /// Goes on to a later stage of the same sample. It replaces a stage too close to the one before.
    pub fn add(&mut self, figures: Figures<'_>) {
        let tally = figures.tally;
        let counts = if self.is_leader { tally.with_leader() } else { tally.total() };
        if matches!(self.points[..], [.., before, last] if last.x < 1.5 * before.x) {
            self.points.pop();
        }
        self.points.extend(point(
            tally.total().games() as f64,
            counts.p1_wins,
            counts.games(),
            figures,
        ));
    }

    pub fn chart(&self, entry: &Entry<'_>) -> Option<Chart> {
        let (game, figures, is_leader, exact, points) =
            (entry.rules.game(), entry.figures, self.is_leader, self.exact, self.points.clone());
        let whose = if is_leader { "The leader" } else { "Player 1" };
        let [first, .., last] = points[..] else { return None };
        let reach = |point: Point| {
            100.0 * point.interval.map_or(0.0, |interval| interval.reach_from(point.y))
        };
        let places =
            (1..7).find(|&places| reach(last) >= 1.0 / 10f64.powi(places as i32)).unwrap_or(7);
        let title = format!(
            "{whose}'s win rate is known to ±{:.0} points after {}, and to ±{:.places$} after {}",
            reach(first),
            counted(first.x as u64, "game"),
            reach(last),
            grouped(last.x as u64)
        );
        let rows = points
            .iter()
            .map(|point| vec![grouped(point.x as u64), percent(point.y, 3), interval_cell(point)]);
        let table = Grid::new(&["Games", &format!("{whose} wins"), "Interval"], rows);
        let sampled = Key::new(
            format!(
                "Sampled: {}, with its {} interval",
                percent(last.y, places),
                level(figures.claim.confidence?)
            ),
            BLUE,
        );
        let mut series = vec![Series { key: sampled, marks: Marks::Line, points }];
        series.extend(exact.map(|rate| Series {
            key: Key::new(format!("Exact: {}", percent(rate, 2)), ORANGE),
            marks: Marks::Line,
            points: [first, last].map(|end| Point { x: end.x, y: rate, interval: None }).into(),
        }));
        Some(Chart {
            name: format!("{}-convergence", game.terms().command),
            title,
            caption: entry.caption(),
            x_label: "Games played".into(),
            y_label: if is_leader {
                format!("Wins with more {}", game.counted())
            } else {
                "Player 1 wins".into()
            },
            plot: Plot::Lines(Lines {
                unit: Unit::Rate,
                series,
                threshold: None,
                is_logarithmic: true,
            }),
            table,
        })
    }
}
