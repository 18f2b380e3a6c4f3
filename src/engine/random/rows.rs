//! Sixty-four generators side by side, giving one word each for every row.

use super::StreamKey;
use crate::engine::simd::{Aligned, Lanes, Level, Simd, Task};
use rand::Rng;
use rand_pcg::Pcg64Dxsm;
use std::hint::black_box;

/// The number of generators. It is fixed, so that the words do not depend on how wide the CPU's vectors
/// are.
pub(crate) const LANES: usize = 64;

pub(crate) type WordRow = [u64; LANES];

/// Rows made at a time: 8 KB, which stay in the first-level cache.
pub(crate) const ROWS_IN_BATCH: usize = 16;

/// The multiplier of `Pcg64Dxsm`, for both its state and its output.
const MULTIPLIER: u64 = 0xda94_2042_e4dd_58b5;

/// The words of generators `0..LANES` of a block.
#[derive(Clone)]
pub(crate) struct WordRows {
    generators: Generators,
    batch: Box<Aligned<[WordRow; ROWS_IN_BATCH]>>,
}

#[derive(Clone)]
enum Generators {
    OneByOne(Vec<Pcg64Dxsm>),
    /// Generators in the lanes of vectors, which give the same sequences several times faster.
    InVectors(Level, Box<States>),
}

/// The 128-bit state and increment of each generator, cut into the pieces that vectors work on.
#[derive(Clone)]
#[repr(align(64))]
struct States {
    low: WordRow,
    high: WordRow,
    increment_bits_0_to_31: WordRow,
    increment_bits_32_to_63: WordRow,
    increment_high: WordRow,
}

impl WordRows {
    pub fn new(key: StreamKey, level: Level) -> Self {
        let generators = if !level.multiplies_in_lanes() {
            Generators::OneByOne((0..LANES).map(|lane| key.generator(lane)).collect())
        } else {
            Generators::InVectors(level, Box::new(States::new(key)))
        };
        Self { generators, batch: Box::new(Aligned([[0; LANES]; ROWS_IN_BATCH])) }
    }

    /// The next few rows.
    pub fn next_batch(&mut self) -> &[WordRow] {
        let rows = &mut self.batch.0;
        match &mut self.generators {
            Generators::OneByOne(generators) => {
                for row in rows.iter_mut() {
                    for (word, generator) in row.iter_mut().zip(generators.iter_mut()) {
                        *word = generator.next_u64();
                    }
                }
            }
            Generators::InVectors(level, states) => level.run(Fill { states, rows }),
        }
        &self.batch.0
    }
}

impl States {
    /// Seeds each lane as `Pcg64Dxsm::new` does.
    fn new(key: StreamKey) -> Self {
        let seeded: [(u128, u128); LANES] = std::array::from_fn(|lane| {
            let (state, stream) = key.state_and_stream(lane);
            let increment = stream << 1 | 1;
            let state = state.wrapping_add(increment).wrapping_mul(MULTIPLIER.into());
            (state.wrapping_add(increment), increment)
        });
        Self {
            low: seeded.map(|(state, _)| state as u64),
            high: seeded.map(|(state, _)| (state >> 64) as u64),
            increment_bits_0_to_31: seeded.map(|(_, increment)| (increment as u32).into()),
            increment_bits_32_to_63: seeded.map(|(_, increment)| increment as u64 >> 32),
            increment_high: seeded.map(|(_, increment)| (increment >> 64) as u64),
        }
    }

    /// Fills the columns of some rows that belong to the vector of generators that starts at `lane`.
    #[inline(always)]
    fn fill<S: Simd>(&mut self, lane: usize, rows: &mut [WordRow]) {
        let multiplier = S::U64::splat(MULTIPLIER);
        let multiplier_top = S::U64::splat(MULTIPLIER >> 32);
        let increment_first = S::U64::load(&self.increment_bits_0_to_31[lane..]);
        let increment_second = S::U64::load(&self.increment_bits_32_to_63[lane..]);
        let increment_high = S::U64::load(&self.increment_high[lane..]);
        let mut low = S::U64::load(&self.low[lane..]);
        let mut high = S::U64::load(&self.high[lane..]);
        for row in rows {
            // Long multiplication in 32-bit digits. A product plus two digits cannot pass 64 bits.
            let low_top = low.shr_by(32);
            let first = low.mul32(multiplier).add(increment_first);
            let second = low_top.mul32(multiplier).add(increment_second).add(first.shr_by(32));
            let third = low.mul32(multiplier_top).add(second.low(32));
            let carry = low_top.mul32(multiplier_top).add(second.shr_by(32)).add(third.shr_by(32));
            let next_low = third.shl_by(32).or(first.low(32));
            let next_high = S::mul64(high, multiplier).add(increment_high).add(carry);

            let mixed = S::mul64(high.xor(high.shr_by(32)), multiplier);
            let word = S::mul64(mixed.xor(mixed.shr_by(48)), low.or(S::U64::splat(1)));
            word.store(&mut row[lane..]);
            low = next_low;
            high = next_high;
        }
        low.store(&mut self.low[lane..]);
        high.store(&mut self.high[lane..]);
    }
}

struct Fill<'a> {
    states: &'a mut States,
    rows: &'a mut [WordRow; ROWS_IN_BATCH],
}

impl Task for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        // A vector's step takes long, so they take turns. A lone generator keeps its state in registers.
        let rows_at_once = if S::U64::LEN == 1 { 8 } else { 1 };
        for rows in self.rows.chunks_exact_mut(rows_at_once) {
            for vector in 0..LANES / S::U64::LEN {
                // The compiler would otherwise pair lone generators in WebAssembly's slow multiplication.
                let lane = if S::U64::LEN == 1 { black_box(vector) } else { vector * S::U64::LEN };
                self.states.fill::<S>(lane, rows);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_gives_the_words_of_rand_pcg() {
        let key = StreamKey::new(7, "rows").for_block(3);
        for level in Level::all() {
            let mut generators: Vec<_> = (0..LANES).map(|lane| key.generator(lane)).collect();
            let mut rows = WordRows::new(key, level);
            let words = (0..100).flat_map(|_| rows.next_batch().as_flattened().to_vec());
            for (index, word) in words.enumerate() {
                assert_eq!(word, generators[index % LANES].next_u64(), "{level:?}, word {index}");
            }
        }
    }
}
