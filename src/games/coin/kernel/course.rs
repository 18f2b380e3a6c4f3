//! The course of every position, from one game for each class.
//!
//! The positions of a class differ only in the order of their opening tricks, and all the classes of
//! a shape have the same tricks. So the games of a shape are every *opening* joined to every *rest*.
//! An opening needs to know of the rest only who wins and whether they fall behind in it, and the rest
//! only who was last ahead. Each is therefore counted once, for all of the others together.

use super::classes::Family;
use crate::base::outcome::Outcome;
use crate::base::pair::by_seat;
use crate::base::task::checkpoint;
use crate::engine::Implementation;
use crate::engine::simd::{Simd, Task};
use crate::engine::stats::course::{LeadBits, RoundCounts, ShortGames, WORD_ROUNDS};
use crate::engine::stats::{CourseCounter, Trail, TrailSink};

/// Short games wait until there are so many of one weight.
const SHORT_AT_ONCE: usize = 256;

/// The rests of one family's games, shape after shape. Each is counted as a game of its own, from round 0.
pub(super) struct Rests<'a> {
    family: &'a Family,
    /// The rounds of the family's openings.
    first_round: u64,
    kernel: Implementation,
    course: &'a mut CourseCounter,
    /// A rest that ends with `n` coins undecided stands for 2^n, and is counted at index `n`.
    counters: Vec<CourseCounter>,
    waiting: Vec<ShortGames>,
    sums: ShapeSums,
    openings: OpeningCounter,
}

/// What the openings of a shape need to know of its rests.
#[derive(Default)]
struct ShapeSums {
    /// For each round and each player, the rests in which that player is then the first to be ahead.
    first_ahead: Vec<[u64; 2]>,
    /// For each player, the rests which that player wins.
    wins: [u64; 2],
    /// Those of the wins in which that player is never behind.
    clear_wins: [u64; 2],
    ended: u64,
}

impl<'a> Rests<'a> {
    pub fn new(family: &'a Family, kernel: Implementation, course: &'a mut CourseCounter) -> Self {
        let counters = vec![CourseCounter::new(kernel)];
        let first_round = family.rounds().into();
        Self {
            family,
            first_round,
            kernel,
            course,
            counters,
            waiting: Vec::new(),
            sums: ShapeSums::default(),
            openings: OpeningCounter::new(kernel),
        }
    }

    /// Takes a rest that ended with some coins undecided, and whose standings fit one word. `rounds` are
    /// those of its whole game, and `outcome` is an index in [`Outcome::ENDED`].
    #[inline(always)]
    pub fn record_undecided(
        &mut self,
        coins: usize,
        standings: LeadBits,
        rounds: u64,
        outcome: u64,
    ) {
        if coins >= self.waiting.len() {
            self.waiting.resize_with(coins + 1, ShortGames::default);
            self.counters.resize_with(coins + 1, || CourseCounter::new(self.kernel));
        }
        self.waiting[coins].push(standings, rounds - self.first_round, outcome);
        if self.waiting[coins].ends.len() == SHORT_AT_ONCE {
            self.count_waiting(coins);
        }
    }

    #[inline(never)]
    fn count_waiting(&mut self, coins: usize) {
        let games = &mut self.waiting[coins];
        if !games.ends.is_empty() {
            self.counters[coins].record_short(games);
            self.sums.add_short(games, 1 << coins, self.kernel);
            games.clear();
        }
    }

    /// Counts every opening of the shape of `class`, joined to every rest since the last shape.
    pub fn end_shape(&mut self, class: u64) {
        (0..self.waiting.len()).for_each(|coins| self.count_waiting(coins));
        let ShapeSums { first_ahead, wins, clear_wins, ended } = std::mem::take(&mut self.sums);
        let mirrors = self.mirrors();
        let first_round = self.first_round;
        let openings = self.openings.count(self.family, class);
        let ties = ended - wins[0] - wins[1];
        for (round, (&p1_wins, &p2_wins)) in
            (0..first_round).zip(openings[0].iter().zip(openings[1]))
        {
            // Ties have no winner to be ahead or behind, and are otherwise like any games.
            let tied = RoundCounts { ahead_wins: 0, last_behind: 0, ..p1_wins };
            self.course.add(round, tied.times(mirrors * ties));
            for (seat, counts) in [p1_wins, p2_wins].into_iter().enumerate() {
                let last_behind = mirrors * clear_wins[seat] * counts.last_behind;
                self.course
                    .add(round, RoundCounts { last_behind, ..counts.times(mirrors * wins[seat]) });
            }
        }

        // The winner of an opening overtakes at its very end just if the other was last ahead in it.
        let last_behind_in_opening = by_seat(|seat| openings[seat][first_round as usize].overtakes);
        for (round, [p1, p2]) in (first_round..).zip(first_ahead) {
            let overtakes = p1 * last_behind_in_opening[0] + p2 * last_behind_in_opening[1];
            self.course
                .add(round, RoundCounts { overtakes: mirrors * overtakes, ..Default::default() });
        }
    }

    /// Counts the rests themselves, once for each opening. Every shape of a family has equally many.
    pub fn end_family(&mut self) {
        let openings = self.mirrors() * self.family.positions_per_class();
        for (coins, counter) in self.counters.iter_mut().enumerate() {
            for (round, counts) in (self.first_round..).zip(counter.rounds()) {
                self.course.add(round, counts.times(openings << coins));
            }
        }
    }

    /// The course is the same with the players swapped.
    fn mirrors(&self) -> u64 {
        1 + u64::from(self.family.has_mirror())
    }
}

