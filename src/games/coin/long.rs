//! Coin War for armies too long for one integer: queues of bits, several tricks at a time.

use super::rules::{Mechanics, Tiebreak};
use super::trick::face_up_bits;
use crate::games::referee::{self, Playable, Step};
use crate::outcome::{Ending, Outcome};
use crate::simd::Level;
use std::hint::select_unpredictable;

/// Holds all the coins of a game with words to spare, so that writing never reaches the front.
const WORDS: usize = 64;

/// Coins looked at in one leap. The pots of their tricks fit in one word.
const WINDOW: usize = 32;

pub(super) fn settle(
    level: Level,
    rules: Mechanics,
    armies: [&[u64]; 2],
    max_rounds: u64,
) -> Ending {
    let armies = [0, 1].map(|seat| {
        let mut army = Queue { words: [0; WORDS], front: 0, len: rules.coins[seat] as usize };
        army.words[..armies[seat].len()].copy_from_slice(armies[seat]);
        army
    });
    let stride = rules.stride() as usize;
    let board =
        Board { armies, stride, face_up: face_up_bits(rules.stride()), tiebreak: rules.tiebreak };
    referee::settle_at(level, board, 0, max_rounds)
}

/// A ring of bits, 1 for heads. All bits after the last coin, to the end of its word, are zero.
#[derive(Clone)]
struct Queue {
    words: [u64; WORDS],
    front: usize,
    len: usize,
}

impl Queue {
    /// The `count` coins, 1 to 64, from `depth` on.
    #[inline(always)]
    fn read(&self, depth: usize, count: usize) -> u64 {
        let (word, bit) = ((self.front + depth) / 64, (self.front + depth) % 64);
        let both =
            u128::from(self.words[(word + 1) % WORDS]) << 64 | u128::from(self.words[word % WORDS]);
        (both >> bit) as u64 & u64::MAX >> (64 - count)
    }

    /// The first `count` coins, a word and its length at a time.
    #[inline(always)]
    fn chunks(&self, count: usize) -> impl Iterator<Item = (u64, usize)> {
        (0..count).step_by(64).map(move |depth| {
            let len = (count - depth).min(64);
            (self.read(depth, len), len)
        })
    }

    #[inline(always)]
    fn push(&mut self, coins: u64, count: usize) {
        let (word, bit) = ((self.front + self.len) / 64, (self.front + self.len) % 64);
        let both = u128::from(coins) << bit;
        self.words[word % WORDS] |= both as u64;
        self.words[(word + 1) % WORDS] = (both >> 64) as u64;
        self.len += count;
    }

    #[inline(always)]
    fn skip(&mut self, count: usize) {
        self.front = (self.front + count) % (64 * WORDS);
        self.len -= count;
    }
}

impl PartialEq for Queue {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.len == other.len && self.chunks(self.len).eq(other.chunks(other.len))
    }
}

#[derive(Clone)]
struct Board {
    armies: [Queue; 2],
    stride: usize,
    face_up: u64,
    tiebreak: Tiebreak,
}

impl Board {
    fn outcome(&self, imprisoned: usize) -> Outcome {
        let armies = self.armies.each_ref();
        if self.tiebreak == Tiebreak::Heads && armies.iter().all(|army| army.len <= imprisoned) {
            let heads = |army: &Queue| {
                army.chunks(army.len).map(|(coins, _)| coins.count_ones()).sum::<u32>()
            };
            Outcome::for_more(armies.map(heads))
        } else {
            Outcome::for_more(armies.map(|army| army.len))
        }
    }
}

impl Playable for Board {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.armies == earlier.armies
    }

    /// One trick of any length, or the matches that end the game.
    fn step(&mut self, rounds_allowed: u64) -> Step {
        let [first, second] = &self.armies;
        let shorter = first.len.min(second.len);
        let decided = (0..shorter)
            .step_by(self.stride)
            .find(|&depth| first.read(depth, 1) != second.read(depth, 1));
        let rounds = decided.map_or(shorter, |prisoners| prisoners + 1).div_ceil(self.stride);
        if rounds as u64 > rounds_allowed {
            return Step::TooLong;
        }
        let Some(prisoners) = decided else {
            return Step::Ended(self.outcome(rounds * self.stride), rounds as u64);
        };

        let [mut winner, mut loser] = self.armies.each_mut();
        if winner.read(prisoners, 1) == 0 {
            (winner, loser) = (loser, winner);
        }
        winner.push(0b10, 2);
        loser.chunks(prisoners).for_each(|(coins, count)| winner.push(coins, count));
        for depth in (0..prisoners).step_by(64) {
            let count = (prisoners - depth).min(64);
            winner.push(winner.read(depth, count), count);
        }
        winner.skip(prisoners + 1);
        loser.skip(prisoners + 1);
        Step::Played(rounds as u64)
    }

    /// Every trick that is decided within a window at the front of the armies.
    #[inline(always)]
    fn leap(&mut self, rounds_allowed: u64) -> Step {
        let window = self.armies[0].len.min(self.armies[1].len).min(WINDOW);
        if window == 0 || rounds_allowed < WINDOW as u64 {
            return self.step(rounds_allowed);
        }
        let (mut first, mut second) =
            (self.armies[0].read(0, window), self.armies[1].read(0, window));
        let (mut p1_pots, mut p2_pots, mut p1_taken, mut p2_taken, mut rounds) = (0, 0, 0, 0, 0);
        loop {
            let differences = (first ^ second) & self.face_up;
            if differences == 0 {
                break;
            }
            let in_trick = differences ^ (differences - 1);
            let taken = differences.trailing_zeros() + 1;
            let p1_wins = first & differences & in_trick != 0;
            let (winner, loser) = select_unpredictable(p1_wins, (first, second), (second, first));
            let pot = 0b10 | (loser & in_trick) << 2 | (winner << 1 & in_trick) << taken;
            let (p1_pot, p1_gain) = select_unpredictable(p1_wins, (pot, taken), (0, 0));
            p1_pots |= p1_pot << (2 * p1_taken);
            p2_pots |= (pot ^ p1_pot) << (2 * p2_taken);
            p1_taken += p1_gain;
            p2_taken += taken - p1_gain;
            rounds += (in_trick & self.face_up).count_ones();
            (first, second) = (first >> taken, second >> taken);
        }
        if rounds == 0 {
            return self.step(rounds_allowed);
        }
        for (army, (pots, taken)) in
            self.armies.iter_mut().zip([(p1_pots, p1_taken), (p2_pots, p2_taken)])
        {
            army.push(pots, 2 * taken as usize);
            army.skip((p1_taken + p2_taken) as usize);
        }
        Step::Played(rounds.into())
    }
}
