//! How the deck is shared between the players.

use super::Rules;
use super::deck::Deck;
use super::hand::{self, Card};
use crate::engine::random::Shuffler;
use crate::engine::stats::Holding;

/// Every deal that the rules allow. A deal is all the cards in a row, Player 1's first.
#[derive(Clone)]
pub(super) struct Deals {
    pub deck: Deck,
    pub unshuffled: Vec<Card>,
    pub p1_cards: usize,
    /// The cards at the front that are Player 1's whatever the deal, and mix only with each other.
    pub given: usize,
}

impl Deals {
    pub fn new(rules: &Rules) -> Self {
        let (deck, given) =
            (rules.deck(), rules.sorted_hand().map_or_else(Vec::new, |hand| hand.cards));
        Self {
            deck,
            unshuffled: given.iter().copied().chain(deck.without(&given)).collect(),
            p1_cards: if given.is_empty() { deck.size().div_ceil(2) } else { given.len() },
            given: given.len(),
        }
    }

    pub fn random(&self, shuffler: &mut Shuffler) -> Vec<Card> {
        let mut deal = self.unshuffled.clone();
        self.shuffle(&mut deal, shuffler);
        deal
    }

    /// `deal` comes [unshuffled](Self::unshuffled).
    pub fn shuffle(&self, deal: &mut [Card], shuffler: &mut Shuffler) {
        // The usual deal is worth a copy of the shuffle that knows its length.
        if let (0, Ok(usual)) =
            (self.given, <&mut [Card; Deck::USUAL.size()]>::try_from(&mut *deal))
        {
            return shuffler.shuffle_inline(usual);
        }
        for pile in <[_; 2]>::from(deal.split_at_mut(self.given)) {
            shuffler.shuffle(pile);
        }
    }

    pub fn hands<'a>(&self, deal: &'a [Card]) -> [&'a [Card]; 2] {
        deal.split_at(self.p1_cards).into()
    }

    pub fn p1_aces(&self, deal: &[Card]) -> usize {
        hand::count(self.deck.ace(), &deal[..self.p1_cards])
    }

    pub fn holding(&self, p1_aces: usize) -> Holding {
        Holding(p1_aces as u32, self.deck.suits - p1_aces as u32)
    }

    /// As `play` takes them, and a spreadsheet keeps them.
    pub fn cells(&self, deal: &[Card]) -> [String; 2] {
        self.hands(deal).map(|cards| self.deck.notation().write_cell(cards))
    }
}
