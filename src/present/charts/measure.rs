//! A figure that can be charted against a rule, and what may be said of several.

use super::points::point;
use crate::base::words::{decimal, percent};
use crate::present::Entry;
use crate::present::plot::{Point, Unit};

#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub(super) enum Measure {
    Leader,
    Player1,
    Length,
}

impl Measure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Leader => "leader",
            Self::Player1 => "wins",
            Self::Length => "length",
        }
    }

    pub fn unit(self) -> Unit {
        if self == Self::Length { Unit::Rounds } else { Unit::Rate }
    }

    pub fn label(self, counted: &str) -> String {
        match self {
            Self::Leader => format!("Wins with more {counted}"),
            Self::Player1 => "Player 1 wins".into(),
            Self::Length => "Mean rounds".into(),
        }
    }

    pub fn point(self, x: f64, entry: &Entry<'_>) -> Option<Point> {
        let (figures, tally) = (entry.figures, entry.figures.tally);
        let exact = |y| Point { x, y, interval: None };
        match self {
            Self::Leader => {
                point(x, tally.with_leader().p1_wins, tally.with_leader().games(), figures)
            }
            Self::Player1 if entry.has_games() => {
                point(x, tally.total().p1_wins, tally.total().games(), figures)
            }
            Self::Length if entry.has_games() => Some(Point {
                x,
                y: tally.total().mean_rounds()?,
                interval: figures.claim.around_mean_rounds(tally),
            }),
            Self::Player1 => Some(exact(figures.solved()?.p1_win.nearest)),
            Self::Length => Some(exact(figures.solved()?.mean_rounds.nearest)),
        }
    }

    /// With the wider side of its interval, if it has one.
    pub fn cell(self, point: &Point) -> String {
        let scale = if self == Self::Length { 1.0 } else { 100.0 };
        let margin =
            point.interval.map(|interval| format!(" ±{:.2}", scale * interval.reach_from(point.y)));
        self.unit().show(point.y) + &margin.unwrap_or_default()
    }

    /// A finding that is true of every point of every line. `span` says what the lines run over.
    pub fn finding(self, lines: &[&[Point]], span: &str) -> String {
        let points = || lines.iter().copied().flatten();
        // A sample of one game has no spread to show, so it counts as rough too.
        let is_rough = points().any(|point| {
            let width = point.ends()[1] - point.ends()[0];
            point.interval.is_some()
                && (width == 0.0 || width > if self == Self::Length { 0.2 * point.y } else { 0.07 })
        });
        let ends = |point: &Point| if is_rough { point.ends() } else { [point.y; 2] };
        let [least, most] = [
            points().flat_map(ends).fold(f64::MAX, f64::min),
            points().flat_map(ends).fold(0.0, f64::max),
        ]
        .map(|y| {
            if self == Self::Length { decimal(y, 1) } else { percent(y, usize::from(!is_rough)) }
        });
        let (figure, subject, unit) = match self {
            Self::Leader => ("The leader's win rate", "The leader wins", " of games"),
            Self::Player1 => ("Player 1's win rate", "Player 1 wins", " of games"),
            Self::Length => ("The mean length", "Games that end average", " rounds"),
        };
        let surely_highest = points().map(|point| point.ends()[0]).fold(0.0, f64::max);
        let has_difference = points().any(|point| point.ends()[1] < surely_highest);
        let unit_of_change = if self == Self::Length { unit } else { "" };
        match (lines, trend(lines[0])) {
            _ if is_rough && !has_difference => {
                format!("The samples are too small to show a difference with {span}")
            }
            _ if is_rough => {
                format!("{subject} somewhere from {least} to {most}{unit} with {span}")
            }
            _ if least == most => format!("{subject} {least}{unit} with {span}"),
            _ if !has_difference => format!(
                "{subject} {least} to {most}{unit} with {span}, a gap within the margin of error"
            ),
            ([_], Some(Trend::Falling)) => {
                format!("{figure} falls from {most} to {least}{unit_of_change} with {span}")
            }
            ([_], Some(Trend::Rising)) => {
                format!("{figure} rises from {least} to {most}{unit_of_change} with {span}")
            }
            _ => format!("{subject} {least} to {most}{unit} with {span}"),
        }
    }
}

enum Trend {
    Falling,
    Rising,
}

/// Only if it never turns back, and the intervals tell its ends apart.
fn trend(line: &[Point]) -> Option<Trend> {
    let (first, last) = (line.first()?, line.last()?);
    if first.is_surely_above(last) && line.is_sorted_by(|before, after| before.y >= after.y) {
        return Some(Trend::Falling);
    }
    (last.is_surely_above(first) && line.is_sorted_by(|before, after| before.y <= after.y))
        .then_some(Trend::Rising)
}
