//! Tables with a row for each game.

use crate::base::outcome::Ending;
use crate::engine::{Listed, Method, Sampling};
use crate::games::Ruleset;
use crate::table::{CellSink, Column, Figures, Section, Value, column};

/// The last columns of such a table. A game that always ends has no `period`.
pub(crate) const RESULT: [Column; 3] = [
    Column::text("outcome"),
    Column::optional_integer("rounds"),
    Column::optional_integer("period"),
];

pub(crate) fn result_cells(ending: Ending) -> Vec<Value> {
    let mut cells = Vec::new();
    add_result(ending, true, &mut CellSink::Values(&mut cells));
    cells
}

/// Fills the columns of [`RESULT`].
#[inline(always)]
pub(crate) fn add_result(ending: Ending, has_period: bool, row: &mut CellSink<'_>) {
    row.plain_text(ending.outcome().label().as_bytes());
    row.count(ending.rounds());
    if has_period {
        row.count(ending.period());
    }
}

/// The rows of a sample's `games`.
pub(crate) fn section<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let Method::Sample { games, seed } = figures.method else {
        unreachable!("only a sample has the table")
    };
    let has_period = game.terms().max_rounds.is_some();
    // A game that always ends always has its rounds.
    let always_ended = [RESULT[0], Column::integer(RESULT[1].name)];
    let result: &[Column] = if has_period { &RESULT } else { &always_ended };
    let columns =
        [&[Column::integer("number")], game.listed_columns(), &[column::LEAD], result].concat();

    let sampling = Sampling::new(game.sampler(figures.max_rounds()), games, seed);
    let mut listing = sampling.list(figures.kernel);
    Section::cell_by_cell(&columns, Some(games), move |row| {
        let Some((number, Listed { start, counts, lead, ending })) = listing.next_game() else {
            return false;
        };
        row.count(Some(number));
        for text in start {
            row.plain_text(text);
        }
        for &count in counts {
            row.count(count);
        }
        row.integer(*lead);
        add_result(*ending, has_period, row);
        true
    })
}
