//! One sample cut into a hundred, each with its own interval.

use super::convergence;
use crate::engine::stats::Tally;
use crate::games::Ruleset;
use crate::table::{Column, Figures, Row, Section, column, outcomes_in};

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

/// One rate in every batch.
pub(crate) struct BatchRates {
    /// The wins in each batch, and the games that they are a share of.
    pub counts: Vec<[u64; 2]>,
    /// The exact rate, if it takes no time to work out.
    pub exact: Option<f64>,
}

/// The batches of one combination of rules.
pub(crate) struct Batches {
    pub p1: BatchRates,
    pub leader: BatchRates,
}

impl Batches {
    /// Reads the next combination's rows of the table.
    pub fn read(rows: &mut dyn Iterator<Item = Row>) -> Self {
        let rows = Vec::from_iter(rows.take(BATCHES as usize));
        let rates = |exact: Column, counts: fn(&Row) -> [u64; 2]| BatchRates {
            counts: rows.iter().map(counts).collect(),
            exact: rows.first().and_then(|row| row.cell(exact.name).as_f64()),
        };
        Self {
            p1: rates(column::EXACT_P1_WIN_RATE, |row| {
                [outcomes_in(row).p1_wins, column::GAMES.count_in(row)]
            }),
            leader: rates(column::EXACT_LEADER_WIN_RATE, |row| {
                [column::LEADER_WINS, column::WITH_LEADER].map(|column| column.count_in(row))
            }),
        }
    }
}
