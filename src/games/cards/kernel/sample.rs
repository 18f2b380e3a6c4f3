//! Plays War from random deals.
//!
//! A block's games are dealt in turn to 32 tables. Each table has its own generator, which serves
//! its deals and shuffles in the order in which the rule book needs them.

use super::pool;
use super::pool::{Source, TABLES};
use crate::base::outcome::Ending;
use crate::engine::random::{Shuffler, StreamKey};
use crate::engine::stats::{CourseCounter, Tally, Trail, TrailSink};
use crate::engine::{Implementation, Lister, Sampler};
use crate::games::cards::card::Card;
use crate::games::cards::deal::Deals;
use crate::games::cards::deck::Deck;
use crate::games::cards::{Game, Leader, Lowest, Pickup, Rules};
use crate::games::referee;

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

    fn sample(&self, key: StreamKey, games: u64, kernel: Implementation, tally: &mut Tally) {
        if let Implementation::Tuned(level) = kernel {
            return pool::play(
                level,
                &self.rules,
                self.max_rounds,
                Source::Random { key, games },
                tally,
            );
        }
        let deals = Deals::new(&self.rules);
        for (deal, ending, wars) in self.settled(key).take(games as usize) {
            tally.record(deals.holding(deals.p1_counted(&deal)), ending);
            tally.standoffs += wars.unwrap_or(0);
        }
    }

    fn follow(
        &self,
        key: StreamKey,
        games: u64,
        kernel: Implementation,
        tally: &mut Tally,
        course: &mut CourseCounter,
    ) {
        self.sample(key, games, kernel, tally);
        let mut trail = Trail::default();
        let follow = |game: &mut Game| {
            let ending = referee::follow(game, self.max_rounds, &mut trail);
            course.record(&trail, ending.outcome());
        };
        self.one_by_one(key, follow).take(games as usize).for_each(drop);
    }

    fn list(&self, key: StreamKey, _games: u64, _kernel: Implementation) -> Lister {
        let deals = Deals::new(&self.rules);
        let mut games = self.settled(key);
        Box::new(move |game| {
            let (deal, ending, wars) = games.next().expect("they have no end");
            game.start = deals.cells(&deal).map(String::into_bytes);
            game.counts.push(wars);
            game.lead = deals.holding(deals.p1_counted(&deal)).lead();
            game.ending = ending;
        })
    }
}

impl CardSampler {
    /// Plays each game by the rule book, and gives its deal, its ending, and its wars if it ends.
    fn settled(
        &self,
        key: StreamKey,
    ) -> impl Iterator<Item = (Vec<Card>, Ending, Option<u64>)> + use<> {
        let max_rounds = self.max_rounds;
        let games =
            self.one_by_one(key, move |game| (referee::settle(game, 0, max_rounds), game.wars));
        games.map(|(deal, (ending, wars))| (deal, ending, ending.rounds().map(|_| wars)))
    }

    /// Each deal, and what `play` makes of its game by the rule book.
    fn one_by_one<T, F: FnMut(&mut Game) -> T>(
        &self,
        key: StreamKey,
        mut play: F,
    ) -> impl Iterator<Item = (Vec<Card>, T)> + use<T, F> {
        let rules = self.rules.clone();
        let deals = Deals::new(&self.rules);
        let mut shufflers: Vec<_> =
            (0..TABLES).map(|table| Shuffler::new(key.generator(table))).collect();
        (0..TABLES).cycle().map(move |table| {
            let deal = deals.random(&mut shufflers[table]);
            let mut game = Game::start(rules.clone(), deals.hands(&deal), shufflers[table].clone());
            let played = play(&mut game);
            shufflers[table] = game.shuffler;
            (deal, played)
        })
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
