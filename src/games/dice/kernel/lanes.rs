//! The vector kernel of Dice Wars: a table to a lane, and one addition for each round.

use super::follower::{Follower, PlayedWord, RESULTS, Standings};
use super::odds::{DrawTable, Effect};
use crate::base::outcome::{Ending, Outcome};
use crate::base::task::checkpoint;
use crate::engine::random::{LANES, StreamKey, WordRow, WordRows, games_at_table};
use crate::engine::simd::{AliasTable, Aligned, DRAWS_IN_WORD, Lanes, Level, Simd, Task};
use crate::engine::stats::{CourseCounter, Holding, Scoreboard, Tally};
use crate::games::dice::Rules;
use rand_pcg::Pcg64Dxsm;

// A game is one 32-bit word, and so is what a round adds to it. From the lowest bit: the rounds and
// the tied rounds of the current random word, the lead in doubles, and Player 1's score less one.
const TIES_SHIFT: u32 = 3;
const LEAD_SHIFT: u32 = 6;
const SCORE_SHIFT: u32 = 22;

/// Keeps the lead's 16 bits positive. The longest games have about a million rounds, over which the
/// lead's standard deviation is at most 710, so it never comes near this.
const LEAD_BIAS: i32 = 1 << 15;

/// What a leftover draw adds: it parks the score where no finished game can be. A winner's field is
/// below 400 and a loser's wraps round to above 800, so the top bit also tells who won.
const PARKED: u32 = 512 << SCORE_SHIFT;

/// Leads within this go to the scoreboard, and the few others straight to the tally.
const COMMON_LEAD: i32 = 512;

/// Vectors played side by side, because each round must wait for the one before it.
const MOST_ABREAST: usize = 4;

/// Without vectors, or in a browser, several side by side would not fit in the registers.
const fn abreast<S: Simd>() -> usize {
    if S::U32::LEN == 1 || cfg!(target_family = "wasm") { 1 } else { MOST_ABREAST }
}

pub(super) fn play(
    level: Level,
    rules: Rules,
    draws: &DrawTable,
    key: StreamKey,
    games: u64,
    tally: &mut Tally,
    course: Option<&mut CourseCounter>,
) {
    let slot = |index| {
        draws.kinds.get(index).map_or(PARKED, |kind: &super::odds::Kind| addend(rules, kind.effect))
    };
    let odds = Odds {
        addends: AliasTable::new(draws.columns, std::array::from_fn(slot)),
        start: (rules.start - 1) << SCORE_SHIFT | (LEAD_BIAS as u32) << LEAD_SHIFT,
        end: (rules.all_points() - 1) << SCORE_SHIFT,
        level_score: (rules.points - 1) << SCORE_SHIFT,
    };
    let tables = Box::new(InPlay {
        games: [odds.start; LANES],
        rounds: [0; LANES],
        ties: [0; LANES],
        games_left: std::array::from_fn(|table| games_at_table(games, table, LANES) as u32),
        finished_games: Aligned([0; RESULTS]),
        finished_rounds: Aligned([0; RESULTS]),
    });
    let spares = Vec::from_iter((0..LANES).map(|table| key.generator(LANES + table)));
    let leftovers = Leftovers { rules, draws, spares };
    let block = Block { odds, tables, leftovers, rows: WordRows::new(key, level), games, tally };
    match course {
        Some(course) => level.run((block, Follower::new(course))),
        None => level.run(block),
    }
}

fn addend(rules: Rules, effect: Effect) -> u32 {
    let most = rules.all_points() as i32;
    let score = effect.gain.clamp(-most, most) << SCORE_SHIFT;
    (score + (effect.doubles_lead << LEAD_SHIFT) + (i32::from(effect.tied) << TIES_SHIFT) + 1)
        as u32
}

#[derive(Clone, Copy)]
struct Odds {
    addends: AliasTable,
    /// A new game.
    start: u32,
    /// Games below this are still going.
    end: u32,
    /// The lowest game in which the players have equally many points.
    level_score: u32,
}

