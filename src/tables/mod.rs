//! Tallies as tables: named columns, and rows that are made as they are written.

mod figures;
mod value;

pub(crate) use figures::Figures;
pub(crate) use value::{Record, Value};

use crate::games::setting;
use crate::{Rules, Run};
use std::fmt;

setting! {
    /// The tables that a run can have. Their columns are listed in docs/tables.md.
    TableName {
        /// A row for each combination of rules, with the verdict.
        #[default]
        Summary,
        /// A row for each lead of Player 1.
        ByLead,
        /// A row for each pair of head counts. Coin War only.
        ByHeads,
        /// A row for each length of game.
        Lengths,
        /// The longest game, the biggest upset and an endless game. Enumerations only.
        Examples,
        /// A row for each starting position. Enumerations only.
        Positions,
    }
}

impl TableName {
    pub(crate) fn file_name(self) -> String {
        format!("{self}.csv")
    }
}

pub(crate) type Rows<'a> = Box<dyn Iterator<Item = Vec<Value>> + 'a>;

/// The rows of a table for one combination of rules, without the rule columns.
pub(crate) struct Section<'a> {
    columns: Vec<&'static str>,
    rows: Rows<'a>,
}

impl<'a> Section<'a> {
    pub fn new(columns: &[&'static str], rows: impl Iterator<Item = Vec<Value>> + 'a) -> Self {
        Self { columns: columns.to_vec(), rows: Box::new(rows) }
    }

    fn of(name: TableName, rules: &Rules, figures: Figures<'a>) -> Self {
        let game = rules.game();
        let own = game.own_section(name, figures).unwrap_or_else(|| match name {
            TableName::ByLead => figures.by_lead(),
            TableName::Lengths => figures.lengths(),
            _ => {
                let (columns, row): (Vec<_>, _) = game.summary(figures).into_iter().unzip();
                Self::new(&columns, [row].into_iter())
            }
        });
        let (mut columns, settings): (Vec<_>, Vec<_>) = game.settings().into_iter().unzip();
        columns.extend(own.columns);
        Self::new(&columns, own.rows.map(move |row| settings.iter().cloned().chain(row).collect()))
    }
}

/// One table of a [`Run`], ready to be written. It holds no rows, so it may be of any size.
pub struct Table<'a> {
    pub(crate) columns: Vec<&'static str>,
    pub(crate) rows: Rows<'a>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(run: &'a Run, name: TableName) -> Self {
        let mut sections =
            run.figures().map(move |(rules, figures)| Section::of(name, rules, figures));
        let Section { columns, rows } =
            sections.next().expect("a run has at least one combination");
        Self { columns, rows: Box::new(rows.chain(sections.flat_map(|section| section.rows))) }
    }

    /// The table for a spreadsheet, which would take `1/2` for a date. Fractions always come last.
    pub(crate) fn without_fractions(mut self) -> Self {
        let mut rows = self.rows.peekable();
        let fraction = rows
            .peek()
            .and_then(|row| row.iter().position(|value| matches!(value, Value::Fraction(_))));
        let kept = fraction.unwrap_or(self.columns.len());
        self.columns.truncate(kept);
        let rows = rows.map(move |mut row| {
            row.truncate(kept);
            row
        });
        Self { columns: self.columns, rows: Box::new(rows) }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Table").field("columns", &self.columns).finish_non_exhaustive()
    }
}
