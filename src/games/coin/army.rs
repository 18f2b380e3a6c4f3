//! Rows of coins, as text and as bits.

use crate::error::{Error, Result, require};
use crate::games::is_separator;
use std::fmt::{self, Write};
use std::str::FromStr;

pub(super) const MOST_COINS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coin {
    Tails,
    Heads,
}

impl fmt::Display for Coin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char(if *self == Self::Heads { 'H' } else { 'T' })
    }
}

/// A player's starting coins, front first, written like `THHTT`.
///
/// Parsing accepts either letter case, and spaces or commas between coins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Army(pub(super) Vec<Coin>);

impl Army {
    /// The front coin is the lowest bit of the first word, and a set bit is a head.
    pub(super) fn from_bits(words: &[u64], coins: u32) -> Self {
        let is_head = |index: usize| words[index / 64] >> (index % 64) & 1 == 1;
        Self(
            (0..coins as usize)
                .map(|index| if is_head(index) { Coin::Heads } else { Coin::Tails })
                .collect(),
        )
    }
}

impl FromStr for Army {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut coins = Vec::new();
        for letter in text.chars().filter(|&letter| !is_separator(letter)) {
            let place = coins.len() + 1;
            require!(
                matches!(letter, 'H' | 'h' | 'T' | 't'),
                "coin {place} is {letter:?}, but a coin is H or T"
            );
            require!(
                place <= MOST_COINS as usize,
                "more than {MOST_COINS} coins, which is the limit"
            );
            coins.push(if matches!(letter, 'H' | 'h') { Coin::Heads } else { Coin::Tails });
        }
        require!(!coins.is_empty(), "no coins; write an army like THHTT");
        Ok(Self(coins))
    }
}

impl fmt::Display for Army {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|coin| coin.fmt(out))
    }
}
