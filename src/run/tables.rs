//! The tables of a run.

use super::{Part, Run, follow_games};
use crate::base::error::Result;
use crate::base::task;
use crate::engine::Shard;
use crate::games::{Rules, TableName, convergence, listing};
use crate::table::frame::{AddRow, Series};
use crate::table::{Column, CsvStyle, Figures, Section, Table};
use std::io::{self, Write};

impl Run {
    /// Fails unless a complete run of this experiment has the table.
    pub fn check_table(&self, name: TableName) -> Result<()> {
        Ok(self.experiment.check_table(name)?)
    }

    /// One table of a complete run. `positions`, `by-army` and `games` are played as they are read, and so need
    /// nothing to have been played before.
    pub fn table(&self, name: TableName) -> Result<Table<'_>> {
        self.check_table(name)?;
        if name.needs_tally() {
            self.require_complete()?;
        }
        Ok(self.table_so_far(name))
    }

    /// One of its tables, from whatever has been played.
    pub(crate) fn table_so_far(&self, name: TableName) -> Table<'_> {
        if name == TableName::Course {
            follow_games(self);
        }
        let variation = self.experiment.variation();
        let sections = self.figures().map(move |(rules, figures)| {
            section(name, rules, figures).with_rule_cells(variation.cells_of(rules))
        });
        let table = Table::new(sections, self.parts.len());
        if name == TableName::Games {
            table.with_csv(|style, out| self.write_games(style, out))
        } else {
            table
        }
    }

    fn write_games(&self, style: CsvStyle, out: &mut dyn Write) -> io::Result<u64> {
        let variation = self.experiment.variation();
        let mut rows = 0;
        for (index, (rules, figures)) in self.figures().enumerate() {
            task::begin_part(index, self.parts.len());
            let prefix = style.prefix(variation.cells_of(rules))?;
            rows += listing::write_csv(rules.game(), figures, &prefix, style.delimiter(), out)?;
        }
        Ok(rows)
    }

    /// The columns of a [table](Run::table), as yet empty, and the way to fill them.
    pub(crate) fn columns(&self, name: TableName) -> Result<(Vec<Series>, AddRow<'_>)> {
        let mut table = self.table(name)?;
        let columns = table.columns.iter().copied().map(Series::new).collect();
        let add_row = move |columns: &mut [Series]| {
            let Some(row) = table.rows.next() else { return false };
            for (column, cell) in columns.iter_mut().zip(&row) {
                column.push(cell);
            }
            true
        };
        Ok((columns, if name == TableName::Games { self.add_games() } else { Box::new(add_row) }))
    }

    fn add_games(&self) -> AddRow<'_> {
        let variation = self.experiment.variation();
        let parts = self.figures().enumerate().map(move |(index, (rules, figures))| {
            task::begin_part(index, self.parts.len());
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

    /// Has the table written to its folder too, if that happens on request.
    pub(crate) fn request(&mut self, name: TableName) {
        if name.is_on_request() && !self.requested.contains(&name) {
            self.requested.push(name);
        }
        self.follow_as_requested();
    }

    /// Has the games of each combination that is yet to start followed as they are played, if the
    /// course is wanted.
    pub(super) fn follow_as_requested(&mut self) {
        if self.stores(TableName::Course) {
            for part in self.parts.iter_mut().filter(|part| part.blocks_done == 0) {
                *part = Part::empty(true);
            }
        }
    }

    /// The tables that its folder gets.
    pub(crate) fn stored_tables(&self) -> impl Iterator<Item = TableName> {
        let games = self.workloads.iter().map(|workload| workload.games).sum();
        let names = self.experiment.table_names().into_iter();
        names.filter(move |name| name.is_standard(games) || self.requested.contains(name))
    }

    /// Whether its folder gets this table in the end.
    pub(crate) fn stores(&self, name: TableName) -> bool {
        self.shard == Shard::WHOLE && self.stored_tables().any(|stored| stored == name)
    }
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
