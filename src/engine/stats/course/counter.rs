//! Turns the trails of games into the counts of each round.
//!
//! A few operations on 64 rounds of a trail give a word for each column of the table, with a one for
//! every round in which the game counts there. The words wait until there are enough to be summed by
//! position, so no work is done for a single round.

use super::positions;
use super::trail::{LeadBits, ShortGames, Trail, TrailSink, WORD_ROUNDS};
use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use crate::engine::Implementation;
use crate::engine::simd::{Level, Simd, Task};

const COLUMNS: usize = 5;

/// The words of each column that may wait. Far more would not stay in the cache.
const MOST_WAITING: usize = 2048;

/// The games that count at one round, as in the columns of the same names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoundCounts {
    pub games: u64,
    pub with_ahead: u64,
    pub ahead_wins: u64,
    pub overtakes: u64,
    pub last_behind: u64,
}

impl RoundCounts {
    #[inline(always)]
    pub(super) fn to_array(self) -> [u64; COLUMNS] {
        [self.games, self.with_ahead, self.ahead_wins, self.overtakes, self.last_behind]
    }

    pub(super) fn from_array(counts: [u64; COLUMNS]) -> Self {
        let [games, with_ahead, ahead_wins, overtakes, last_behind] = counts;
        Self { games, with_ahead, ahead_wins, overtakes, last_behind }
    }

    pub fn times(self, factor: u64) -> Self {
        Self::from_array(self.to_array().map(|count| factor * count))
    }

    /// Combines each count with the same one of `other`.
    #[inline(always)]
    pub fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            games: combine(self.games, other.games),
            with_ahead: combine(self.with_ahead, other.with_ahead),
            ahead_wins: combine(self.ahead_wins, other.ahead_wins),
            overtakes: combine(self.overtakes, other.overtakes),
            last_behind: combine(self.last_behind, other.last_behind),
        }
    }
}

/// Up to 64 rounds of one game.
struct Stretch {
    ahead: LeadBits,
    /// The rounds after which the game goes on.
    going_on: u64,
    has_won: [bool; 2],
    /// Who was last ahead before these rounds, if anyone.
    was_ahead: [bool; 2],
}

impl Stretch {
    /// The rounds in which the game counts in each column, as if no later round had the winner behind.
    #[inline(always)]
    fn bits(&self) -> RoundCounts {
        let [p1, p2] = self.ahead;
        let [p1_won, p2_won] = self.has_won.map_both(|has_won| u64::from(has_won).wrapping_neg());
        let winner_ahead = p1 & p1_won | p2 & p2_won;
        let winner_behind = p2 & p1_won | p1 & p2_won;
        // A one in the round after a player is ahead is carried through any level rounds that follow.
        let level = !(p1 | p2);
        let p1_was_last = (p1 << 1 | u64::from(self.was_ahead[0])).wrapping_add(level);
        let p2_was_last = (p2 << 1 | u64::from(self.was_ahead[1])).wrapping_add(level);
        RoundCounts {
            games: self.going_on,
            with_ahead: !level & self.going_on,
            ahead_wins: winner_ahead & self.going_on,
            overtakes: p1_was_last & p2 | p2_was_last & p1,
            last_behind: winner_behind & 1 << (winner_behind | 1).ilog2(),
        }
    }
}

/// Counts the trails of games. Its memory grows with the longest game, and not with their number.
pub(crate) struct CourseCounter {
    level: Level,
    rounds: Vec<RoundCounts>,
    /// For each 64 rounds, the words of each column that are not in `rounds` yet.
    waiting: Vec<[Vec<u64>; COLUMNS]>,
    words_waiting: usize,
    squared_overtakes: u128,
}

impl CourseCounter {
    pub fn new(kernel: Implementation) -> Self {
        Self {
            level: kernel.level(),
            rounds: Vec::new(),
            waiting: vec![Default::default()],
            words_waiting: 0,
            squared_overtakes: 0,
        }
    }

    /// The counts of each round so far. Any beyond the longest game are empty.
    pub fn rounds(&mut self) -> &[RoundCounts] {
        self.level.run(SumWaiting(self));
        &self.rounds
    }

    /// Forgets every game.
    pub fn clear(&mut self) {
        self.rounds.clear();
        self.waiting.iter_mut().flatten().for_each(Vec::clear);
        self.words_waiting = 0;
        self.squared_overtakes = 0;
    }

    /// The sum of the squares of the overtakes of each game that was recorded.
    pub fn squared_overtakes(&self) -> u128 {
        self.squared_overtakes
    }

    /// Adds counts that were worked out in another way.
    pub fn add(&mut self, round: u64, counts: RoundCounts) {
        let round = round as usize;
        if round >= self.rounds.len() {
            self.rounds.resize(round + 1, RoundCounts::default());
        }
        self.rounds[round] = self.rounds[round].combined(counts, u64::wrapping_add);
    }

