//! Plays games between armies of tossed coins.

use super::follower::PoolLeads;
use super::long_pool::{self, LongPool};
use super::packing::{self, DEAL, Games};
use super::pool::{self, Dealer};
use super::single::SingleGames;
use super::tosses::{Armies, later_rules};
use super::trick::{self, Tricks};
use crate::base::task::checkpoint;
use crate::engine::random::{StreamKey, WordRows};
use crate::engine::simd::{Lanes, Word};
use crate::engine::stats::{CourseCounter, Holding, Tally, Trail, TrailSink};
use crate::engine::{Implementation, Lister, Sampler};
use crate::games::coin::rules::{Leader, Mechanics};
use crate::games::coin::{Rules, army, lead};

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

    fn sample(
        &self,
        blocks: &[(StreamKey, u64)],
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        let rules = self.rules.mechanics();
        let leader = self.rules.leader;
        let max_rounds = self.max_rounds;
        match kernel {
            Implementation::Tuned(level) if pool::suits(rules, max_rounds) => {
                for &(key, games) in blocks {
                    let tosses = Tosses {
                        rules,
                        leader,
                        masks: self.rules.masks(),
                        armies: self.armies(key, kernel),
                        games_left: games as usize,
                        course: course.as_deref_mut(),
                    };
                    pool::play(level, rules, max_rounds, tosses, tally);
                }
            }
            Implementation::Tuned(level) if long_pool::suits(rules, max_rounds) => {
                let games_left = blocks.iter().map(|(_, games)| games).sum();
                let blocks =
                    &mut blocks.iter().map(|&(key, games)| (self.armies(key, kernel), games));
                let pool =
                    LongPool { rules, leader, max_rounds, blocks, block: None, games_left, tally };
                match course {
                    Some(course) => level.run((pool, course)),
                    None => level.run(pool),
                }
            }
            _ => {
                for &(key, games) in blocks {
                    self.play_singly(key, games, kernel, tally, course.as_deref_mut());
                }
            }
        }
    }

    fn list(&self, key: StreamKey, _games: u64, kernel: Implementation) -> Lister {
        let rules = self.rules.mechanics();
        let leader = self.rules.leader;
        let mut tosses = self.armies(key, kernel);
        let mut single = self.single_games(kernel);
        Box::new(move |game| {
            let armies = tosses.toss();
            let ending = single.play(armies);
            for ((text, army), coins) in game.start.iter_mut().zip(armies).zip(rules.coins) {
                army::write_bits(army, coins, text);
            }
            let Holding(p1_heads, p2_heads) = lead::holding(Leader::Heads, rules, armies);
            game.counts.extend([Some(p1_heads.into()), Some(p2_heads.into())]);
            game.lead = lead::holding(leader, rules, armies).lead();
            game.ending = ending;
        })
    }
}

impl CoinSampler {
    fn play_singly(
        &self,
        key: StreamKey,
        games: u64,
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        let mut tosses = self.armies(key, kernel);
        let mut single = self.single_games(kernel);
        let mut trail = Trail::default();
        for _ in 0..games {
            checkpoint();
            let armies = tosses.toss();
            let ending = match &mut course {
                Some(course) => {
                    let ending = single.follow(armies, 0, &mut trail);
                    course.record(&trail, ending.outcome());
                    ending
                }
                None => single.play(armies),
            };
            tally.record(lead::holding(self.rules.leader, self.rules.mechanics(), armies), ending);
        }
    }

    /// The armies of a block's games, in order.
    fn armies(&self, key: StreamKey, kernel: Implementation) -> Armies {
        Armies::new(&self.rules, WordRows::new(key, kernel.level()))
    }

    fn single_games(&self, kernel: Implementation) -> SingleGames {
        SingleGames::new(self.rules.mechanics(), self.max_rounds, kernel)
    }
}

/// Deals a block's games to the vector kernel.
struct Tosses<'a> {
    rules: Mechanics,
    leader: Leader,
    masks: [[u64; 2]; 2],
    armies: Armies,
    games_left: usize,
    course: Option<&'a mut CourseCounter>,
}

impl Dealer for Tosses<'_> {
    type Memory<W: Word> = ();

    fn memory<W: Word>() {}

    #[inline(always)]
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Games<V::Word>,
        _standings: Option<&mut PoolLeads<V::Word>>,
        (): &mut (),
    ) -> bool {
        if self.games_left == 0 {
            return false;
        }
        let coins = self.rules.coins;
        let start = V::splat(packing::notes(self.rules, [0, 0], coins[0], 0));
        let p1_tossed = V::splat(self.masks[0][0]);
        let p1_heads = V::splat(self.masks[0][1]);
        let p2_tossed = V::splat(self.masks[1][0]);
        let p2_heads = V::splat(self.masks[1][1]);
        let mut games_left = self.games_left;
        for words in self.armies.shared_words(DEAL).chunks_exact(V::LEN) {
            let [first, second] = V::load_halves(words);
            let (first, second) =
                (first.and(p1_tossed).or(p1_heads), second.and(p2_tossed).or(p2_heads));
            let held = packing::holding_notes(self.rules, self.leader, tricks, [first, second]);
            let count = games_left.min(V::LEN);
            pool.push([first, second, start.add(held)], count);
            games_left -= count;
        }
        self.games_left = games_left;
        true
    }

    fn sink(&mut self) -> Option<&mut dyn TrailSink> {
        Some(self.course.as_deref_mut()?)
    }
}
