//! The vector kernel of Coin War: hundreds of games in flight, one to a lane.
//!
//! Each sweep plays a few tricks of every game, moves the finished ones out and tops the pool up, so
//! lanes stay busy although games differ in length. The rare long game leaves for a scalar loop that
//! can prove it endless.

use super::batch::{Batch, MOST_ABREAST, SLACK};
use super::trick::{Boards, Tricks, effective_stride};
use crate::base::outcome::Outcome;
use crate::engine::simd::{Lanes, Level, Simd, Task, Word};
use crate::engine::stats::{CELLS_PER_HOLDING, Holding, Scoreboard, Tally};
use crate::games::coin::rules::{Leader, Mechanics};

/// The pool is topped up until it holds this many games.
const IN_FLIGHT: usize = 512;
/// The games that a dealer handles at once.
pub(super) const DEAL: usize = 128;
/// The last deal starts with fewer than [`IN_FLIGHT`] games, and adds at most two for each of a [`DEAL`].
const CAPACITY: usize = IN_FLIGHT + 2 * DEAL + SLACK;

// Beside its armies a game carries one word of notes. From the lowest bit: its clock (rounds times
// the stride), the cell of its holdings, and the length of Player 1's army.
pub(super) const CLOCK_BITS: u32 = 14;
const CELL_BITS: u32 = 11;
const LENGTH_SHIFT: u32 = CLOCK_BITS + CELL_BITS;

/// The notes of a game that pads a vector: over after no rounds, in a cell that nobody reads.
const PADDING: u64 = ((1 << CELL_BITS) - 1) << CLOCK_BITS;

const MOST_TRICKS_PER_SWEEP: u32 = 8;

/// The notes of a game. They are a sum, so those of several coins can simply be added.
pub(super) fn notes(rules: Mechanics, held: [u32; 2], p1_coins: u32, rounds: u32) -> u64 {
    let cell = held[0] * (rules.coins[1] + 1) + held[1];
    u64::from(p1_coins << LENGTH_SHIFT | cell << CLOCK_BITS | (rounds * effective_stride(rules)))
}

/// What the holdings of these starting armies add to their notes.
#[inline(always)]
pub(super) fn holding_notes<V: Lanes>(
    rules: Mechanics,
    leader: Leader,
    tricks: &Tricks<V>,
    armies: [V; 2],
) -> V {
    let [p1, p2] = match leader {
        Leader::Heads => [armies[0].count_ones(), armies[1].count_ones()],
        Leader::FirstPass => tricks.first_pass(armies, V::splat(rules.shorter().into())),
    };
    p1.mul32(V::splat((rules.coins[1] + 1).into())).add(p2).shl_by(CLOCK_BITS)
}

/// A column for each army and one for the notes.
pub(super) type Games<W> = Batch<W, 3, CAPACITY>;

/// The boards, and the notes without the length.
#[inline(always)]
pub(super) fn unpack<V: Lanes>([first, second, notes]: [V; 3]) -> (Boards<V>, V) {
    let boards = Boards { armies: [first, second], p1_coins: notes.shr_by(LENGTH_SHIFT) };
    (boards, notes.low(LENGTH_SHIFT))
}

#[inline(always)]
pub(super) fn pack<V: Lanes>(boards: Boards<V>, notes: V) -> [V; 3] {
    [boards.armies[0], boards.armies[1], notes.or(boards.p1_coins.shl_by(LENGTH_SHIFT))]
}

#[inline(always)]
fn padding<V: Lanes>() -> [V; 3] {
    [V::splat(0), V::splat(0), V::splat(PADDING)]
}

/// Plays out a game that has grown too long for the vectors.
pub(super) fn settle_long(
    level: Level,
    rules: Mechanics,
    game: [u64; 3],
    max_rounds: u64,
    tally: &mut Tally,
) {
    let tricks = Tricks::<u64>::new(rules);
    let (board, notes) = unpack(game);
    let ending = tricks.settle(level, board, tricks.rounds(notes.low(CLOCK_BITS)), max_rounds);
    tally.record(holding(rules, (notes >> CLOCK_BITS) as u32), ending);
}

