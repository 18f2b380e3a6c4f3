//! Plays War from random deals.
//!
//! A block's games are dealt in turn to 32 tables. Each table has its own generator, which serves
//! its deals and shuffles in the order in which the rule book needs them.

use super::hand::{self, ACE, SUITS};
use super::{Game, Pickup, Rules, kernel};
use crate::engine::{Implementation, Sampler};
use crate::games::referee;
use crate::random::{Shuffler, StreamKey, games_at_table};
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
        let unshuffled = rules.deal();
        for table in 0..TABLES {
            let mut shuffler = Shuffler::new(key.generator(table));
            for _ in 0..games_at_table(games, table, TABLES) {
                let deal = unshuffled.shuffled(&mut shuffler);
                let mut game = Game::start(rules.clone(), deal.hands(), shuffler);
                let ending = referee::settle(&mut game, 0, max_rounds);
                tally.record(holding(hand::count(ACE, deal.hands()[0])), ending);
                tally.standoffs += ending.rounds().map_or(0, |_| game.wars);
                shuffler = game.shuffler;
            }
        }
    }
}

pub(super) fn holding(p1_aces: usize) -> Holding {
    Holding(p1_aces as u32, (SUITS - p1_aces) as u32)
}
