//! The vector kernel of Dice Wars: a table to a lane, and one addition for each round.

use super::follower::{Follower, PlayedWord, RESULTS, Standings};
use super::odds::{DrawTable, Effect, Kind};
use super::results::Results;
use crate::base::task::checkpoint;
use crate::engine::random::{LANES, ROWS_IN_BATCH, StreamKey, WordRow, WordRows, games_at_table};
use crate::engine::simd::{AliasTable, Aligned, Lanes, Level, Simd, Task};
use crate::engine::stats::{CourseCounter, Tally};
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

/// A block of games, and how far it has come.
#[derive(Clone)]
pub(super) struct Block<'a> {
    level: Level,
    in_play: InPlay<'a>,
    rows: WordRows,
    /// The games that have been dealt to the tables, and those of them that have yet to end.
    games_dealt: u64,
    games_left: u64,
    /// The few games that the results have no place for.
    tally: Tally,
}

impl<'a> Block<'a> {
    pub fn new(level: Level, rules: Rules, draws: &'a DrawTable, key: StreamKey) -> Self {
        let slot =
            |index| draws.kinds.get(index).map_or(PARKED, |kind: &Kind| addend(rules, kind.effect));
        let odds = Odds {
            addends: AliasTable::new(draws.columns, std::array::from_fn(slot)),
            start: (rules.start - 1) << SCORE_SHIFT | (LEAD_BIAS as u32) << LEAD_SHIFT,
            end: (rules.all_points() - 1) << SCORE_SHIFT,
            level_score: (rules.points - 1) << SCORE_SHIFT,
        };
        let tables = Box::new(Tables {
            games: Aligned([odds.start; LANES]),
            rounds: Aligned([0; LANES]),
            ties: Aligned([0; LANES]),
            games_left: Aligned([0; LANES]),
        });
        let spares = Vec::from_iter((0..LANES).map(|table| key.generator(LANES + table)));
        let leftovers = Leftovers { rules, draws, spares };
        Self {
            level,
            in_play: InPlay { odds, tables, leftovers, results: Results::new(rules) },
            rows: WordRows::new(key, level),
            games_dealt: 0,
            games_left: 0,
            tally: Tally::default(),
        }
    }

    /// Deals on until the tables have had this many games in all.
    pub fn deal_up_to(&mut self, games: u64) {
        for (table, left) in self.in_play.tables.games_left.0.iter_mut().enumerate() {
            let more = games_at_table(games, table, LANES)
                - games_at_table(self.games_dealt, table, LANES);
            *left += more as u32;
        }
        self.games_left += games - self.games_dealt;
        self.games_dealt = games;
    }

    /// Plays for as long as no table can run out of games. One that did would lose its place in its stream,
    /// so more can be dealt only up to here.
    pub fn play_until_near_end(&mut self) {
        self.level.run(Playing { block: self, stops_near_end: true });
    }

    /// Plays all that has been dealt.
    pub fn finish(mut self, course: Option<&mut CourseCounter>) -> Tally {
        let level = self.level;
        let playing = Playing { block: &mut self, stops_near_end: false };
        match course {
            Some(course) => level.run((playing, Follower::new(course))),
            None => level.run(playing),
        }
        self.in_play.results.add_to(&mut self.tally);
        let ties = self.in_play.tables.ties.0.iter().map(|&ties| u64::from(ties >> TIES_SHIFT));
        self.tally.standoffs += ties.sum::<u64>();
        self.tally
    }
}

fn addend(rules: Rules, effect: Effect) -> u32 {
    let most = rules.all_points() as i32;
    let score = effect.gain.clamp(-most, most) << SCORE_SHIFT;
    (score + (effect.doubles_lead << LEAD_SHIFT) + (i32::from(effect.tied) << TIES_SHIFT) + 1)
        as u32
}

#[inline(always)]
fn lead_in_doubles(game: u32) -> i32 {
    i32::from((game >> LEAD_SHIFT) as u16) - LEAD_BIAS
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
    fn ahead<V: Lanes>(&self, games: V) -> [V::Mask; 2] {
        let highest_level = self.level_score + (1 << SCORE_SHIFT) - 1;
        [V::splat(highest_level.into()).less(games), games.less(V::splat(self.level_score.into()))]
    }

    #[inline(always)]
    fn goes_on<V: Lanes>(&self, games: V) -> V::Mask {
        games.less(V::splat(self.end.into()))
    }
}

