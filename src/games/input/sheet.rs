//! Plays only the rows that a spreadsheet vouches for, by numbering them or by their being alike.
//!
//! The words here are for players in columns. With players in rows, all of it is turned on its side.

use super::alike::{first_out_of_step, sum_at_end};
use super::grid::Cell;
use super::layout::{Line, Passage};
use super::numbering::{has_number, length_of_count};
use super::pieces::{Notation, Pieces};
use crate::base::message::Message;
use std::collections::{BTreeMap, BTreeSet};

/// The cells of one column below the names, by their rows.
pub(super) type SheetColumn = BTreeMap<usize, Cell>;

/// What stands below the players' names.
pub(super) struct Sheet {
    pub players: [SheetColumn; 2],
    pub others: Vec<OtherColumn>,
    pub is_on_its_side: bool,
}

pub(super) struct OtherColumn {
    pub cells: SheetColumn,
    pub has_heading: bool,
    pub is_on_left: bool,
}

impl Sheet {
    /// Gives each player's pieces.
    pub fn read(mut self, pieces: &Pieces) -> Result<[Passage; 2], Message> {
        self.drop_figures_of_single_row(pieces);
        let rows = BTreeSet::from_iter(self.players.iter().flat_map(SheetColumn::keys).copied());
        let held = self.players.each_ref().map(|column| Vec::from_iter(column.values()));
        let are_single = held.iter().flatten().all(|cell| pieces.is_one(cell));
        let is_count = |other: &&OtherColumn| rows.len() > 1 && counts(&other.cells, &rows);
        let (counts, notes): (Vec<_>, Vec<_>) = self.others.iter().partition(is_count);
        if rows.len() > 1 {
            self.require_one_piece_each(&held, pieces)?;
            if counts.is_empty() {
                self.require_alike(&Vec::from_iter(rows.iter().copied()), &held)?;
            }
        }
        for other in notes {
            let is_results =
                |cell: &Cell| other.has_heading && matches!(cell.number(), Some(0..=2));
            // A number with no heading, right of single pieces, may be more of a player's.
            let may_be_figure =
                rows.len() == 1 && (other.has_heading || other.is_on_left || !are_single);
            let is_stray =
                |cell: &&Cell| pieces.are_in(cell) && !(may_be_figure && cell.number().is_some());
            if let Some(stray) = other.cells.values().find(is_stray)
                && !other.cells.values().all(is_results)
            {
                return Err(stray_piece(stray, self.is_on_its_side));
            }
        }
        // No cell is split, so where one can only be a numbered card they all are.
        let is_number = |cell: &&Cell| (pieces.notation)(cell.text()) == Some(Notation::Numbers);
        let are_numbers = rows.len() > 1 && held.iter().flatten().any(is_number);
        Ok(held.map(|cells| {
            let passage = Passage::of_lines(&Vec::<Line>::from_iter(
                cells.iter().map(|cell| cell.line.clone()),
            ));
            Passage {
                is_column: passage.is_column && (are_numbers || !self.is_on_its_side),
                ..passage
            }
        }))
    }

    /// What a user calls a row.
    fn row(&self) -> &'static str {
        if self.is_on_its_side { "column" } else { "row" }
    }

    /// Beside a single row of whole armies, a number that is no piece is a note, such as their heads.
    fn drop_figures_of_single_row(&mut self, pieces: &Pieces) {
        let is_figure = |cell: &Cell| cell.number().is_some() && !pieces.are_in(cell);
        let mut rest = self.players.iter().flatten().filter(|(_, cell)| !is_figure(cell));
        let Some((&row, first)) = rest.next() else { return };
        if !pieces.is_one(first) && rest.all(|(&other, _)| other == row) {
            self.players.iter_mut().for_each(|column| column.retain(|&own, _| own == row));
        }
    }

    fn require_one_piece_each(
        &self,
        held: &[Vec<&Cell>; 2],
        pieces: &Pieces,
    ) -> Result<(), Message> {
        let Pieces { noun, piece, other_meaning, .. } = pieces;
        let row = self.row();
        match held.iter().flatten().find(|cell| !pieces.is_one(cell)) {
            None => pieces.refuse_mixed(held),
            Some(cell) if pieces.are_in(cell) => Err(cell
                .blame(format!("is more than one {piece}, and there are several {row}s"))
                .remedy(format!(
                    "give each {piece} a cell, or keep one {row} with each whole {noun}{other_meaning}"
                ))),
            Some(cell) => Err(cell
                .blame(format!("is not a {piece}"))
                .remedy(format!("correct it, or take out its {row}"))),
        }
    }

    /// Without a count, nothing may set one row apart from the others.
    fn require_alike(&self, rows: &[usize], held: &[Vec<&Cell>; 2]) -> Result<(), Message> {
        let row = self.row();
        let refuse = |cell: &Cell, problem: String| {
            let remedy = format!("keep only the game's {row}s, and number each: 1, 2, 3");
            Err(cell.blame(problem).remedy(remedy))
        };
        let in_row = |at: usize| {
            self.players.iter().find_map(|column| column.get(&at)).expect("a row has a piece")
        };
        for other in &self.others {
            let mut beside =
                other.cells.range(rows[0]..=rows[rows.len() - 1]).map(|(_, cell)| cell);
            let Some(first) = beside.next() else { continue };
            let text_in = |at: &usize| other.cells.get(at).map_or("", Cell::text);
            let counted = length_of_count(rows.iter().map(text_in));
            if let Some(&at) = rows.get(counted).filter(|_| other.is_on_left && counted > 0) {
                let cell = other.cells.get(&at).unwrap_or(in_row(at));
                return refuse(cell, format!("breaks the count of the {row}s"));
            }
            if other.is_on_left {
                return refuse(first, format!("labels {row}s that are not numbered"));
            }
            if rows.iter().any(|at| !other.cells.contains_key(at)) {
                return refuse(first, format!("sets its {row} apart from the others"));
            }
        }
        let after_hole = self.players.iter().find_map(|column| {
            column.iter().zip(rows).find(|((own, _), at)| own != at).map(|((_, cell), _)| cell)
        });
        if let Some(cell) = after_hole.or(first_out_of_step(rows).map(|at| in_row(rows[at]))) {
            return refuse(cell, "is not spaced like the cells before it".to_owned());
        }
        sum_at_end(held)
            .map_or(Ok(()), |cell| refuse(cell, "is the sum of the cells before it".to_owned()))
    }
}

/// Whether a column numbers every row in turn. It may also number rows that have no pieces.
fn counts(column: &SheetColumn, rows: &BTreeSet<usize>) -> bool {
    let Some(&last) = rows.last() else { return false };
    let numbered =
        column.range(..=last).filter(|(at, cell)| rows.contains(at) || has_number(cell.text()));
    let texts = Vec::from_iter(numbered.map(|(_, cell)| cell.text()));
    rows.iter().all(|at| column.contains_key(at))
        && length_of_count(texts.iter().copied()) == texts.len()
}

pub(super) fn stray_piece(cell: &Cell, is_on_its_side: bool) -> Message {
    let column = if is_on_its_side { "row" } else { "column" };
    cell.blame(format!("is in neither player's {column}"))
        .remedy("move it there, or take it out".to_owned())
}
