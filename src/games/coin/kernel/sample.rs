//! Plays games between armies of tossed coins.

use super::long::Board;
use super::long_pool::{self, LongPool};
use super::pool::{self, DEAL, Dealer, Games};
use super::tosses::{Armies, later_rules};
use super::trick::{self, Tricks};
use crate::base::outcome::Ending;
use crate::base::task::checkpoint;
use crate::engine::random::{StreamKey, WordRows};
use crate::engine::simd::{Lanes, Level, Word};
use crate::engine::stats::{Holding, Tally};
use crate::engine::{Implementation, Listed, Sampler};
use crate::games::coin::rules::{Leader, Mechanics};
use crate::games::coin::{Army, Game, Rules};
use crate::games::referee;

pub struct CoinSampler {
    pub rules: Rules,
    pub max_rounds: u64,
}

impl Sampler for CoinSampler {
    fn stream_name(&self) -> String {
        let Rules { coins, tiebreak, down, .. } = self.rules;
        format!("coin coins={coins} tiebreak={tiebreak} down={down}{}", later_rules(&self.rules))
    }

    fn games_per_block(&self) -> u64 {
        let coins = self.rules.mechanics().longer();
        if coins <= trick::MOST_COINS { 1 << 17 } else { (1 << 24) / u64::from(coins * coins) }
    }

    fn effort_per_game(&self) -> f64 {
        let rules = self.rules.mechanics();
        let per_round = if rules.longer() <= trick::MOST_COINS { 1.0 } else { 3.0 };
        8.0 + per_round * rules.typical_rounds()
    }

    /// Each army's heads have a variance of a quarter of its coins.
    fn scatter(&self) -> [f64; 2] {
        [
            std::f64::consts::TAU * f64::from(self.rules.mechanics().all_coins()) / 8.0,
            self.rules.mechanics().typical_rounds() / 2.0,
        ]
    }

    fn sample(&self, key: StreamKey, games: u64, with: Implementation, tally: &mut Tally) {
        self.sample_together(&[(key, games)], with, tally);
    }

    fn sample_together(
        &self,
        blocks: &[(StreamKey, u64)],
        with: Implementation,
        tally: &mut Tally,
    ) {
        let (rules, leader, max_rounds) =
            (self.rules.mechanics(), self.rules.leader, self.max_rounds);
        let armies = |key, level| Armies::new(&self.rules, WordRows::new(key, level));
        match with {
            Implementation::Tuned(level) if pool::suits(rules, max_rounds) => {
                for &(key, games) in blocks {
                    let (masks, armies) = (self.rules.masks(), armies(key, level));
                    let tosses =
                        Tosses { rules, leader, masks, armies, games_left: games as usize };
                    pool::play(level, rules, max_rounds, tosses, tally);
                }
            }
            Implementation::Tuned(level) if long_pool::suits(rules, max_rounds) => {
                let games_left = blocks.iter().map(|(_, games)| games).sum();
                let blocks = &mut blocks.iter().map(|&(key, games)| (armies(key, level), games));
                level.run(LongPool {
                    rules,
                    leader,
                    max_rounds,
                    blocks,
                    block: None,
                    games_left,
                    tally,
                });
            }
            _ => {
                let games = blocks
                    .iter()
                    .flat_map(|&(key, games)| self.one_by_one(key, with).take(games as usize));
                for ([first, second], ending) in games {
                    tally.record(leader.holding(rules, [&first, &second]), ending);
                }
            }
        }
    }

    fn columns(&self) -> &'static [&'static str] {
        &["p1_army", "p2_army", "p1_heads", "p2_heads"]
    }

    fn list(
        &self,
        key: StreamKey,
        with: Implementation,
    ) -> Box<dyn Iterator<Item = Listed> + Send> {
        let (rules, leader) = (self.rules.mechanics(), self.rules.leader);
        Box::new(self.one_by_one(key, with).map(move |([first, second], ending)| {
            let armies = [&first[..], &second];
            let Holding(p1_heads, p2_heads) = Leader::Heads.holding(rules, armies);
            Listed {
                start: [0, 1]
                    .map(|seat| Army::from_bits(armies[seat], rules.coins[seat]).to_string()),
                counts: vec![Some(p1_heads.into()), Some(p2_heads.into())],
                lead: leader.holding(rules, armies).lead(),
                ending,
            }
        }))
    }
}

impl CoinSampler {
    fn one_by_one(
        &self,
        key: StreamKey,
        with: Implementation,
    ) -> impl Iterator<Item = ([Vec<u64>; 2], Ending)> + use<> {
        let (rules, max_rounds) = (self.rules.mechanics(), self.max_rounds);
        let level = match with {
            Implementation::Tuned(level) => level,
            Implementation::Plain => Level::PORTABLE,
        };
        let (mut armies, mut board) =
            (Armies::new(&self.rules, WordRows::new(key, level)), Board::new(rules));
        std::iter::repeat_with(move || {
            checkpoint();
            let start @ [first, second] = armies.toss();
            let ending = if with == Implementation::Plain {
                referee::settle(&mut Game::from_bits(rules, start), 0, max_rounds)
            } else {
                board.set_up(start);
                board.settle(0, max_rounds)
            };
            ([first.to_vec(), second.to_vec()], ending)
        })
    }
}

/// Deals a block's games to the vector kernel.
struct Tosses {
    rules: Mechanics,
    leader: Leader,
    masks: [[u64; 2]; 2],
    armies: Armies,
    games_left: usize,
}

impl Dealer for Tosses {
    type Memory<W: Word> = ();

    fn memory<W: Word>() {}

    #[inline(always)]
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Games<V::Word>,
        (): &mut (),
    ) -> bool {
        if self.games_left == 0 {
            return false;
        }
        let coins = self.rules.coins;
        let start = V::splat(pool::notes(self.rules, [0, 0], coins[0], 0));
        let (p1_tossed, p1_heads) = (V::splat(self.masks[0][0]), V::splat(self.masks[0][1]));
        let (p2_tossed, p2_heads) = (V::splat(self.masks[1][0]), V::splat(self.masks[1][1]));
        let mut games_left = self.games_left;
        for words in self.armies.shared_words(DEAL).chunks_exact(V::LEN) {
            let [first, second] = V::load_halves(words);
            let (first, second) =
                (first.and(p1_tossed).or(p1_heads), second.and(p2_tossed).or(p2_heads));
            let held = pool::holding_notes(self.rules, self.leader, tricks, [first, second]);
            let count = games_left.min(V::LEN);
            pool.push([first, second, start.add(held)], count);
            games_left -= count;
        }
        self.games_left = games_left;
        true
    }
}