/// The tables of a block: all of them in columns, or one vector of them.
#[derive(Clone, Copy)]
struct Tables<T> {
    games: T,
    rounds: T,
    /// The tied rounds of all of a table's games, shifted as in a game.
    ties: T,
    /// A table with none left plays on, uncounted, until all are done.
    games_left: T,
}

type PerTable = Aligned<[u32; LANES]>;

#[derive(Clone)]
struct Leftovers<'a> {
    rules: Rules,
    draws: &'a DrawTable,
    spares: Vec<Pcg64Dxsm>,
}

impl Leftovers<'_> {
    #[cold]
    #[inline(never)]
    fn settle(&mut self, games: &mut [u32; LANES], first_table: usize, mut parked: u32) {
        while parked != 0 {
            let table = first_table + parked.trailing_zeros() as usize;
            let effect = self.draws.settle_leftover(&mut self.spares[table]).effect;
            games[table] = (games[table] - PARKED).wrapping_add(addend(self.rules, effect));
            parked &= parked - 1;
        }
    }
}

#[derive(Clone)]
struct InPlay<'a> {
    odds: Odds,
    tables: Box<Tables<PerTable>>,
    leftovers: Leftovers<'a>,
    results: Box<Results>,
}

struct Playing<'a, 'b> {
    block: &'a mut Block<'b>,
    stops_near_end: bool,
}

impl Task for Playing<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        self.play::<S>(None);
    }
}

/// A task of its own, so that a block which is not followed is compiled without any of that.
impl Task for (Playing<'_, '_>, Follower<'_>) {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (playing, mut follower) = self;
        playing.play::<S>(Some(&mut follower));
    }
}

impl Playing<'_, '_> {
    #[inline(always)]
    fn play<S: Simd>(self, mut follower: Option<&mut Follower<'_>>) {
        let Block { in_play, rows, games_left, tally, .. } = self.block;
        // A table ends at most one game on each row.
        let is_near_end = |left: &u32| (*left as usize) < ROWS_IN_BATCH;
        while *games_left > 0 {
            if self.stops_near_end && in_play.tables.games_left.0.iter().any(is_near_end) {
                return;
            }
            checkpoint();
            let rows = rows.next_batch();
            // Each round must wait for the one before it, so several vectors are played side by side: as
            // many as the registers hold, of which a browser leaves few.
            let count = if const { S::U32::LEN >= 16 } {
                in_play.play_batch::<S, 4>(rows, follower.as_deref_mut())
            } else if const { S::U32::LEN > 1 && !cfg!(target_family = "wasm") } {
                in_play.play_batch::<S, 2>(rows, follower.as_deref_mut())
            } else {
                in_play.play_batch::<S, 1>(rows, follower.as_deref_mut())
            };
            let results = &mut in_play.results;
            if let Some(follower) = &mut follower {
                follower.hand_in(&results.rounds.0[..count], &results.games.0[..count]);
            }
            results.record(count, lead_in_doubles, tally);
            *games_left -= count as u64;
        }
    }
}

