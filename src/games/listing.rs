//! Tables with a row for each game.

use super::Ruleset;
use crate::base::outcome::Ending;
use crate::base::task;
use crate::engine::{Listed, Listing, Method, Sampling};
use crate::table::frame::AddRow;
use crate::table::{CellSink, Column, Figures, Section, Value, column};
use std::io::{self, Write};

/// CSV is handed over in pieces of this size.
const PIECE_BYTES: usize = 1 << 16;

/// The last columns of such a table. A game that always ends has no `period`.
pub(super) const RESULT: [Column; 3] =
    [Column::text("outcome"), Column::integer("rounds"), Column::integer("period")];

pub(super) fn result(ending: Ending) -> [Value; 3] {
    [ending.outcome().label().into(), ending.rounds().into(), ending.period().into()]
}

/// The rows of a sample's `games`.
struct Rows {
    listing: Listing,
    count: u64,
    has_period: bool,
}

impl Rows {
    fn new(game: &dyn Ruleset, figures: Figures<'_>) -> Self {
        let Method::Sample { games, seed } = figures.method else {
            unreachable!("only a sample has the table")
        };
        let sampling = Sampling::new(game.sampler(figures.max_rounds()), games, seed);
        let has_period = game.terms().max_rounds.is_some();
        Self { listing: sampling.list(figures.kernel), count: games, has_period }
    }

    /// Returns the number of the game, if one was left.
    #[inline(always)]
    fn next_into(&mut self, row: &mut impl CellSink) -> Option<u64> {
        let (number, Listed { start, counts, lead, ending }) = self.listing.next_game()?;
        row.count(Some(number));
        for text in start.iter() {
            row.text(text);
        }
        for &count in counts.iter() {
            row.count(count);
        }
        row.integer(Some(*lead));
        row.text(ending.outcome().label().as_bytes());
        row.count(ending.rounds());
        if self.has_period {
            row.count(ending.period());
        }
        Some(number)
    }
}

pub(crate) fn section<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let mut rows = Rows::new(game, figures);
    let result = &RESULT[..if rows.has_period { 3 } else { 2 }];
    let columns =
        [&[Column::integer("number")], game.listed_columns(), &[column::LEAD], result].concat();
    let width = columns.len();
    let count = rows.count;
    let rows = std::iter::from_fn(move || {
        let mut row = Vec::with_capacity(width);
        rows.next_into(&mut row).map(|_| row)
    });
    Section::new(&columns, rows).with_expected_rows(count)
}

/// The same rows as CSV, each after `prefix`, without making their cells. Returns their number.
pub(crate) fn write_csv(
    game: &dyn Ruleset,
    figures: Figures<'_>,
    prefix: &[u8],
    delimiter: u8,
    out: &mut dyn Write,
) -> io::Result<u64> {
    let mut rows = Rows::new(game, figures);
    let mut piece = Piece { text: Vec::new(), delimiter };
    for number in 1..=rows.count {
        piece.text.extend_from_slice(prefix);
        rows.next_into(&mut piece);
        piece.text.pop();
        piece.text.push(b'\n');
        if piece.text.len() >= PIECE_BYTES || number == rows.count {
            task::advance(number as f64 / rows.count as f64);
            out.write_all(&piece.text)?;
            piece.text.clear();
        }
    }
    Ok(rows.count)
}

/// The same rows for columns, each after the cells of `rules`.
pub(crate) fn for_columns(
    game: &dyn Ruleset,
    figures: Figures<'_>,
    rules: Vec<Value>,
) -> AddRow<'static> {
    let mut rows = Rows::new(game, figures);
    Box::new(move |columns| {
        let (of_rules, own) = columns.split_at_mut(rules.len());
        let Some(number) = rows.next_into(&mut own.iter_mut()) else { return false };
        for (column, cell) in of_rules.iter_mut().zip(&rules) {
            column.push(cell);
        }
        if number % 1024 == 0 {
            task::advance(number as f64 / rows.count as f64);
        }
        true
    })
}

/// CSV in the making, with a delimiter after every cell.
struct Piece {
    text: Vec<u8>,
    delimiter: u8,
}

impl CellSink for Piece {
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