impl Odds {
    /// Says for each player in which of some games that are going on that player is ahead.
    #[inline(always)]
    fn ahead<S: Simd>(&self, games: S::U32) -> [<S::U32 as Lanes>::Mask; 2] {
        let highest_level = self.level_score + (1 << SCORE_SHIFT) - 1;
        [
            S::U32::splat(highest_level.into()).less(games),
            games.less(S::U32::splat(self.level_score.into())),
        ]
    }

    /// Plays a round of the games that are still going.
    #[inline(always)]
    fn round<S: Simd>(&self, games: S::U32, addend: S::U32) -> S::U32 {
        games.add_where(games.less(S::U32::splat(self.end.into())), addend)
    }
}

#[repr(C, align(64))]
struct InPlay {
    games: [u32; LANES],
    rounds: [u32; LANES],
    /// The tied rounds of all of a table's games, shifted as in a game.
    ties: [u32; LANES],
    /// A table with none left plays on, uncounted, until all are done.
    games_left: [u32; LANES],
    finished_games: Aligned<[u32; RESULTS]>,
    finished_rounds: Aligned<[u32; RESULTS]>,
}

struct Leftovers<'a> {
    rules: Rules,
    draws: &'a DrawTable,
    spares: Vec<Pcg64Dxsm>,
}

impl Leftovers<'_> {
    #[cold]
    fn settle(&mut self, games: &mut [u32; LANES], first_table: usize, mut parked: u32) {
        while parked != 0 {
            let table = first_table + parked.trailing_zeros() as usize;
            let effect = self.draws.settle_leftover(&mut self.spares[table]).effect;
            games[table] = (games[table] - PARKED).wrapping_add(addend(self.rules, effect));
            parked &= parked - 1;
        }
    }
}

struct Block<'a> {
    odds: Odds,
    tables: Box<InPlay>,
    leftovers: Leftovers<'a>,
    rows: WordRows,
    games: u64,
    tally: &'a mut Tally,
}

impl Task for Block<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        self.play::<S>(None);
    }
}

/// A task of its own, so that a block which is not followed is compiled without any of that.
impl Task for (Block<'_>, Follower<'_>) {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (block, mut follower) = self;
        block.play::<S>(Some(&mut follower));
    }
}

impl Block<'_> {
    #[inline(always)]
    fn play<S: Simd>(self, mut follower: Option<&mut Follower<'_>>) {
        let Self { odds, mut tables, mut leftovers, mut rows, games: mut games_left, tally } = self;
        let mut scoreboard = Scoreboard::new();
        while games_left > 0 {
            checkpoint();
            let mut finished = 0;
            for row in rows.next_batch() {
                for group in 0..LANES / (abreast::<S>() * S::U32::LEN) {
                    let first = group * abreast::<S>() * S::U32::LEN;
                    let played = tables.play_word::<S>(&odds, row, first, &mut leftovers);
                    for (vector, &played) in played[..abreast::<S>()].iter().enumerate() {
                        let at = first + vector * S::U32::LEN;
                        let follower = follower.as_deref_mut();
                        tables.collect::<S>(&odds, played, at, &mut finished, follower);
                    }
                }
            }
            if let Some(follower) = &mut follower {
                let games = &tables.finished_games.0[..finished];
                follower.hand_in(&tables.finished_rounds.0[..finished], games);
            }
            tables.score(finished, &mut scoreboard, tally);
            games_left -= finished as u64;
        }
        scoreboard.add_to(tally, 4 * COMMON_LEAD as usize, meaning);
        tally.standoffs +=
            tables.ties.iter().map(|&ties| u64::from(ties >> TIES_SHIFT)).sum::<u64>();
    }
}

