//! The cards that a game is played with.

use super::hand::{self, ACE, Face, Hand, JOKER, MOST_CARDS, MOST_RANKS, Notation, RANKS};
use crate::base::mention::{Mention, value};
use crate::base::message::{Kind, Message, Text, text};
use std::borrow::Borrow;
use std::ops::RangeInclusive;

/// A deck with more is numbered from 1.
const NAMED_RANKS: u32 = RANKS.len() as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deck {
    pub ranks: u32,
    pub suits: u32,
    pub jokers: u32,
}

impl Deck {
    pub const USUAL: Self = Self { ranks: NAMED_RANKS, suits: 4, jokers: 0 };

    pub const fn size(self) -> usize {
        (self.ranks * self.suits + self.jokers) as usize
    }

    pub fn is_within_limits(self) -> bool {
        let size = u128::from(self.ranks) * u128::from(self.suits) + u128::from(self.jokers);
        (2..=MOST_RANKS).contains(&self.ranks) && self.suits > 0 && size <= MOST_CARDS as u128
    }

    pub fn is_numbered(self) -> bool {
        self.ranks > NAMED_RANKS
    }

    pub fn notation(self) -> Notation {
        if self.is_numbered() { Notation::Numbers } else { Notation::Ranks }
    }

    /// The highest rank, which the claim counts.
    pub fn ace(self) -> Face {
        if self.is_numbered() { self.ranks } else { ACE }
    }

    /// The deck's lowest rank and its highest.
    pub fn ends(self) -> [Face; 2] {
        [self.ace() + 1 - self.ranks, self.ace()]
    }

    fn span(self) -> RangeInclusive<Face> {
        let [lowest, highest] = self.ends();
        lowest..=highest
    }

    /// What is left once `taken` are out, from the lowest up.
    pub fn without(self, taken: &[Face]) -> impl Iterator<Item = Face> {
        let kinds = self.span().map(move |rank| (rank, self.suits)).chain([(JOKER, self.jokers)]);
        kinds.flat_map(|(card, all)| {
            std::iter::repeat_n(card, all as usize - hand::count(card, taken))
        })
    }

    /// The settings of the nearest deck that has these cards, if any has.
    pub fn settings_to_fit(self, cards: &[Face], are_numbered: bool) -> Option<Mention> {
        let ranked = || cards.iter().copied().filter(|&card| card != JOKER);
        if !ranked().all(|card| (1..=MOST_RANKS).contains(&card)) {
            return None;
        }
        let ranks = if are_numbered {
            ranked().fold(self.ranks.max(NAMED_RANKS + 1), u32::max)
        } else {
            ranked().map(|card| ACE + 1 - card).fold(self.ranks.min(NAMED_RANKS), u32::max)
        };
        let jokers = self.jokers.max(hand::count(JOKER, cards) as u32);
        let within_limit = self.suits.min((MOST_CARDS as u32 - jokers) / ranks).max(1);
        let suits =
            ranked().map(|card| hand::count(card, cards) as u32).fold(within_limit, u32::max);
        let settings = [
            ("ranks", ranks, self.ranks),
            ("suits", suits, self.suits),
            ("jokers", jokers, self.jokers),
        ];
        let changed = settings.into_iter().filter(|(_, needed, held)| needed != held);
        Some(Mention::Use(changed.map(|(name, needed, _)| value(name, needed)).collect()))
    }

    /// Refuses cards that this deck could not supply. `whose` says where they are.
    pub fn check_supply(self, hands: &[&Hand], whose: Text) -> Result<(), Message> {
        let cards: Vec<Face> = hands.iter().flat_map(|hand| &hand.cards).copied().collect();
        let is_numbered = |hand: &&Hand| hand.is_numbered && !hand.reads_both_ways();
        let are_numbered = if self.is_numbered() {
            hands.iter().all(|hand| hand.is_numbered)
        } else {
            hands.iter().any(is_numbered)
        };
        let name = |card| self.notation().write(&[card]);
        let span = self.span();
        let extent = || format!("goes from {} to {}", name(*span.start()), name(*span.end()));
        // What is in the hands, and what the deck has.
        let fault = |&card: &Face| match (card, hand::count(card, &cards) as u32) {
            (JOKER, held) => (held > self.jokers)
                .then(|| (format!("too many jokers: {held}"), format!("has {}", self.jokers))),
            _ if !span.contains(&card) => Some((format!("a {}", name(card)), extent())),
            (_, held) => (held > self.suits).then(|| {
                let excess = if self.suits == 4 { "a fifth card" } else { "too many cards" };
                (
                    format!("{excess} of rank {}: there are {held}", name(card)),
                    format!("has {}", self.suits),
                )
            }),
        };
        let fault = match (are_numbered, self.is_numbered()) {
            (true, false) => Some(("numbered cards".into(), extent())),
            (false, true) => Some(("the ranks 2 to A".into(), extent() + ", written like [17 3]")),
            _ => cards.iter().find_map(fault),
        };
        let Some((found, deck)) = fault else { return Ok(()) };
        let cause = text!["{found} in ", whose, ", but the deck {deck}"];
        let remedy = self.settings_to_fit(&cards, are_numbered).map_or_else(
            || text!["a deck is numbered from 1 to at most {MOST_RANKS}, but two given hands may hold any numbers without ", Mention::Setting("ranks")],
            Text::from,
        );
        Err(Message::new(Kind::Mistake, cause).remedy(remedy))
    }

    pub fn supplies(self, hands: &[impl Borrow<Hand>]) -> bool {
        self.check_supply(&hands.iter().map(Borrow::borrow).collect::<Vec<_>>(), text![]).is_ok()
    }
}
