//! Plays games between armies of tossed coins.

use super::follower::Follower;
use super::long::Board;
use super::long_pool::{self, LongPool};
use super::pool::{self, DEAL, Dealer, Games};
use super::tosses::{Armies, later_rules};
use super::trick::{self, Tricks};
use crate::base::outcome::Ending;
use crate::base::task::checkpoint;
use crate::engine::random::{StreamKey, WordRows};
use crate::engine::simd::{Lanes, Level, Word};
use crate::engine::stats::{CourseCounter, Holding, Tally};
use crate::engine::{Implementation, Lister, Sampler};
use crate::games::coin::lead;
use crate::games::coin::rules::{Leader, Mechanics};
use crate::games::coin::{Game, Rules};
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

    fn sample(&self, key: StreamKey, games: u64, kernel: Implementation, tally: &mut Tally) {
        self.sample_together(&[(key, games)], kernel, tally);
    }

    fn sample_together(
        &self,
        blocks: &[(StreamKey, u64)],
        kernel: Implementation,
        tally: &mut Tally,
    ) {
        let rules = self.rules.mechanics();
        let leader = self.rules.leader;
        let max_rounds = self.max_rounds;
        let armies = |key, level| Armies::new(&self.rules, WordRows::new(key, level));
        match kernel {
            Implementation::Tuned(level) if pool::suits(rules, max_rounds) => {
                for &(key, games) in blocks {
                    let masks = self.rules.masks();
                    let armies = armies(key, level);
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
                for &(key, games) in blocks {
                    let mut single = Singly::new(self, key, kernel);
                    for _ in 0..games {
                        let (armies, ending) = single.play();
                        tally.record(lead::holding(leader, rules, armies), ending);
                    }
                }
            }
        }
    }

    fn follow(
        &self,
        key: StreamKey,
        games: u64,
        kernel: Implementation,
        course: &mut CourseCounter,
    ) {
        let mut armies = Singly::new(self, key, kernel).armies;
        let mut follower = Follower::new(self.rules.mechanics(), self.max_rounds, kernel);
        for _ in 0..games {
            let ending = follower.follow(armies.toss());
            course.record(&mut follower.trail, ending);
        }
    }

    fn list(&self, key: StreamKey, kernel: Implementation) -> Lister {
        let rules = self.rules.mechanics();
        let leader = self.rules.leader;
        let mut single = Singly::new(self, key, kernel);
        Box::new(move |game| {
            let (armies, ending) = single.play();
            for ((text, army), coins) in game.start.iter_mut().zip(armies).zip(rules.coins) {
                text.extend(
                    (0..coins as usize)
                        .map(|place| b"TH"[(army[place / 64] >> (place % 64) & 1) as usize]),
                );
            }
            let Holding(p1_heads, p2_heads) = lead::holding(Leader::Heads, rules, armies);
            game.counts.extend([Some(p1_heads.into()), Some(p2_heads.into())]);
            game.lead = lead::holding(leader, rules, armies).lead();
            game.ending = ending;
        })
    }
}

/// Plays a block's games one by one.
struct Singly {
    rules: Mechanics,
    max_rounds: u64,
    kernel: Implementation,
    armies: Armies,
    /// For armies that fit a word, and for longer ones.
    tricks: Option<Tricks<u64>>,
    board: Board,
}

impl Singly {
    fn new(sampler: &CoinSampler, key: StreamKey, kernel: Implementation) -> Self {
        let rules = sampler.rules.mechanics();
        let level = match kernel {
            Implementation::Tuned(level) => level,
            Implementation::Plain => Level::PORTABLE,
        };
        Self {
            rules,
            max_rounds: sampler.max_rounds,
            kernel,
            armies: Armies::new(&sampler.rules, WordRows::new(key, level)),
            tricks: (rules.longer() <= trick::MOST_COINS).then(|| Tricks::new(rules)),
            board: Board::new(rules),
        }
    }

    fn play(&mut self) -> ([&[u64]; 2], Ending) {
        checkpoint();
        let start = self.armies.toss();
        let ending = match (self.kernel, &self.tricks) {
            (Implementation::Plain, _) => {
                referee::settle(&mut Game::from_bits(self.rules, start), 0, self.max_rounds)
            }
            (_, Some(tricks)) => tricks.settle_start(start.map(|army| army[0]), self.max_rounds),
            (_, None) => {
                self.board.set_up(start);
                let ending = self.board.settle(0, self.max_rounds);
                // Its leaps may have gone round the cycle more than once.
                let period =
                    ending.period().and_then(|most| referee::period_within(&self.board, most));
                period.map_or(ending, |period| Ending::endless(ending.rounds_played(), period))
            }
        };
        (start, ending)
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
        let p1_tossed = V::splat(self.masks[0][0]);
        let p1_heads = V::splat(self.masks[0][1]);
        let p2_tossed = V::splat(self.masks[1][0]);
        let p2_heads = V::splat(self.masks[1][1]);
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
