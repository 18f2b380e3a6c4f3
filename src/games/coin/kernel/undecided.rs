//! Plays games in which some coins are undecided, and splits one in two only when it shows such a coin.
//!
//! A round looks only at the two front coins. So until an undecided coin comes to the front, each of its
//! faces gives the same rounds, and one game stands for both. A game that ends with `a` and `b` of the
//! players' starting coins undecided stands for 2^(a + b) classes, of which C(a, i) × C(b, j) gave them
//! `i` and `j` more heads.
//!
//! Each army has a second word that marks those coins. The value bit of one names its first owner.
//! A game that has none left goes to the pool.

use super::batch::{Batch, SLACK};
use super::course::Rests;
use super::follower::{Leads, PoolLeads};
use super::packing::{self, CLOCK_BITS, DEAL, Games};
use super::spread::{self, Spread};
use super::trick::{Boards, MOST_COINS, Tricks};
use crate::base::pair::{Pair, by_seat};
use crate::engine::simd::{Lanes, Level, Word};
use crate::engine::stats::{CELLS_PER_HOLDING, Scoreboard, Tally};
use crate::games::coin::rules::{Leader, Mechanics};

/// Beyond this many waiting games, one is played at a time. That adds at most one for each of its coins.
const CROWDED: usize = 1600;
/// A sweep of a stack that is not yet crowded splits at most a [`DEAL`] of games, and each adds one.
const STACK_ROOM: usize = CROWDED + DEAL + 2 * MOST_COINS as usize + SLACK;
/// A sweep stops at most the [`DEAL`] of games that it takes.
const STOPPED_ROOM: usize = DEAL + SLACK;

/// More tricks would idle more lanes, and fewer would move games more often. This was found by timing.
const TRICKS_PER_SWEEP: usize = 3;

/// Games as the pool has them, and then the marks of both armies.
pub(super) struct Stacks<W> {
    pub waiting: Box<Batch<W, 5, STACK_ROOM>>,
    /// The games that showed an undecided coin, ended or grew long.
    stopped: Box<Batch<W, 5, STOPPED_ROOM>>,
    ended: Box<Batch<W, 5, STOPPED_ROOM>>,
    /// The cell, the rounds and the number of games that each stands for.
    results: Box<Batch<W, 3, STOPPED_ROOM>>,
    /// If the games are followed, each player's standings in them, at the same places.
    pub waiting_leads: Box<Batch<W, 2, STACK_ROOM>>,
    stopped_leads: Box<Batch<W, 2, STOPPED_ROOM>>,
    ended_leads: Box<Batch<W, 2, STOPPED_ROOM>>,
}

/// What followed games need.
pub(super) struct Following<'a, 'b, V: Lanes> {
    /// The round after which their standings begin.
    pub first_round: V,
    /// The standings of the pool's games.
    pub standings: &'a mut PoolLeads<V::Word>,
    pub rests: &'a mut Rests<'b>,
}

impl<V: Lanes> Following<'_, '_, V> {
    #[inline(always)]
    fn leads(&self, tricks: &Tricks<V>, [p1, p2]: [V; 2], notes: V) -> Leads<V> {
        Leads::resume(tricks, [p1, p2, self.first_round], notes)
    }
}

impl<W: Word> Stacks<W> {
    pub fn new() -> Self {
        Self {
            waiting: Batch::new(),
            stopped: Batch::new(),
            ended: Batch::new(),
            results: Batch::new(),
            waiting_leads: Batch::new(),
            stopped_leads: Batch::new(),
            ended_leads: Batch::new(),
        }
    }
}

pub(super) struct Undecided {
    level: Level,
    rules: Mechanics,
    max_rounds: u64,
    /// What a head of each player adds to the notes.
    head_notes: [u64; 2],
    spread: Spread,
    long_games: Tally,
}

#[inline(always)]
fn unpack<V: Lanes>([first, second, notes, p1_marks, p2_marks]: [V; 5]) -> (Boards<V>, V, [V; 2]) {
    let (boards, notes) = packing::unpack([first, second, notes]);
    (boards, notes, [p1_marks, p2_marks])
}

