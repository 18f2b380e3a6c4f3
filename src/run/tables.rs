//! The tables of a run.

use super::{Run, follow_games};
use crate::base::error::Result;
use crate::base::task;
use crate::games::{Rules, TableName, convergence, listing};
use crate::table::frame::{AddRow, Series};
use crate::table::{Column, CsvStyle, Figures, Section, Table};
use std::io::{self, Write};

/// One table of a complete run. `positions`, `by-army` and `games` are played as they are read, and so need
/// nothing to have been played before.
pub fn make(run: &Run, name: TableName) -> Result<Table<'_>> {
    run.check_table(name)?;
    if name.needs_tally() {
        run.require_complete()?;
    }
    Ok(make_so_far(run, name))
}

/// One of its tables, from whatever has been played.
pub(crate) fn make_so_far(run: &Run, name: TableName) -> Table<'_> {
    if name == TableName::Course {
        follow_games(run);
    }
    let variation = run.experiment.variation();
    let sections = run.figures().map(move |(rules, figures)| {
        section(name, rules, figures).with_rule_cells(variation.cells_of(rules))
    });
    let table = Table::new(sections, run.parts.len());
    if name == TableName::Games {
        table.with_csv(|style, out| write_games(run, style, out))
    } else {
        table
    }
}

fn write_games(run: &Run, style: CsvStyle, out: &mut dyn Write) -> io::Result<u64> {
    let variation = run.experiment.variation();
    let mut rows = 0;
    for (index, (rules, figures)) in run.figures().enumerate() {
        task::begin_part(index, run.parts.len());
        let prefix = style.prefix(variation.cells_of(rules))?;
        rows += listing::write_csv(rules.game(), figures, &prefix, style.delimiter(), out)?;
    }
    Ok(rows)
}

/// The columns of a [table](Run::table), as yet empty, and the way to fill them.
pub(crate) fn make_series(run: &Run, name: TableName) -> Result<(Vec<Series>, AddRow<'_>)> {
    let mut table = make(run, name)?;
    let columns = table.columns.iter().copied().map(Series::new).collect();
    let add_row = move |columns: &mut [Series]| {
        let Some(row) = table.rows.next() else { return false };
        for (column, cell) in columns.iter_mut().zip(&row) {
            column.push(cell);
        }
        true
    };
    Ok((columns, if name == TableName::Games { add_games(run) } else { Box::new(add_row) }))
}

fn add_games(run: &Run) -> AddRow<'_> {
    let variation = run.experiment.variation();
    let parts = run.figures().enumerate().map(move |(index, (rules, figures))| {
        task::begin_part(index, run.parts.len());
        listing::for_columns(rules.game(), figures, variation.cells_of(rules).into_values())
    });
    let mut parts = parts.peekable();
    Box::new(move |columns| {
        while parts.peek_mut().is_some_and(|add_row| !add_row(columns)) {
            parts.next();
        }
        parts.peek().is_some()
    })
}

fn section<'a>(name: TableName, rules: &'a Rules, figures: Figures<'a>) -> Section<'a> {
    let game = rules.game();
    game.own_section(name, figures).unwrap_or_else(|| match name {
        TableName::ByLead => figures.by_lead(),
        TableName::Games => listing::section(game, figures),
        TableName::Convergence => convergence::section(game, figures),
        TableName::Lengths => figures.lengths(),
        TableName::Course => figures.by_round(),
        _ => {
            let summary = game
                .summary(figures)
                .with_cells(figures.percentiles())
                .with_cells([(Column::text("game"), game.terms().command.into())]);
            Section::of_row(summary)
        }
    })
}
