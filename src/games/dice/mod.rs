//! Dice Wars.
//!
//! Each player starts with five points and each round rolls two dice. The higher sum takes one point
//! from the other player, or two if it is a double. The game ends when one player has every point.
//!
//! ```
//! use warodds::dice::{Rules, solve};
//!
//! assert_eq!(warodds::dice_wars("62142563", "24255133")?, (7, 3));
//!
//! let solution = solve(Rules::default())?;
//! assert_eq!(solution.p1_win.to_string(), "1/2");
//! assert!((solution.mean_rounds.to_f64() - 19.645582).abs() < 1e-6);
//! assert_eq!(solution.leader_win_rate, 0.625281697204);
//! # Ok::<(), warodds::Error>(())
//! ```

pub(crate) mod homework;
mod kernel;
mod record;
mod rules;
mod story;
mod tables;

pub(crate) use kernel::lengths::{length_shares, percentiles};
pub use kernel::sample::random_rolls;
pub use kernel::solver::{Fraction, Solution, solve};
pub use record::{dice_wars, replay};
pub use rules::{Game, Roll, Rules};

use super::ruleset::{Defaults, Describe, Play, Tables};
use super::{Story, Terms};
use crate::base::failure::Failure;
use crate::base::mention::Command;
use crate::base::message::{Message, require_of};
use crate::engine::stats::Solver;
use crate::engine::{Method, Sampler};
use crate::games::TableName;
use crate::games::rule::Sweep;
use crate::table::{Cells, Column, Figures, Section, Value};

impl Defaults for Rules {
    fn fill_in_implied(&mut self, sweep: &Sweep) {
        if sweep.chosen("start").is_empty() {
            self.start = self.points;
        }
    }

    fn implied(&self, column: &str) -> Option<Value> {
        (column == "start").then(|| self.points.into())
    }
}

impl Play for Rules {
    fn check(&self, method: Method) -> Result<(), Message> {
        require_of!(
            "method",
            method != Method::Enumerate,
            "Dice Wars can be sampled or solved, but not enumerated"
        );
        self.check_limits()
    }

    fn story(
        &self,
        start: Option<[&str; 2]>,
        seed: u64,
        _max_rounds: u64,
    ) -> Result<Story, Failure> {
        story::tell(*self, start, seed)
    }

    fn fill_in_start(&self, seat: usize, text: &str, seed: u64) -> Result<[String; 2], Failure> {
        story::fill_in(*self, seat, text, seed)
    }

    fn sampler(&self, _max_rounds: u64) -> Box<dyn Sampler> {
        Box::new(kernel::sample::DiceSampler::new(*self))
    }

    fn solver(&self) -> Option<&dyn Solver> {
        Some(self)
    }
}

impl Tables for Rules {
    fn tables(&self, method: Method) -> &'static [TableName] {
        match method {
            Method::Solve => &[TableName::Summary, TableName::ByLead, TableName::Lengths],
            _ => &[
                TableName::Summary,
                TableName::ByLead,
                TableName::Lengths,
                TableName::Games,
                TableName::Convergence,
                TableName::Course,
                TableName::Differences,
                TableName::Batches,
            ],
        }
    }

    fn listed_columns(&self) -> &'static [Column] {
        &tables::ROLLS
    }

    fn has_exact_leader_column(&self) -> bool {
        true
    }

    fn summary(&self, figures: Figures<'_>) -> Cells {
        match figures.method {
            Method::Solve => tables::solved_summary(*self, figures),
            _ => tables::sampled_summary(figures),
        }
    }

    fn own_section<'a>(&self, name: TableName, figures: Figures<'a>) -> Option<Section<'a>> {
        match (name, figures.method) {
            (TableName::ByLead, Method::Solve) => Some(tables::solved_by_lead(*self)),
            (TableName::Lengths, Method::Solve) => Some(tables::solved_lengths(*self)),
            _ => None,
        }
    }
}

impl Describe for Rules {
    fn terms(&self) -> &'static Terms {
        &Terms {
            command: "dice",
            title: "Dice Wars",
            about: "Both players start with some points, and each round they roll two dice each. The higher sum takes one point from the other player, and a winning double usually takes two. Whoever gets all the points wins.",
            commands: &[Command::Play, Command::Sample, Command::Solve],
            holding: "points",
            max_rounds: None,
            has_ties: false,
            caveat: Some("who rolled more doubles is known only after the game"),
        }
    }

    fn lead_noun(&self) -> &'static str {
        "doubles"
    }

    fn has_advantage(&self) -> bool {
        self.start != self.points
    }
}
