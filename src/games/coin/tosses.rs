//! Armies of tossed coins.
//!
//! A block's words are read row after row. If neither army is over 32 coins a game takes one word,
//! whose low and high halves are the armies. Beyond that each army takes as many whole words as it
//! needs. A known coin takes the place of its bit.

use super::Rules;
use super::trick::MOST_COINS;
use crate::engine::random::WordRows;

pub(super) struct Armies {
    rows: WordRows,
    /// Random words, of which those from `used` on are yet to be tossed.
    words: Vec<u64>,
    used: usize,
    /// For each word of both armies, its tossed bits and its known heads.
    masks: Vec<[u64; 2]>,
    p1_words: usize,
    share_a_word: bool,
    armies: Vec<u64>,
}

impl Armies {
    pub fn new(rules: &Rules, rows: WordRows) -> Self {
        let coins = rules.mechanics().coins;
        let of_seat = |seat: usize| {
            (0..coins[seat].div_ceil(64) as usize)
                .map(move |index| rules.pattern(seat).word(index, coins[seat]))
        };
        let masks: Vec<_> = of_seat(0).chain(of_seat(1)).collect();
        Self {
            rows,
            words: Vec::new(),
            used: 0,
            p1_words: of_seat(0).len(),
            share_a_word: rules.mechanics().longer() <= MOST_COINS,
            armies: vec![0; masks.len()],
            masks,
        }
    }

    /// The next `count` words, where they lie.
    #[inline(always)]
    fn take_words(&mut self, count: usize) -> std::ops::Range<usize> {
        if self.used + count > self.words.len() {
            self.words.drain(..std::mem::take(&mut self.used));
            self.words.extend_from_slice(self.rows.next_batch().as_flattened());
        }
        self.used += count;
        self.used - count..self.used
    }

    /// The words of the next `count` games whose armies share one, as yet without the known coins.
    #[inline(always)]
    pub fn shared_words(&mut self, count: usize) -> &[u64] {
        let taken = self.take_words(count);
        &self.words[taken]
    }

    /// The next two armies, with no bits set beyond their coins.
    #[inline(always)]
    pub fn toss(&mut self) -> [&[u64]; 2] {
        let taken = self.take_words(if self.share_a_word { 1 } else { self.masks.len() });
        let halves = [self.words[taken.start], self.words[taken.start] >> 32];
        let words = if self.share_a_word { &halves } else { &self.words[taken] };
        for ((army, word), [tossed, heads]) in self.armies.iter_mut().zip(words).zip(&self.masks) {
            *army = word & tossed | heads;
        }
        self.armies.split_at(self.p1_words).into()
    }
}
