//! Cuts a spreadsheet into its title, the players' columns and the other columns.

use super::grid::Cell;
use super::layout::{self, Passage};
use super::names::{self, Named};
use super::pieces::Pieces;
use super::sheet::{OtherColumn, Sheet, SheetColumn, stray_piece};
use crate::base::message::Message;
use std::collections::{BTreeMap, BTreeSet};

/// No game needs a twentieth as many, and so any sheet is answered at once.
const MOST_CELLS: usize = 50_000;

/// Reads a spreadsheet that has a column or a row for each player, if the file is one.
pub(crate) fn read(text: &str, pieces: &Pieces) -> Result<Option<[Passage; 2]>, Message> {
    let Some(named) = names::find(&layout::all_lines(text), pieces)? else { return Ok(None) };
    let Named { mut cells, names, delimiter } = named;
    if let Some(cell) = cells.get(MOST_CELLS) {
        return Err(cell.blame("is past the limit of 50,000 filled cells"));
    }
    let is_on_its_side = names[0].0 != names[1].0;
    if is_on_its_side {
        drop_titles_above_rows(&mut cells, names);
    }
    let turned = |(row, column)| if is_on_its_side { (column, row) } else { (row, column) };
    let row_of_names = turned(names[0]).0;
    let places = names.map(|name| turned(name).1);

    let mut headed = BTreeSet::new();
    let mut columns = BTreeMap::<usize, SheetColumn>::new();
    for mut cell in cells {
        cell.line.text = (pieces.as_typed)(&cell.line.text, delimiter);
        let (row, place) = turned((cell.row, cell.column));
        if row > row_of_names {
            columns.entry(place).or_default().insert(row, cell);
        } else if row == row_of_names && !places.contains(&place) {
            if pieces.are_in(&cell) {
                return Err(stray_piece(&cell, is_on_its_side));
            }
            headed.insert(place);
        }
    }

    let may_be_merged = !is_on_its_side && headed.is_empty();
    let passages = match under_merged_names(&columns, places, pieces).filter(|_| may_be_merged) {
        Some(sheet) => sheet.read(pieces)?.map(|passage| Passage::of_lines(&passage.lines)),
        None => {
            let players = places.map(|place| columns.remove(&place).unwrap_or_default());
            let others = columns.into_iter().map(|(place, cells)| OtherColumn {
                cells,
                has_heading: headed.contains(&place),
                is_on_left: places.iter().all(|&own| place < own),
            });
            Sheet { players, others: others.collect(), is_on_its_side }.read(pieces)?
        }
    };
    layout::both(passages.map(Some), &layout::lines(text), pieces.noun).map(Some)
}

/// Above players in rows stand the columns' headings, too. A title like `Class,7C` is shorter than those.
fn drop_titles_above_rows(cells: &mut Vec<Cell>, [p1, p2]: [(usize, usize); 2]) {
    let (top, column_of_names) = p1.min(p2);
    let is_title = |row: &&[Cell]| {
        row[0].row < top
            && row[0].column <= column_of_names
            && row.iter().all(|cell| cell.column <= column_of_names + 1)
    };
    let rows = cells.chunk_by(|left, right| left.row == right.row);
    let titles = BTreeSet::from_iter(rows.filter(is_title).map(|row| row[0].row));
    cells.retain(|cell| !titles.contains(&cell.row));
}

/// A single row in which each name is merged over the same number of pieces, as a sheet on its side.
fn under_merged_names(
    columns: &BTreeMap<usize, SheetColumn>,
    [p1, p2]: [usize; 2],
    pieces: &Pieces,
) -> Option<Sheet> {
    let (left, width) = (p1.min(p2), p1.abs_diff(p2));
    let cells = Vec::from_iter(columns.values().flat_map(SheetColumn::values));
    let row = cells.first()?.row;
    let spanned = (left..left + 2 * width).map(|column| (row, column));
    let is_merged = cells.iter().map(|cell| (cell.row, cell.column)).eq(spanned)
        && cells.iter().all(|cell| pieces.is_one(cell));
    is_merged.then(|| {
        let own = |place: usize| cells[place - left..][..width].iter().copied().cloned();
        let players = [p1, p2].map(|place| own(place).enumerate().collect());
        Sheet { players, others: Vec::new(), is_on_its_side: true }
    })
}
