//! Works out who was ahead during a stretch of War from who won each of its rounds.
//!
//! Each round of a stretch moves the lead by two cards, so the lead before a round follows from the
//! number of rounds that Player 1 has won by then. A lane works that out for each round.

use super::packed::PackedGame;
use crate::engine::simd::{Aligned, Lanes, Simd};
use crate::engine::stats::Trail;

/// A stretch has at most 31 rounds, and a war may follow it.
const MOST_ROUNDS: usize = 32;

/// For each round of a stretch, the bits of the rounds before it.
static EARLIER_ROUNDS: Aligned<[u32; MOST_ROUNDS]> = {
    let mut masks = [0; _];
    let mut round = 0;
    while round < MOST_ROUNDS {
        masks[round] = (1 << round) - 1;
        round += 1;
    }
    Aligned(masks)
};

/// The trail of a game on packed hands.
#[derive(Clone, Default)]
pub(super) struct PackedTrail {
    pub trail: Trail,
    /// Each player's cards after the rounds that the trail holds.
    counts: [usize; 2],
}

impl PackedTrail {
    pub fn start(&mut self, game: &PackedGame) {
        self.trail.clear();
        self.counts = game.counts();
    }

    /// Catches up with a game that has had `rounds` rounds. Since the last call it must have played
    /// only its latest stretch, a war, or the one and then the other.
    #[inline(always)]
    pub fn catch_up<S: Simd>(&mut self, game: &PackedGame, rounds: u64) {
        let [p1_count, p2_count] = std::mem::replace(&mut self.counts, game.counts());
        let p1_wins = S::U32::splat(game.p1_wins.into());
        let mut bits = [0; 2];
        for first in (0..=S::ROW_BYTES as usize).step_by(S::U32::LEN) {
            // A win is worth two cards more than a loss. What each round takes from both is left out.
            let earlier = S::U32::load(&EARLIER_ROUNDS.0[first..]);
            let won = p1_wins.and(earlier).count_ones();
            let lost = earlier.count_ones().sub(won);
            let p1 = S::U32::splat(p1_count as u64).add(won.add(won));
            let p2 = S::U32::splat(p2_count as u64).add(lost.add(lost));
            bits[0] |= u64::from(S::U32::bits(p2.less(p1))) << first;
            bits[1] |= u64::from(S::U32::bits(p1.less(p2))) << first;
        }
        self.trail.push(bits, (rounds - self.trail.rounds()).min(MOST_ROUNDS as u64));
    }

    /// Catches up with a game that has since played no stretch, but perhaps a war.
    pub fn catch_up_with_war(&mut self, game: &PackedGame, rounds: u64) {
        let [p1_count, p2_count] = std::mem::replace(&mut self.counts, game.counts());
        self.trail.hold_until(rounds, p1_count.cmp(&p2_count));
    }
}
