//! Plays a block of War on packed hands.

use super::packed::Table;
use super::rules::{Pickup, Rules};
use super::sample::{TABLES, holding};
use crate::games::referee::{self, Playable, Step};
use crate::games::{Ending, Outcome};
use crate::random::{Shuffler, StreamKey, games_at_table};
use crate::simd::{Simd, Task};
use crate::stats::{Scoreboard, Tally};
use std::marker::PhantomData;

pub(super) struct Block<'a> {
    pub rules: &'a Rules,
    pub max_rounds: u64,
    pub key: StreamKey,
    pub games: u64,
    pub tally: &'a mut Tally,
}

/// A table and how far it has come.
struct Seated {
    table: Table,
    rounds: u64,
    war_is_next: bool,
    games_left: u64,
}

impl Task for Block<'_> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd>(mut self) {
        let seat = |number| Seated {
            table: Table::new(Shuffler::new(self.key.generator(number))),
            rounds: 0,
            war_is_next: false,
            games_left: games_at_table(self.games, number, TABLES),
        };
        let tables = (0..TABLES).map(seat).filter(|seated| seated.games_left > 0).collect();
        let mut scoreboard = Scoreboard::new();
        // Naming the order here gives each its own loop, without the others' branches.
        match self.rules.pickup {
            Pickup::Shuffled => {
                self.play_side_by_side::<S>(Pickup::Shuffled, tables, &mut scoreboard)
            }
            Pickup::Discard => {
                self.play_side_by_side::<S>(Pickup::Discard, tables, &mut scoreboard)
            }
            _ => self.play_one_by_one::<S>(tables, &mut scoreboard),
        }
        scoreboard.add_to(self.tally, 5 * 4, |cell| (holding(cell / 4), Outcome::ENDED[cell % 4]));
    }
}

impl Block<'_> {
    /// A stretch waits for the one before it, and whether a war follows cannot be predicted. So every
    /// table plays a stretch, and then those that need it are attended to.
    #[inline(always)]
    fn play_side_by_side<S: Simd>(
        &mut self,
        pickup: Pickup,
        mut tables: Vec<Seated>,
        scoreboard: &mut Scoreboard,
    ) {
        let (rules, max_rounds, deal) = (self.rules, self.max_rounds, self.rules.deal());

        for seated in &mut tables {
            seated.table.start_game(&deal);
        }
        let mut waiting = [0; TABLES];
        while !tables.is_empty() {
            let mut count = 0;
            for (index, seated) in tables.iter_mut().enumerate() {
                let rounds_left = max_rounds - seated.rounds;
                let stretch = seated.table.play_stretch::<S>(pickup, rounds_left);
                seated.rounds += stretch.rounds;
                seated.war_is_next = stretch.war_is_next;
                waiting[count % TABLES] = index;
                count += usize::from(
                    stretch.war_is_next
                        | stretch.emptied_a_player
                        | (stretch.rounds == rounds_left),
                );
            }
            // Backwards, so that removing a table moves none that is still waiting.
            for &index in waiting[..count].iter().rev() {
                let Seated { table, rounds, war_is_next, games_left } = &mut tables[index];
                *rounds += u64::from(*war_is_next);
                let outcome = match (*war_is_next, pickup) {
                    (false, _) => table.outcome(),
                    (true, Pickup::Shuffled) => table.play_shuffled_war::<S>(rules),
                    (true, _) => table.play_round(rules),
                };
                let Some(outcome) =
                    outcome.or((*rounds == max_rounds).then_some(Outcome::Unfinished))
                else {
                    continue;
                };
                self.record(table, Ending::after(*rounds, outcome), scoreboard);
                (*rounds, *games_left) = (0, *games_left - 1);
                if *games_left > 0 {
                    table.start_game(&deal);
                } else {
                    tables.swap_remove(index);
                }
            }
        }
    }

    /// For the fixed pick-up orders, under which each game must be watched for a cycle.
    #[inline(always)]
    fn play_one_by_one<S: Simd>(&mut self, tables: Vec<Seated>, scoreboard: &mut Scoreboard) {
        let deal = self.rules.deal();
        for Seated { table, games_left, .. } in tables {
            let mut game = Watched::<S> { rules: self.rules, table, simd: PhantomData };
            for _ in 0..games_left {
                game.table.start_game(&deal);
                let ending = referee::settle(&mut game, 0, self.max_rounds);
                self.record(&game.table, ending, scoreboard);
            }
        }
    }

    #[inline(always)]
    fn record(&mut self, table: &Table, ending: Ending, scoreboard: &mut Scoreboard) {
        match ending.rounds() {
            Some(rounds) if rounds < Scoreboard::SIZE as u64 => {
                scoreboard.record(4 * table.p1_aces + ending.outcome() as usize, rounds as usize);
            }
            _ => self.tally.record(holding(table.p1_aces), ending),
        }
        self.tally.standoffs += ending.rounds().map_or(0, |_| table.wars);
    }
}

struct Watched<'a, S> {
    rules: &'a Rules,
    table: Table,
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
        let (rounds, outcome) =
            match self.table.play_stretch::<S>(self.rules.pickup, longest).rounds {
                0 => (1, self.table.play_round(self.rules)),
                rounds => (rounds, self.table.outcome()),
            };
        outcome.map_or(Step::Played(rounds), |outcome| Step::Ended(outcome, rounds))
    }
}

impl<S: Simd> Playable for Watched<'_, S> {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.table
            .players
            .iter()
            .zip(&earlier.table.players)
            .all(|(now, then)| now.cards() == then.cards())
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
