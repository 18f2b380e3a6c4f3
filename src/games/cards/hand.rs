//! Cards and hands, as text and as bytes.

use crate::error::{Error, Result, require};
use crate::games::is_separator;
use crate::rule::{Form, Setting};
use crate::tables::Value;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Write};
use std::str::FromStr;

/// A rank, from 0 for a two to 12 for an ace. Suits play no part.
pub(super) type Card = u8;

const RANKS: &str = "23456789TJQKA";
pub(super) const ACE: Card = 12;
pub(super) const SUITS: usize = 4;
pub(super) const DECK: usize = 52;

/// Some cards, top first, written like `AKT72`.
///
/// Parsing accepts either letter case, `10` for `T`, and spaces or commas between cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Hand(pub(super) Vec<Card>);

impl Hand {
    /// A spreadsheet would take digits alone for a number, so they get brackets.
    pub(super) fn as_text_cell(&self) -> String {
        let text = self.to_string();
        if text.contains(char::is_alphabetic) { text } else { format!("[{text}]") }
    }

    /// The order of a hand that will be shuffled means nothing, so it is put highest first.
    pub(super) fn sorted(&self) -> Self {
        let mut cards = self.0.clone();
        cards.sort_unstable_by(|a, b| b.cmp(a));
        Self(cards)
    }
}

impl Setting for Hand {
    fn form() -> Form {
        Form::Text { placeholder: "RANKS", is_listed: false }
    }

    fn read(text: &str) -> Result<Self, String> {
        text.parse().map_err(|error: Error| error.to_string())
    }

    fn value(&self) -> Value {
        self.to_string().into()
    }

    /// A spreadsheet would round a long run of digits, so that gets spaces.
    fn cell(&self) -> Value {
        let sorted = self.sorted();
        let is_long_number =
            sorted.0.len() > 11 && sorted.to_string().bytes().all(|rank| rank.is_ascii_digit());
        let groups = sorted.0.chunks(4).map(|cards| Self(cards.to_vec()).to_string());
        groups.collect::<Vec<_>>().join(if is_long_number { " " } else { "" }).into()
    }
}

pub(super) fn count(rank: Card, cards: &[Card]) -> usize {
    cards.iter().filter(|&&card| card == rank).count()
}

/// Refuses cards that one deck could not supply. `whose` says where they are.
pub(super) fn check_one_deck(cards: &[Card], whose: &str) -> Result<()> {
    for (rank, name) in (0..).zip(RANKS.chars()) {
        let held = count(rank, cards);
        require!(
            held <= SUITS,
            "a fifth card of rank {name}: there are {held} in {whose}, but a deck has {SUITS}"
        );
    }
    Ok(())
}

impl FromStr for Hand {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let names = text.replace("10", "T");
        let read = |(index, name): (usize, char)| match RANKS.find(name.to_ascii_uppercase()) {
            Some(rank) => Ok(rank as Card),
            None => Err(Error::Invalid(format!(
                "card {} is {name:?}, but the ranks are 2 to 9, T (or 10), J, Q, K and A",
                index + 1
            ))),
        };
        let cards: Vec<Card> = names
            .chars()
            .filter(|&name| !is_separator(name) && !"[]".contains(name))
            .enumerate()
            .map(read)
            .collect::<Result<_>>()?;
        require!(!cards.is_empty(), "an empty hand; write one like AKT72");
        check_one_deck(&cards, "this hand")?;
        Ok(Self(cards))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&card| out.write_char(RANKS.as_bytes()[usize::from(card)].into()))
    }
}

impl TryFrom<String> for Hand {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Hand> for String {
    fn from(hand: Hand) -> Self {
        hand.to_string()
    }
}
