//! Tables with a row for each game.
//!
//! A sample's `games` may have billions of rows, so its CSV and its data frames are filled cell by
//! cell, without making a [`Value`] of each.

use crate::base::outcome::Ending;
use crate::base::task;
use crate::engine::{Listed, Listing, Method, Sampling};
use crate::games::Ruleset;
use crate::table::frame::{AddRow, Series};
use crate::table::{CellSink, Cells, Column, CsvStyle, Figures, Section, Value, column};
use std::io::{self, Write};

/// CSV is handed over in pieces of this size.
const PIECE_BYTES: usize = 1 << 16;
const ROWS_BETWEEN_REPORTS: u64 = 1024;

/// The last columns of such a table. A game that always ends has no `period`.
pub(crate) const RESULT: [Column; 3] = [
    Column::text("outcome"),
    Column::optional_integer("rounds"),
    Column::optional_integer("period"),
];

pub(crate) fn result_cells(ending: Ending) -> [Value; 3] {
    [ending.outcome().label().into(), ending.rounds().into(), ending.period().into()]
}

/// The rows that `games` has for one combination of rules.
pub(crate) struct GameRows {
    listing: Listing,
    count: u64,
    has_period: bool,
}

impl GameRows {
    pub fn new(game: &dyn Ruleset, figures: Figures<'_>) -> Self {
        let Method::Sample { games, seed } = figures.method else {
            unreachable!("only a sample has the table")
        };
        let sampling = Sampling::new(game.sampler(figures.max_rounds()), games, seed);
        let has_period = game.terms().max_rounds.is_some();
        Self { listing: sampling.list(figures.kernel), count: games, has_period }
    }

    /// Plays the next game into `row`, and says whether there was one.
    #[inline(always)]
    fn next_into(&mut self, row: &mut impl CellSink) -> bool {
        let Some((number, Listed { start, counts, lead, ending })) = self.listing.next_game()
        else {
            return false;
        };
        row.count(Some(number));
        for text in start {
            row.text(text);
        }
        for &count in counts {
            row.count(count);
        }
        row.integer(Some(*lead));
        row.text(ending.outcome().label().as_bytes());
        row.count(ending.rounds());
        if self.has_period {
            row.count(ending.period());
        }
        if number.is_multiple_of(ROWS_BETWEEN_REPORTS) {
            task::advance(number as f64 / self.count as f64);
        }
        true
    }
}

pub(crate) fn section<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let mut rows = GameRows::new(game, figures);
    // A game that always ends always has its rounds.
    let always_ended = [RESULT[0], Column::integer(RESULT[1].name)];
    let result: &[Column] = if rows.has_period { &RESULT } else { &always_ended };
    let columns =
        [&[Column::integer("number")], game.listed_columns(), &[column::LEAD], result].concat();
    let width = columns.len();
    let rows = std::iter::from_fn(move || {
        let mut row = Vec::with_capacity(width);
        rows.next_into(&mut row).then_some(row)
    });
    Section::new(&columns, rows)
}

/// The cells of each combination's rules, and its games.
pub(crate) type Combinations<'a> = Box<dyn Iterator<Item = (Cells, GameRows)> + Send + 'a>;

/// Writes all the rows as CSV, and returns their number.
pub(crate) fn write_csv(
    combinations: Combinations<'_>,
    style: CsvStyle,
    out: &mut dyn Write,
) -> io::Result<u64> {
    let mut piece = CsvPiece { text: Vec::new(), delimiter: style.delimiter() };
    let mut written = 0;
    for (rule_cells, mut rows) in combinations {
        let prefix = style.prefix(rule_cells)?;
        for _ in 0..rows.count {
            piece.text.extend_from_slice(&prefix);
            rows.next_into(&mut piece);
            piece.text.pop();
            piece.text.push(b'\n');
            if piece.text.len() >= PIECE_BYTES {
                out.write_all(&piece.text)?;
                piece.text.clear();
            }
        }
        written += rows.count;
    }
    out.write_all(&piece.text)?;
    Ok(written)
}

/// Adds the rows to the columns of a data frame, one at each call.
pub(crate) fn add_to_frame(combinations: Combinations<'_>) -> AddRow<'_> {
    let mut combinations = combinations.map(|(cells, rows)| (cells.into_values(), rows)).peekable();
    Box::new(move |columns: &mut [Series]| {
        while let Some((rule_cells, rows)) = combinations.peek_mut() {
            let (of_rules, of_game) = columns.split_at_mut(rule_cells.len());
            if rows.next_into(&mut of_game.iter_mut()) {
                for (series, cell) in of_rules.iter_mut().zip(rule_cells) {
                    series.push(cell);
                }
                return true;
            }
            combinations.next();
        }
        false
    })
}

/// A piece of CSV in the making, with a delimiter after every cell.
struct CsvPiece {
    text: Vec<u8>,
    delimiter: u8,
}

impl CellSink for CsvPiece {
    #[inline(always)]
    fn integer(&mut self, number: Option<i64>) {
        // A lead's sign cannot be predicted, so it is written and then perhaps taken back.
        self.text.push(b'-');
        self.text.truncate(self.text.len() - usize::from(number.unwrap_or(0) >= 0));
        self.count(number.map(i64::unsigned_abs));
    }

    #[inline(always)]
    fn count(&mut self, count: Option<u64>) {
        match count {
            Some(digit @ 0..10) => self.text.push(b'0' + digit as u8),
            Some(count) => {
                self.text.extend_from_slice(itoa::Buffer::new().format(count).as_bytes())
            }
            None => {}
        }
        self.text.push(self.delimiter);
    }

    #[inline(always)]
    fn text(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
        self.text.push(self.delimiter);
    }
}
