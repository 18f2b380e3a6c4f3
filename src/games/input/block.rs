//! A player's block, where no names stand side by side. It is one row, one column, or running text.

use super::alike::{first_out_of_step, sum_at_end};
use super::grid::{self, Cell};
use super::layout::{Line, Passage, words};
use super::numbering::length_of_count;
use super::pieces::Pieces;
use crate::base::message::Message;

const WAY_OUT: &str = "put `Player 1` and `Player 2` above two columns, and number the rows";

/// Gives the blocks back, unless one is a table or holds more than its player's pieces.
pub(crate) fn checked(blocks: [Passage; 2], pieces: &Pieces) -> Result<[Passage; 2], Message> {
    check(&blocks, pieces).map(|()| blocks)
}

fn check(blocks: &[Passage; 2], pieces: &Pieces) -> Result<(), Message> {
    let cells = [cells_of(&blocks[0].lines)?, cells_of(&blocks[1].lines)?];
    for (block, cells) in blocks.iter().zip(&cells) {
        refuse_table(&block.lines, cells, pieces)?;
    }
    if !cells.iter().flatten().all(|cell| pieces.is_one(cell)) {
        return Ok(());
    }
    let held = cells.each_ref().map(Vec::from_iter);
    pieces.refuse_mixed(&held)?;
    // Along a row or a column, only one of the two grows.
    let after_gap = held.iter().find_map(|cells| {
        let places = Vec::from_iter(cells.iter().map(|cell| cell.row + cell.column));
        first_out_of_step(&places).map(|at| cells[at])
    });
    let sum = sum_at_end(&held).filter(|_| held.iter().all(|cells| cells.len() > 2));
    let odd = after_gap.map(|cell| cell.blame("is not spaced like the cells before it"));
    match odd.or_else(|| sum.map(|cell| cell.blame("is the sum of the cells before it"))) {
        Some(problem) => Err(problem.remedy(format!("take it out, or {WAY_OUT}"))),
        None => Ok(()),
    }
}

/// A comma with a space after it is running text, and parts no cells.
fn cells_of(lines: &[Line]) -> Result<Vec<Cell>, Message> {
    let lines =
        Vec::from_iter(lines.iter().map(|line| line.with_text(&line.text.replace(", ", " "))));
    grid::delimited(&lines, grid::delimiters_in(&lines).next().unwrap_or(b',')).whole()
}

fn refuse_table(lines: &[Line], cells: &[Cell], pieces: &Pieces) -> Result<(), Message> {
    let [first, _, ..] = lines else { return Ok(()) };
    let noun = pieces.noun;
    if let Some([_, beside]) = cells.windows(2).find(|pair| pair[0].row == pair[1].row) {
        return Err(beside
            .blame(format!("makes a table of one player's {noun}"))
            .remedy(format!("keep each {noun} to one row or one column, or {WAY_OUT}")));
    }
    let width = words(&first.text).count();
    let first_column = lines.iter().filter_map(|line| words(&line.text).next());
    let is_count = length_of_count(first_column) == lines.len()
        || length_of_count(words(&first.text)) == width;
    if width > 1 && is_count {
        return Err(first
            .blame(format!("the numbers at the start of this {noun} may only count it off"))
            .remedy(format!("write the {noun} alone on one line, or {WAY_OUT}")));
    }
    Ok(())
}