#[inline(always)]
fn any<V: Lanes>(word: V) -> V::Mask {
    word.overlaps(word)
}

impl Undecided {
    /// Prepares for games with at most so many undecided coins of each player.
    pub fn new(
        level: Level,
        rules: Mechanics,
        leader: Leader,
        max_rounds: u64,
        most: [usize; 2],
    ) -> Self {
        let head_notes =
            spread::head_steps(rules, leader).map_both(|step| u64::from(step) << CLOCK_BITS);
        Self {
            level,
            rules,
            max_rounds,
            head_notes,
            spread: Spread::new(rules, leader, most),
            long_games: Tally::default(),
        }
    }

    /// Takes the newest of the waiting games a little further. The stack so stays short.
    #[inline(always)]
    pub fn advance<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        stacks: &mut Stacks<V::Word>,
        pool: &mut Games<V::Word>,
        mut following: Option<Following<'_, '_, V>>,
    ) {
        // The standings need registers too.
        match &following {
            Some(following) => self.sweep::<V, 1>(tricks, stacks, Some(following)),
            None => self.sweep::<V, 2>(tricks, stacks, None),
        }
        self.split(tricks, stacks, pool, following.as_mut());
        self.score(tricks, stacks, following.as_mut());
    }

    #[inline(always)]
    fn sweep<V: Lanes, const ABREAST: usize>(
        &self,
        tricks: &Tricks<V>,
        stacks: &mut Stacks<V::Word>,
        following: Option<&Following<'_, '_, V>>,
    ) {
        let Stacks { waiting, stopped, waiting_leads, stopped_leads, .. } = stacks;
        let patience = V::splat(packing::patience(self.rules).into());
        let first = waiting.len.saturating_sub(if waiting.len > CROWDED { 1 } else { DEAL });
        waiting.pad(first, ABREAST * V::LEN, [V::splat(0); 5]);
        let everywhere = any(V::splat(1));
        let mut kept = first;
        let mut moved = 0;
        for start in (first..waiting.len).step_by(ABREAST * V::LEN) {
            let mut games =
                [(unpack::<V>(waiting.load(start)), Leads::at_start(), everywhere); ABREAST];
            for (index, (game, leads, _)) in games.iter_mut().enumerate() {
                let at = start + index * V::LEN;
                *game = unpack(waiting.load(at));
                if let Some(following) = following {
                    *leads = following.leads(tricks, waiting_leads.load(at), game.1);
                }
            }
            for _ in 0..TRICKS_PER_SWEEP {
                for ((boards, notes, marks), leads, played) in &mut games {
                    let ahead = tricks.ahead(boards);
                    let may_play = if following.is_some() { leads.has_room() } else { everywhere };
                    let rounds;
                    (*played, rounds) = tricks.play_around(may_play, boards, marks, notes);
                    leads.hold(ahead, rounds);
                }
            }
            for ((boards, notes, marks), leads, played) in games {
                let goes_on = played & notes.low(CLOCK_BITS).less(patience);
                let [first, second, notes] = packing::pack(boards, notes);
                let game = [first, second, notes, marks[0], marks[1]];
                if following.is_some() {
                    waiting_leads.store_chosen(&mut { kept }, leads.ahead(), goes_on);
                    stopped_leads.store_chosen(&mut { moved }, leads.ahead(), !goes_on);
                }
                waiting.store_chosen(&mut kept, game, goes_on);
                stopped.store_chosen(&mut moved, game, !goes_on);
            }
        }
        waiting.len = kept;
        stopped.len = moved;
    }

    /// Makes two of each stopped game that waits for a coin, and moves the others to `ended`.
    ///
    /// A followed game is counted from one lane of standings and one winner. If it has more, it is split
    /// until it has no undecided coin, and the pool then follows it to its end.
    #[inline(always)]
    fn split<V: Lanes>(
        &self,
        tricks: &Tricks<V>,
        stacks: &mut Stacks<V::Word>,
        pool: &mut Games<V::Word>,
        mut following: Option<&mut Following<'_, '_, V>>,
    ) {
        let Stacks { waiting, stopped, ended, waiting_leads, stopped_leads, ended_leads, .. } =
            stacks;
        let patience = V::splat(packing::patience(self.rules).into());
        let head_notes = [V::splat(self.head_notes[0]), V::splat(self.head_notes[1])];
        stopped.pad(0, V::LEN, [V::splat(0); 5]);
        let mut open = waiting.len;
        let mut decided = pool.len;
        let mut over = 0;
        for start in (0..stopped.len).step_by(V::LEN) {
            let game @ [first, second, notes, p1_marks, p2_marks] = stopped.load::<V>(start);
            let (boards, _, marks) = unpack(game);
            let clock = notes.low(CLOCK_BITS);
            let (mut place, is_waiting) = tricks.awaited(&boards, marks);
            let mut is_waiting = is_waiting & clock.less(patience);
            // Only padding has no marks.
            let either = p1_marks.or(p2_marks);
            let leads = stopped_leads.load::<V>(start);
            if let Some(following) = &following {
                let has_room = following.leads(tricks, leads, notes).has_room();
                let rounds = tricks.finish(&boards, clock).1.sub(following.first_round);
                let is_short = rounds.less(V::splat(V::Word::BITS.into())) & clock.less(patience);
                let is_over = !is_waiting & is_short & !tricks.counts_heads(&boards);
                let first_mark = either.and(V::splat(0).sub(either));
                place = V::select(is_waiting & has_room, place, first_mark);
                is_waiting = !is_over & any(either);
                ended_leads.store_chosen(&mut { over }, leads, is_over & any(either));
            }
            ended.store_chosen(&mut over, game, !is_waiting & any(either));

            // If both coins are undecided, Player 2's is left for the next time.
            let coins = [place.and(p1_marks), place.xor(place.and(p1_marks))];
            let is_p2s = any(first.and(coins[0]).or(second.and(coins[1])));
            let marks = [p1_marks.xor(coins[0]), p2_marks.xor(coins[1])];
            let heads = [
                first.or(coins[0]),
                second.or(coins[1]),
                notes.add(V::select(is_p2s, head_notes[1], head_notes[0])),
            ];
            let tails = [heads[0].xor(coins[0]), heads[1].xor(coins[1]), notes];
            let has_more = any(marks[0].or(marks[1]));
            for game @ [first, second, notes] in [heads, tails] {
                if let Some(Following { first_round, standings, .. }) = &mut following {
                    waiting_leads.store_chosen(&mut { open }, leads, is_waiting & has_more);
                    let words = [leads[0], leads[1], *first_round];
                    standings.store_chosen(&mut { decided }, words, is_waiting & !has_more);
                }
                waiting.store_chosen(
                    &mut open,
                    [first, second, notes, marks[0], marks[1]],
                    is_waiting & has_more,
                );
                pool.store_chosen(&mut decided, game, is_waiting & !has_more);
            }
        }
        waiting.len = open;
        pool.len = decided;
        ended.len = over;
        if let Some(following) = following {
            following.standings.len = decided;
        }
    }

    #[inline(always)]
    fn score<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        stacks: &mut Stacks<V::Word>,
        following: Option<&mut Following<'_, '_, V>>,
    ) {
        let Stacks { ended, results, ended_leads, .. } = stacks;
        let patience = V::splat(packing::patience(self.rules).into());
        let layer_steps = [
            V::splat(self.spread.layer_steps[0] as u64),
            V::splat(self.spread.layer_steps[1] as u64),
        ];
        ended.pad(0, V::LEN, [V::splat(0); 5]);
        let mut count = 0;
        for start in (0..ended.len).step_by(V::LEN) {
            let (boards, notes, marks) = unpack::<V>(ended.load(start));
            let clock = notes.low(CLOCK_BITS);
            let Boards { armies, p1_coins } = boards;
            let all_marks = marks[0].or(marks[1].shl(p1_coins));
            let is_plain = clock.less(patience) & !tricks.counts_heads(&boards);
            let unusual = V::bits(!is_plain & any(all_marks));
            if unusual != 0 {
                self.settle_unusual(ended, start, unusual);
            }
            let all = all_marks.count_ones();
            let of_p2 = all_marks.and(armies[0].or(armies[1].shl(p1_coins))).count_ones();
            let layer = all.sub(of_p2).mul32(layer_steps[0]).add(of_p2.mul32(layer_steps[1]));
            let (outcome, rounds) = tricks.finish(&boards, clock);
            if let Some(following) = &following {
                // The matches that end a game leave the players' coins as they are.
                let mut leads = following.leads(tricks, ended_leads.load(start), notes);
                leads.hold(tricks.ahead(&boards), rounds.sub(tricks.rounds(clock)));
                ended_leads.store(start, leads.ahead());
            }
            let cell =
                notes.shr_by(CLOCK_BITS).shl_by(CELLS_PER_HOLDING.ilog2()).or(outcome).add(layer);
            results.store_chosen(
                &mut count,
                [cell, rounds, V::splat(1).shl(all)],
                is_plain & any(all_marks),
            );
        }
        let [cells, rounds, games] = &results.columns;
        for ((&cell, &rounds), &games) in cells.0[..count].iter().zip(&rounds.0).zip(&games.0) {
            self.spread.record(cell.into() as usize, rounds.into() as usize, games.into() as u32);
        }
        // Every followed game that has ended is plain, so its result has the place of its standings.
        if let Some(Following { rests, .. }) = following {
            for index in 0..count {
                let [cell, rounds, games] = results.game(index);
                let outcome = cell % CELLS_PER_HOLDING as u64;
                rests.record_undecided(
                    games.ilog2() as usize,
                    ended_leads.game(index),
                    rounds,
                    outcome,
                );
            }
        }
    }

    /// Games that grew long are decided in full, and a tie-break has a closed form.
    #[cold]
    #[inline(never)]
    fn settle_unusual<W: Word>(
        &mut self,
        games: &Batch<W, 5, STOPPED_ROOM>,
        start: usize,
        mut lanes: u32,
    ) {
        while lanes != 0 {
            let game = games.game(start + lanes.trailing_zeros() as usize);
            let (boards, notes, marks) = unpack(game);
            lanes &= lanes - 1;
            if notes.low(CLOCK_BITS) >= packing::patience(self.rules).into() {
                self.settle_long(game);
                continue;
            }
            let (_, rounds) = Tricks::new(self.rules).finish(&boards, notes.low(CLOCK_BITS));
            let [p1, p2] = by_seat(|seat| (boards.armies[seat] & !marks[seat]).count_ones() as i32);
            let undecided = by_seat(|seat| {
                [!boards.armies[seat], boards.armies[seat]]
                    .map_both(|own| (own & marks[seat]).count_ones())
            });
            self.spread.record_tiebreak(
                CELLS_PER_HOLDING * (notes >> CLOCK_BITS) as usize,
                rounds as usize,
                p1 - p2,
                undecided,
            );
        }
    }

    /// Plays out a long game once for each way in which its undecided coins can fall.
    fn settle_long(&mut self, [first, second, notes, p1_marks, p2_marks]: [u64; 5]) {
        let mut armies = [first, second];
        let mut marks = [p1_marks, p2_marks];
        let Some(seat) = marks.iter().position(|&marked| marked != 0) else {
            let game = [first, second, notes];
            return packing::settle_long(
                self.level,
                self.rules,
                game,
                self.max_rounds,
                &mut self.long_games,
            );
        };
        let coin = 1 << marks[seat].trailing_zeros();
        let owner = usize::from(armies[seat] & coin != 0);
        marks[seat] ^= coin;
        for (face, added_notes) in [(0, 0), (coin, self.head_notes[owner])] {
            armies[seat] = armies[seat] & !coin | face;
            self.settle_long([armies[0], armies[1], notes + added_notes, marks[0], marks[1]]);
        }
    }

    pub fn close(&mut self, scoreboard: &mut Scoreboard, tally: &mut Tally) {
        self.spread.add_to(scoreboard);
        tally.merge(&self.long_games);
    }
}
