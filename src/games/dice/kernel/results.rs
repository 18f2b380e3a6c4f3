//! Counts the games that the dice's lanes have finished.
//!
//! A usual game takes so few cycles that even a scoreboard's two additions would be a sixth of them. So
//! short games with small leads are counted by one addition, in a place for their lead, winner and rounds.

use super::follower::{PlayedWord, RESULTS};
use crate::base::outcome::{Ending, Outcome};
use crate::engine::simd::{Aligned, Lanes};
use crate::engine::stats::{Holding, Scoreboard, Tally};
use crate::games::dice::Rules;

/// Leads within this go to the scoreboard, and the few others straight to the tally.
const COMMON_LEAD: i32 = 512;

/// The scoreboard has a cell for each of those leads and each winner.
const CELLS: usize = 4 * COMMON_LEAD as usize;

/// Games of fewer rounds, in the cells of the smallest leads, are short: over 99.9% of the usual ones.
const SHORT_ROUNDS: usize = 128;
const SHORT_CELLS: usize = 64;
const FIRST_SHORT_CELL: usize = (CELLS - SHORT_CELLS) / 2;

#[derive(Clone)]
pub(super) struct Results {
    /// The games that have ended in this batch, and their rounds.
    pub games: Aligned<[u32; RESULTS]>,
    pub rounds: Aligned<[u32; RESULTS]>,
    /// The place of each of those among the short games, or one past them all.
    places: Aligned<[u32; RESULTS]>,
    /// The cells whose games may count as short.
    short_cells: u32,
    short_games: [u32; SHORT_ROUNDS * SHORT_CELLS],
    scoreboard: Box<Scoreboard<CELLS>>,
}

impl Results {
    pub fn new(rules: Rules) -> Box<Self> {
        // Where many games are longer, which ones are short would be hard to predict.
        let are_most_short = rules.start * (rules.all_points() - rules.start) <= 49;
        Box::new(Self {
            short_cells: if are_most_short { SHORT_CELLS as u32 } else { 0 },
            games: Aligned([0; _]),
            rounds: Aligned([0; _]),
            places: Aligned([0; _]),
            short_games: [0; _],
            scoreboard: Scoreboard::new(),
        })
    }

    /// Stores the games that a word has ended from `place` on, and gives their number.
    #[inline(always)]
    pub fn store<V: Lanes<Word = u32>>(&mut self, word: &PlayedWord<V>, place: usize) -> usize {
        let has_ended = word.has_ended;
        word.games.compress(has_ended).store(&mut self.games.0[place..]);
        word.rounds.compress(has_ended).store(&mut self.rounds.0[place..]);
        V::count(has_ended)
    }

    /// Counts the first `count` games that were stored. The compiler turns its loop into vectors.
    #[inline(always)]
    pub fn record(&mut self, count: usize, lead: impl Fn(u32) -> i32, tally: &mut Tally) {
        let short_cells = self.short_cells;
        let games = self.games.0[..count].iter_mut().zip(&self.rounds.0);
        for ((game, &rounds), place) in games.zip(&mut self.places.0) {
            let cell = (2 * (lead(*game) + COMMON_LEAD)) as u32 | *game >> 31;
            let short_cell = cell.wrapping_sub(FIRST_SHORT_CELL as u32);
            let row = if short_cell < short_cells { rounds } else { SHORT_ROUNDS as u32 };
            *place = row * SHORT_CELLS as u32 + short_cell % SHORT_CELLS as u32;
            *game = cell;
        }
        self.count(count, tally);
    }

    /// It is out of line, since the vectors' loop would leave its counter no register.
    #[inline(never)]
    fn count(&mut self, count: usize, tally: &mut Tally) {
        for (index, &place) in self.places.0[..count].iter().enumerate() {
            if let Some(games) = self.short_games.get_mut(place as usize) {
                *games += 1;
                continue;
            }
            let cell = self.games.0[index] as usize;
            let rounds = self.rounds.0[index] as usize;
            if cell < CELLS && rounds < Scoreboard::SIZE {
                self.scoreboard.record(cell, rounds);
            } else {
                let (holding, outcome) = meaning(cell);
                tally.record(holding, Ending::new(rounds as u64, outcome));
            }
        }
    }

    pub fn add_to(&mut self, tally: &mut Tally) {
        for (rounds, row) in self.short_games.chunks_exact(SHORT_CELLS).enumerate() {
            for (cell, &games) in (FIRST_SHORT_CELL..).zip(row).filter(|(_, games)| **games > 0) {
                self.scoreboard.record_many(cell, rounds, games);
            }
        }
        self.scoreboard.add_to(tally, CELLS, meaning);
    }
}

fn meaning(cell: usize) -> (Holding, Outcome) {
    (Holding::from_lead((cell as i32 >> 1) - COMMON_LEAD), Outcome::ENDED[cell % 2])
}
