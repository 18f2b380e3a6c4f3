//! The vector kernel of Coin War: hundreds of games in flight, one to a lane.
//!
//! Each sweep plays a few tricks of every game, moves the finished ones out and tops the pool up, so
//! lanes stay busy although games differ in length. The rare long game leaves for a scalar loop that
//! can prove it endless.

use super::batch::{Batch, MOST_ABREAST};
use super::follower::{Follower, Leads, PoolLeads};
use super::packing::{
    CLOCK_BITS, Games, IN_FLIGHT, PADDING, holding, holdings, pack, padding, patience, settle_long,
    unpack,
};
use super::trick::{Tricks, effective_stride};
use crate::base::outcome::Outcome;
use crate::engine::simd::{Lanes, Level, Simd, Task, Word};
use crate::engine::stats::{CELLS_PER_HOLDING, Scoreboard, Tally, TrailSink};
use crate::games::coin::rules::Mechanics;

const MOST_TRICKS_PER_SWEEP: u32 = 8;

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

    /// Adds up to twice [`DEAL`](super::packing::DEAL) games, or returns false if it has none left.
    /// If they are followed and have had some rounds already, it adds their `standings` too.
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Games<V::Word>,
        standings: Option<&mut PoolLeads<V::Word>>,
        memory: &mut Self::Memory<V::Word>,
    ) -> bool;

    /// Where the trails of its games go, if they are followed.
    fn sink(&mut self) -> Option<&mut dyn TrailSink>;

    /// The rounds that each game has had when it is dealt. Its trail begins there.
    fn first_round(&self) -> u64 {
        0
    }

    /// Hears that all its games so far are over, and says whether it now has more.
    fn go_on(&mut self) -> bool {
        false
    }

    /// Hands in the games that it has settled itself.
    fn close(&mut self, _scoreboard: &mut Scoreboard, _tally: &mut Tally) {}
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
    if rules.all_coins() <= u32::BITS {
        Pool::<u32>::new(level, rules, max_rounds, tally).play_all(dealer);
    } else {
        Pool::<u64>::new(level, rules, max_rounds, tally).play_all(dealer);
    }
}

struct Pool<'a, W> {
    level: Level,
    rules: Mechanics,
    tricks: Tricks<u64>,
    max_rounds: u64,
    playing: Box<Games<W>>,
    finished: Box<Games<W>>,
    results: Results<W>,
    tally: &'a mut Tally,
}

/// Deals until the pool is full or the dealer has no more.
struct TopUp<'a, W: Word, D: Dealer> {
    tricks: &'a Tricks<u64>,
    playing: &'a mut Games<W>,
    follower: Option<&'a mut Follower<W>>,
    dealer: &'a mut D,
    memory: &'a mut D::Memory<W>,
}

impl<W: Word, D: Dealer> Task for TopUp<'_, W, D> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let Self { tricks, playing, mut follower, dealer, memory } = self;
        let tricks = tricks.in_lanes::<W::In<S>>();
        while playing.len < IN_FLIGHT {
            let standings = follower.as_mut().map(|follower| &mut *follower.playing);
            if !dealer.deal(&tricks, playing, standings, memory) {
                break;
            }
            if let Some(follower) = &mut follower {
                follower.start_games(playing.len);
            }
        }
    }
}

/// One sweep, and the scoring of the games that it finishes.
impl<W: Word> Task for &mut Pool<'_, W> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let tricks = self.tricks.in_lanes::<W::In<S>>();
        // A trick is one long chain of instructions, so several vectors are played side by side: as
        // many as the registers hold.
        if const { S::U32::LEN >= 16 } {
            self.sweep::<_, MOST_ABREAST>(&tricks, None);
        } else {
            self.sweep::<_, 2>(&tricks, None);
        }
        self.score(&tricks);
    }
}

/// The same with a follower. It is a task of its own, so that the other is compiled without any of that.
impl<W: Word> Task for (&mut Pool<'_, W>, &mut Follower<W>, &mut dyn TrailSink) {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (pool, follower, sink) = self;
        let tricks = pool.tricks.in_lanes::<W::In<S>>();
        // The standings need registers too.
        if const { S::U32::LEN >= 16 } {
            pool.sweep::<_, 3>(&tricks, Some(follower));
        } else {
            pool.sweep::<_, 2>(&tricks, Some(follower));
        }
        follower.hand_in(&tricks, &mut pool.finished, &mut pool.playing, sink);
        pool.score(&tricks);
    }
}

impl<'a, W: Word> Pool<'a, W> {
    fn new(level: Level, rules: Mechanics, max_rounds: u64, tally: &'a mut Tally) -> Self {
        Self {
            level,
            rules,
            tricks: Tricks::new(rules),
            max_rounds,
            playing: Games::new(),
            finished: Games::new(),
            results: Results { games: Batch::new(), recorded: 0, scoreboard: Scoreboard::new() },
            tally,
        }
    }

