//! Rows of coins, as text and as bits.

use crate::base::error::{Error, Result};
use crate::base::message::require;
use crate::games::input::layout::is_gap;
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
    pub(super) fn from_bits(words: &[u64], coins: u32) -> Self {
        Self(unpack(words, coins).collect())
    }
}

/// The front coin is the lowest bit of the first word, and a set bit is a head.
pub(super) fn unpack(words: &[u64], coins: u32) -> impl Iterator<Item = Coin> {
    let is_head = |index: usize| words[index / 64] >> (index % 64) & 1 == 1;
    (0..coins as usize).map(move |index| if is_head(index) { Coin::Heads } else { Coin::Tails })
}

/// The letters of the eight coins in each byte.
static LETTERS: [[u8; 8]; 256] = {
    let mut letters = [[0; 8]; 256];
    let mut index = 0;
    while index < 8 * 256 {
        let (byte, bit) = (index / 8, index % 8);
        letters[byte][bit] = b"TH"[byte >> bit & 1];
        index += 1;
    }
    letters
};

/// Adds to `text` what [`Army::from_bits`] would display, for the rows of a long table.
#[inline]
pub(super) fn write_bits(words: &[u64], coins: u32, text: &mut Vec<u8>) {
    let end = text.len() + coins as usize;
    for byte in 0..coins.div_ceil(8) as usize {
        text.extend_from_slice(&LETTERS[(words[byte / 8] >> (8 * (byte % 8))) as u8 as usize]);
    }
    text.truncate(end);
}

pub(super) fn read_coins(text: &str, most: u32) -> Result<Vec<Coin>, String> {
    let coin = |(place, letter): (u32, char)| match letter {
        _ if place > most => Err(format!("more than {most} coins, which is the limit")),
        'H' | 'h' => Ok(Coin::Heads),
        'T' | 't' => Ok(Coin::Tails),
        _ => Err(format!("coin {place} is {letter:?}, but a coin is H or T")),
    };
    (1..).zip(text.chars().filter(|&letter| !is_gap(letter))).map(coin).collect()
}

impl FromStr for Army {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let coins = read_coins(text, MOST_COINS).map_err(Error::Invalid)?;
        require!(!coins.is_empty(), "no coins; write an army like THHTT");
        Ok(Self(coins))
    }
}

impl fmt::Display for Army {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|coin| coin.fmt(out))
    }
}
