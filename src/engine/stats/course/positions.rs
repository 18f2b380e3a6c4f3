//! Counts, for each of the 64 positions in a word, the words that have a one there.

use crate::engine::simd::Lanes;

/// The lowest bit of each byte.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// The vectors that one step of carry-save addition takes in.
const STEP: usize = 8;

/// Calls `add` with positions and their counts. A position may come more than once.
///
/// Most words go through carry-save adders, as in Harley and Seal's population count: the bits of
/// `ones`, `twos` and `fours` at one position are the digits of its count so far, and only each
/// overflow into the eights needs to be spread out over the positions.
#[inline(always)]
pub(super) fn count<V: Lanes<Word = u64>>(words: &[u64], mut add: impl FnMut(usize, u64)) {
    // A byte holds the sum of one position over all the lanes, so it takes at most 255 words.
    let steps_in_run = usize::from(u8::MAX) / V::LEN;
    let (stepped, rest) = words.split_at(words.len() - words.len() % (STEP * V::LEN));
    let [mut ones, mut twos, mut fours] = [V::splat(0); 3];
    for run in stepped.chunks(steps_in_run * STEP * V::LEN) {
        let mut eights = ByteCounts::<V>::new();
        for step in run.chunks_exact(STEP * V::LEN) {
            let mut into_twos = [ones; STEP / 2];
            for (carry, pair) in into_twos.iter_mut().zip(step.chunks_exact(2 * V::LEN)) {
                *carry = add_two(&mut ones, V::load(pair), V::load(&pair[V::LEN..]));
            }
            let first = add_two(&mut twos, into_twos[0], into_twos[1]);
            let second = add_two(&mut twos, into_twos[2], into_twos[3]);
            eights.add(add_two(&mut fours, first, second));
        }
        eights.spread(8, &mut add);
    }

    // What is left is at most 7 for each lane from the adders, and 8 from the other words.
    let mut left = ByteCounts::<V>::new();
    for digits in [fours, twos, ones] {
        left.double();
        left.add(digits);
    }
    for words in rest.chunks(V::LEN) {
        let mut padded = [0; MOST_LANES];
        padded[..words.len()].copy_from_slice(words);
        left.add(V::load(&padded));
    }
    left.spread(1, &mut add);
}

const MOST_LANES: usize = 8;

/// Adds two bits to `sum` at every position, and returns the carries.
#[inline(always)]
fn add_two<V: Lanes>(sum: &mut V, first: V, second: V) -> V {
    let either = first.xor(second);
    let carries = first.and(second).or(either.and(*sum));
    *sum = either.xor(*sum);
    carries
}

/// A byte for each position and lane. Byte `b` of vector `i` counts position `8 * b + i`.
struct ByteCounts<V>([V; 8]);

impl<V: Lanes<Word = u64>> ByteCounts<V> {
    #[inline(always)]
    fn new() -> Self {
        Self([V::splat(0); 8])
    }

    #[inline(always)]
    fn add(&mut self, words: V) {
        for (bit, counts) in (0..).zip(&mut self.0) {
            *counts = counts.add(words.shr_by(bit).and(V::splat(LOW_BITS)));
        }
    }

    #[inline(always)]
    fn double(&mut self) {
        for counts in &mut self.0 {
            *counts = counts.add(*counts);
        }
    }

    #[inline(always)]
    fn spread(self, weight: u64, add: &mut impl FnMut(usize, u64)) {
        for (bit, counts) in self.0.into_iter().enumerate() {
            let mut lanes = [0; MOST_LANES];
            counts.store(&mut lanes);
            let bytes = lanes.iter().sum::<u64>().to_le_bytes();
            for (byte, count) in bytes.into_iter().enumerate() {
                add(8 * byte + bit, weight * u64::from(count));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::simd::{Level, Simd, Task};
    use rand::{Rng, SeedableRng};

    struct Count<'a>(&'a [u64]);

    impl Task for Count<'_> {
        type Output = [u64; 64];

        #[inline(always)]
        fn run<S: Simd>(self) -> [u64; 64] {
            let mut counts = [0; 64];
            count::<S::U64>(self.0, |position, count| counts[position] += count);
            counts
        }
    }

    #[test]
    fn any_number_of_words_is_counted_as_bit_by_bit_at_every_level() {
        let mut generator = rand_pcg::Pcg64Dxsm::seed_from_u64(1);
        let random = Vec::from_iter((0..5000).map(|_| generator.next_u64()));
        // Words of all ones are the ones that would overflow a byte.
        for all in [random, vec![u64::MAX; 5000]] {
            for words in (0..200).chain([1983, 1984, 2047, 2048, 5000]).map(|len| &all[..len]) {
                let expected = std::array::from_fn(|position| {
                    words.iter().map(|word| word >> position & 1).sum::<u64>()
                });
                for level in Level::all() {
                    assert_eq!(level.run(Count(words)), expected, "{} {level:?}", words.len());
                }
            }
        }
    }
}