    fn note_waiting(&mut self, words: usize) {
        self.words_waiting += words;
        if self.words_waiting >= MOST_WAITING {
            self.rounds();
        }
    }
}

impl TrailSink for CourseCounter {
    fn record(&mut self, trail: &Trail, outcome: Outcome) {
        if !Outcome::ENDED.contains(&outcome) {
            return;
        }
        let words = (trail.rounds() / WORD_ROUNDS + 1) as usize;
        if words > self.waiting.len() {
            self.waiting.resize_with(words, Default::default);
        }
        self.level.run(RecordLong { counter: self, trail, outcome });
        self.note_waiting(words);
    }

    fn record_short(&mut self, games: &ShortGames) {
        self.level.run(RecordShort { counter: self, games });
        self.note_waiting(games.ends.len());
    }
}

/// It has no vectors, but needs a level's instructions for counting bits.
struct RecordLong<'a> {
    counter: &'a mut CourseCounter,
    trail: &'a Trail,
    outcome: Outcome,
}

impl Task for RecordLong<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let Self { counter, trail, outcome } = self;
        let has_won = [outcome == Outcome::Player1, outcome == Outcome::Player2];
        let mut was_ahead = [false; 2];
        let mut rounds_left = trail.rounds();
        let mut overtakes = 0;
        // The index of the latest word in which the winner is behind, and that round's bit.
        let mut last_behind = (0, 0);
        for (index, ahead) in trail.words(outcome).enumerate() {
            let going_on = !u64::MAX.unbounded_shl(rounds_left.min(WORD_ROUNDS) as u32);
            let bits = Stretch { ahead, going_on, has_won, was_ahead }.bits();
            let [counted @ .., _] = bits.to_array();
            for (words, word) in counter.waiting[index].iter_mut().zip(counted) {
                words.push(word);
            }
            overtakes += u64::from(bits.overtakes.count_ones());
            if bits.last_behind != 0 {
                last_behind = (index, bits.last_behind);
            }
            if ahead != [0; 2] {
                // The words share no bit, so the greater has the latest.
                was_ahead = [ahead[0] > ahead[1], ahead[1] > ahead[0]];
            }
            rounds_left = rounds_left.saturating_sub(WORD_ROUNDS);
        }
        let (index, bit) = last_behind;
        counter.waiting[index][COLUMNS - 1].push(bit);
        counter.squared_overtakes += u128::from(overtakes).pow(2);
    }
}

/// The compiler turns its loop into a level's vectors.
struct RecordShort<'a> {
    counter: &'a mut CourseCounter,
    games: &'a ShortGames,
}

impl Task for RecordShort<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let Self { counter, games: ShortGames { ahead: [p1, p2], ends } } = self;
        let count = ends.len();
        let (p1, p2) = (&p1[..count], &p2[..count]);
        let mut columns: [&mut [u64]; COLUMNS] = Default::default();
        for (column, words) in columns.iter_mut().zip(&mut counter.waiting[0]) {
            let start = words.len();
            words.resize(start + count, 0);
            *column = &mut words[start..][..count];
        }
        let mut squares = 0;
        for index in 0..count {
            let ahead = [p1[index], p2[index]];
            let end = ends[index];
            let has_won = ahead.map_both(|word| word & end != 0);
            let going_on = end.wrapping_sub(1);
            let bits = Stretch { ahead, going_on, has_won, was_ahead: [false; 2] }.bits();
            for (words, word) in columns.iter_mut().zip(bits.to_array()) {
                words[index] = word;
            }
            let overtakes = u64::from(bits.overtakes.count_ones());
            squares += overtakes * overtakes;
        }
        counter.squared_overtakes += u128::from(squares);
    }
}

struct SumWaiting<'a>(&'a mut CourseCounter);

impl Task for SumWaiting<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        const ROUNDS: usize = WORD_ROUNDS as usize;
        let CourseCounter { rounds, waiting, words_waiting, .. } = self.0;
        rounds.resize(rounds.len().max(ROUNDS * waiting.len()), RoundCounts::default());
        // A game that reaches some word has one in each before it.
        let reached = waiting.iter_mut().take_while(|columns| !columns[0].is_empty());
        for (columns, rounds) in reached.zip(rounds.chunks_exact_mut(ROUNDS)) {
            let mut sums = [[0; COLUMNS]; ROUNDS];
            for (column, words) in columns.iter_mut().enumerate() {
                positions::count::<S::U64>(words, |round, count| sums[round][column] += count);
                words.clear();
            }
            for (counts, sums) in rounds.iter_mut().zip(sums) {
                *counts = counts.combined(RoundCounts::from_array(sums), u64::wrapping_add);
            }
        }
        *words_waiting = 0;
    }
}
