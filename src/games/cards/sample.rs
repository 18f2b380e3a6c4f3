//! Plays War from random deals.
//!
//! A block's games are dealt in turn to 32 tables. Each table has its own generator, which serves
//! its deals and shuffles in the order in which the rule book needs them.

use super::hand::{self, ACE, Notation};
use super::rules::Deal;
use super::{Game, Pickup, Rules, kernel};
use crate::engine::{Implementation, Listed, Sampler};
use crate::games::referee;
use crate::outcome::Ending;
use crate::random::{Shuffler, StreamKey};
use crate::stats::{Holding, Tally};

pub(super) const TABLES: usize = 32;

pub(super) struct CardSampler {
    pub rules: Rules,
    pub max_rounds: u64,
}

impl Sampler for CardSampler {
    fn stream_name(&self) -> String {
        let Rules { down, pickup, short, .. } = self.rules;
        let hand = self.rules.sorted_hand().map(String::from).unwrap_or_default();
        format!("cards down={down} pickup={pickup} short={short} hand={hand}")
    }

    /// Under a fixed order many games may run to the round limit, so those blocks are small.
    fn games_per_block(&self) -> u64 {
        if self.rules.pickup.is_random() { 8192 } else { 256 }
    }

    fn effort_per_game(&self) -> f64 {
        match self.rules.pickup {
            Pickup::Shuffled => 1200.0,
            Pickup::SeatOrder => 10_000.0,
            _ => 5000.0,
        }
    }

    fn scatter(&self) -> [f64; 2] {
        [1.0, 1000.0 / f64::from(self.rules.down + 2)]
    }

    fn sample(&self, key: StreamKey, games: u64, with: Implementation, tally: &mut Tally) {
        let (rules, max_rounds) = (&self.rules, self.max_rounds);
        if let Implementation::Tuned(level) = with {
            return kernel::play(level.for_bytes(), rules, max_rounds, key, games, tally);
        }
        for (deal, ending, wars) in self.one_by_one(key).take(games as usize) {
            tally.record(holding(hand::count(ACE, deal.hands()[0])), ending);
            tally.standoffs += wars.unwrap_or(0);
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["p1_hand", "p2_hand", "wars"]
    }

    fn list(&self, key: StreamKey, _with: Implementation) -> Box<dyn Iterator<Item = Listed>> {
        Box::new(self.one_by_one(key).map(|(deal, ending, wars)| Listed {
            start: deal.hands().map(|cards| Notation::Ranks.write_cell(cards)),
            counts: vec![wars],
            lead: holding(hand::count(ACE, deal.hands()[0])).lead(),
            ending,
        }))
    }
}

impl CardSampler {
    /// By the rule book, with the wars of each game that ends.
    fn one_by_one(
        &self,
        key: StreamKey,
    ) -> impl Iterator<Item = (Deal, Ending, Option<u64>)> + use<> {
        let (rules, max_rounds, unshuffled) =
            (self.rules.clone(), self.max_rounds, self.rules.deal());
        let mut shufflers: Vec<_> =
            (0..TABLES).map(|table| Shuffler::new(key.generator(table))).collect();
        (0..TABLES).cycle().map(move |table| {
            let deal = unshuffled.shuffled(&mut shufflers[table]);
            let mut game = Game::start(rules.clone(), deal.hands(), shufflers[table].clone());
            let ending = referee::settle(&mut game, 0, max_rounds);
            shufflers[table] = game.shuffler;
            (deal, ending, ending.rounds().map(|_| game.wars))
        })
    }
}

pub(super) fn holding(p1_aces: usize) -> Holding {
    Holding(p1_aces as u32, (4 - p1_aces) as u32)
}
