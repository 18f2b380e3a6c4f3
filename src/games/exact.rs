//! The exact figures of some rules, from the game's solver or from an enumeration that takes no time.

use super::Rules;
use crate::engine::Method;
use crate::engine::stats::{Solved, Tally, ratio};
use crate::table::{ExactSource, Figures};

/// An enumeration of fewer CPU cycles takes no time to speak of.
const NO_TIME: f64 = 2e8;

impl ExactSource for Rules {
    fn work_out(&self, figures: Figures<'_>) -> Option<Solved> {
        let game = self.game();
        if let Some(solver) = game.solver() {
            return Some(solver.solve(figures.method == Method::Solve));
        }
        if figures.method == Method::Enumerate || game.check(Method::Enumerate).is_err() {
            return None;
        }
        let job = game.enumeration(figures.max_rounds());
        let job = job.filter(|job| job.effort_as_first_released() < NO_TIME)?;
        let mut tally = Tally::default();
        for block in 0..job.blocks() {
            job.play(&[block], figures.kernel, &mut tally, None);
        }
        let (all, led) = (tally.total(), tally.with_leader());
        Some(Solved {
            p1_win_rate: ratio(all.p1_wins, all.games())?,
            p2_win_rate: ratio(all.p2_wins, all.games())?,
            leader_win_rate: ratio(led.p1_wins, led.games()),
            mean_rounds: all.mean_rounds(),
            sd_rounds: tally.sd_rounds(),
            percentiles: None,
        })
    }
}
