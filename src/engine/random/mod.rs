//! The random streams. Everything here decides what a seed gives, so it is frozen for good.
//!
//! Each block of games has its own numbered `Pcg64Dxsm` generators, whose state and stream are both
//! hashed from the seed, the rules, the block and the number. Only raw words are taken from them:
//! `rand` may change how it turns words into ranges and shuffles.

mod rows;
mod shuffle;

pub(crate) use rows::{LANES, ROWS_IN_BATCH, WordRow, WordRows};
pub(crate) use shuffle::Shuffler;

use rand::Rng;
use rand_pcg::Pcg64Dxsm;

/// The version of the random streams. `run.json` records it, so that games from different streams are
/// never added together.
pub(crate) const STREAM_VERSION: u32 = 1;

/// The key of a random stream. It is four independent hashes of all that was absorbed: 256 bits, as
/// many as a generator holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StreamKey([u64; 4]);

impl StreamKey {
    /// Makes the key for a seed. `rules` names the game and every one of its rules.
    pub fn new(seed: u64, rules: &str) -> Self {
        let start = Self([1, 2, 3, 4].map(scramble)).absorb(seed);
        rules.bytes().fold(start, |key, byte| key.absorb(byte.into()))
    }

    pub fn for_block(self, block: u64) -> Self {
        self.absorb(block)
    }

    pub fn generator(self, number: usize) -> Pcg64Dxsm {
        let (state, stream) = self.state_and_stream(number);
        Pcg64Dxsm::new(state, stream)
    }

    fn state_and_stream(self, number: usize) -> (u128, u128) {
        let [a, b, c, d] = self.absorb(number as u64).0.map(u128::from);
        (a << 64 | b, c << 64 | d)
    }

    fn absorb(self, value: u64) -> Self {
        Self(self.0.map(|hash| scramble(hash ^ scramble(value))))
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood): a bijection in which every bit stirs every other.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// A random word from which [`take_digit`] gives unbiased digits whose bases multiply to `range`.
///
/// This is Lemire's rejection: dropping `2^64 mod range` words leaves equally many for each result.
#[inline(always)]
pub(crate) fn fair_word(generator: &mut Pcg64Dxsm, range: u64) -> u64 {
    loop {
        let word = generator.next_u64();
        let remainder = word.wrapping_mul(range);
        if remainder >= range || remainder >= range.wrapping_neg() % range {
            return word;
        }
    }
}

/// Reads `word` as a fraction of one and takes its leading digit in `base`.
#[inline(always)]
pub(crate) fn take_digit(word: &mut u64, base: u64) -> u64 {
    // WebAssembly has no wide multiplication, and would call a slow routine for it.
    if cfg!(target_family = "wasm") && base <= u32::MAX.into() {
        let carry = (u64::from(*word as u32) * base) >> 32;
        let digit = ((*word >> 32) * base + carry) >> 32;
        *word = word.wrapping_mul(base);
        return digit;
    }
    let product = u128::from(*word) * u128::from(base);
    *word = product as u64;
    (product >> 64) as u64
}

/// A number below `range`, each equally likely.
pub(crate) fn below(generator: &mut Pcg64Dxsm, range: u64) -> u64 {
    take_digit(&mut fair_word(generator, range), range)
}

/// How many of a block's `games` fall to `table`, when they are dealt in turn to `tables` tables.
pub(crate) fn games_at_table(games: u64, table: usize, tables: usize) -> u64 {
    (games + (tables - 1 - table) as u64) / tables as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrambling_zero_gives_the_first_output_of_splitmix64() {
        assert_eq!(scramble(0), 0xe220_a839_7b1d_cdaf);
    }

    #[test]
    fn seed_rules_block_and_number_each_change_the_stream() {
        let first = |seed, rules, block, number| {
            StreamKey::new(seed, rules).for_block(block).generator(number).next_u64()
        };
        let words = std::collections::BTreeSet::from([
            first(1, "a", 0, 0),
            first(2, "a", 0, 0),
            first(1, "b", 0, 0),
            first(1, "a", 1, 0),
            first(1, "a", 0, 1),
        ]);
        assert_eq!(words.len(), 5);
    }

    #[test]
    fn a_range_that_does_not_divide_the_words_is_drawn_without_bias() {
        // Without rejection, multiples of three would take half of the draws in this range.
        let mut generator = StreamKey::new(1, "bias").generator(0);
        let hits = (0..90_000).filter(|_| below(&mut generator, 3 << 62).is_multiple_of(3)).count();
        assert!(hits.abs_diff(30_000) < 4 * 142, "{hits} is over four standard errors out");
    }
}
