//! The table of a sample's games.

use super::Ruleset;
use crate::base::task;
use crate::engine::{Listed, Listing, Method, Sampling};
use crate::table::{Figures, Section, Value};
use std::io::{self, Write};

/// CSV is handed over in pieces of this size.
const PIECE_BYTES: usize = 1 << 16;

/// With their number.
fn listing(game: &dyn Ruleset, figures: Figures<'_>) -> (Listing, u64) {
    let Method::Sample { games, seed } = figures.method else {
        unreachable!("only a sample has the table")
    };
    (Sampling::new(game.sampler(figures.max_rounds()), games, seed).list(figures.with), games)
}

pub(crate) fn section<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let own = game.sampler(figures.max_rounds()).columns();
    let columns = [&["number"], own, &["lead", "outcome", "rounds"]].concat();
    let (width, (mut listing, games)) = (columns.len(), listing(game, figures));
    let rows = std::iter::from_fn(move || {
        let (number, Listed { start, counts, lead, ending }) = listing.next_game()?;
        let mut row = Vec::with_capacity(width);
        row.push(number.into());
        row.extend(start.iter().map(|text| Value::from(str::from_utf8(text).ok())));
        row.extend(counts.iter().map(|&count| Value::from(count)));
        row.extend([(*lead).into(), ending.outcome().label().into(), ending.rounds().into()]);
        Some(row)
    });
    Section::new(&columns, rows).expecting(games)
}

/// The same rows as CSV, each after `prefix`, without making their cells. Returns their number.
pub(crate) fn write_csv(
    game: &dyn Ruleset,
    figures: Figures<'_>,
    prefix: &[u8],
    delimiter: u8,
    out: &mut dyn Write,
) -> io::Result<u64> {
    let ((mut listing, games), mut piece) = (listing(game, figures), Vec::new());
    while let Some((number, Listed { start, counts, lead, ending })) = listing.next_game() {
        piece.extend_from_slice(prefix);
        push_number(Some(number), delimiter, &mut piece);
        for text in start {
            piece.extend_from_slice(text);
            piece.push(delimiter);
        }
        counts.iter().for_each(|&count| push_number(count, delimiter, &mut piece));
        piece.push(b'-');
        piece.truncate(piece.len() - usize::from(*lead >= 0));
        push_number(Some(lead.unsigned_abs()), delimiter, &mut piece);
        piece.extend_from_slice(ending.outcome().label().as_bytes());
        piece.push(delimiter);
        push_number(ending.rounds(), b'\n', &mut piece);
        if piece.len() >= PIECE_BYTES || number == games {
            task::advance(number as f64 / games as f64);
            out.write_all(&piece)?;
            piece.clear();
        }
    }
    Ok(games)
}

#[inline(always)]
fn push_number(number: Option<u64>, end: u8, text: &mut Vec<u8>) {
    match number {
        Some(digit @ 0..10) => text.push(b'0' + digit as u8),
        Some(number) => text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
        None => {}
    }
    text.push(end);
}