    fn play_all<D: Dealer>(mut self, mut dealer: D) {
        let Self { level, rules, max_rounds, .. } = self;
        let mut memory = D::memory();
        let first_round = dealer.first_round();
        let mut follower = dealer.sink().map(|_| Follower::new(rules, max_rounds, first_round));
        loop {
            level.run(TopUp {
                tricks: &self.tricks,
                playing: &mut self.playing,
                follower: follower.as_mut(),
                dealer: &mut dealer,
                memory: &mut memory,
            });
            if self.playing.len > 0 {
                match follower.as_mut().zip(dealer.sink()) {
                    Some((follower, sink)) => level.run((&mut self, follower, sink)),
                    None => level.run(&mut self),
                }
            } else if !dealer.go_on() {
                break;
            }
        }
        self.results.record_rest();
        dealer.close(&mut self.results.scoreboard, self.tally);
        let cells = CELLS_PER_HOLDING * holdings(rules);
        self.results.scoreboard.add_to(self.tally, cells, |cell| {
            let outcome = Outcome::ENDED[cell % CELLS_PER_HOLDING];
            (holding(rules, (cell / CELLS_PER_HOLDING) as u32), outcome)
        });
    }

    /// Plays a few tricks of every game, and moves those that are over or too long to `finished`.
    #[inline(always)]
    fn sweep<V: Lanes<Word = W>, const ABREAST: usize>(
        &mut self,
        tricks: &Tricks<V>,
        mut follower: Option<&mut Follower<W>>,
    ) {
        let Self { playing, finished, results, .. } = self;
        let (playing, finished) = (&mut **playing, &mut **finished);
        // More tricks idle more lanes, and fewer move games more often. These were found by timing.
        let tricks_per_sweep = match self.rules.all_coins() {
            ..=12 => 3,
            13..=44 => 4,
            45.. => MOST_TRICKS_PER_SWEEP,
        };
        let patience = V::splat(patience(self.rules).into());
        if let Some(follower) = &mut follower {
            follower.start_games(playing.len.next_multiple_of(ABREAST * V::LEN));
        }
        playing.pad::<V>(0, ABREAST * V::LEN, padding());
        let mut kept = 0;
        let mut moved = 0;
        for start in (0..playing.len).step_by(ABREAST * V::LEN) {
            let mut games = [(unpack::<V>(playing.load(start)), Leads::at_start()); ABREAST];
            for (index, (game, leads)) in games.iter_mut().enumerate() {
                let at = start + index * V::LEN;
                *game = unpack(playing.load(at));
                if let Some(follower) = &follower {
                    *leads = follower.load(tricks, at, game.1);
                }
            }
            for _ in 0..tricks_per_sweep {
                for ((boards, notes), leads) in &mut games {
                    if follower.is_some() {
                        leads.play(tricks, boards, notes);
                    } else {
                        tricks.play(boards, notes);
                    }
                }
                results.record_some(ABREAST * V::LEN / 8);
            }
            for ((boards, notes), leads) in games {
                let mut goes_on = tricks.play(&mut { boards }, &mut { notes })
                    & notes.low(CLOCK_BITS).less(patience);
                if let Some(follower) = &mut follower {
                    goes_on = goes_on & leads.has_room();
                    follower.store(leads, goes_on, [kept, moved]);
                }
                let game = pack(boards, notes);
                playing.store_chosen(&mut kept, game, goes_on);
                finished.store_chosen(&mut moved, game, !goes_on);
            }
        }
        playing.len = kept;
        finished.len = moved;
    }

    #[inline(always)]
    fn score<V: Lanes<Word = W>>(&mut self, tricks: &Tricks<V>) {
        let Self { level, rules, max_rounds, .. } = *self;
        let Self { finished, results, tally, .. } = self;
        let patience = V::splat(patience(rules).into());
        results.record_rest();
        results.games.len = 0;
        results.recorded = 0;
        finished.pad::<V>(0, V::LEN, padding());
        for start in (0..finished.len).step_by(V::LEN) {
            let (boards, notes) = unpack::<V>(finished.load(start));
            let is_short = notes.low(CLOCK_BITS).less(patience);
            if V::count(is_short) < V::LEN {
                let games = (&**finished, start, V::bits(!is_short));
                settle_long_games(level, rules, games, max_rounds, tally);
            }
            let notes = V::select(is_short, notes, V::splat(PADDING));
            let (outcome, rounds) = tricks.finish(&boards, notes.low(CLOCK_BITS));
            let cell = notes.shr_by(CLOCK_BITS).shl_by(CELLS_PER_HOLDING.ilog2()).or(outcome);
            let rounds = V::select(is_short, rounds, V::splat(0));
            results.games.push([cell, rounds, rounds], V::LEN);
        }
    }
}

/// Plays out the games in some lanes from `start` on, one by one. It is out of line, or its calls would
/// push the vectors of the scoring loop out of their registers.
#[cold]
#[inline(never)]
fn settle_long_games<W: Word>(
    level: Level,
    rules: Mechanics,
    (games, start, mut lanes): (&Games<W>, usize, u32),
    max_rounds: u64,
    tally: &mut Tally,
) {
    while lanes != 0 {
        let game = games.game(start + lanes.trailing_zeros() as usize);
        settle_long(level, rules, game, max_rounds, tally);
        lanes &= lanes - 1;
    }
}
