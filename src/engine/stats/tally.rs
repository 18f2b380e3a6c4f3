//! Integer counts of games. They add up in any order, which makes threads, shards and resumption exact.

use crate::base::outcome::{Ending, Outcome};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Divides `part` by `whole`, unless there is no whole.
pub(crate) fn ratio(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

/// The limits bound the games, but not their rounds. A sum that overflows sticks at the largest number,
/// by which [`Tally::has_overflowed`] knows it.
fn add_rounds(sum: &mut u64, times: u64, rounds: u64) {
    *sum = sum.saturating_add(times.saturating_mul(rounds));
}

/// How a group of games came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Games won by Player 1.
    pub p1_wins: u64,
    /// Games won by Player 2.
    pub p2_wins: u64,
    /// Games that ended level.
    pub ties: u64,
    /// Games proved never to end.
    pub endless: u64,
    /// Games given up at the round limit.
    pub unfinished: u64,
    /// The rounds of all the games that ended.
    pub total_rounds: u64,
}

impl Counts {
    /// All the games.
    pub fn games(&self) -> u64 {
        self.ended() + self.endless + self.unfinished
    }

    /// The mean length of the games that ended, if any did.
    pub fn mean_rounds(&self) -> Option<f64> {
        ratio(self.total_rounds, self.ended())
    }

    pub(crate) fn ended(&self) -> u64 {
        self.p1_wins + self.p2_wins + self.ties
    }

    pub(crate) fn games_mut(&mut self, outcome: Outcome) -> &mut u64 {
        match outcome {
            Outcome::Player1 => &mut self.p1_wins,
            Outcome::Player2 => &mut self.p2_wins,
            Outcome::Tie => &mut self.ties,
            Outcome::Endless => &mut self.endless,
            Outcome::Unfinished => &mut self.unfinished,
        }
    }

    pub(crate) fn add(&mut self, other: &Self, times: u64) {
        self.p1_wins += times * other.p1_wins;
        self.p2_wins += times * other.p2_wins;
        self.ties += times * other.ties;
        self.endless += times * other.endless;
        self.unfinished += times * other.unfinished;
        add_rounds(&mut self.total_rounds, times, other.total_rounds);
    }

    pub(crate) fn fields(&mut self) -> [&mut u64; 6] {
        let Self { p1_wins, p2_wins, ties, endless, unfinished, total_rounds } = self;
        [p1_wins, p2_wins, ties, endless, unfinished, total_rounds]
    }

    /// The counts of the same games with the players in each other's seats.
    pub(crate) fn mirrored(self) -> Self {
        Self { p1_wins: self.p2_wins, p2_wins: self.p1_wins, ..self }
    }
}

/// How much each player had of what the claim counts. A game may give only the leader's excess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Holding(pub u32, pub u32);

impl Holding {
    pub fn from_lead(lead: i32) -> Self {
        Self(lead.max(0).unsigned_abs(), lead.min(0).unsigned_abs())
    }

    pub fn lead(self) -> i64 {
        i64::from(self.0) - i64::from(self.1)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum ExampleKind {
    Longest,
    /// The largest lead that lost.
    Upset,
    Endless,
}

/// A starting position that holds a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    /// The size of the record: see [`Tally::record_size`].
    pub size: u64,
    /// The position's place in the enumeration. Among equal records the first is kept, whoever finds
    /// it.
    pub rank: u64,
    /// What each player starts with, in the game's own packing.
    pub start: [u64; 2],
}

impl Example {
    /// The better of two examples has the greater merit.
    pub fn merit(size: u64, rank: u64) -> (u64, Reverse<u64>) {
        (size, Reverse(rank))
    }
}

/// All that is known about the games played under one combination of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub cells: BTreeMap<Holding, Counts>,
    /// Games that ended, by their number of rounds.
    pub lengths: BTreeMap<u64, u64>,
    /// Comparisons that came out level, in the games that ended.
    pub standoffs: u64,
    pub examples: BTreeMap<ExampleKind, Example>,
}

