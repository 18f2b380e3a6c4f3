//! Even shuffles that spend few random words.

use super::{fair_word, take_digit};
use rand::Rng;
use rand_pcg::Pcg64Dxsm;

/// One word decides this many swaps among the first items. 61^10 is below 2^60, so few are rejected.
const SWAPS_PER_WORD: usize = 10;
const FIRST_ITEMS: usize = 61;

/// One word decides this many swaps in the rest of a row, which has at most 256 items. 256^7 is 2^56.
const LATER_SWAPS_PER_WORD: usize = 7;

/// Swaps are grouped from the front. For a group whose last swap is among `n` items, this is the number of
/// ways in which its swaps can fall.
const WAYS: [u64; 257] = {
    let mut ways = [1; _];
    let mut items = 2;
    while items < ways.len() {
        let place = items - 1;
        let in_group = if place < FIRST_ITEMS {
            (place - 1) % SWAPS_PER_WORD
        } else {
            (place - FIRST_ITEMS) % LATER_SWAPS_PER_WORD
        };
        ways[items] = items as u64 * if in_group == 0 { 1 } else { ways[items - 1] };
        items += 1;
    }
    ways
};

/// Single bits are drawn this many at a time, so that running out of them is rare.
const STORED_BITS: usize = 512;

#[derive(Clone, Debug)]
pub(crate) struct Shuffler {
    generator: Pcg64Dxsm,
    /// The next bit is the lowest unused one. Zeros follow, so that any eight bytes can be read.
    bits: [u8; STORED_BITS / 8 + 8],
    bits_used: usize,
}

impl Shuffler {
    pub fn new(generator: Pcg64Dxsm) -> Self {
        Self { generator, bits: [0; _], bits_used: STORED_BITS }
    }

    /// Makes a shuffler that stands in where nothing is left to chance.
    pub fn idle() -> Self {
        Self::new(Pcg64Dxsm::new(0, 0))
    }

    /// Puts items in an evenly random order. Two items are swapped on one bit. Of more, each from the
    /// second on is swapped with itself or one before it (Fisher and Yates). This direction has half
    /// the stalls of the usual one, because one side of each swap has not just been written.
    #[inline(never)]
    pub fn shuffle(&mut self, items: &mut [u8]) {
        self.shuffle_inline(items);
    }

    /// Shuffles as [`Shuffler::shuffle`] does, and is faster where the length is known at compile time.
    #[inline(always)]
    pub fn shuffle_inline(&mut self, items: &mut [u8]) {
        if items.len() == 2 {
            items.swap(0, self.take_bits(1) as usize);
            return;
        }
        self.swap_group::<SWAPS_PER_WORD>(1, items);
        self.swap_group::<SWAPS_PER_WORD>(11, items);
        self.swap_group::<SWAPS_PER_WORD>(21, items);
        self.swap_group::<SWAPS_PER_WORD>(31, items);
        self.swap_group::<SWAPS_PER_WORD>(41, items);
        self.swap_group::<SWAPS_PER_WORD>(51, items);
        if items.len() > FIRST_ITEMS {
            self.swap_rest(items);
        }
    }

    #[inline(never)]
    fn swap_rest(&mut self, items: &mut [u8]) {
        for first in (FIRST_ITEMS..items.len()).step_by(LATER_SWAPS_PER_WORD) {
            self.swap_group::<LATER_SWAPS_PER_WORD>(first, items);
        }
    }

    #[inline(always)]
    fn swap_group<const SWAPS: usize>(&mut self, first: usize, items: &mut [u8]) {
        let end = items.len().min(first + SWAPS);
        if first < end {
            let word = self.word_for(end);
            // A whole group is a loop of known length, which unrolls.
            if end == first + SWAPS {
                swap_each(first, SWAPS, word, items);
            } else {
                swap_each(first, end - first, word, items);
            }
        }
    }

    /// The word whose digits are the group of swaps that ends with `items` items shuffled.
    #[inline(always)]
    pub fn word_for(&mut self, items: usize) -> u64 {
        fair_word(&mut self.generator, WAYS[items])
    }

    /// The bits that the next `count` shuffles of two items would use. `count` is at most 32.
    #[inline(always)]
    pub fn take_bits(&mut self, count: u32) -> u32 {
        let mut taken = self.unused_bits();
        self.bits_used += count as usize;
        if self.bits_used > STORED_BITS {
            taken |= self.draw_bits(count);
        }
        (taken & ((1 << count) - 1)) as u32
    }

    #[inline(always)]
    fn unused_bits(&self) -> u64 {
        let bytes =
            self.bits[self.bits_used / 8..].first_chunk().expect("eight zeros follow the bits");
        u64::from_le_bytes(*bytes) >> (self.bits_used % 8)
    }

    /// Draws new bits, and returns them placed after the old ones among the `count` being taken.
    #[cold]
    fn draw_bits(&mut self, count: u32) -> u64 {
        for bytes in self.bits[..STORED_BITS / 8].as_chunks_mut().0 {
            *bytes = self.generator.next_u64().to_le_bytes();
        }
        let missing = std::mem::take(&mut self.bits_used) - STORED_BITS;
        let new = self.unused_bits();
        self.bits_used = missing;
        new << (count as usize - missing)
    }
}

#[inline(always)]
fn swap_each(first: usize, swaps: usize, mut word: u64, items: &mut [u8]) {
    for step in 0..swaps {
        items.swap(first + step, take_digit(&mut word, (first + step) as u64 + 1) as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::StreamKey;
    use std::collections::BTreeMap;

    fn shuffles(items: u8, times: usize) -> impl Iterator<Item = Vec<u8>> {
        let mut shuffler = Shuffler::new(StreamKey::new(1, "shuffle").generator(items.into()));
        (0..times).map(move |_| {
            let mut row: Vec<u8> = (0..items).collect();
            shuffler.shuffle(&mut row);
            row
        })
    }

    fn chi_square(counts: &[u64]) -> f64 {
        let expected = counts.iter().sum::<u64>() as f64 / counts.len() as f64;
        counts.iter().map(|&count| (count as f64 - expected).powi(2) / expected).sum()
    }

    /// Allows four standard deviations, by Wilson and Hilferty's normal form of chi-square.
    fn assert_plausible(chi_square: f64, freedom: usize) {
        let variance = 2.0 / (9.0 * freedom as f64);
        let z = ((chi_square / freedom as f64).cbrt() - 1.0 + variance) / variance.sqrt();
        assert!(z.abs() < 4.0, "chi-square {chi_square} on {freedom} degrees of freedom");
    }

    #[test]
    fn every_order_of_a_few_items_is_equally_likely() {
        for (items, orders) in [(2, 2), (3, 6), (4, 24), (6, 720)] {
            let mut counts = BTreeMap::new();
            for row in shuffles(items, 200_000) {
                *counts.entry(row).or_insert(0) += 1;
            }
            assert_eq!(counts.len(), orders);
            assert_plausible(chi_square(&counts.into_values().collect::<Vec<_>>()), orders - 1);
        }
    }

    #[test]
    fn every_item_is_equally_likely_in_every_place() {
        for items in [10, 18, 52, 61, 75] {
            let mut counts = vec![0; items * items];
            for row in shuffles(items as u8, 100_000) {
                for (place, &item) in row.iter().enumerate() {
                    counts[place * items + usize::from(item)] += 1;
                }
            }
            // Counts made of whole permutations vary n / (n - 1) times as much as free ones.
            let scaled = chi_square(&counts) * (items - 1) as f64 / items as f64;
            assert_plausible(scaled, (items - 1).pow(2));
        }
    }
}
