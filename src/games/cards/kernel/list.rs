//! A block's games in order, although its tables finish them in any.

use crate::base::outcome::{Ending, Outcome};
use crate::engine::Lister;
use crate::games::cards::card::Card;
use crate::games::cards::deal::Deals;

pub(super) struct GameList {
    deals: Deals,
    /// The cards of every deal, one after another.
    cards: Vec<Card>,
    /// Each game's ending, and its wars.
    results: Vec<(Ending, u64)>,
}

impl GameList {
    /// Makes room for so many games, each of which must then be set.
    pub fn new(deals: Deals, games: u64) -> Self {
        let cards = vec![0; games as usize * deals.unshuffled.len()];
        let results = vec![(Ending::new(0, Outcome::Unfinished), 0); games as usize];
        Self { deals, cards, results }
    }

    pub fn set_deal(&mut self, number: u64, deal: &[Card]) {
        self.cards[number as usize * deal.len()..][..deal.len()].copy_from_slice(deal);
    }

    pub fn set_result(&mut self, number: u64, ending: Ending, wars: u64) {
        self.results[number as usize] = (ending, wars);
    }

    pub fn into_lister(self) -> Lister {
        let Self { deals, cards, results } = self;
        let size = deals.unshuffled.len();
        let mut number = 0;
        Box::new(move |game| {
            let deal = &cards[number * size..][..size];
            let (ending, wars) = results[number];
            deals.write_cells(deal, &mut game.start);
            game.counts.push(ending.rounds().map(|_| wars));
            game.lead = deals.holding(deals.p1_counted(deal)).lead();
            game.ending = ending;
            number += 1;
        })
    }
}
