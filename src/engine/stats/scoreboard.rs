//! A flat tally for the kernels' inner loops: two additions a game, no search and no branch.

use super::{Holding, Tally};
use crate::base::outcome::Outcome;

/// A cell holds its games in this many low bits and their rounds above, so one addition counts both.
const GAME_BITS: u32 = 24;

/// Counts fewer than 2^24 games that ended, in cells whose meaning the kernel chooses.
pub(crate) struct Scoreboard {
    cells: [u64; Self::SIZE],
    lengths: [u32; Self::SIZE],
}

impl Scoreboard {
    /// Cell numbers and rounds must both be below this.
    pub const SIZE: usize = 1 << 13;

    pub fn new() -> Box<Self> {
        Box::new(Self { cells: [0; Self::SIZE], lengths: [0; Self::SIZE] })
    }

    /// What one game adds to its cell.
    #[inline(always)]
    pub fn entry(rounds: usize) -> u64 {
        (rounds as u64) << GAME_BITS | 1
    }

    /// Takes in sums of [entries](Self::entry), and the games of each length among them.
    pub fn add(&mut self, cells: &[u64], lengths: &[u32]) {
        self.cells.iter_mut().zip(cells).for_each(|(own, more)| *own += more);
        self.lengths.iter_mut().zip(lengths).for_each(|(own, more)| *own += more);
    }

    #[inline(always)]
    pub fn record(&mut self, cell: usize, rounds: usize) {
        debug_assert!(cell < Self::SIZE && rounds < Self::SIZE);
        // The remainders only spare the bounds checks.
        self.cells[cell % Self::SIZE] += Self::entry(rounds);
        self.lengths[rounds % Self::SIZE] += 1;
    }

    /// Adds the first `cells` cells to `tally`. Kernels pad vectors with games of no rounds in a
    /// cell beyond these, which are thus left out.
    pub fn add_to(
        &self,
        tally: &mut Tally,
        cells: usize,
        meaning: impl Fn(usize) -> (Holding, Outcome),
    ) {
        let mut unseen = 0;
        for (cell, &packed) in
            self.cells[..cells].iter().enumerate().filter(|(_, packed)| **packed != 0)
        {
            let (holding, outcome) = meaning(cell);
            let counts = tally.cells.entry(holding).or_default();
            let games = packed % (1 << GAME_BITS);
            *counts.of(outcome) += games;
            counts.total_rounds += packed >> GAME_BITS;
            unseen += games;
        }
        for (rounds, &games) in (0..).zip(&self.lengths).skip(1) {
            if unseen == 0 {
                break;
            }
            if games > 0 {
                *tally.lengths.entry(rounds).or_default() += u64::from(games);
                unseen -= u64::from(games);
            }
        }
    }
}
