//! Plays Dice Wars round by round on random draws.
//!
//! A block's games are dealt in turn to 64 tables, each with its own generator, and every table
//! finishes all of its games. A word gives four rounds, lowest bits first. What is left of a word is
//! dropped when a game ends or a draw is a leftover. A list of the games chooses their dice from one
//! more generator, game by game.

use super::lanes::Block;
use super::odds::{DrawTable, Kind, RollFinder};
use crate::base::error::Result;
use crate::base::outcome::Ending;
use crate::base::pair::Pair;
use crate::base::task::checkpoint;
use crate::engine::random::{LANES, StreamKey, below, games_at_table};
use crate::engine::simd::DRAWS_IN_WORD;
use crate::engine::stats::{CourseCounter, Holding, Tally, Trail, TrailSink};
use crate::engine::{Implementation, Lister, Sampler, sample_each_prefix};
use crate::games::dice::{Game, Roll, Rules};
use rand::Rng;
use rand_pcg::Pcg64Dxsm;
use std::sync::OnceLock;

pub struct DiceSampler {
    rules: Rules,
    draws: OnceLock<DrawTable>,
}

impl DiceSampler {
    pub fn new(rules: Rules) -> Self {
        Self { rules, draws: OnceLock::new() }
    }

    fn draws(&self) -> &DrawTable {
        self.draws.get_or_init(|| DrawTable::new(self.rules))
    }

    fn play_block(
        &self,
        key: StreamKey,
        games: u64,
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        let draws = self.draws();
        if let Implementation::Tuned(level) = kernel {
            let mut block = Block::new(level, self.rules, draws, key);
            block.deal_up_to(games);
            return tally.merge(&block.finish(course));
        }
        let mut trail = Trail::default();
        for table in 0..LANES {
            let mut generators = generators(key, table);
            for _ in 0..games_at_table(games, table, LANES) {
                let mut lead = 0;
                let mut ahead = Game::start(self.rules).ahead();
                trail.clear();
                let ending = play(self.rules, draws, &mut generators, |kind, game| {
                    tally.standoffs += u64::from(kind.effect.tied);
                    lead += kind.effect.doubles_lead;
                    if course.is_some() {
                        trail.hold_until(trail.rounds() + 1, ahead);
                        ahead = game.ahead();
                    }
                });
                tally.record(Holding::from_lead(lead), ending);
                if let Some(course) = &mut course {
                    course.record(&trail, ending.outcome());
                }
            }
        }
    }
}

impl Sampler for DiceSampler {
    fn stream_name(&self) -> String {
        let Rules { points, start, sides, double_steals } = self.rules;
        format!("dice points={points} start={start} sides={sides} double-steals={double_steals}")
    }

    /// Tables stand idle until the last is done, so each needs enough games to even out their luck.
    fn games_per_block(&self) -> u64 {
        LANES as u64 * (102_400 / u64::from(self.rules.points).pow(2)).clamp(256, 4096)
    }

    /// A walk between two ends lasts as the product of its distances from them. Fitted to timings.
    fn effort_per_game(&self) -> f64 {
        16.0 + f64::from(self.rules.start * (self.rules.all_points() - self.rules.start)) / 2.0
    }

    fn scatter(&self) -> [f64; 2] {
        let points = f64::from(self.rules.points);
        [points, points * points * 2.0 / 3.0]
    }

    fn sample(
        &self,
        blocks: &[(StreamKey, u64)],
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        for &(key, games) in blocks {
            self.play_block(key, games, kernel, tally, course.as_deref_mut());
        }
    }

    /// The prefixes share all their play but for its very end, which each finishes on a copy.
    fn sample_prefixes(&self, key: StreamKey, sizes: &[u64], kernel: Implementation) -> Vec<Tally> {
        let Implementation::Tuned(level) = kernel else {
            return sample_each_prefix(self, key, sizes, kernel);
        };
        let mut block = Block::new(level, self.rules, self.draws(), key);
        let finish = |&games: &u64| {
            block.deal_up_to(games);
            block.play_until_near_end();
            block.clone().finish(None)
        };
        sizes.iter().map(finish).collect()
    }

