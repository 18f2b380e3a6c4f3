//! Who was ahead after each round, added up over the games that end.
//!
//! Every game leaves a [`Trail`] of two bits for each round. A [`CourseCounter`] turns trails into the
//! columns of the table, 64 rounds at a time, and its sums are kept as a [`Course`].

mod counter;
mod packed;
mod positions;
mod trail;

pub(crate) use counter::{CourseCounter, RoundCounts};
pub(crate) use packed::PackedNumbers;
pub(crate) use trail::{Ahead, LeadBits, ShortGames, Trail, TrailSink, WORD_ROUNDS};

use serde::{Deserialize, Serialize};

/// The course of some games. A sweep of long games has millions of rounds, so they are kept packed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Course {
    /// The five counts of each round, each as its change from the round before, which is small.
    pub changes: PackedNumbers,
    /// The sum of the squares of each game's overtakes, for the interval around a sample's mean.
    pub squared_overtakes: u128,
    /// The changes of the lead in all the games.
    pub overtakes: u64,
    /// The games whose winner was ever behind.
    pub comebacks: u64,
}

impl Course {
    /// Packs the counts of each round, up to the end of the longest game.
    fn new(rounds: impl Iterator<Item = RoundCounts>, squared_overtakes: u128) -> Self {
        let mut before = RoundCounts::default();
        let mut total = RoundCounts::default();
        // A game can end with an overtake, but has nothing to count in the round after that.
        let changes = rounds.scan(true, |were_games_going_on, counts| {
            let is_within = std::mem::replace(were_games_going_on, counts.games > 0);
            is_within.then_some(counts)
        });
        let changes = changes.flat_map(|counts| {
            total = total.combined(counts, u64::wrapping_add);
            let before = std::mem::replace(&mut before, counts);
            counts.combined(before, u64::wrapping_sub).to_array()
        });
        let changes: PackedNumbers = changes.map(u64::cast_signed).collect();
        let has_games = changes.iter().next().is_some_and(|games| games > 0);
        if !has_games {
            return Self::default();
        }
        Self {
            changes,
            squared_overtakes,
            overtakes: total.overtakes,
            comebacks: total.last_behind,
        }
    }

    pub fn counted_by(mut counter: CourseCounter) -> Self {
        let squared_overtakes = counter.squared_overtakes();
        Self::new(counter.rounds().iter().copied(), squared_overtakes)
    }

    pub fn merge(&mut self, other: &Self) {
        let squares = self.squared_overtakes + other.squared_overtakes;
        *self = Self::new(self.combined(other, u64::wrapping_add), squares);
    }

    /// Takes out games that are among these.
    pub fn remove(&mut self, some: &Self) {
        let squares = self.squared_overtakes.saturating_sub(some.squared_overtakes);
        *self = Self::new(self.combined(some, u64::saturating_sub), squares);
    }

    /// Combines the counts of each round of two courses, without end.
    fn combined(
        &self,
        other: &Self,
        combine: fn(u64, u64) -> u64,
    ) -> impl Iterator<Item = RoundCounts> {
        let nothing = std::iter::repeat(RoundCounts::default());
        let pairs = self.rounds().chain(nothing.clone()).zip(other.rounds().chain(nothing));
        pairs.map(move |(own, other)| own.combined(other, combine))
    }

    /// The counts of each round, from round 0 to the end of the longest game.
    pub fn rounds(&self) -> impl Iterator<Item = RoundCounts> {
        let mut changes = self.changes.iter();
        let mut counts = [0u64; _];
        std::iter::from_fn(move || {
            for count in &mut counts {
                *count = count.wrapping_add_signed(changes.next()?);
            }
            Some(RoundCounts::from_array(counts))
        })
    }
}