impl InPlay<'_> {
    /// Plays some rows at every table, and gives the number of games that have ended. A few vectors of
    /// tables play all the rows before the next do, and so stay in the registers.
    #[inline(always)]
    fn play_batch<S: Simd, const ABREAST: usize>(
        &mut self,
        rows: &[WordRow],
        mut follower: Option<&mut Follower<'_>>,
    ) -> usize {
        let odds = self.odds;
        let mut count = 0;
        for first in (0..LANES).step_by(ABREAST * S::U32::LEN) {
            let at = |index: usize| first + index * S::U32::LEN;
            let mut vectors = [self.tables.load::<S::U32>(first); ABREAST];
            for (index, vector) in vectors.iter_mut().enumerate() {
                *vector = self.tables.load(at(index));
            }
            for row in rows {
                let standings = play_word::<S, ABREAST>(&odds, &row[first..], &mut vectors);
                self.settle_parked(&odds, first, &mut vectors);
                for (index, vector) in vectors.iter_mut().enumerate() {
                    let word = vector.count_word(&odds, standings[index]);
                    let place = count.min(RESULTS - S::U32::LEN);
                    count += self.results.store(&word, place);
                    if let Some(follower) = &mut follower {
                        follower.add_word(word, at(index), place);
                    }
                }
            }
            for (index, &vector) in vectors.iter().enumerate() {
                self.tables.store(at(index), vector);
            }
        }
        count
    }

    /// Plays the round of each game that has drawn a leftover, at the tables from `first` on.
    #[inline(always)]
    fn settle_parked<V: Lanes<Word = u32>, const ABREAST: usize>(
        &mut self,
        odds: &Odds,
        first: usize,
        vectors: &mut [Tables<V>; ABREAST],
    ) {
        let parked = V::splat(PARKED.into());
        let mut nearest_to_parked = V::splat(odds.end.into());
        for vector in &*vectors {
            nearest_to_parked = nearest_to_parked.smaller(vector.games.sub(parked));
        }
        if V::bits(odds.goes_on(nearest_to_parked)) == 0 {
            return;
        }
        let games = &mut self.tables.games.0;
        for (index, vector) in vectors.iter_mut().enumerate() {
            let at = first + index * V::LEN;
            vector.games.store(&mut games[at..]);
            self.leftovers.settle(games, at, V::bits(odds.goes_on(vector.games.sub(parked))));
            vector.games = V::load(&games[at..]);
        }
    }
}

/// Plays up to four rounds at some vectors of tables, on a word for each table. It also gives who was ahead
/// before each round, which the compiler leaves out where nothing reads it.
#[inline(always)]
fn play_word<S: Simd, const ABREAST: usize>(
    odds: &Odds,
    words: &[u64],
    vectors: &mut [Tables<S::U32>; ABREAST],
) -> [Standings<S::U32>; ABREAST] {
    let words = &words[..ABREAST * S::U32::LEN];
    let mut standings = [Standings::new(); ABREAST];
    for (index, Tables { games, .. }) in vectors.iter_mut().enumerate() {
        let addends = S::draw(&odds.addends, &words[index * S::U32::LEN..]);
        for (round, &addend) in addends.iter().enumerate() {
            standings[index].note(round, odds.ahead(*games));
            // Every game goes on when a word starts. A lone game is asked all the same, or the compiler
            // would branch on its end.
            *games = if round == 0 && S::U32::LEN > 1 {
                games.add(addend)
            } else {
                games.add_where(odds.goes_on(*games), addend)
            };
        }
    }
    standings
}

impl Tables<PerTable> {
    #[inline(always)]
    fn load<V: Lanes<Word = u32>>(&self, at: usize) -> Tables<V> {
        Tables {
            games: V::load(&self.games.0[at..]),
            rounds: V::load(&self.rounds.0[at..]),
            ties: V::load(&self.ties.0[at..]),
            games_left: V::load(&self.games_left.0[at..]),
        }
    }

    #[inline(always)]
    fn store<V: Lanes<Word = u32>>(&mut self, at: usize, vector: Tables<V>) {
        vector.games.store(&mut self.games.0[at..]);
        vector.rounds.store(&mut self.rounds.0[at..]);
        vector.ties.store(&mut self.ties.0[at..]);
        vector.games_left.store(&mut self.games_left.0[at..]);
    }
}

impl<V: Lanes<Word = u32>> Tables<V> {
    /// Counts a word's rounds, and starts anew where a game has ended.
    #[inline(always)]
    fn count_word(&mut self, odds: &Odds, standings: Standings<V>) -> PlayedWord<V> {
        let Self { games, games_left, .. } = *self;
        let counted = games_left.overlaps(games_left);
        let goes_on = odds.goes_on(games);
        let has_ended = counted & !goes_on;
        let played = games.low(TIES_SHIFT);
        let rounds = self.rounds.add(played);
        let without_counts = games.and(V::splat(u64::MAX << LEAD_SHIFT));
        self.games = V::select(goes_on, without_counts, V::splat(odds.start.into()));
        self.rounds = V::splat(0).add_where(goes_on, rounds);
        self.ties = self.ties.add_where(counted, games.and(V::splat(7 << TIES_SHIFT)));
        self.games_left = games_left.add_where(has_ended, V::splat(u64::MAX));
        PlayedWord { standings, played, rounds, goes_on, counted, has_ended, games }
    }
}
