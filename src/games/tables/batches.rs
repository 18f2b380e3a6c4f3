//! One sample cut into a hundred, each with its own interval.

use super::convergence;
use crate::engine::BATCHES;
use crate::engine::stats::Tally;
use crate::games::Ruleset;
use crate::table::{Cells, Column, Figures, Row, Section, column, outcomes_in};

pub(crate) fn section<'a>(game: &'a dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let games = figures.tally.total().games();
    let ends = (1..BATCHES).map(|batch| batch * games / BATCHES);
    let mut before = Tally::default();
    // The kernels can only play a block from its start, so a batch is the games up to its end less
    // those before it.
    let batches = convergence::first_games(game, figures, ends.collect(), figures.by_batch);
    let batches = batches.map(move |up_to_end| {
        let mut batch = up_to_end.by_leader();
        batch.remove(&std::mem::replace(&mut before, up_to_end.by_leader()));
        batch
    });
    let cells = move |number: u64, batch: &Tally| {
        Cells::from([(Column::integer("batch"), number.into())])
            .with_cells(convergence::cells(figures, batch))
    };
    let rows = (1..).zip(batches).map(move |(number, batch)| cells(number, &batch).into_values());
    Section::new(&cells(0, &Tally::default()).columns(), rows)
}

/// The batches of one combination of rules: the wins in each, and the games that they are a share of.
pub(crate) struct Batches {
    pub p1: Vec<[u64; 2]>,
    pub leader: Vec<[u64; 2]>,
}

impl Batches {
    /// Reads the next combination's rows of the table.
    pub fn read(rows: &mut dyn Iterator<Item = Row>) -> Self {
        let counts = rows.take(BATCHES as usize).map(|row| {
            let p1 = [outcomes_in(&row).p1_wins, column::GAMES.count_in(&row)];
            (p1, [column::LEADER_WINS, column::WITH_LEADER].map(|column| column.count_in(&row)))
        });
        let (p1, leader) = counts.unzip();
        Self { p1, leader }
    }
}
