//! Who was ahead after each round, added up over the games that end.

mod packed;

use crate::base::outcome::{Ending, Outcome};
use packed::PackedNumbers;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// Player 1's holding against Player 2's.
pub(crate) type Ahead = Ordering;

pub(crate) const LEVEL: Ahead = Ordering::Equal;

/// How a game stands from some round on.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub round: u64,
    pub ahead: Ahead,
}

/// One game's standings. The next game is written over it, which spares allocating.
#[derive(Default)]
pub(crate) struct Trail(Vec<Standing>);

impl Trail {
    #[inline(always)]
    pub fn start(&mut self, ahead: Ahead) {
        self.0.clear();
        self.0.push(Standing { round: 0, ahead });
    }

    #[inline(always)]
    pub fn note(&mut self, round: u64, ahead: Ahead) {
        if self.0.last().is_some_and(|last| last.ahead != ahead) {
            self.0.push(Standing { round, ahead });
        }
    }

    /// The standings of a game that ended, from round `first` on. In the last the winner is ahead.
    #[inline(always)]
    pub fn close(&mut self, first: u64, ending: Ending) -> Option<&[Standing]> {
        let round = ending.rounds()?;
        let standings = &mut self.0;
        let ahead = match ending.outcome() {
            Outcome::Player1 => Ordering::Greater,
            Outcome::Player2 => Ordering::Less,
            _ => LEVEL,
        };
        standings.pop_if(|last| last.round == round);
        standings.push(Standing { round, ahead });
        let start = standings[1..].iter().take_while(|later| later.round <= first).count();
        standings[start].round = first;
        Some(&standings[start..])
    }
}

/// The games that count at one round, as in the columns of the same names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoundCounts<T = u64> {
    pub games: T,
    pub with_ahead: T,
    pub ahead_wins: T,
    pub overtakes: T,
    pub last_behind: T,
}

/// Counts games into a [`Course`]. Its memory grows with the longest game, and not with their number.
#[derive(Clone, Debug, Default)]
pub(crate) struct CourseCounter {
    /// The counts of each round. The first three are kept as changes from the round before, so a
    /// standing costs the same however long it lasts.
    changes: Vec<RoundCounts<i64>>,
    /// The sum of the squares of each [recorded](Self::record) game's overtakes, for a sample's ±.
    squared_overtakes: u128,
}

impl CourseCounter {
    #[inline(always)]
    pub fn record(&mut self, trail: &mut Trail, ending: Ending) {
        if let Some(standings @ [.., end]) = trail.close(0, ending) {
            let overtakes = self.add(standings, end.ahead, false, 1);
            self.squared_overtakes += u128::from(overtakes).pow(2);
        }
    }

    /// Counts part of so many games: from the first of the standings, for as long as they go on
    /// before the last. Returns the overtakes in one.
    #[inline(always)]
    pub fn add(
        &mut self,
        standings: &[Standing],
        winner: Ahead,
        is_behind_later: bool,
        games: u64,
    ) -> u64 {
        let first = standings[0];
        let end = standings[standings.len() - 1].round as usize;
        let changes = self.grow_to(end);
        let games = games as i64;
        changes[first.round as usize].games += games;
        changes[end].games -= games;
        let mut last_ahead = LEVEL;
        let mut overtakes = 0;
        let mut last_behind = None;
        for pair in standings.windows(2) {
            let ahead = pair[0].ahead;
            let next = pair[1].round as usize;
            let [led, won] = [ahead != LEVEL, ahead != LEVEL && ahead == winner].map(i64::from);
            for (round, games) in [(pair[0].round as usize, games), (next, -games)] {
                changes[round].with_ahead += led * games;
                changes[round].ahead_wins += won * games;
            }
            last_ahead = ahead.then(last_ahead);
            let is_overtaken = are_rivals(last_ahead, pair[1].ahead);
            changes[next].overtakes += i64::from(is_overtaken) * games;
            overtakes += u64::from(is_overtaken);
            last_behind = if are_rivals(ahead, winner) { Some(next - 1) } else { last_behind };
        }
        if let Some(round) = last_behind.filter(|_| !is_behind_later) {
            changes[round].last_behind += games;
        }
        overtakes
    }