/// The cells and rounds of finished games. Recording them is scalar work, so it is done a little at
/// a time between the tricks of the next sweep, while the scalar units have nothing else to do.
struct Results<W> {
    games: Box<Games<W>>,
    recorded: usize,
    scoreboard: Box<Scoreboard>,
}

impl<W: Word> Results<W> {
    /// Records the next `count` games, if as many are left.
    #[inline(always)]
    fn record_some(&mut self, count: usize) {
        let [cells, rounds, _] = &self.games.columns;
        let next = self.recorded..self.recorded + count;
        if next.end <= self.games.len {
            for (&cell, &rounds) in cells.0[next.clone()].iter().zip(&rounds.0[next]) {
                self.scoreboard.record(cell.into() as usize, rounds.into() as usize);
            }
            self.recorded += count;
        }
    }

    #[inline(always)]
    fn record_rest(&mut self) {
        self.record_some(self.games.len - self.recorded);
    }
}

/// A source of games.
pub(super) trait Dealer {
    /// What it keeps between deals, in words as wide as the lanes.
    type Memory<W: Word>;

    fn memory<W: Word>() -> Self::Memory<W>;

    /// Adds up to twice [`DEAL`] games, or returns false if it has none left.
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Games<V::Word>,
        memory: &mut Self::Memory<V::Word>,
    ) -> bool;

    /// Hands in the games that it has settled itself.
    #[inline(always)]
    fn close(&mut self, _scoreboard: &mut Scoreboard, _tally: &mut Tally) {}
}

/// The clock beyond which a game leaves the vectors.
///
/// Lengths grow with the square of the coins, and few games that end get this far. The other terms
/// spare the smallest armies. With 64 coins and a stride of 64 it is 1,312, well within the clock.
pub(super) fn patience(rules: Mechanics) -> u32 {
    32 + rules.all_coins().pow(2) / 4 + 4 * effective_stride(rules)
}

/// Whether every game leaves the vectors before `max_rounds`. They cannot stop at an exact round.
pub(super) fn suits(rules: Mechanics, max_rounds: u64) -> bool {
    let rounds =
        patience(rules) / effective_stride(rules) + (MOST_TRICKS_PER_SWEEP + 1) * rules.longer();
    rules.longer() <= super::trick::MOST_COINS && max_rounds >= rounds.into()
}

/// Plays all of a dealer's games into `tally`. The rules and limit must [suit](suits) the pool.
pub(super) fn play(
    level: Level,
    rules: Mechanics,
    max_rounds: u64,
    dealer: impl Dealer,
    tally: &mut Tally,
) {
    level.run(Pool { level, rules, max_rounds, dealer, tally });
}

struct Pool<'a, D> {
    level: Level,
    rules: Mechanics,
    max_rounds: u64,
    dealer: D,
    tally: &'a mut Tally,
}

impl<D: Dealer> Task for Pool<'_, D> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        // A trick is one long chain of instructions, so several vectors are played side by side: as
        // many as the registers hold.
        let is_narrow = self.rules.all_coins() <= 32;
        if const { S::U32::LEN >= 16 } {
            if is_narrow {
                self.play_all::<S::U32, MOST_ABREAST>()
            } else {
                self.play_all::<S::U64, MOST_ABREAST>()
            }
        } else if is_narrow {
            self.play_all::<S::U32, 2>()
        } else {
            self.play_all::<S::U64, 2>()
        }
    }
}

