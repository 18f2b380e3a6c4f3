//! Walker's alias table, from which 16 random bits draw a word.

use super::{Lanes, Simd};

/// The low four bits of a draw choose one of these columns, and the other twelve one of its two slots.
pub(crate) const COLUMNS: usize = 16;

/// A random word holds this many draws, the first in its lowest bits.
pub(crate) const DRAWS_IN_WORD: usize = 4;

/// A draw's high 12 bits are compared at the top of a 32-bit lane.
const SPLIT_SHIFT: u32 = 32 - 12;

/// A column of an alias table. A slot is the index of an entry, below [`COLUMNS`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct AliasColumn {
    /// Draws whose high 12 bits are below this get the `lower` slot, the others the `upper`.
    pub split: u16,
    pub lower: usize,
    pub upper: usize,
}

/// The columns and their entries, in the two forms that vectors look up.
#[derive(Clone, Copy)]
pub(crate) struct AliasTable {
    splits: [u32; COLUMNS],
    lower: [u32; COLUMNS],
    upper: [u32; COLUMNS],
    bytes: ByteTable,
}

/// The same for vectors that are quickest at looking up bytes. A wider number has a row for each of its bytes.
#[derive(Clone, Copy)]
struct ByteTable {
    splits: [[u8; COLUMNS]; 2],
    lower: [u8; COLUMNS],
    upper: [u8; COLUMNS],
    entries: [[u8; COLUMNS]; 4],
}

/// A vector of bytes. Where it has more than 16, each operation works on every 16 separately.
pub(super) trait Bytes: Copy {
    /// Repeats a row in every 16 bytes.
    fn repeat(row: &[u8; 16]) -> Self;
    /// The bytes at some indices below 16.
    fn look_up(self, indices: Self) -> Self;
    /// The low four bits of each 16-bit number in two vectors.
    fn low_nibbles(numbers: [Self; 2]) -> Self;
    /// All ones for each 16-bit number whose high 12 bits are below its limit, and else zero.
    fn are_high_bits_below(numbers: [Self; 2], limits: [Self; 2]) -> Self;
    fn select(mask: Self, if_true: Self, if_false: Self) -> Self;
    /// The low halves of two vectors, and then their high halves, with their bytes taking turns.
    fn interleave_bytes(self, other: Self) -> [Self; 2];
    /// The same with pairs of bytes.
    fn interleave_pairs(self, other: Self) -> [Self; 2];
}

impl AliasTable {
    pub fn new(columns: [AliasColumn; COLUMNS], entries: [u32; COLUMNS]) -> Self {
        Self {
            splits: columns.map(|column| u32::from(column.split) << SPLIT_SHIFT),
            lower: columns.map(|column| entries[column.lower]),
            upper: columns.map(|column| entries[column.upper]),
            bytes: ByteTable {
                splits: [0, 1].map(|byte| columns.map(|column| column.split.to_le_bytes()[byte])),
                lower: columns.map(|column| column.lower as u8),
                upper: columns.map(|column| column.upper as u8),
                entries: [0, 1, 2, 3].map(|byte| entries.map(|entry| entry.to_le_bytes()[byte])),
            },
        }
    }

    /// Does [`Simd::draw`] a byte at a time, for all the draws at once. Of each four words, the first two
    /// are in one vector and the others in the same place of the second.
    #[inline(always)]
    pub(super) fn draw_bytes<B: Bytes>(&self, words: [B; 2]) -> [B; DRAWS_IN_WORD] {
        const FIRST_DRAWS_FIRST: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];
        let ByteTable { splits, lower, upper, entries } = &self.bytes;
        let columns = B::low_nibbles(words);
        let is_lower =
            B::are_high_bits_below(words, look_up_pairs(&splits[0], &splits[1], columns));
        let lower = B::repeat(lower).look_up(columns);
        let upper = B::repeat(upper).look_up(columns);
        let slots = B::select(is_lower, lower, upper).look_up(B::repeat(&FIRST_DRAWS_FIRST));
        let low = look_up_pairs(&entries[0], &entries[1], slots);
        let high = look_up_pairs(&entries[2], &entries[3], slots);
        let [first, second] = low[0].interleave_pairs(high[0]);
        let [third, fourth] = low[1].interleave_pairs(high[1]);
        [first, second, third, fourth]
    }

    /// Does [`Simd::draw`] by looking up whole words.
    #[inline(always)]
    pub(super) fn draw_words<S: Simd + ?Sized>(&self, words: &[u64]) -> [S::U32; DRAWS_IN_WORD] {
        let [early, late] = S::U32::load_halves(words);
        [
            self.entry::<S>(early, early.shl_by(16)),
            self.entry::<S>(early.shr_by(16), early),
            self.entry::<S>(late, late.shl_by(16)),
            self.entry::<S>(late.shr_by(16), late),
        ]
    }

    /// The draw is given twice: in the low 16 bits of one vector and in the high 16 of another.
    #[inline(always)]
    fn entry<S: Simd + ?Sized>(&self, draw_low: S::U32, draw_high: S::U32) -> S::U32 {
        let is_lower = draw_high.less(S::lookup(&self.splits, draw_low));
        S::U32::select(is_lower, S::lookup(&self.lower, draw_low), S::lookup(&self.upper, draw_low))
    }
}

/// The 16-bit numbers at some indices of a table that has a row for each of their bytes.
#[inline(always)]
fn look_up_pairs<B: Bytes>(low: &[u8; 16], high: &[u8; 16], indices: B) -> [B; 2] {
    B::repeat(low).look_up(indices).interleave_bytes(B::repeat(high).look_up(indices))
}
