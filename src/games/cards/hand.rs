//! Cards and hands, and how they are written.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What a card shows: 2 to 14 for a two to an ace, or else its number. Suits play no part.
pub(super) type Face = u32;

pub(super) const ACE: Face = 14;
pub(super) const HIGHEST_NUMBER: Face = 999_999;
pub(super) const JOKER: Face = HIGHEST_NUMBER + 1;
/// A deck's numbers go no higher.
pub(super) const MOST_RANKS: u32 = 100;
pub(super) const MOST_CARDS: usize = 250;

/// The letters of the ranks, from the two up.
pub(super) const RANKS: &str = "23456789TJQKA";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    /// Ranks, like `AKT72`.
    Ranks,
    /// Numbers, like `17 3 40`.
    Numbers,
    /// Numbers in brackets, like `[25 49]`, which nothing reads as four cards, a number or a date.
    List,
}

impl Notation {
    pub fn write(self, cards: &[Face]) -> String {
        let mut text = Vec::new();
        self.write_bytes(cards.iter().copied(), &mut text);
        text.into_iter().map(char::from).collect()
    }

    /// Writes cards so that a spreadsheet keeps them as text.
    pub fn write_cell(self, cards: impl Iterator<Item = Face> + Clone, text: &mut Vec<u8>) {
        let has_letter = self == Self::Ranks && cards.clone().any(|card| card >= 10);
        if has_letter { self } else { Self::List }.write_bytes(cards, text);
    }

    /// Adds the cards to some ASCII text.
    fn write_bytes(self, cards: impl Iterator<Item = Face>, text: &mut Vec<u8>) {
        if self == Self::Ranks {
            let letter = |card: Face| *RANKS.as_bytes().get(card as usize - 2).unwrap_or(&b'X');
            return text.extend(cards.map(letter));
        }
        let is_list = self == Self::List;
        let mut before = is_list.then_some(b'[');
        for card in cards {
            text.extend(before.replace(b' '));
            let mut digits = itoa::Buffer::new();
            text.extend(if card == JOKER { "X" } else { digits.format(card) }.as_bytes());
        }
        let has_cards = before == Some(b' ');
        text.extend((is_list && has_cards).then_some(b']'));
    }
}

/// A hand of cards, top first, written like `AKT72`, or if they are numbered like `[17 3 40]`.
///
/// Parsing accepts either letter case, `10` for `T`, `X` for a joker, suits, and spaces or commas
/// between cards. Digits that could be either, as in `25 49`, are refused: write `2549` or `[25 49]`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hand {
    pub(super) cards: Vec<Face>,
    pub(super) is_numbered: bool,
}

impl Hand {
    /// The order of a hand that will be shuffled means nothing, so it is put highest first.
    pub(super) fn sorted(&self) -> Self {
        let mut sorted = self.clone();
        sorted.cards.sort_unstable_by(|a, b| b.cmp(a));
        sorted
    }

    /// Whether each of its cards means the same as a rank and as a number.
    pub(super) fn reads_both_ways(&self) -> bool {
        self.cards.iter().all(|card| matches!(*card, 2..=10 | JOKER))
    }
}

pub(super) fn count<T: Copy + PartialEq>(rank: T, cards: &[T]) -> usize {
    cards.iter().filter(|&&card| card == rank).count()
}

impl fmt::Display for Hand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = if self.is_numbered { Notation::List } else { Notation::Ranks };
        out.write_str(&notation.write(&self.cards))
    }
}

impl From<Hand> for String {
    fn from(hand: Hand) -> Self {
        hand.to_string()
    }
}