impl<D: Dealer> Pool<'_, D> {
    #[inline(always)]
    fn play_all<V: Lanes, const ABREAST: usize>(mut self) {
        let [mut playing, mut finished] = [(); 2].map(|()| Games::new());
        let mut memory = D::memory();
        let mut results =
            Results { games: Batch::new(), recorded: 0, scoreboard: Scoreboard::new() };
        let tricks = Tricks::<V>::new(self.rules);
        loop {
            while playing.len < IN_FLIGHT
                && self.dealer.deal::<V>(&tricks, &mut playing, &mut memory)
            {}
            if playing.len == 0 {
                break;
            }
            self.sweep::<V, ABREAST>(&tricks, &mut playing, &mut finished, &mut results);
            self.score(&tricks, &mut finished, &mut results);
        }
        results.record_rest();
        self.dealer.close(&mut results.scoreboard, self.tally);
        let rules = self.rules;
        let cells = CELLS_PER_HOLDING * holdings(rules);
        results.scoreboard.add_to(self.tally, cells, |cell| {
            (
                holding(rules, (cell / CELLS_PER_HOLDING) as u32),
                Outcome::ENDED[cell % CELLS_PER_HOLDING],
            )
        });
    }

    /// Plays a few tricks of every game, and moves those that are over or too long to `finished`.
    #[inline(always)]
    fn sweep<V: Lanes, const ABREAST: usize>(
        &self,
        tricks: &Tricks<V>,
        playing: &mut Games<V::Word>,
        finished: &mut Games<V::Word>,
        results: &mut Results<V::Word>,
    ) {
        // More tricks idle more lanes, and fewer move games more often. These were found by timing.
        let tricks_per_sweep = if self.rules.all_coins() <= 44 { 4 } else { MOST_TRICKS_PER_SWEEP };
        let patience = V::splat(patience(self.rules).into());
        playing.pad::<V>(0, ABREAST * V::LEN, padding());
        let mut kept = 0;
        let mut moved = 0;
        for start in (0..playing.len).step_by(ABREAST * V::LEN) {
            let mut games = [unpack::<V>(playing.load(start)); ABREAST];
            for (index, game) in games.iter_mut().enumerate() {
                *game = unpack(playing.load(start + index * V::LEN));
            }
            for _ in 0..tricks_per_sweep {
                for (boards, notes) in &mut games {
                    tricks.play(boards, notes);
                }
                results.record_some(ABREAST * V::LEN / 8);
            }
            for (boards, notes) in games {
                let goes_on = tricks.play(&mut { boards }, &mut { notes })
                    & notes.low(CLOCK_BITS).less(patience);
                let game = pack(boards, notes);
                playing.store_chosen(&mut kept, game, goes_on);
                finished.store_chosen(&mut moved, game, !goes_on);
            }
        }
        playing.len = kept;
        finished.len = moved;
    }

    #[inline(always)]
    fn score<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        finished: &mut Games<V::Word>,
        results: &mut Results<V::Word>,
    ) {
        let patience = V::splat(patience(self.rules).into());
        results.record_rest();
        results.games.len = 0;
        results.recorded = 0;
        finished.pad::<V>(0, V::LEN, padding());
        for start in (0..finished.len).step_by(V::LEN) {
            let (boards, notes) = unpack::<V>(finished.load(start));
            let is_short = notes.low(CLOCK_BITS).less(patience);
            if V::count(is_short) < V::LEN {
                self.settle_long_games(finished, start, V::bits(!is_short));
            }
            let notes = V::select(is_short, notes, V::splat(PADDING));
            let (outcome, rounds) = tricks.finish(&boards, notes.low(CLOCK_BITS));
            let cell = notes.shr_by(CLOCK_BITS).shl_by(CELLS_PER_HOLDING.ilog2()).or(outcome);
            let rounds = V::select(is_short, rounds, V::splat(0));
            results.games.push([cell, rounds, rounds], V::LEN);
        }
    }

    /// Plays out the games in these lanes one by one. It is out of line, or its calls would push the
    /// vectors of the scoring loop out of their registers.
    #[cold]
    #[inline(never)]
    fn settle_long_games<W: Word>(&mut self, games: &Games<W>, start: usize, mut lanes: u32) {
        while lanes != 0 {
            let game = games.game(start + lanes.trailing_zeros() as usize);
            settle_long(self.level, self.rules, game, self.max_rounds, self.tally);
            lanes &= lanes - 1;
        }
    }
}

/// The number of different holdings that the starting armies can have.
pub(super) fn holdings(rules: Mechanics) -> usize {
    ((rules.coins[0] + 1) * (rules.coins[1] + 1)) as usize
}

fn holding(rules: Mechanics, cell: u32) -> Holding {
    Holding(cell / (rules.coins[1] + 1), cell % (rules.coins[1] + 1))
}