    /// Counts overtakes that happen between one part of some games and the next.
    pub fn add_overtakes(&mut self, round: u64, games: u64) {
        self.grow_to(round as usize)[round as usize].overtakes += games as i64;
    }

    #[inline(always)]
    fn grow_to(&mut self, round: usize) -> &mut [RoundCounts<i64>] {
        if round >= self.changes.len() {
            self.changes.resize(round + 1, RoundCounts::default());
        }
        &mut self.changes
    }

    /// Counts the games of `course` as well, or with a `sign` of -1 takes them out.
    fn add_course(&mut self, course: &Course, sign: i64) {
        let squares = i128::from(sign) * course.squared_overtakes as i128;
        self.squared_overtakes = self.squared_overtakes.saturating_add_signed(squares);
        for (round, change) in course.changes().enumerate() {
            let own = &mut self.grow_to(round)[round];
            own.games += sign * change.games;
            own.with_ahead += sign * change.with_ahead;
            own.ahead_wins += sign * change.ahead_wins;
            own.overtakes += sign * change.overtakes;
            own.last_behind += sign * change.last_behind;
        }
    }

    pub fn finish(mut self) -> Course {
        // Taking the longest games out leaves rounds in which nothing happens.
        while self.changes.pop_if(|change| *change == RoundCounts::default()).is_some() {}
        let changes = self.changes.iter().flat_map(|change| {
            [
                change.games,
                change.with_ahead,
                change.ahead_wins,
                change.overtakes,
                change.last_behind,
            ]
        });
        Course { changes: changes.collect(), squared_overtakes: self.squared_overtakes }
    }
}

/// The course of some games. A sweep of long games has millions of rounds, so they are kept packed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Course {
    /// The five counts of each round, as a [`CourseCounter`] has them.
    changes: PackedNumbers,
    /// The sum of the squares of each game's overtakes, for the interval around a sample's mean.
    pub squared_overtakes: u128,
}

impl Course {
    pub fn merge(&mut self, other: &Self) {
        self.combine(other, 1);
    }

    /// Takes out games that are among these.
    pub fn remove(&mut self, some: &Self) {
        self.combine(some, -1);
    }

    fn combine(&mut self, other: &Self, sign: i64) {
        let mut counter = CourseCounter::default();
        counter.add_course(self, 1);
        counter.add_course(other, sign);
        *self = counter.finish();
    }

    fn changes(&self) -> impl Iterator<Item = RoundCounts<i64>> {
        let mut numbers = self.changes.iter();
        std::iter::from_fn(move || {
            Some(RoundCounts {
                games: numbers.next()?,
                with_ahead: numbers.next()?,
                ahead_wins: numbers.next()?,
                overtakes: numbers.next()?,
                last_behind: numbers.next()?,
            })
        })
    }

    /// The counts of each round, from round 0 to the end of the longest game.
    pub fn rounds(&self) -> impl Iterator<Item = RoundCounts> {
        self.changes().scan(RoundCounts::<u64>::default(), |counts, change| {
            *counts = RoundCounts {
                games: counts.games.wrapping_add_signed(change.games),
                with_ahead: counts.with_ahead.wrapping_add_signed(change.with_ahead),
                ahead_wins: counts.ahead_wins.wrapping_add_signed(change.ahead_wins),
                overtakes: change.overtakes as u64,
                last_behind: change.last_behind as u64,
            };
            Some(*counts)
        })
    }

    /// The changes of the lead in all the games.
    pub fn overtakes(&self) -> u64 {
        self.rounds().map(|counts| counts.overtakes).sum()
    }

    /// The games whose winner was ever behind.
    pub fn comebacks(&self) -> u64 {
        self.rounds().map(|counts| counts.last_behind).sum()
    }
}

/// Whether one is Player 1 and the other Player 2.
#[inline(always)]
pub(crate) fn are_rivals(one: Ahead, other: Ahead) -> bool {
    (one as i8) * (other as i8) < 0
}
