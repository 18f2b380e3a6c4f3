//! Keeps the trails of the games in the dice's lanes.
//!
//! Each table has a window on its last 64 rounds, with the latest in the highest bit. Nearly every game
//! fits in it. A longer one is copied into a [`Trail`] whenever its window is full.

use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use crate::engine::random::{LANES, ROWS_IN_BATCH};
use crate::engine::simd::{Aligned, DRAWS_IN_WORD, Lanes};
use crate::engine::stats::course::{LeadBits, ShortGames, WORD_ROUNDS};
use crate::engine::stats::{CourseCounter, Trail, TrailSink};

/// The results of one batch. Every table may finish a game on each of its rows, and a vector is
/// stored whole past the last.
pub(super) const RESULTS: usize = (ROWS_IN_BATCH + 1) * LANES;

/// A window that holds more rounds than this may not have room for those of the next random word.
const MOST_IN_WINDOW: u64 = WORD_ROUNDS - DRAWS_IN_WORD as u64;

/// Who was ahead before each round of a random word: four bits for Player 1, and then four for Player 2.
#[derive(Clone, Copy)]
pub(super) struct Standings<V>(V);

impl<V: Lanes> Standings<V> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(V::splat(0))
    }

    #[inline(always)]
    pub fn note(&mut self, round: usize, [p1_ahead, p2_ahead]: [V::Mask; 2]) {
        self.0 = self.0.add_where(p1_ahead, V::splat(1 << round));
        self.0 = self.0.add_where(p2_ahead, V::splat(1 << (DRAWS_IN_WORD + round)));
    }
}

/// What one random word did at a vector of tables.
pub(super) struct PlayedWord<V: Lanes> {
    pub standings: Standings<V>,
    /// The rounds that were played with it, from 1 to 4.
    pub played: V,
    /// The rounds of each game so far.
    pub rounds: V,
    pub goes_on: V::Mask,
    /// The tables whose games still count.
    pub counted: V::Mask,
    /// Those of them whose game is over.
    pub has_ended: V::Mask,
    /// The games. The top bit of one that is over is the index of its outcome.
    pub games: V,
}

/// For each player, the earlier and the later half of some windows.
type Windows<const N: usize> = [[Aligned<[u32; N]>; 2]; 2];

pub(super) struct Follower<'a> {
    windows: Box<Windows<LANES>>,
    /// The windows of the games that have ended in this batch.
    finished: Box<Windows<RESULTS>>,
    /// The rounds that each table's trail holds.
    in_trail: Aligned<[u32; LANES]>,
    trails: Vec<Trail>,
    short_games: ShortGames,
    course: &'a mut CourseCounter,
}

/// Reads the last `rounds` rounds of a window, of which there are from 1 to 64.
#[inline(always)]
fn latest([[p1_early, p1_late], [p2_early, p2_late]]: [[u32; 2]; 2], rounds: u64) -> LeadBits {
    let unused = WORD_ROUNDS.wrapping_sub(rounds) % WORD_ROUNDS;
    let join = |early: u32, late: u32| (u64::from(late) << 32 | u64::from(early)) >> unused;
    [join(p1_early, p1_late), join(p2_early, p2_late)]
}

impl<'a> Follower<'a> {
    pub fn new(course: &'a mut CourseCounter) -> Self {
        Self {
            windows: Box::new([[Aligned([0; _]); 2]; 2]),
            finished: Box::new([[Aligned([0; _]); 2]; 2]),
            in_trail: Aligned([0; _]),
            trails: vec![Trail::default(); LANES],
            short_games: ShortGames::default(),
            course,
        }
    }

    /// Moves on the windows of the tables from `at`. Those of games that ended go to `place` on.
    #[inline(always)]
    pub fn add_word<V: Lanes<Word = u32>>(&mut self, word: PlayedWord<V>, at: usize, place: usize) {
        let PlayedWord { standings: Standings(standings), played, rounds, .. } = word;
        let unplayed = V::splat(32).sub(played);
        for seat in 0..2 {
            let new = standings.shr_by((seat * DRAWS_IN_WORD) as u32);
            let early = V::load(&self.windows[seat][0].0[at..]);
            let late = V::load(&self.windows[seat][1].0[at..]);
            let halves =
                [early.shr(played).or(late.shl(unplayed)), late.shr(played).or(new.shl(unplayed))];
            for (half, bits) in halves.into_iter().enumerate() {
                bits.store(&mut self.windows[seat][half].0[at..]);
                let of_ended = bits.compress(word.has_ended);
                of_ended.store(&mut self.finished[seat][half].0[place..]);
            }
        }

        let in_window = rounds.sub(V::load(&self.in_trail.0[at..]));
        let unsaved = V::select(word.goes_on, in_window, rounds);
        let is_long = word.counted & V::splat(MOST_IN_WINDOW).less(unsaved);
        if V::bits(is_long) != 0 {
            let mut columns = [[0; 16]; 2];
            rounds.store(&mut columns[0]);
            word.games.store(&mut columns[1]);
            self.extend_trails(at, V::bits(is_long), V::bits(word.goes_on), &columns);
        }
    }

    /// Copies the windows of some long games into their trails, and records those that have ended.
    #[cold]
    #[inline(never)]
    fn extend_trails(
        &mut self,
        first_table: usize,
        mut lanes: u32,
        going_on: u32,
        [rounds, games]: &[[u32; 16]; 2],
    ) {
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            let table = first_table + lane;
            let trail = &mut self.trails[table];
            let rounds = u64::from(rounds[lane]);
            let new_rounds = rounds - trail.rounds();
            let window =
                self.windows.each_ref().map_both(|[early, late]| [early.0[table], late.0[table]]);
            trail.push(latest(window, new_rounds), new_rounds);
            if going_on >> lane & 1 == 0 {
                let outcome = Outcome::ENDED[(games[lane] >> 31) as usize];
                self.course.record(trail, outcome);
                trail.clear();
            }
            self.in_trail.0[table] = trail.rounds() as u32;
            lanes &= lanes - 1;
        }
    }

    /// Hands in the short ones among the games that have ended in this batch.
    #[inline(always)]
    pub fn hand_in(&mut self, rounds: &[u32], games: &[u32]) {
        let count = rounds.len();
        let games = &games[..count];
        let [[p1_early, p1_late], [p2_early, p2_late]] = &*self.finished;
        let (p1_early, p1_late) = (&p1_early.0[..count], &p1_late.0[..count]);
        let (p2_early, p2_late) = (&p2_early.0[..count], &p2_late.0[..count]);
        self.short_games.refill(count, MOST_IN_WINDOW, |index| {
            let window = [[p1_early[index], p1_late[index]], [p2_early[index], p2_late[index]]];
            let rounds = u64::from(rounds[index]);
            (latest(window, rounds), rounds, u64::from(games[index] >> 31))
        });
        self.course.record_short(&self.short_games);
    }
}
