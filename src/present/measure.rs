//! The figures that a finding may quote. A sentence, a table and a chart all spell one in the same way.

use super::finding::{Asked, Case};
use super::plot::{Point, Unit};
use crate::base::words::{format_decimal, format_percent};
use crate::engine::stats::ratio;
use crate::table::Figures;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Measure {
    Leader,
    Player1,
    Player2,
    Ties,
    Endless,
    Unfinished,
    Length,
    Comebacks,
    Overtakes,
}

/// A share of some games, with its interval if they are sampled.
pub(super) fn rate(figures: Figures<'_>, part: u64, games: u64) -> Option<Point> {
    Some(Point { x: 0.0, y: ratio(part, games)?, interval: figures.claim.interval(part, games) })
}

/// Writes a share of some games, or `-` if there were none.
pub(super) fn format_share_of(figures: Figures<'_>, part: u64, games: u64) -> String {
    rate(figures, part, games).map_or("-".into(), |rate| spell(rate, Unit::Rate))
}

/// Writes a figure like `90.16%`, or with the wider side of its interval like `67.26%±0.38`.
pub(super) fn spell(point: Point, unit: Unit) -> String {
    let (scale, show): (_, fn(f64, usize) -> String) =
        if unit == Unit::Rate { (100.0, format_percent) } else { (1.0, format_decimal) };
    let Some(interval) = point.interval else { return show(point.y, 2) };
    let reach = scale * interval.reach_from(point.y);
    // Enough places that the margin never reads as none. Games that were all alike show no spread.
    match (2..8).find(|&places| reach >= 0.5 / 10f64.powi(places as i32)) {
        Some(places) => format!("{}±{reach:.places$}", show(point.y, places)),
        None => format!("{}±?", show(point.y, 2)),
    }
}

impl Measure {
    /// The measure that answers a question.
    pub fn answering(asked: Asked) -> Self {
        match asked {
            Asked::Claim | Asked::Reason => Self::Leader,
            Asked::Advantage => Self::Player1,
            Asked::Length => Self::Length,
            Asked::Course => Self::Comebacks,
        }
    }

    pub fn unit(self) -> Unit {
        if matches!(self, Self::Length | Self::Overtakes) { Unit::Mean } else { Unit::Rate }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Leader => "Leader wins",
            Self::Player1 => "Player 1 wins",
            Self::Player2 => "Player 2 wins",
            Self::Ties => "Ties",
            Self::Endless => "Endless",
            Self::Unfinished => "Unfinished",
            Self::Length => "Mean rounds",
            Self::Comebacks => "Winners from behind",
            Self::Overtakes => "Overtakes a game",
        }
    }

    /// The words before a figure in a sentence, and those after it.
    pub fn words(self) -> [&'static str; 2] {
        match self {
            Self::Leader => ["The leader wins", " of the games that have one"],
            Self::Player1 | Self::Player2 => [self.heading(), " of games"],
            Self::Ties => ["Ties are", " of games"],
            Self::Endless => ["Games that never end are", " of all"],
            Self::Unfinished => ["Games that were cut short are", " of all"],
            Self::Length => ["Games average", " rounds"],
            Self::Comebacks => ["Comebacks are", " of wins"],
            Self::Overtakes => ["The player ahead is overtaken", " times a game"],
        }
    }

    /// The games that count for a rate, and all that it is a share of. A mean has none.
    pub fn counts(self, case: &Case<'_>) -> Option<[u64; 2]> {
        let all = case.figures.tally.total();
        Some(match self {
            Self::Leader => {
                let led = case.figures.tally.with_leader();
                [led.p1_wins, led.games()]
            }
            Self::Player1 => [all.p1_wins, all.games()],
            Self::Player2 => [all.p2_wins, all.games()],
            Self::Ties => [all.ties, all.games()],
            Self::Endless => [all.endless, all.games()],
            Self::Unfinished => [all.unfinished, all.games()],
            Self::Comebacks => [case.figures.course?.comebacks(), all.p1_wins + all.p2_wins],
            Self::Length | Self::Overtakes => return None,
        })
    }

    /// The measure's value in one case, from the games or, if none were played, from the solution.
    pub fn point(self, case: &Case<'_>) -> Option<Point> {
        let figures = case.figures;
        let all = figures.tally.total();
        match self {
            _ if !case.has_games() => self.solved(case),
            Self::Length => Some(Point {
                x: 0.0,
                y: all.mean_rounds()?,
                interval: figures.claim.around_mean_rounds(figures.tally),
            }),
            Self::Overtakes => Some(Point {
                x: 0.0,
                y: ratio(figures.course?.overtakes(), all.ended())?,
                interval: figures.claim.around_mean_overtakes(figures.course?, all.ended()),
            }),
            _ => {
                let [part, whole] = self.counts(case)?;
                rate(figures, part, whole)
            }
        }
    }

    pub fn solved(self, case: &Case<'_>) -> Option<Point> {
        let solved = case.figures.solved()?;
        let y = match self {
            Self::Player1 => solved.p1_win.nearest,
            Self::Player2 => 1.0 - solved.p1_win.nearest,
            Self::Length => solved.mean_rounds.nearest,
            _ => return None,
        };
        Some(Point { x: 0.0, y, interval: None })
    }

    pub fn cell(self, case: &Case<'_>) -> String {
        self.spell(self.point(case))
    }

    pub fn spell(self, point: Option<Point>) -> String {
        point.map_or("-".into(), |point| spell(point, self.unit()))
    }

    pub fn occurs_in(self, case: &Case<'_>) -> bool {
        self.point(case).is_some_and(|point| point.y > 0.0)
    }
}
