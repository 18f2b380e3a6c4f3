//! How the deck is shared between the players.

use super::card::{Card, card_of, face_of};
use super::deck::Deck;
use super::hand;
use super::{Leader, Rules};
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
    leader: Leader,
    /// What the lead counts, in the whole deck.
    all_counted: u32,
}

impl Deals {
    pub fn new(rules: &Rules) -> Self {
        let deck = rules.deck();
        let given = rules.sorted_hand().map_or_else(Vec::new, |hand| hand.cards);
        let unshuffled: Vec<_> =
            given.iter().copied().chain(deck.without(&given)).map(card_of).collect();
        Self {
            deck,
            leader: rules.leader,
            all_counted: counted(rules.leader, deck, &unshuffled),
            unshuffled,
            p1_cards: if given.is_empty() { deck.size().div_ceil(2) } else { given.len() },
            given: given.len(),
        }
    }

    pub fn random(&self, shuffler: &mut Shuffler) -> Vec<Card> {
        let mut deal = self.unshuffled.clone();
        self.shuffle(&mut deal, shuffler);
        deal
    }

    /// Shuffles a deal, which must come [unshuffled](Self::unshuffled).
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

    /// What Player 1 has of what the lead counts.
    pub fn p1_counted(&self, deal: &[Card]) -> u32 {
        counted(self.leader, self.deck, &deal[..self.p1_cards])
    }

    pub fn holding(&self, p1_counted: u32) -> Holding {
        Holding(p1_counted, self.all_counted - p1_counted)
    }

    /// Writes both hands of a deal as `play` takes them and a spreadsheet keeps them.
    pub fn write_cells(&self, deal: &[Card], cells: &mut [Vec<u8>; 2]) {
        for (cards, cell) in self.hands(deal).into_iter().zip(cells) {
            self.deck.notation().write_cell(cards.iter().map(|&card| face_of(card)), cell);
        }
    }
}

fn counted(leader: Leader, deck: Deck, cards: &[Card]) -> u32 {
    let ace = card_of(deck.ace());
    match leader {
        Leader::Aces => hand::count(ace, cards) as u32,
        Leader::Sum => cards.iter().map(|&card| u32::from(card.min(ace + 1))).sum(),
    }
}