    fn list(&self, key: StreamKey, _games: u64, _kernel: Implementation) -> Lister {
        let rules = self.rules;
        let draws = DrawTable::new(self.rules);
        let finder = RollFinder::new(self.rules);
        let mut tables: Vec<_> = (0..LANES).map(|table| generators(key, table)).collect();
        let mut chooser = key.generator(2 * LANES);
        let mut games = 0;
        let mut rounds = Vec::new();
        Box::new(move |game| {
            let mut lead = 0;
            rounds.clear();
            game.ending = play(rules, &draws, &mut tables[games % LANES], |kind, _| {
                rounds.push(finder.dice(kind, below(&mut chooser, kind.ways)));
                lead += kind.effect.doubles_lead;
            });
            write_rolls(rules, &mut rounds, &mut game.start);
            game.lead = lead.into();
            games += 1;
        })
    }
}

/// Both players' dice in one round.
type Round = [[u8; 2]; 2];

/// Writes each player's rolls. With `+` and spaces, a spreadsheet cannot take the dice for a number.
fn write_rolls(rules: Rules, rounds: &mut Vec<Round>, texts: &mut [Vec<u8>; 2]) {
    if rules.sides <= 9 {
        return write_digits(rounds, texts);
    }
    for (seat, text) in texts.iter_mut().enumerate() {
        for (pips, after) in rounds.iter().flat_map(|dice| dice[seat].into_iter().zip(*b"+ ")) {
            text.extend(itoa::Buffer::new().format(pips).bytes().chain([after]));
        }
        text.pop();
    }
}

/// Writes rolls of one digit for each die. A game's length is hard to predict, so its rounds are padded
/// to whole groups, which the compiler turns into vectors, and the text is then cut back.
fn write_digits(rounds: &mut Vec<Round>, texts: &mut [Vec<u8>; 2]) {
    const GROUP: usize = 16;
    const BLANK: u32 = u32::from_le_bytes(*b"0+0 ");
    let length = size_of_val(&BLANK) * rounds.len() - 1;
    rounds.extend([[[0; 2]; 2]; GROUP - 1]);
    for group in rounds.as_chunks::<GROUP>().0 {
        for (seat, text) in texts.iter_mut().enumerate() {
            let rolls = group.map(|[[a, b], [c, d]]| {
                let dice = u32::from_le_bytes([a, b, c, d]) >> (16 * seat);
                (BLANK + (dice & 0xff) + ((dice & 0xff00) << 8)).to_le_bytes()
            });
            text.extend_from_slice(rolls.as_flattened());
        }
    }
    for text in texts {
        text.truncate(length);
    }
}

/// A table's own generator, and the spare one for its leftovers.
fn generators(key: StreamKey, table: usize) -> [Pcg64Dxsm; 2] {
    [table, LANES + table].map_both(|number| key.generator(number))
}

/// Plays one game on random draws, and shows `watch` each round's kind and the game after it.
#[inline(always)]
fn play(
    rules: Rules,
    draws: &DrawTable,
    [generator, spare]: &mut [Pcg64Dxsm; 2],
    mut watch: impl FnMut(&Kind, &Game),
) -> Ending {
    checkpoint();
    let mut game = Game::start(rules);
    let mut rounds = 0;
    loop {
        let mut word = generator.next_u64();
        for _ in 0..DRAWS_IN_WORD {
            let drawn = draws.kind(word as u16);
            word >>= 16;
            rounds += 1;
            let kind = drawn.unwrap_or_else(|| draws.settle_leftover(spare));
            game.move_points(kind.effect.gain);
            watch(kind, &game);
            if let Some(outcome) = game.outcome() {
                return Ending::new(rounds, outcome);
            }
            if drawn.is_none() {
                break;
            }
        }
    }
}

/// Rolls both players' dice for each round of one whole random game.
pub fn random_rolls(rules: Rules, seed: u64) -> Result<Vec<[Roll; 2]>> {
    Ok(Game::new(rules)?.play_to_end(chance_rounds(rules, seed)))
}

/// The rolls of round after round, of which a game takes as many as it needs.
pub(crate) fn chance_rounds(rules: Rules, seed: u64) -> impl Iterator<Item = [Roll; 2]> {
    let mut generator =
        StreamKey::new(seed, &format!("dice play sides={}", rules.sides)).generator(0);
    let mut die = move || 1 + below(&mut generator, rules.sides.into()) as u32;
    std::iter::repeat_with(move || [Roll([die(), die()]), Roll([die(), die()])])
}
