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
pub(crate) struct Column {
    /// Draws whose high 12 bits are below this get the `lower` slot, the others the `upper`.
    pub split: u16,
    pub lower: usize,
    pub upper: usize,
}

/// The columns and their entries, in the form that vectors look up.
#[derive(Clone, Copy)]
pub(crate) struct AliasTable {
    splits: [u32; COLUMNS],
    lower: [u32; COLUMNS],
    upper: [u32; COLUMNS],
    #[cfg(target_feature = "simd128")]
    pub(super) bytes: ByteTable,
}

/// The same for vectors that can look up only bytes. A wider number has a row for each of its bytes.
#[cfg(target_feature = "simd128")]
#[derive(Clone, Copy)]
pub(super) struct ByteTable {
    pub splits: [[u8; COLUMNS]; 2],
    pub lower: [u8; COLUMNS],
    pub upper: [u8; COLUMNS],
    pub entries: [[u8; COLUMNS]; 4],
}

impl AliasTable {
    pub fn new(columns: [Column; COLUMNS], entries: [u32; COLUMNS]) -> Self {
        Self {
            splits: columns.map(|column| u32::from(column.split) << SPLIT_SHIFT),
            lower: columns.map(|column| entries[column.lower]),
            upper: columns.map(|column| entries[column.upper]),
            #[cfg(target_feature = "simd128")]
            bytes: ByteTable {
                splits: [0, 1].map(|byte| columns.map(|column| column.split.to_le_bytes()[byte])),
                lower: columns.map(|column| column.lower as u8),
                upper: columns.map(|column| column.upper as u8),
                entries: [0, 1, 2, 3].map(|byte| entries.map(|entry| entry.to_le_bytes()[byte])),
            },
        }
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
