//! When to look up from collecting results.

use crate::base::error::Result;
use std::time::{Duration, Instant};

/// How often progress is shown, and so how soon a stop is noticed.
pub(super) const TICK: Duration = Duration::from_millis(50);

/// Leaves a second for the save itself, so that `run.json` is seldom over five seconds old.
pub(super) const SAVE_EVERY: Duration = Duration::from_secs(4);

/// A chore comes round no sooner than after this many times as long as it took.
const SLOW_CHORE_FACTOR: u32 = 5;

/// A chore that comes round at an interval.
pub(super) struct Timer {
    interval: Duration,
    due: Instant,
}

impl Timer {
    pub fn new(interval: Duration) -> Self {
        Self { interval, due: Instant::now() + interval }
    }

    /// Does a chore if it is due. A slow chore, such as saving a huge sweep, comes less often, so that it never crowds out the work.
    pub fn when_due(&mut self, chore: impl FnOnce() -> Result<()>) -> Result<()> {
        let started = Instant::now();
        if started >= self.due {
            chore()?;
            self.due = started + self.interval.max(SLOW_CHORE_FACTOR * started.elapsed());
        }
        Ok(())
    }
}
