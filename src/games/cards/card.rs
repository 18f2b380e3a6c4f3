//! A card in play: one byte, so that the kernel can compare many at once.

use super::hand::{Face, JOKER};

/// A deck's card is its face, and a given hand's is its place among the faces that are there.
pub(super) type Card = u8;

/// The highest byte that the kernel can compare.
const JOKER_IN_DECK: Card = 127;

/// The card that stands for a face, which must be one that a deck can have.
pub(super) fn card_of(face: Face) -> Card {
    face.min(JOKER_IN_DECK.into()) as Card
}

pub(super) fn face_of(card: Card) -> Face {
    if card == JOKER_IN_DECK { JOKER } else { card.into() }
}

pub(super) fn faces_of(cards: &[Card]) -> Vec<Face> {
    cards.iter().copied().map(face_of).collect()
}

/// Which of two different cards wins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ranking {
    /// The one pair, if any, of which the lower does.
    pub upset: Option<[Card; 2]>,
}

impl Ranking {
    #[inline(always)]
    pub fn first_wins(self, [first, second]: [Card; 2]) -> bool {
        let is_upset = |upset| upset == [first.min(second), first.max(second)];
        (first > second) != self.upset.is_some_and(is_upset)
    }
}
