//! A table in batches of columns, for a data frame.

use super::series::{FrameCells, Series};
use super::{CellSink, Rows, Table};

/// The rows in a batch. They are few enough for their memory to be used again.
const ROWS_IN_A_BATCH: usize = 1 << 14;

/// Hands over at least one batch of rows. Another thread of the current rayon pool makes the next meanwhile.
pub(crate) fn in_batches<E>(
    mut table: Table<'_>,
    mut take: impl FnMut(&[Series]) -> Result<(), E>,
) -> Result<(), E> {
    // Two batches take turns, which is far quicker than getting new memory.
    let mut batch = Vec::from_iter(table.columns.iter().copied().map(Series::new));
    let mut next = batch.clone();
    let mut has_rows = true;
    fill(&mut batch, &mut table.rows);
    while has_rows {
        rayon::in_place_scope(|scope| {
            scope.spawn(|_| has_rows = fill(&mut next, &mut table.rows));
            take(&batch)
        })?;
        std::mem::swap(&mut batch, &mut next);
    }
    Ok(())
}

/// Replaces a batch by the next rows, and says whether there were any.
fn fill(batch: &mut [Series], rows: &mut Rows<'_>) -> bool {
    batch.iter_mut().for_each(Series::clear);
    let mut count = 0;
    while count < ROWS_IN_A_BATCH {
        let (of_rules, own) = batch.split_at_mut(rows.section.rule_cells.len());
        if rows.section.next_into(&mut CellSink::Frame(FrameCells(own.iter_mut()))) {
            let mut cells = FrameCells(of_rules.iter_mut());
            rows.section.rule_cells.iter().for_each(|cell| cells.value(cell));
            count += 1;
        } else if !rows.next_section() {
            break;
        }
    }
    count > 0
}
