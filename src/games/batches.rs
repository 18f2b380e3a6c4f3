//! One sample cut into a hundred, each with its own interval.

use super::{Ruleset, convergence};
use crate::engine::stats::Tally;
use crate::table::{Column, Figures, Section};

pub(crate) const BATCHES: u64 = 100;

pub(crate) fn section<'a>(game: &'a dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let games = figures.tally.total().games();
    let ends = (1..BATCHES).map(|batch| batch * games / BATCHES);
    let mut before = Tally::default();
    // The kernels can only play a block from its start, so a batch is the games up to its end less
    // those before it.
    let batches = convergence::first_games(game, figures, ends.collect()).map(move |up_to_end| {
        let mut batch = up_to_end.clone();
        batch.remove(&std::mem::replace(&mut before, up_to_end));
        batch
    });
    convergence::section_of(game, figures, batches).numbered(Column::integer("batch"))
}
