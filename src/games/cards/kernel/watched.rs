//! One long game under a fixed pick-up order, played on its own and watched for a cycle.

use super::packed::PackedGame;
use super::pots::{FIXED, Pots};
use super::standings::PackedTrail;
use crate::base::outcome::Ending;
use crate::engine::simd::{Simd, Task};
use crate::games::cards::rules::Rules;
use crate::games::referee::{self, Playable, Step};
use std::marker::PhantomData;

/// Plays on from `rounds` rounds. The table is left with the game's wars, and an endless game gets its
/// exact period only if that is asked for.
pub(super) struct Settle<'a> {
    pub rules: &'a Rules,
    pub pots: &'a Pots,
    pub table: &'a mut PackedGame,
    pub trail: Option<&'a mut PackedTrail>,
    pub rounds: u64,
    pub max_rounds: u64,
    pub wants_period: bool,
}

impl Task for Settle<'_> {
    type Output = Ending;

    #[inline(always)]
    fn run<S: Simd>(self) -> Ending {
        let Self { rules, pots, table, mut trail, rounds, max_rounds, wants_period } = self;
        let mut game = Watched::<S> { rules, pots, table: table.clone(), simd: PhantomData };
        let mut catch_up = |game: &Watched<S>, rounds| {
            if let Some(trail) = &mut trail {
                trail.catch_up::<S>(&game.table, rounds);
            }
        };
        let ending =
            referee::settle_watching::<_, true>(&mut game, rounds, max_rounds, &mut catch_up);
        if let Some(rounds) = ending.rounds() {
            catch_up(&game, rounds);
        }
        table.wars = game.table.wars;
        // Its leaps may have gone round the cycle more than once.
        match ending.period().filter(|_| wants_period) {
            Some(most) => {
                let period = referee::period_within(&game, most).unwrap_or(most);
                Ending::endless(ending.rounds_played(), period)
            }
            None => ending,
        }
    }
}

struct Watched<'a, S> {
    rules: &'a Rules,
    pots: &'a Pots,
    table: PackedGame,
    simd: PhantomData<S>,
}

impl<S> Clone for Watched<'_, S> {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), ..*self }
    }
}

impl<S: Simd> Playable for Watched<'_, S> {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.table.has_cards_of(&earlier.table)
    }

    #[inline(always)]
    fn step(&mut self, rounds_allowed: u64) -> Step {
        self.leap(rounds_allowed.min(1))
    }

    /// A stretch or, if a war comes first, that.
    #[inline(always)]
    fn leap(&mut self, rounds_allowed: u64) -> Step {
        if rounds_allowed == 0 {
            return Step::TooLong;
        }
        let table = &mut self.table;
        let war = self.pots.war.as_ref();
        table.rewind();
        let (rounds, outcome) =
            match (table.play_stretch::<S, FIXED>(self.pots, rounds_allowed).0, war) {
                (0, Some(war)) if table.try_usual_war::<S, FIXED>(war, self.pots.ranking) => {
                    (1, None)
                }
                (0, _) => (1, table.play_war(self.rules)),
                (rounds, _) => (rounds, table.outcome()),
            };
        outcome.map_or(Step::Played(rounds), |outcome| Step::Ended(outcome, rounds))
    }
}
