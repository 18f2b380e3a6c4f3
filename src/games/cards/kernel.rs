//! Plays a block of War on packed hands.

use super::packed::PackedGame;
use super::rules::{Deal, Pickup, Rules};
use super::sample::{TABLES, holding};
use crate::games::referee::{self, Playable, Step};
use crate::outcome::{Ending, Outcome};
use crate::random::{Shuffler, StreamKey, games_at_table};
use crate::simd::{Level, Simd, Task};
use crate::stats::{Scoreboard, Tally};
use std::marker::PhantomData;

pub(super) fn play(
    level: Level,
    rules: &Rules,
    max_rounds: u64,
    key: StreamKey,
    games: u64,
    tally: &mut Tally,
) {
    let seat = |number| Seated {
        table: PackedGame::new(Shuffler::new(key.generator(number))),
        rounds_left: max_rounds,
        games_left: games_at_table(games, number, TABLES),
    };
    let tables = (0..TABLES).map(seat).filter(|seated| seated.games_left > 0).collect();
    let mut block = Block { rules, max_rounds, scoreboard: Scoreboard::new(), tally };
    if rules.pickup.is_random() {
        block.play_side_by_side(level, tables);
    } else {
        level.run(OneByOne { block: &mut block, tables });
    }
    block
        .scoreboard
        .add_to(block.tally, 5 * 4, |cell| (holding(cell / 4), Outcome::ENDED[cell % 4]));
}

struct Block<'a> {
    rules: &'a Rules,
    max_rounds: u64,
    scoreboard: Box<Scoreboard>,
    tally: &'a mut Tally,
}

/// A table and how far it has come.
struct Seated {
    table: PackedGame,
    rounds_left: u64,
    games_left: u64,
}

impl Block<'_> {
    /// A stretch waits for the one before it, and what follows it cannot be predicted. So every table
    /// takes a turn, and then the few whose turn stopped at something unusual are attended to.
    fn play_side_by_side(&mut self, level: Level, mut tables: Vec<Seated>) {
        let (rules, deal) = (self.rules, self.rules.deal());
        for seated in &mut tables {
            level.run(NewGame { table: &mut seated.table, deal: &deal });
        }
        while !tables.is_empty() {
            let mut waiting = match rules.pickup {
                Pickup::Discard => level.run(Stretches::<true> { tables: &mut tables }),
                _ => level.run(Stretches::<false> { tables: &mut tables }),
            };
            if rules.pickup == Pickup::Shuffled && rules.down == 3 {
                waiting = level.run(UsualWars { tables: &mut tables, waiting });
            }
            // From the last, so that removing a table moves none that is still waiting.
            while let Some(index) = waiting.checked_ilog2() {
                waiting ^= 1 << index;
                let Seated { table, rounds_left, games_left } = &mut tables[index as usize];
                let mut outcome = table.outcome();
                if outcome.is_none() && *rounds_left > 0 {
                    *rounds_left -= 1;
                    outcome = match rules.pickup {
                        Pickup::Shuffled => table.play_shuffled_war(rules),
                        _ => table.play_round(rules),
                    };
                }
                if let Some(outcome) =
                    outcome.or((*rounds_left == 0).then_some(Outcome::Unfinished))
                {
                    self.record(table, Ending::after(self.max_rounds - *rounds_left, outcome));
                    (*rounds_left, *games_left) = (self.max_rounds, *games_left - 1);
                    if *games_left > 0 {
                        level.run(NewGame { table, deal: &deal });
                    } else {
                        tables.swap_remove(index as usize);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, table: &PackedGame, ending: Ending) {
        match ending.rounds() {
            Some(rounds) if rounds < Scoreboard::SIZE as u64 => {
                self.scoreboard
                    .record(4 * table.p1_aces + ending.outcome() as usize, rounds as usize);
            }
            _ => self.tally.record(holding(table.p1_aces), ending),
        }
        self.tally.standoffs += ending.rounds().map_or(0, |_| table.wars);
    }
}

/// Plays a stretch at every table. Gives a bit for each that has come to a war or an end.
struct Stretches<'a, const DISCARD: bool> {
    tables: &'a mut [Seated],
}

impl<const DISCARD: bool> Task for Stretches<'_, DISCARD> {
    type Output = u32;

    #[inline(always)]
    fn run<S: Simd>(self) -> u32 {
        let pickup = if DISCARD { Pickup::Discard } else { Pickup::Shuffled };
        let mut waiting = 0;
        let count = self.tables.len();
        for seated in self.tables {
            let (rounds, was_stopped) = seated.table.play_stretch::<S>(pickup, seated.rounds_left);
            seated.rounds_left -= rounds;
            waiting = 2 * waiting + u32::from(was_stopped);
        }
        u32::reverse_bits(waiting) >> (32 - count)
    }
}

struct NewGame<'a> {
    table: &'a mut PackedGame,
    deal: &'a Deal,
}

impl Task for NewGame<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        self.table.start_game::<S>(self.deal);
    }
}

/// Settles the usual wars among the waiting tables, and gives the bits of those that still wait.
struct UsualWars<'a> {
    tables: &'a mut [Seated],
    waiting: u32,
}

impl Task for UsualWars<'_> {
    type Output = u32;

    #[inline(always)]
    fn run<S: Simd>(self) -> u32 {
        let (mut unseen, mut still_waiting) = (self.waiting, 0);
        while unseen != 0 {
            let seated = &mut self.tables[unseen.trailing_zeros() as usize];
            // A table that waits for another reason has no cards or no rounds to spare.
            if seated.rounds_left > 1 && seated.table.try_usual_war::<S>() {
                seated.rounds_left -= 1;
            } else {
                still_waiting |= 1 << unseen.trailing_zeros();
            }
            unseen &= unseen - 1;
        }
        still_waiting
    }
}

/// For the fixed pick-up orders, under which each game must be watched for a cycle.
struct OneByOne<'a, 'b> {
    block: &'a mut Block<'b>,
    tables: Vec<Seated>,
}

impl Task for OneByOne<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(self) {
        let (rules, deal) = (self.block.rules, self.block.rules.deal());
        for Seated { table, games_left, .. } in self.tables {
            let mut game = Watched::<S> { rules, table, simd: PhantomData };
            for _ in 0..games_left {
                game.table.start_game::<S>(&deal);
                let ending = referee::settle(&mut game, 0, self.block.max_rounds);
                self.block.record(&game.table, ending);
            }
        }
    }
}

struct Watched<'a, S> {
    rules: &'a Rules,
    table: PackedGame,
    simd: PhantomData<S>,
}

impl<S> Clone for Watched<'_, S> {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), ..*self }
    }
}

impl<S: Simd> Watched<'_, S> {
    /// Plays a stretch of at most `longest` rounds or, if a war comes first, that.
    #[inline(always)]
    fn advance(&mut self, longest: u64) -> Step {
        if longest == 0 {
            return Step::TooLong;
        }
        let (rounds, outcome) = match self.table.play_stretch::<S>(self.rules.pickup, longest).0 {
            0 => (1, self.table.play_round(self.rules)),
            rounds => (rounds, self.table.outcome()),
        };
        outcome.map_or(Step::Played(rounds), |outcome| Step::Ended(outcome, rounds))
    }
}

impl<S: Simd> Playable for Watched<'_, S> {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.table.has_cards_of(&earlier.table)
    }

    #[inline(always)]
    fn step(&mut self, rounds_allowed: u64) -> Step {
        self.advance(rounds_allowed.min(1))
    }

    #[inline(always)]
    fn leap(&mut self, rounds_allowed: u64) -> Step {
        self.advance(rounds_allowed)
    }
}
