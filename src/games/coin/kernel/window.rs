//! The fronts of two long armies, played as a small board.
//!
//! A pot goes to the back of an army, so while the tricks within the fronts are played, the pots just
//! gather behind them. Afterwards they are moved to the true back. An army that is wholly in the
//! window can play its pots at once.

use super::follower::Leads;
use super::trick::{Boards, Tricks};
use crate::engine::simd::Lanes;

/// The coins of each army in a window. If one player wins them all, the pots have 56 bits, and still
/// fit in a word at any offset within a byte.
pub(super) const WINDOW: u64 = 28;

#[derive(Clone, Copy)]
pub(super) struct Window<V> {
    boards: Boards<V>,
    /// The coins of each army that it started with.
    sizes: [V; 2],
    /// The coins that may yet be taken from each front.
    left: V,
    clock: V,
}

/// What the tricks of a window came to.
#[derive(Clone, Copy)]
pub(super) struct Winnings<V> {
    /// The coins that each player has won and not played again.
    pub pots: [V; 2],
    /// The coins that were taken from the front of each army.
    pub taken: V,
    /// What Player 1's army has grown by, which wraps round if it has shrunk.
    pub p1_gain: V,
    pub rounds: V,
}

/// Who was ahead before each round of a window.
#[derive(Clone, Copy)]
pub(super) struct Standings<V> {
    pub leads: Leads<V>,
    /// Twice the coins that Player 1 has behind the window.
    twice_hidden: V,
    all_coins: V,
}

impl<V: Lanes> Standings<V> {
    /// Prepares for a window on armies of these lengths.
    #[inline(always)]
    pub fn new([p1_coins, p2_coins]: [V; 2]) -> Self {
        let hidden = p1_coins.sub(p1_coins.smaller(V::splat(WINDOW)));
        Self {
            leads: Leads::at_start(),
            twice_hidden: hidden.add(hidden),
            all_coins: p1_coins.add(p2_coins),
        }
    }
}

impl<V: Lanes> Window<V> {
    /// Opens a window on two armies. Whatever the fronts hold beyond the armies' `lengths` is ignored.
    #[inline(always)]
    pub fn new([first, second]: [V; 2], lengths: [V; 2]) -> Self {
        let one = V::splat(1);
        let left = V::splat(WINDOW);
        let sizes = [lengths[0].smaller(left), lengths[1].smaller(left)];
        let armies =
            [first.and(one.shl(sizes[0]).sub(one)), second.and(one.shl(sizes[1]).sub(one))];
        Self { boards: Boards { armies, p1_coins: sizes[0] }, sizes, left, clock: V::splat(0) }
    }

    /// Plays a trick in each lane where one is decided. Says where, and then where the window is too
    /// short to show the game's end.
    #[inline(always)]
    pub fn play(&mut self, tricks: &Tricks<V>) -> [V::Mask; 2] {
        let p2_coins = self.sizes[0].add(self.sizes[1]).sub(self.boards.p1_coins);
        let shorter = p2_coins.smaller(self.boards.p1_coins);
        let reach = shorter.smaller(self.left);
        let hides_end = self.left.less(shorter);
        let (decided, taken) =
            tricks.play_within(reach, &mut self.boards, p2_coins, &mut self.clock);
        self.left = self.left.sub(taken);
        [decided, hides_end]
    }

    /// Plays as [`Window::play`] does, and notes who was ahead. That stays so until the trick's last round.
    #[inline(always)]
    pub fn follow(&mut self, tricks: &Tricks<V>, standings: &mut Standings<V>) -> [V::Mask; 2] {
        let doubled = self.boards.p1_coins.add(self.boards.p1_coins).add(standings.twice_hidden);
        let is_ahead = [standings.all_coins.less(doubled), doubled.less(standings.all_coins)];
        let clock_before = self.clock;
        let played = self.play(tricks);
        standings.leads.hold(is_ahead, tricks.rounds(self.clock.sub(clock_before)));
        played
    }

    #[inline(always)]
    pub fn close(self, tricks: &Tricks<V>) -> Winnings<V> {
        let Self { boards: Boards { armies, p1_coins }, sizes, left, clock } = self;
        let taken = V::splat(WINDOW).sub(left);
        let unplayed =
            [sizes[0].sub(sizes[0].smaller(taken)), sizes[1].sub(sizes[1].smaller(taken))];
        Winnings {
            pots: [armies[0].shr(unplayed[0]), armies[1].shr(unplayed[1])],
            taken,
            p1_gain: p1_coins.sub(sizes[0]),
            rounds: tricks.rounds(clock),
        }
    }
}

impl<V: Lanes> Winnings<V> {
    /// How far behind the old front the pots go, in an army that had this length.
    #[inline(always)]
    pub fn depth(&self, length: V) -> V {
        length.add(self.taken).sub(length.smaller(self.taken))
    }
}
