//! Plays War from random deals.
//!
//! A block's games are dealt in turn to 32 tables. Each table has its own generator, which serves
//! its deals and shuffles in the order in which the rule book needs them.

use super::list::GameList;
use super::pool::{self, DealSource, TABLES, Wanted};
use crate::engine::random::{Shuffler, StreamKey};
use crate::engine::stats::{CourseCounter, Tally};
use crate::engine::{Implementation, Lister, Sampler};
use crate::games::cards::deal::Deals;
use crate::games::cards::deck::Deck;
use crate::games::cards::{Game, Leader, Lowest, Pickup, Rules};

pub struct CardSampler {
    pub rules: Rules,
    pub max_rounds: u64,
}

impl Sampler for CardSampler {
    fn stream_name(&self) -> String {
        let Rules { down, pickup, short, lowest, .. } = self.rules;
        let deck = self.rules.deck();
        let hand = self.rules.sorted_hand();
        let hand = hand.map(|hand| deck.notation().write(&hand.cards)).unwrap_or_default();
        let mut name = format!("cards down={down} pickup={pickup} short={short} hand={hand}");
        if lowest != Lowest::Loses {
            name += &format!(" lowest={lowest}");
        }
        match deck {
            Deck::USUAL => name,
            Deck { ranks, suits, jokers } => {
                format!("{name} ranks={ranks} suits={suits} jokers={jokers}")
            }
        }
    }

    /// Under a fixed order many games may run to the round limit, so those blocks are small, as are
    /// those of a large deck.
    fn games_per_block(&self) -> u64 {
        if self.rules.pickup.is_random() && self.rules.deck_size() <= 64 { 8192 } else { 256 }
    }

    fn effort_per_game(&self) -> f64 {
        effort_per_game(&self.rules)
    }

    fn scatter(&self) -> [f64; 2] {
        let Rules { leader, ranks, .. } = self.rules;
        let sums = f64::from(ranks) * (self.rules.deck_size() as f64).sqrt() / 3.0;
        [
            if leader == Leader::Sum { sums } else { 1.0 },
            1000.0 * length_beside_usual(&self.rules) / f64::from(self.rules.down + 2),
        ]
    }

    fn sample(
        &self,
        blocks: &[(StreamKey, u64)],
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        for &(key, games) in blocks {
            let wanted = course.as_deref_mut().map_or(Wanted::Nothing, Wanted::Course);
            self.play_block(key, games, kernel, tally, wanted);
        }
    }

    fn list(&self, key: StreamKey, games: u64, kernel: Implementation) -> Lister {
        let mut list = GameList::new(Deals::new(&self.rules), games);
        self.play_block(key, games, kernel, &mut Tally::default(), Wanted::List(&mut list));
        list.into_lister()
    }
}

impl CardSampler {
    fn play_block(
        &self,
        key: StreamKey,
        games: u64,
        kernel: Implementation,
        tally: &mut Tally,
        mut wanted: Wanted<'_>,
    ) {
        let Self { rules, max_rounds } = self;
        if let Implementation::Tuned(level) = kernel {
            let source = DealSource::Random { key, games };
            return pool::play(level, rules, *max_rounds, source, tally, wanted);
        }
        let deals = Deals::new(rules);
        let mut shufflers: Vec<_> =
            (0..TABLES).map(|table| Shuffler::new(key.generator(table))).collect();
        for number in 0..games {
            let shuffler = &mut shufflers[number as usize % TABLES];
            let deal = deals.random(shuffler);
            let mut game = Game::start(rules.clone(), deals.hands(&deal), shuffler.clone());
            let ending = wanted.play_by_rule_book(&mut game, *max_rounds);
            tally.record(deals.holding(deals.p1_counted(&deal)), ending);
            tally.standoffs += ending.rounds().map_or(0, |_| game.wars);
            if let Wanted::List(list) = &mut wanted {
                list.set_deal(number, &deal);
                list.set_result(number, ending, game.wars);
            }
            *shuffler = game.shuffler;
        }
    }
}

/// A game is much like a random walk, whose length goes as the square of its span.
pub fn length_beside_usual(rules: &Rules) -> f64 {
    (rules.deck_size().pow(2) as f64) / Deck::USUAL.size().pow(2) as f64
}

/// Roughly the CPU cycles of a game: a deal, and the usual deck's play scaled by length. Fitted to timings.
pub fn effort_per_game(rules: &Rules) -> f64 {
    let usual = match rules.pickup {
        Pickup::SeatOrder | Pickup::LoserFirst | Pickup::AsLaid => 10_000.0,
        Pickup::Discard => 5000.0,
        _ => 1000.0,
    };
    200.0 + usual * length_beside_usual(rules)
}
