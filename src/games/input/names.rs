//! Finds the players' names in a file.

use super::grid::{self, Cell};
use super::layout::{Line, label, words};
use super::pieces::Pieces;
use crate::base::message::Message;

/// The cells of a file that names the players side by side, or one above the other.
pub(super) struct Named {
    pub cells: Vec<Cell>,
    /// The row and the column of each name.
    pub names: [(usize, usize); 2],
    pub delimiter: u8,
}

pub(super) fn find(lines: &[Line], pieces: &Pieces) -> Result<Option<Named>, Message> {
    let delimiters = grid::delimiters_in(lines);
    let mut grids = Vec::from_iter(delimiters.map(|each| (each, grid::delimited(lines, each))));
    // A title may speak of the players too, so their bare names are looked for first.
    for may_say_more in [false, true] {
        let seat_of = |cell: &Cell| {
            let (seat, rest) = label(cell.text())?;
            let is_bare = words(rest).next().is_none();
            (is_bare || may_say_more && (pieces.count)(rest).is_none()).then_some(seat)
        };
        for at in 0..grids.len() {
            if let Some(names) = find_names(&grids[at].1.cells, &seat_of)? {
                let (delimiter, grid) = grids.swap_remove(at);
                return Ok(Some(Named { cells: grid.whole()?, names, delimiter }));
            }
        }
    }
    find_spaced(lines)
}

fn find_names(
    cells: &[Cell],
    seat_of: &dyn Fn(&Cell) -> Option<usize>,
) -> Result<Option<[(usize, usize); 2]>, Message> {
    let place = |cell: &Cell| (cell.row, cell.column);
    let mut in_rows = [Vec::new(), Vec::new()];
    for row in cells.chunk_by(|left, right| left.row == right.row) {
        let named = |seat| Vec::from_iter(row.iter().filter(|cell| seat_of(cell) == Some(seat)));
        let has_cells_after = |name: &Cell| row.iter().any(|cell| cell.column > name.column);
        match (&named(0)[..], &named(1)[..]) {
            (&[p1], &[p2]) => return Ok(Some([p1, p2].map(place))),
            ([_, ..], [_, ..]) => {
                return Err(row[0]
                    .line
                    .blame("a player has more than one column; keep one for each"));
            }
            (&[p1], []) if has_cells_after(p1) => in_rows[0].push(place(p1)),
            ([], &[p2]) if has_cells_after(p2) => in_rows[1].push(place(p2)),
            _ => {}
        }
    }
    Ok(match (&in_rows[0][..], &in_rows[1][..]) {
        (&[p1], &[p2]) if p1.1 == p2.1 => Some([p1, p2]),
        _ => None,
    })
}

/// Finds two columns that only spaces part.
fn find_spaced(lines: &[Line]) -> Result<Option<Named>, Message> {
    let first_of_two = |line: &Line| {
        let (first, rest) = label(&line.text)?;
        let (second, rest) = label(rest)?;
        (second != first && words(rest).next().is_none()).then_some(first)
    };
    let found = lines.iter().enumerate().find_map(|(at, line)| Some((at, first_of_two(line)?)));
    let Some((at, first)) = found else { return Ok(None) };
    Ok(Some(Named {
        cells: grid::spaced(&lines[at + 1..])?,
        names: [first, 1 - first].map(|column| (lines[at].number, column)),
        delimiter: b' ',
    }))
}

/// The lines without any title above the labels of both players.
pub(crate) fn below_title(lines: &[Line]) -> &[Line] {
    let start_of = |seat| {
        lines.iter().position(|line| label(&line.text).is_some_and(|(named, _)| named == seat))
    };
    &lines[start_of(0).min(start_of(1)).unwrap_or(0)..]
}
