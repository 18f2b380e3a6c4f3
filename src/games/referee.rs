//! Decides whether a game ends, is endless or is unfinished.
//!
//! A game still going after `max_rounds` is endless if its rules hold no chance and its board then
//! comes back within as many rounds again. A repeat seen earlier proves the same, so a kernel may
//! look for one as it likes.

use crate::base::outcome::{Ending, Outcome};
use crate::base::task::checkpoint;
use crate::engine::simd::{Level, Simd, Task};
use crate::engine::stats::Trail;
use crate::engine::stats::course::Ahead;

/// The round at which the search for a cycle starts. Most games end sooner, and are spared the copying
/// of boards.
const FIRST_LOOKOUT: u64 = 64;

const ROUNDS_BETWEEN_CHECKPOINTS: u64 = 1 << 14;

pub(super) enum Step {
    /// The game goes on after this many more rounds.
    Played(u64),
    /// The game ended after this many more rounds.
    Ended(Outcome, u64),
    /// The step takes more rounds than allowed, and was not made.
    TooLong,
}

/// A game in progress.
pub(super) trait Playable: Clone {
    /// Whether the board is as it was in `earlier`.
    fn repeats(&self, earlier: &Self) -> bool;

    /// Whether the rules leave anything to chance, in which case a repeated board proves nothing.
    fn holds_chance(&self) -> bool {
        false
    }

    /// Plays a round, or a few through which the board cannot come back to this one.
    fn step(&mut self, rounds_allowed: u64) -> Step;

    /// Plays any number of steps. It is too long only if a single step is.
    #[inline(always)]
    fn leap(&mut self, rounds_allowed: u64) -> Step {
        self.step(rounds_allowed)
    }
}

/// A game whose holdings change only at the end of a step.
pub(super) trait HasLeader: Playable {
    fn ahead(&self) -> Ahead;
}

/// Plays on from a board reached after `rounds` rounds. With leaps, the period may be a multiple.
#[inline(always)]
pub(super) fn settle<B: Playable>(board: &mut B, rounds: u64, max_rounds: u64) -> Ending {
    settle_watching::<_, true>(board, rounds, max_rounds, |_, _| {})
}

/// Plays on as [`settle`] does, and adds who was ahead to `trail`. The game has had `rounds` rounds,
/// and the trail begins with the standing after `first_round`.
#[inline(always)]
pub(super) fn follow_from<B: HasLeader>(
    board: &mut B,
    [first_round, rounds]: [u64; 2],
    max_rounds: u64,
    trail: &mut Trail,
) -> Ending {
    let mut ahead = board.ahead();
    let ending = settle_watching::<_, false>(board, rounds, max_rounds, |board, round| {
        if board.ahead() != ahead {
            trail.hold_until(round.saturating_sub(first_round), ahead);
            ahead = board.ahead();
        }
    });
    if let Some(rounds) = ending.rounds() {
        trail.hold_until(rounds - first_round, ahead);
    }
    ending
}

/// Plays a game from its start as [`settle`] does, and leaves its trail.
#[inline(always)]
pub(super) fn follow<B: HasLeader>(board: &mut B, max_rounds: u64, trail: &mut Trail) -> Ending {
    trail.clear();
    follow_from(board, [0, 0], max_rounds, trail)
}

