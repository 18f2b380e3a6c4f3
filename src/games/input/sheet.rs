//! Accounts for every cell of a spreadsheet. One that is not plainly a single game is refused.
//!
//! The words here are for players in columns. With players in rows, all of it is turned on its side.

use super::grid::Cell;
use super::layout::{Line, Passage};
use crate::base::message::Message;
use std::collections::{BTreeMap, BTreeSet};

/// What a game needs to say about the things that its players hold.
pub(crate) struct Pieces {
    /// All that one player holds, such as `army`.
    pub noun: &'static str,
    /// One of the things, such as `coin`.
    pub piece: &'static str,
    /// How many of them a text is, if it is nothing else.
    pub count: fn(&str) -> Option<usize>,
    /// The text of a cell as it would be typed. It is also given the file's delimiter.
    pub as_typed: fn(&str, u8) -> String,
    /// What else a user may have meant by a second group of pieces, and how to write that.
    pub other_meaning: &'static str,
}

/// What each player has of a sheet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Columns,
    Rows,
}

/// The cells of a file, among which two name the players.
pub(super) struct Sheet {
    pub cells: Vec<Cell>,
    pub names: [Cell; 2],
    pub direction: Direction,
    pub delimiter: u8,
}

/// The cells of one column below the names, by their rows.
type Column<'a> = BTreeMap<usize, &'a Cell>;

impl Sheet {
    /// Gives each player's pieces.
    pub fn read(mut self, pieces: &Pieces) -> Result<[Passage; 2], Message> {
        for cell in &mut self.cells {
            cell.line.text = (pieces.as_typed)(&cell.line.text, self.delimiter);
        }
        let mut others = self.columns_below_names(pieces)?;
        if let Some(merged) = self.under_merged_names(&others, pieces) {
            return Ok(merged.map(|cells| self.passage(cells)));
        }
        let players = self.places().map(|place| others.remove(&place).unwrap_or_default());
        let rows: BTreeSet<usize> = players.iter().flat_map(Column::keys).copied().collect();
        self.refuse_totals(&players, &others, &rows)?;
        self.refuse_several_games(&players, &rows, pieces)?;
        for (&place, column) in &others {
            self.account_for(place, column, &rows, pieces)?;
        }
        Ok(players.map(|column| self.passage(column.into_values().collect())))
    }

    /// A cell's row and column.
    fn position(&self, cell: &Cell) -> (usize, usize) {
        match self.direction {
            Direction::Columns => (cell.row, cell.column),
            Direction::Rows => (cell.column, cell.row),
        }
    }

    /// What a user calls a row and a column.
    fn words(&self) -> (&'static str, &'static str) {
        match self.direction {
            Direction::Columns => ("row", "column"),
            Direction::Rows => ("column", "row"),
        }
    }

    /// The column of each player.
    fn places(&self) -> [usize; 2] {
        self.names.each_ref().map(|name| self.position(name).1)
    }

    fn is_left_of_players(&self, place: usize) -> bool {
        self.places().iter().all(|&own| place < own)
    }

    fn passage(&self, cells: Vec<&Cell>) -> Passage {
        let lines: Vec<Line> = cells.into_iter().map(|cell| cell.line.clone()).collect();
        let passage = Passage::of_lines(&lines);
        Passage { is_column: passage.is_column && self.direction == Direction::Columns, ..passage }
    }