impl InPlay {
    /// Plays up to four rounds at a few vectors of tables, from table `first` on. It also gives
    /// who was ahead before each, which the compiler leaves out where nothing reads it.
    #[inline(always)]
    fn play_word<S: Simd>(
        &mut self,
        odds: &Odds,
        row: &WordRow,
        first: usize,
        leftovers: &mut Leftovers,
    ) -> [(S::U32, Standings<S::U32>); MOST_ABREAST] {
        let parked = S::U32::splat(PARKED.into());
        let end = S::U32::splat(odds.end.into());
        let mut games = [end; MOST_ABREAST];
        let mut addends = [[end; DRAWS_IN_WORD]; MOST_ABREAST];
        for vector in 0..abreast::<S>() {
            games[vector] = S::U32::load(&self.games[first + vector * S::U32::LEN..]);
            addends[vector] = S::draw(&odds.addends, &row[first + vector * S::U32::LEN..]);
        }
        let mut standings = [Standings::new(); MOST_ABREAST];
        for round in 0..DRAWS_IN_WORD {
            for vector in 0..abreast::<S>() {
                standings[vector].note(round, odds.ahead::<S>(games[vector]));
                games[vector] = odds.round::<S>(games[vector], addends[vector][round]);
            }
        }
        let mut nearest_to_parked = end;
        for games in &games[..abreast::<S>()] {
            nearest_to_parked = nearest_to_parked.smaller(games.sub(parked));
        }
        if S::U32::bits(nearest_to_parked.less(end)) != 0 {
            for (vector, games) in games[..abreast::<S>()].iter_mut().enumerate() {
                let at = first + vector * S::U32::LEN;
                games.store(&mut self.games[at..]);
                leftovers.settle(&mut self.games, at, S::U32::bits(games.sub(parked).less(end)));
                *games = S::U32::load(&self.games[at..]);
            }
        }
        let mut played = [(end, standings[0]); MOST_ABREAST];
        for vector in 0..abreast::<S>() {
            played[vector] = (games[vector], standings[vector]);
        }
        played
    }

    /// Counts a word's rounds at one vector of tables, and starts anew where a game has ended.
    #[inline(always)]
    fn collect<S: Simd>(
        &mut self,
        odds: &Odds,
        (games, standings): (S::U32, Standings<S::U32>),
        at: usize,
        finished: &mut usize,
        follower: Option<&mut Follower<'_>>,
    ) {
        let splat = |value: u32| S::U32::splat(value.into());
        let games_left = S::U32::load(&self.games_left[at..]);
        let counted = games_left.overlaps(games_left);
        let ties = games.and(splat(7 << TIES_SHIFT));
        S::U32::load(&self.ties[at..]).add_where(counted, ties).store(&mut self.ties[at..]);
        let rounds = S::U32::load(&self.rounds[at..]).add(games.low(TIES_SHIFT));

        let goes_on = games.less(splat(odds.end));
        let result = counted & !goes_on;
        let place = (*finished).min(RESULTS - S::U32::LEN);
        games.compress(result).store(&mut self.finished_games.0[place..]);
        rounds.compress(result).store(&mut self.finished_rounds.0[place..]);
        *finished += S::U32::count(result);
        if let Some(follower) = follower {
            let played = games.low(TIES_SHIFT);
            let word = PlayedWord { standings, played, rounds, counted, goes_on, games };
            follower.add_word(word, at, place);
        }

        games_left.add_where(result, splat(u32::MAX)).store(&mut self.games_left[at..]);
        S::U32::select(goes_on, games.and(splat(u32::MAX << LEAD_SHIFT)), splat(odds.start))
            .store(&mut self.games[at..]);
        S::U32::select(goes_on, rounds, splat(0)).store(&mut self.rounds[at..]);
    }

    #[inline(always)]
    fn score(&mut self, finished: usize, scoreboard: &mut Scoreboard, tally: &mut Tally) {
        let cells = &mut self.finished_games.0[..finished];
        for game in cells.iter_mut() {
            let lead = i32::from((*game >> LEAD_SHIFT) as u16) - LEAD_BIAS;
            *game = (2 * (lead + COMMON_LEAD)) as u32 | *game >> 31;
        }
        for (&cell, &rounds) in cells.iter().zip(&self.finished_rounds.0) {
            if cell < 4 * COMMON_LEAD as u32 && rounds < Scoreboard::SIZE as u32 {
                scoreboard.record(cell as usize, rounds as usize);
            } else {
                let (holding, outcome) = meaning(cell as usize);
                tally.record(holding, Ending::new(rounds.into(), outcome));
            }
        }
    }
}

fn meaning(cell: usize) -> (Holding, Outcome) {
    (Holding::from_lead((cell as i32 >> 1) - COMMON_LEAD), Outcome::ENDED[cell % 2])
}