/// Plays on as [`settle`] does. After each step or leap but the last, it shows `watch` the board and the
/// rounds so far.
#[inline(always)]
pub(super) fn settle_watching<B: Playable, const MAY_LEAP: bool>(
    board: &mut B,
    mut rounds: u64,
    max_rounds: u64,
    mut watch: impl FnMut(&B, u64),
) -> Ending {
    // Brent's method: compare with a board that is replaced at ever longer intervals.
    let mut lookout: Option<(B, u64)> = None;
    let mut next_lookout = FIRST_LOOKOUT;
    let mut interval = FIRST_LOOKOUT / 2;
    // The earlier of the next lookout and the next checkpoint, so that one comparison serves both.
    let mut next_pause = FIRST_LOOKOUT;
    loop {
        let allowed = max_rounds - rounds;
        match if MAY_LEAP { board.leap(allowed) } else { board.step(allowed) } {
            Step::Played(more) => rounds += more,
            Step::Ended(outcome, more) => return Ending::new(rounds + more, outcome),
            Step::TooLong => break,
        }
        watch(board, rounds);
        if let Some((seen, seen_at)) = &lookout
            && board.repeats(seen)
        {
            return Ending::endless(rounds, rounds - seen_at);
        }
        if rounds >= next_pause {
            checkpoint();
            if rounds >= next_lookout {
                lookout = (!board.holds_chance()).then(|| (board.clone(), rounds));
                next_lookout = rounds + interval;
                interval *= 2;
            }
            next_pause = next_lookout.min(rounds + ROUNDS_BETWEEN_CHECKPOINTS);
        }
    }

    // The limit may fall within a step. The board there comes back exactly when this one does.
    match period_within(board, max_rounds) {
        Some(period) => Ending::endless(rounds + period, period),
        None => Ending::new(max_rounds, Outcome::Unfinished),
    }
}

/// The fewest rounds after which a board comes back, if it does so in time.
#[inline(always)]
pub(super) fn period_within<B: Playable>(board: &B, max_rounds: u64) -> Option<u64> {
    let mut later = board.clone();
    let mut period = 0;
    while !board.holds_chance()
        && let Step::Played(more) = later.step(max_rounds - period)
    {
        period += more;
        if period % ROUNDS_BETWEEN_CHECKPOINTS < more {
            checkpoint();
        }
        if later.repeats(board) {
            return Some(period);
        }
    }
    None
}

/// Plays on as [`settle`] does, with a level's instructions for counting and shifting. There are no
/// vectors in it.
pub(super) fn settle_at(
    level: Level,
    board: impl Playable,
    rounds: u64,
    max_rounds: u64,
) -> Ending {
    struct Settle<B>(B, u64, u64);
    impl<B: Playable> Task for Settle<B> {
        type Output = Ending;

        #[inline(always)]
        fn run<S: Simd>(mut self) -> Ending {
            settle(&mut self.0, self.1, self.2)
        }
    }
    level.run(Settle(board, rounds, max_rounds))
}

/// Plays on as [`settle`] does, but finds the very first repeat. The board must step by single rounds.
pub(super) fn settle_exactly<B: Playable>(start: &B, max_rounds: u64) -> Ending {
    let ending = settle(&mut start.clone(), 0, max_rounds);
    let Some(period) = ending.period() else { return ending };
    let (mut behind, mut ahead) = (start.clone(), start.clone());
    let mut rounds = 0;
    while rounds < period || !ahead.repeats(&behind) {
        if rounds >= period {
            behind.step(1);
        }
        ahead.step(1);
        rounds += 1;
    }
    Ending::endless(rounds, period)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts up to `tail + period` and drops back to `tail`.
    #[derive(Clone)]
    struct Lasso {
        at: u64,
        tail: u64,
        period: u64,
    }

    impl Playable for Lasso {
        fn repeats(&self, earlier: &Self) -> bool {
            self.at == earlier.at
        }

        fn step(&mut self, rounds_allowed: u64) -> Step {
            if rounds_allowed == 0 {
                return Step::TooLong;
            }
            self.at += 1;
            if self.at == self.tail + self.period {
                self.at = self.tail;
            }
            Step::Played(1)
        }
    }

    #[test]
    fn a_game_is_endless_exactly_when_its_tail_and_its_period_fit_the_limit() {
        for (tail, period) in [(0, 1), (3, 8), (100, 7), (7, 100), (150, 150)] {
            for max_rounds in 1..400 {
                let expected = if tail <= max_rounds && period <= max_rounds {
                    Ending::endless(tail + period, period)
                } else {
                    Ending::new(max_rounds, Outcome::Unfinished)
                };
                assert_eq!(settle_exactly(&Lasso { at: 0, tail, period }, max_rounds), expected);
            }
        }
    }
}
