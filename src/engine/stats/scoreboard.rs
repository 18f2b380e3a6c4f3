//! A flat tally for the kernels' inner loops: two additions a game, no search and no branch.

use super::{Holding, Tally};
use crate::base::outcome::Outcome;

/// A cell holds its games in this many low bits and their rounds above, so one addition counts both.
const GAME_BITS: u32 = 24;

/// Kernels give each holding this many cells, one for each outcome and one spare, so that a shift finds them.
pub(crate) const CELLS_PER_HOLDING: usize = 4;

/// Counts fewer than 2^24 games that ended, in cells whose meaning the kernel chooses.
#[derive(Clone)]
pub(crate) struct Scoreboard<const CELLS: usize = { 1 << 13 }> {
    cells: [u64; CELLS],
    lengths: [u32; LENGTHS],
}

const LENGTHS: usize = 1 << 13;

impl Scoreboard {
    /// Rounds must be below this, and so must cell numbers unless there are fewer cells.
    pub const SIZE: usize = LENGTHS;

    /// What one game adds to its cell.
    #[inline(always)]
    pub fn entry(rounds: usize) -> u64 {
        (rounds as u64) << GAME_BITS | 1
    }
}

impl<const CELLS: usize> Scoreboard<CELLS> {
    pub fn new() -> Box<Self> {
        Box::new(Self { cells: [0; _], lengths: [0; _] })
    }

    /// Takes in sums of [entries](Scoreboard::entry), and the games of each length among them.
    pub fn add(&mut self, cells: &[u64], lengths: &[u32]) {
        for (own, more) in self.cells.iter_mut().zip(cells) {
            *own += more;
        }
        for (own, more) in self.lengths.iter_mut().zip(lengths) {
            *own += more;
        }
    }

    #[inline(always)]
    pub fn record(&mut self, cell: usize, rounds: usize) {
        self.record_many(cell, rounds, 1);
    }

    #[inline(always)]
    pub fn record_many(&mut self, cell: usize, rounds: usize, games: u32) {
        debug_assert!(cell < CELLS && rounds < LENGTHS);
        // The remainders only spare the bounds checks.
        self.cells[cell % CELLS] += u64::from(games) * Scoreboard::entry(rounds);
        self.lengths[rounds % LENGTHS] += games;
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
            *counts.games_mut(outcome) += games;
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
