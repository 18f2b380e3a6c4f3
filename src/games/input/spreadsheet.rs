//! Finds the players' names in a file, and with them the sheet that holds their pieces.

use super::grid::{self, Cell, DELIMITERS};
use super::layout::{self, Line, Passage, label, quoted, words};
use super::sheet::{Direction, Pieces, Sheet};
use crate::base::message::Message;

/// Reads a spreadsheet that has a column or a row for each player, if the file is one.
pub(crate) fn read(text: &str, pieces: &Pieces) -> Result<Option<[Passage; 2]>, Message> {
    let lines = layout::all_lines(text);
    let Some(sheet) = find(&lines, pieces)? else { return Ok(None) };
    let passages = sheet.read(pieces)?.map(Some);
    layout::both(passages, &layout::lines(text), pieces.noun).map(Some)
}

fn find(lines: &[Line], pieces: &Pieces) -> Result<Option<Sheet>, Message> {
    // Most lines name nobody, and are not worth splitting.
    let naming = Vec::from_iter(lines.iter().filter(|line| line.text.contains(['p', 'P'])));
    // A title may speak of the players too, so their bare names are looked for first.
    for may_say_more in [false, true] {
        let seat_of = |cell: &str| {
            let (seat, rest) = label(cell)?;
            let is_bare = words(rest).next().is_none();
            (is_bare || may_say_more && (pieces.count)(rest).is_none()).then_some(seat)
        };
        for delimiter in DELIMITERS {
            if let Some((direction, names)) = find_names(&naming, delimiter, &seat_of)? {
                let cells = grid::delimited(lines, delimiter)?;
                let is_at = |cell: &&Cell, (line, column)| {
                    (cell.line.number, cell.column) == (line, column)
                };
                let [p1, p2] =
                    names.map(|name| cells.iter().find(|cell| is_at(cell, name)).cloned());
                let names = p1.zip(p2).map(Into::into);
                return Ok(names.map(|names| Sheet { cells, names, direction, delimiter }));
            }
        }
    }
    find_spaced(lines, pieces)
}

/// The line and the column of each player's name.
type Names = [(usize, usize); 2];

fn find_names(
    lines: &[&Line],
    delimiter: u8,
    seat_of: &dyn Fn(&str) -> Option<usize>,
) -> Result<Option<(Direction, Names)>, Message> {
    let mut in_rows = [Vec::new(), Vec::new()];
    for line in lines {
        let cells = grid::split(&line.text, delimiter);
        let columns_of = |seat| -> Vec<usize> {
            (0..cells.len()).filter(|&column| seat_of(&cells[column]) == Some(seat)).collect()
        };
        let has_cells_after =
            |column: usize| cells[column + 1..].iter().any(|cell| words(cell).next().is_some());
        let at = |column| (line.number, column);
        match (&columns_of(0)[..], &columns_of(1)[..]) {
            (&[p1], &[p2]) => return Ok(Some((Direction::Columns, [at(p1), at(p2)]))),
            ([_, ..], [_, ..]) => {
                return Err(line.blame("a player has more than one column; keep one for each"));
            }
            (&[p1], []) if has_cells_after(p1) => in_rows[0].push(at(p1)),
            ([], &[p2]) if has_cells_after(p2) => in_rows[1].push(at(p2)),
            _ => {}
        }
    }
    Ok(match (&in_rows[0][..], &in_rows[1][..]) {
        (&[p1], &[p2]) if p1.1 == p2.1 => Some((Direction::Rows, [p1, p2])),
        _ => None,
    })
}

/// Finds two columns that only spaces part.
fn find_spaced(lines: &[Line], pieces: &Pieces) -> Result<Option<Sheet>, Message> {
    let first_of_two = |line: &Line| {
        let (first, rest) = label(&line.text)?;
        let (second, rest) = label(rest)?;
        (second != first && words(rest).next().is_none()).then_some(first)
    };
    let found = lines.iter().enumerate().find_map(|(at, line)| Some((at, first_of_two(line)?)));
    let Some((at, first)) = found else { return Ok(None) };
    require_title(&lines[..at], pieces)?;
    let name = |column| Cell { line: lines[at].clone(), row: lines[at].number, column };
    Ok(Some(Sheet {
        cells: grid::spaced(&lines[at + 1..])?,
        names: [name(first), name(1 - first)],
        direction: Direction::Columns,
        delimiter: b' ',
    }))
}

/// The lines without any title above the labels of both players.
pub(crate) fn below_title<'a>(lines: &'a [Line], pieces: &Pieces) -> Result<&'a [Line], Message> {
    let start_of = |seat| {
        lines.iter().position(|line| label(&line.text).is_some_and(|(named, _)| named == seat))
    };
    let start = start_of(0).min(start_of(1)).unwrap_or(0);
    require_title(&lines[..start], pieces)?;
    Ok(&lines[start..])
}

fn require_title(lines: &[Line], pieces: &Pieces) -> Result<(), Message> {
    for line in lines {
        let (_, cells) = grid::cells_of(&line.text);
        if let Some(cell) = cells.iter().find(|cell| (pieces.count)(cell).is_some()) {
            return Err(line.blame(format!(
                "{} stands above the players' names; put it below one of them, or take it out",
                quoted(cell)
            )));
        }
    }
    Ok(())
}
