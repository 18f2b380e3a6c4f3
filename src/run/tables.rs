//! Makes the tables of a run.

use super::{Run, follow_games, solve};
use crate::base::error::Result;
use crate::engine::Method;
use crate::games::tables::{batches, convergence, differences, listing};
use crate::games::{Rules, TableName};
use crate::table::{Column, Figures, Section, Table, Value, column};

/// Makes a table that the run has. One that is made from tallies needs the run to be complete.
pub(crate) fn make(run: &Run, name: TableName) -> Result<Table<'_>> {
    run.check_table(name)?;
    if name.needs_tally() {
        run.require_complete()?;
    }
    Ok(make_unchecked(run, name))
}

/// Does what [`make`] does, for a caller that knows that the run has the table.
pub(crate) fn make_unchecked(run: &Run, name: TableName) -> Table<'_> {
    match name {
        TableName::Course => follow_games(run),
        TableName::Summary => solve::solve_all(run),
        _ => {}
    }
    let table = join_sections(run, name);
    if (name, run.experiment.method) == (TableName::Summary, Method::Solve) {
        return table.with_fractions(solve::fractions(run), join_sections(run, name));
    }
    table
}

fn join_sections(run: &Run, name: TableName) -> Table<'_> {
    let variation = run.experiment.variation();
    let first = run.figures().next().expect("a run has at least one combination");
    // The first combination has no differences of its own.
    let skipped = usize::from(name == TableName::Differences);
    let sections = run.figures().skip(skipped).map(move |(rules, figures)| {
        section(name, (rules, figures), first).with_rule_cells(variation.cells_of(rules))
    });
    Table::new(sections, run.parts.len() - skipped)
}

fn section<'a>(
    name: TableName,
    (rules, figures): (&'a Rules, Figures<'a>),
    (first_rules, first_figures): (&Rules, Figures<'_>),
) -> Section<'a> {
    let game = rules.game();
    if let Some(section) = game.own_section(name, figures) {
        return section;
    }
    match name {
        TableName::Summary => {
            // Columns that every run has gained stand at the end, after the game's own.
            let name_of_game = (Column::text("game"), game.terms().command.into());
            let cells = game.summary(figures).with_cells(figures.percentiles());
            let exact = match figures.method {
                Method::Sample { .. } => figures.exact_cells().into_iter().last(),
                // It has the column so that its rows can be joined to those of a sample.
                Method::Enumerate => Some((column::EXACT_LEADER_WIN_RATE, Value::Empty)),
                Method::Solve => None,
            };
            let exact = exact.filter(|_| game.has_exact_leader_column());
            Section::of_row(cells.with_cells([name_of_game]).with_cells(exact))
        }
        TableName::ByLead => figures.by_lead(),
        TableName::Games => listing::section(game, figures),
        TableName::Convergence => convergence::section(game, figures),
        TableName::Batches => batches::section(game, figures),
        TableName::Differences => {
            differences::section([(first_rules.game(), first_figures), (game, figures)])
        }
        TableName::Lengths => figures.lengths(),
        TableName::Course => figures.by_round(),
        TableName::ByHeads
        | TableName::ByHeadCount
        | TableName::Examples
        | TableName::Positions
        | TableName::ByArmy
        | TableName::ByBias => {
            unreachable!("a game that lists {name} makes it itself")
        }
    }
}
