//! Armies of tossed coins.
//!
//! A block's words are read row after row. If neither army is over 32 coins a game takes one word,
//! whose low and high halves are the armies. Beyond that each army takes as many whole words as it
//! needs. A known coin takes the place of its bit.

use super::trick::MOST_COINS;
use crate::base::pair::by_seat;
use crate::engine::random::{StreamKey, WordRows};
use crate::engine::simd::Level;
use crate::games::coin::{Army, Rules};

pub struct Armies {
    rows: WordRows,
    /// Random words, of which those from `used` on are yet to be tossed.
    words: Vec<u64>,
    used: usize,
    /// The tossed bits and the known heads of each word of both armies.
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

/// The armies of a single game. They ignore the other rules, so one deal can be tried under each.
pub fn toss_armies(rules: &Rules, seed: u64) -> [Army; 2] {
    let key =
        StreamKey::new(seed, &format!("coin play coins={}{}", rules.coins, later_rules(rules)));
    let mut armies = Armies::new(rules, WordRows::new(key, Level::PORTABLE));
    let armies = armies.toss();
    by_seat(|seat| Army::from_bits(armies[seat], rules.mechanics().coins[seat]))
}

/// What the later rules add to the name of a stream, which at their defaults is nothing. The
/// leader is only a way to look at the games, and never adds anything.
pub fn later_rules(rules: &Rules) -> String {
    let unequal = rules.p2_coins.filter(|&coins| coins != rules.coins);
    let known = (0..2).map(|seat| (seat + 1, rules.pattern(seat).trimmed()));
    let known = known.filter(|(_, front)| !front.is_empty());
    let known = known.map(|(player, front)| format!(" p{player}={front}"));
    known.chain(unequal.map(|coins| format!(" p2-coins={coins}"))).collect()
}