impl ShapeSums {
    /// Counts who is first ahead, from the first word in which anyone is.
    #[inline(always)]
    fn note_first_ahead(&mut self, word: usize, [p1, p2]: LeadBits, times: u64) {
        let bit = (p1 | p2).trailing_zeros();
        let round = word * WORD_ROUNDS as usize + bit as usize;
        if round >= self.first_ahead.len() {
            self.first_ahead.resize(round + 1, [0; 2]);
        }
        self.first_ahead[round][(p2 >> bit & 1) as usize] += times;
    }

    fn add_short(&mut self, games: &ShortGames, times: u64, kernel: Implementation) {
        let sums = kernel.level().run(SumShort(games));
        self.ended += times * sums.ended;
        for (seat, bits) in [[1, 0], [0, 1]].into_iter().enumerate() {
            self.wins[seat] += times * sums.wins[seat];
            self.clear_wins[seat] += times * sums.clear_wins[seat];
            self.note_first_ahead(0, bits, times * sums.ahead_at_start[seat]);
        }
        // All the rests of a shape start alike, and few shapes start level.
        if sums.ahead_at_start == [0; 2] {
            let [p1, p2] = &games.ahead;
            for (&p1, &p2) in p1.iter().zip(p2).filter(|&(p1, p2)| p1 | p2 != 0) {
                self.note_first_ahead(0, [p1, p2], times);
            }
        }
    }
}

impl TrailSink for Rests<'_> {
    fn record(&mut self, trail: &Trail, outcome: Outcome) {
        let Some(winner) = Outcome::ENDED.iter().position(|&ended| ended == outcome) else {
            return;
        };
        self.counters[0].record(trail, outcome);
        self.sums.ended += 1;
        if let Some((word, bits)) =
            trail.words(outcome).enumerate().find(|(_, bits)| *bits != [0; 2])
        {
            self.sums.note_first_ahead(word, bits, 1);
        }
        if outcome != Outcome::Tie {
            self.sums.wins[winner] += 1;
            let is_clear = trail.words(outcome).all(|bits| bits[1 - winner] == 0);
            self.sums.clear_wins[winner] += u64::from(is_clear);
        }
    }

    fn record_short(&mut self, games: &ShortGames) {
        self.counters[0].record_short(games);
        self.sums.add_short(games, 1, self.kernel);
    }
}

#[derive(Default)]
struct ShortSums {
    ended: u64,
    wins: [u64; 2],
    clear_wins: [u64; 2],
    ahead_at_start: [u64; 2],
}

/// The compiler turns its loop into a level's vectors.
struct SumShort<'a>(&'a ShortGames);

impl Task for SumShort<'_> {
    type Output = ShortSums;

    #[inline(always)]
    fn run<S: Simd>(self) -> ShortSums {
        let ShortGames { ahead: [p1, p2], ends } = self.0;
        let mut sums = ShortSums::default();
        for ((&p1, &p2), &end) in p1.iter().zip(p2).zip(ends) {
            // A tie of no rounds stands for no game.
            sums.ended += u64::from(p1 | p2 | end >> 1 != 0);
            for (seat, (own, other)) in [(p1, p2), (p2, p1)].into_iter().enumerate() {
                sums.wins[seat] += u64::from(own & end != 0);
                sums.clear_wins[seat] += u64::from((own & end != 0) & (other == 0));
                sums.ahead_at_start[seat] += own & 1;
            }
        }
        sums
    }
}

/// Counts the openings of one shape after another, and keeps its memory for the next.
struct OpeningCounter {
    /// One for each winner.
    counters: [CourseCounter; 2],
    waiting: Vec<LeadBits>,
    games: ShortGames,
}

impl OpeningCounter {
    fn new(kernel: Implementation) -> Self {
        let counters = by_seat(|_| CourseCounter::new(kernel));
        Self { counters, waiting: Vec::new(), games: ShortGames::default() }
    }

    /// Counts the openings of the shape of `class` as games of their own, once with each winner.
    fn count(&mut self, family: &Family, class: u64) -> [&[RoundCounts]; 2] {
        self.counters.iter_mut().for_each(CourseCounter::clear);
        let rounds = family.rounds().into();
        let tricks = family.tricks(class);
        interleave([&tricks[0], &tricks[1]], 0, family.p1_surplus(), [0; 2], &mut |opening| {
            self.waiting.push(opening);
            if self.waiting.len() == SHORT_AT_ONCE {
                self.count_waiting(rounds);
            }
        });
        self.count_waiting(rounds);
        self.counters.each_mut().map(CourseCounter::rounds)
    }

    fn count_waiting(&mut self, rounds: u64) {
        checkpoint();
        for (winner, counter) in (0..).zip(&mut self.counters) {
            self.games
                .refill(self.waiting.len(), rounds, |index| (self.waiting[index], rounds, winner));
            counter.record_short(&self.games);
        }
        self.waiting.clear();
    }
}

/// Visits the standings of every order of both players' tricks, each given as its rounds and the coins
/// that it captures. `before` holds the standings of the rounds so far.
fn interleave(
    tricks: [&[[u32; 2]]; 2],
    round: u32,
    p1_surplus: i64,
    before: LeadBits,
    visit: &mut dyn FnMut(LeadBits),
) {
    if tricks.iter().all(|left| left.is_empty()) {
        visit(before);
    }
    for (seat, swing) in [2, -2].into_iter().enumerate() {
        let mut left = tricks;
        if let Some(&[rounds, coins]) = left[seat].split_off_first() {
            let mut standings = before;
            if p1_surplus != 0 {
                standings[usize::from(p1_surplus < 0)] |= ((1 << rounds) - 1) << round;
            }
            let surplus = p1_surplus + swing * i64::from(coins);
            interleave(left, round + rounds, surplus, standings, visit);
        }
    }
}
