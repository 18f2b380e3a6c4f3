//! A card in play: one byte, so that the kernel can compare many at once.

use super::hand::{Face, JOKER};

/// A deck's card is its face, and a given hand's is its place among the faces that are there.
pub(super) type Card = u8;

/// The highest byte that the kernel can compare.
const JOKER_IN_DECK: Card = 127;

/// Of a face that a deck can have.
pub(super) fn card_of(face: Face) -> Card {
    face.min(JOKER_IN_DECK.into()) as Card
}

pub(super) fn faces_of(cards: &[Card]) -> Vec<Face> {
    cards.iter().map(|&card| if card == JOKER_IN_DECK { JOKER } else { card.into() }).collect()
}