impl Tally {
    pub fn record(&mut self, holding: Holding, ending: Ending) {
        let counts = self.cells.entry(holding).or_default();
        *counts.games_mut(ending.outcome()) += 1;
        if let Some(rounds) = ending.rounds() {
            counts.total_rounds += rounds;
            *self.lengths.entry(rounds).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.add(other, 1, false);
        for (&kind, &example) in &other.examples {
            self.offer(kind, example);
        }
    }

    /// Counts every game of `other` `times` times and, if `with_mirror`, as often with seats swapped.
    pub fn add(&mut self, other: &Self, times: u64, with_mirror: bool) {
        for (&holding, counts) in &other.cells {
            self.cells.entry(holding).or_default().add(counts, times);
            if with_mirror {
                let swapped = Holding(holding.1, holding.0);
                self.cells.entry(swapped).or_default().add(&counts.mirrored(), times);
            }
        }
        let times = times << u32::from(with_mirror);
        for (&rounds, games) in &other.lengths {
            *self.lengths.entry(rounds).or_default() += times * games;
        }
        add_rounds(&mut self.standoffs, times, other.standoffs);
    }

    /// Takes out games that are among these. Examples are left alone.
    pub fn remove(&mut self, some: &Self) {
        for (holding, taken) in &some.cells {
            let counts = self.cells.entry(*holding).or_default();
            for (count, taken) in counts.fields().into_iter().zip({ *taken }.fields()) {
                *count = count.saturating_sub(*taken);
            }
        }
        for (rounds, taken) in &some.lengths {
            self.lengths.entry(*rounds).and_modify(|games| *games = games.saturating_sub(*taken));
        }
        self.standoffs = self.standoffs.saturating_sub(some.standoffs);
        self.cells.retain(|_, counts| counts.games() > 0);
        self.lengths.retain(|_, games| *games > 0);
    }

    /// Whether an example of this size and rank would replace the one held.
    pub fn would_keep(&self, kind: ExampleKind, size: u64, rank: u64) -> bool {
        let held = self.examples.get(&kind);
        held.is_none_or(|held| Example::merit(size, rank) > Example::merit(held.size, held.rank))
    }

    pub fn offer(&mut self, kind: ExampleKind, example: Example) {
        if self.would_keep(kind, example.size, example.rank) {
            self.examples.insert(kind, example);
        }
    }

    /// The most rounds, the largest lead that lost, or 0 if any game is endless.
    pub fn record_size(&self, kind: ExampleKind) -> Option<u64> {
        match kind {
            ExampleKind::Longest => self.lengths.keys().next_back().copied(),
            ExampleKind::Upset => {
                let leads = self.for_leader().into_iter();
                leads.filter(|(_, counts)| counts.p2_wins > 0).map(|(lead, _)| lead).next_back()
            }
            ExampleKind::Endless => (self.total().endless > 0).then_some(0),
        }
    }

    pub fn total(&self) -> Counts {
        let mut total = Counts::default();
        for counts in self.cells.values() {
            total.add(counts, 1);
        }
        total
    }

    /// The number of games, if the cells and the lengths tell of the same games and rounds.
    pub fn games_if_consistent(&self) -> Option<u64> {
        let mut ended = 0u64;
        let mut others = 0u64;
        let mut rounds = 0u64;
        for counts in self.cells.values() {
            ended = ended
                .checked_add(counts.p1_wins)?
                .checked_add(counts.p2_wins)?
                .checked_add(counts.ties)?;
            others = others.checked_add(counts.endless)?.checked_add(counts.unfinished)?;
            rounds = rounds.checked_add(counts.total_rounds)?;
        }
        let mut unexplained = ended;
        for (&length, &games) in &self.lengths {
            unexplained = unexplained.checked_sub(games)?;
            rounds = rounds.checked_sub(length.checked_mul(games)?)?;
        }
        ended.checked_add(others).filter(|_| unexplained == 0 && rounds == 0)
    }

    pub fn has_overflowed(&self) -> bool {
        self.total().total_rounds == u64::MAX || self.standoffs == u64::MAX
    }

    pub fn by_lead(&self) -> BTreeMap<i64, Counts> {
        let mut by_lead = BTreeMap::<_, Counts>::new();
        for (holding, counts) in &self.cells {
            by_lead.entry(holding.lead()).or_default().add(counts, 1);
        }
        by_lead
    }

    /// A small tally that keeps only who had the lead, and how the games came out.
    pub fn by_leader(&self) -> Self {
        let mut small = Self::default();
        for (holding, counts) in &self.cells {
            let leader = Holding::from_lead(holding.lead().signum() as i32);
            small.cells.entry(leader).or_default().add(counts, 1);
        }
        small
    }

    /// The games by what Player 1 held, whatever Player 2 did.
    pub fn by_p1_holding(&self) -> BTreeMap<u32, Counts> {
        let mut by_holding = BTreeMap::<_, Counts>::new();
        for (&Holding(p1, _), counts) in &self.cells {
            by_holding.entry(p1).or_default().add(counts, 1);
        }
        by_holding
    }

    /// The games that had a leader, by the size of the lead, with the leader seated as Player 1.
    pub fn for_leader(&self) -> BTreeMap<u64, Counts> {
        let mut by_size = BTreeMap::<_, Counts>::new();
        for (lead, counts) in self.by_lead().into_iter().filter(|&(lead, _)| lead != 0) {
            let counts = if lead > 0 { counts } else { counts.mirrored() };
            by_size.entry(lead.unsigned_abs()).or_default().add(&counts, 1);
        }
        by_size
    }

    /// All the games that had a leader, seated as Player 1.
    pub fn with_leader(&self) -> Counts {
        let mut total = Counts::default();
        for counts in self.for_leader().values() {
            total.add(counts, 1);
        }
        total
    }

    /// The smallest lead from which on the leader won every game.
    pub fn safe_lead(&self) -> Option<u64> {
        let from_largest = self.for_leader().into_iter().rev();
        from_largest
            .take_while(|(_, counts)| counts.p1_wins == counts.games())
            .last()
            .map(|(lead, _)| lead)
    }

    /// The fewest rounds within which this share of the games that end are over.
    pub fn percentile(&self, percent: u64) -> Option<u64> {
        let ended = self.total().ended();
        let mut so_far = 0;
        self.lengths.iter().find_map(|(&rounds, games)| {
            so_far += games;
            (100 * so_far >= percent * ended).then_some(rounds)
        })
    }

    /// The standard deviation of the lengths of the games that ended, taken as a whole population.
    pub fn sd_rounds(&self) -> Option<f64> {
        let total = self.total();
        let mean = total.mean_rounds()?;
        let squares = self.lengths.iter().map(|(&rounds, &games)| {
            let deviation = rounds as f64 - mean;
            deviation * deviation * games as f64
        });
        Some((squares.sum::<f64>() / total.ended() as f64).sqrt())
    }
}