    /// Whatever is not below the names must be a title or a heading.
    fn columns_below_names(&self, pieces: &Pieces) -> Result<BTreeMap<usize, Column<'_>>, Message> {
        let (row_of_names, _) = self.position(&self.names[0]);
        let mut columns = BTreeMap::<usize, Column<'_>>::new();
        for cell in &self.cells {
            let (row, place) = self.position(cell);
            let is_name = row == row_of_names && self.places().contains(&place);
            if row > row_of_names {
                columns.entry(place).or_default().insert(row, cell);
            } else if !is_name && (pieces.count)(cell.text()).is_some() {
                return Err(self.stray(cell));
            }
        }
        Ok(columns)
    }

    fn stray(&self, cell: &Cell) -> Message {
        let (_, column) = self.words();
        cell.blame(format!("is in neither player's {column}"))
            .remedy("move it there, or take it out".to_owned())
    }

    /// The pieces of a single row, where each name is merged over the same number of them.
    fn under_merged_names<'a>(
        &self,
        columns: &BTreeMap<usize, Column<'a>>,
        pieces: &Pieces,
    ) -> Option<[Vec<&'a Cell>; 2]> {
        let [p1, p2] = self.places();
        let width = p1.abs_diff(p2);
        let cells = Vec::from_iter(columns.values().flat_map(Column::values).copied());
        let (row, _) = self.position(cells.first()?);
        let spanned = (p1.min(p2)..).take(2 * width).map(|place| (row, place));
        let (row_of_names, _) = self.position(&self.names[0]);
        let headings = self.cells.iter().filter(|cell| self.position(cell).0 == row_of_names);
        let is_merged = self.direction == Direction::Columns
            && headings.count() == 2
            && cells.iter().map(|cell| self.position(cell)).eq(spanned)
            && cells.iter().all(|cell| (pieces.count)(cell.text()) == Some(1));
        is_merged.then(|| [p1, p2].map(|place| cells[place - p1.min(p2)..][..width].to_vec()))
    }

    fn refuse_totals(
        &self,
        players: &[Column<'_>; 2],
        others: &BTreeMap<usize, Column<'_>>,
        rows: &BTreeSet<usize>,
    ) -> Result<(), Message> {
        let Some(last) = rows.last().filter(|_| rows.len() > 1) else { return Ok(()) };
        let is_total = |column: &Column<'_>| {
            let Some(cell) = column.get(last) else { return true };
            let above = Vec::from_iter(column.range(..last).map(|(_, cell)| number_in(cell)));
            let totals = [Some(above.len() as u64), above.into_iter().sum()];
            number_in(cell).is_some_and(|number| totals.contains(&Some(number)))
        };
        let has_totals = players.iter().all(is_total);
        for (&place, column) in others {
            let Some(cell) = column.get(last).filter(|cell| number_in(cell).is_none()) else {
                continue;
            };
            let is_lone_label = self.is_left_of_players(place) && column.len() == 1;
            if has_totals || is_lone_label {
                let (row, _) = self.words();
                return Err(cell
                    .blame(format!("sets the last {row} apart, as totals are"))
                    .remedy(format!(
                        "take out that {row}, or only that cell if it is to be played"
                    )));
            }
        }
        Ok(())
    }

    fn refuse_several_games(
        &self,
        players: &[Column<'_>; 2],
        rows: &BTreeSet<usize>,
        pieces: &Pieces,
    ) -> Result<(), Message> {
        let Pieces { noun, piece, count, other_meaning, .. } = pieces;
        let mut cells = players.iter().flat_map(Column::values);
        let crowded = cells.find(|cell| count(cell.text()).is_some_and(|count| count > 1));
        let Some(cell) = crowded.filter(|_| rows.len() > 1) else { return Ok(()) };
        let (row, _) = self.words();
        Err(cell
            .blame(format!("is more than one {piece}, so the {row}s may be several games"))
            .remedy(format!(
                "give each {piece} a cell, or keep one {row} with each whole {noun}{other_meaning}"
            )))
    }

    /// A column that is no player's must count the rows, or hold no pieces.
    fn account_for(
        &self,
        place: usize,
        column: &Column<'_>,
        rows: &BTreeSet<usize>,
        pieces: &Pieces,
    ) -> Result<(), Message> {
        // A row that has only its number is counted too.
        let numbered = column.iter().filter(|(_, cell)| number_in(cell).is_some());
        let rows: BTreeSet<&usize> = numbered.map(|(row, _)| row).chain(rows).collect();
        let numbers =
            Vec::from_iter(rows.iter().map(|row| column.get(row).copied().and_then(number_in)));
        let starts =
            (0..).zip(&numbers).filter_map(|(above, number)| (*number)?.checked_sub(above));
        let starts = Vec::from_iter(starts.filter(|&start| start <= 1));
        // On the right of the players, one number alone is too little to be a count.
        let start = match starts[..] {
            [start, next, ..] if next == start => Some(start),
            [start, ..] if self.is_left_of_players(place) => Some(start),
            _ => None,
        };
        let is_in_count = |row: usize| start.is_some() && rows.contains(&row);
        let mut uncounted = column.iter().filter(|(row, _)| !is_in_count(**row));
        if let Some((_, cell)) = uncounted.find(|(_, cell)| (pieces.count)(cell.text()).is_some()) {
            return Err(self.stray(cell));
        }
        let expected = start.into_iter().flat_map(|start| start..).map(Some);
        let mut counted = rows.iter().zip(numbers).zip(expected);
        let Some(((&&row, _), _)) = counted.find(|((_, number), expected)| number != expected)
        else {
            return Ok(());
        };
        let in_row = self.cells.iter().find(|cell| self.position(cell).0 == row);
        let cell = column.get(&row).copied().or(in_row).expect("a row has a cell");
        let (row, _) = self.words();
        Err(cell
            .blame(format!("is in a {row} that breaks the count of the {row}s"))
            .remedy(format!("number that {row} like the others, or take it out")))
    }
}

fn number_in(cell: &Cell) -> Option<u64> {
    cell.text().trim_end_matches('.').parse::<u32>().ok().map(u64::from)
}
