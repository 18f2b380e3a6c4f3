//! A game of Coin War in three words, as the vector kernels carry it.

use super::batch::{Batch, SLACK};
use super::trick::{Boards, Tricks, effective_stride};
use crate::engine::simd::{Lanes, Level};
use crate::engine::stats::{Holding, Tally};
use crate::games::coin::rules::{Leader, Mechanics};

/// The pool is topped up until it holds this many games.
pub(super) const IN_FLIGHT: usize = 512;
/// The games that a dealer handles at once.
pub(super) const DEAL: usize = 128;
/// The last deal starts with fewer than [`IN_FLIGHT`] games, and adds at most two for each of a [`DEAL`].
pub(super) const CAPACITY: usize = IN_FLIGHT + 2 * DEAL + SLACK;

// Beside its armies a game carries one word of notes. From the lowest bit: its clock (rounds times
// the stride), the cell of its holdings, and the length of Player 1's army.
pub(super) const CLOCK_BITS: u32 = 14;
const CELL_BITS: u32 = 11;
const LENGTH_SHIFT: u32 = CLOCK_BITS + CELL_BITS;

/// The notes of a game that pads a vector: over after no rounds, in a cell that nobody reads.
pub(super) const PADDING: u64 = ((1 << CELL_BITS) - 1) << CLOCK_BITS;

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
pub(super) fn padding<V: Lanes>() -> [V; 3] {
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

/// The clock beyond which a game leaves the vectors.
///
/// Lengths grow with the square of the coins, and few games that end get this far. The other terms
/// spare the smallest armies. With 64 coins and a stride of 64 it is 1,312, well within the clock.
pub(super) fn patience(rules: Mechanics) -> u32 {
    32 + rules.all_coins().pow(2) / 4 + 4 * effective_stride(rules)
}

/// The number of different holdings that the starting armies can have.
pub(super) fn holdings(rules: Mechanics) -> usize {
    ((rules.coins[0] + 1) * (rules.coins[1] + 1)) as usize
}

pub(super) fn holding(rules: Mechanics, cell: u32) -> Holding {
    Holding(cell / (rules.coins[1] + 1), cell % (rules.coins[1] + 1))
}
