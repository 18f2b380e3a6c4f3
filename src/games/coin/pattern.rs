//! What is known of an army.

use super::army::MOST_COINS;
use crate::base::error::{Error, Result};
use crate::base::message::require;
use crate::games::input::layout::is_separator;
use crate::games::rule::{Setting, Syntax, parsed};
use crate::table::Value;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};
use std::str::FromStr;

const WORDS: usize = MOST_COINS.div_ceil(64) as usize;

/// The front of an army, written like `H?T`. A `?` or an `x` is tossed, as are the coins behind it all.
///
/// Parsing accepts either letter case, and spaces between coins.
// Bits rather than a vector, so that the rules stay `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pattern {
    known: [u64; WORDS],
    heads: [u64; WORDS],
    len: u32,
}

impl Pattern {
    pub(super) const NOTHING: Self = Self { known: [0; WORDS], heads: [0; WORDS], len: 0 };

    pub(super) fn len(&self) -> u32 {
        self.len
    }

    pub(super) fn known_coins(&self) -> u32 {
        self.known.iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn whole(army: u64, coins: u32) -> Self {
        let mut pattern = Self { len: coins, ..Self::NOTHING };
        pattern.known[0] = u64::MAX >> (64 - coins);
        pattern.heads[0] = army;
        pattern
    }

    /// The tossed bits and the known heads in the `index`th word of an army of `coins` coins.
    pub(super) fn word(&self, index: usize, coins: u32) -> [u64; 2] {
        let within = u64::MAX >> (64 - (coins - 64 * index as u32).min(64));
        [within & !self.known[index], self.heads[index]]
    }

    /// Every army of up to 32 coins that fits, in alphabetical order.
    pub(super) fn armies(&self, coins: u32) -> impl Iterator<Item = u64> + use<> {
        // The last coin varies fastest and heads come first: so count in mirror image, with 1 for tails.
        let [tossed, heads] = self.word(0, coins);
        let digits = tossed.reverse_bits();
        let next = move |&tails: &u64| (tails != digits).then(|| ((tails | !digits) + 1) & digits);
        std::iter::successors(Some(0), next)
            .map(move |tails| heads | tossed & !tails.reverse_bits())
    }

    /// Writes the pattern without its last tossed coins, which say nothing.
    pub(super) fn trimmed(&self) -> String {
        self.to_string().trim_end_matches('?').to_owned()
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut pattern = Self::NOTHING;
        for letter in text.chars().filter(|&letter| !is_separator(letter)) {
            let place = pattern.len;
            require!(
                "HhTt?Xx".contains(letter),
                "coin {} is {letter:?}, but a coin is H or T, or else ? or x if it is tossed",
                place + 1
            );
            require!(place < MOST_COINS, "more than {MOST_COINS} coins, which is the limit");
            pattern.known[place as usize / 64] |=
                u64::from("HhTt".contains(letter)) << (place % 64);
            pattern.heads[place as usize / 64] |= u64::from("Hh".contains(letter)) << (place % 64);
            pattern.len += 1;
        }
        require!(
            pattern.len > 0,
            "no coins; write the front of an army like HHT, or x if none is known"
        );
        Ok(pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.len as usize).try_for_each(|place| {
            let bit = |words: &[u64]| (words[place / 64] >> (place % 64) & 1) as usize;
            out.write_char(['?', 'T', 'H'][bit(&self.known) + bit(&self.heads)])
        })
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Pattern({self})")
    }
}

impl TryFrom<String> for Pattern {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Pattern> for String {
    fn from(pattern: Pattern) -> Self {
        pattern.to_string()
    }
}

impl Setting for Pattern {
    fn syntax() -> Syntax {
        Syntax::Item
    }

    fn read(text: &str) -> Result<Self, String> {
        parsed(text)
    }

    fn value(&self) -> Value {
        self.to_string().into()
    }
}
