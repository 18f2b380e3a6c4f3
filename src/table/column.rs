//! The columns of the tables, each declared once with the type of its cells.
//!
//! Those that several games or tables share are here. A table's own stand beside its rows.

use super::{Row, Value};

/// What a column holds in every run, whether or not it has anything in this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum ColumnType {
    /// Counts, settings and leads that every row has.
    Integer,
    /// The same, where a row may have none.
    OptionalInteger,
    /// Shares of one.
    Rate,
    /// Other numbers, such as means.
    Real,
    /// Names, and what a player starts with.
    Text,
    /// Exact numbers such as `1/2`.
    Fraction,
}

/// A column's name, and the type of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    /// The name in the header of the CSV.
    pub name: &'static str,
    /// The type of every cell that is not empty.
    pub holds: ColumnType,
}

impl Column {
    pub(crate) const fn integer(name: &'static str) -> Self {
        Self { name, holds: ColumnType::Integer }
    }

    pub(crate) const fn optional_integer(name: &'static str) -> Self {
        Self { name, holds: ColumnType::OptionalInteger }
    }

    /// The same column in a table where it may be empty.
    pub(crate) const fn or_empty(self) -> Self {
        if matches!(self.holds, ColumnType::Integer) {
            Self::optional_integer(self.name)
        } else {
            self
        }
    }

    pub(crate) const fn rate(name: &'static str) -> Self {
        Self { name, holds: ColumnType::Rate }
    }

    pub(crate) const fn real(name: &'static str) -> Self {
        Self { name, holds: ColumnType::Real }
    }

    pub(crate) const fn text(name: &'static str) -> Self {
        Self { name, holds: ColumnType::Text }
    }

    pub(crate) const fn fraction(name: &'static str) -> Self {
        Self { name, holds: ColumnType::Fraction }
    }

    /// The count that a row has in this column, or 0 if that is empty.
    pub(crate) fn count_in(self, row: &Row) -> u64 {
        match row.cell(self.name) {
            Value::Integer(number) => number.unsigned_abs(),
            _ => 0,
        }
    }

    /// Whether `cell` is of the type that the column declares.
    pub(crate) fn accepts(self, cell: &Value) -> bool {
        match cell {
            Value::Empty => self.holds != ColumnType::Integer,
            Value::Integer(_) => {
                matches!(self.holds, ColumnType::Integer | ColumnType::OptionalInteger)
            }
            // A column of several kinds of figure may have rates among them.
            Value::Rate(_) => matches!(self.holds, ColumnType::Rate | ColumnType::Real),
            Value::Real(_) => self.holds == ColumnType::Real,
            Value::Text(_) => self.holds == ColumnType::Text,
            Value::Fraction(_) => self.holds == ColumnType::Fraction,
        }
    }
}

pub(crate) const GAMES: Column = Column::integer("games");
pub(crate) const P1_WIN_RATE: Column = Column::rate("p1_win_rate");
pub(crate) const P2_WIN_RATE: Column = Column::rate("p2_win_rate");
pub(crate) const TIE_RATE: Column = Column::rate("tie_rate");
pub(crate) const LEADER_WIN_RATE: Column = Column::rate("leader_win_rate");
pub(crate) const WITH_LEADER: Column = Column::integer("with_leader");
pub(crate) const LEADER_WINS: Column = Column::integer("leader_wins");
pub(crate) const LEADER_LOSSES: Column = Column::integer("leader_losses");
pub(crate) const EXACT_P1_WIN_RATE: Column = Column::rate("exact_p1_win_rate");
pub(crate) const EXACT_LEADER_WIN_RATE: Column = Column::rate("exact_leader_win_rate");
pub(crate) const MEAN_ROUNDS: Column = Column::real("mean_rounds");
pub(crate) const SD_ROUNDS: Column = Column::real("sd_rounds");
pub(crate) const METHOD: Column = Column::text("method");
pub(crate) const SEED: Column = Column::optional_integer("seed");
pub(crate) const LEAD: Column = Column::integer("lead");
pub(crate) const EXAMPLE_KIND: Column = Column::text("kind");

/// The columns of `lengths`.
pub(crate) const LENGTHS: [Column; 4] =
    [Column::integer("rounds"), GAMES, Column::rate("share"), Column::rate("cumulative")];

/// The cells of one row, each with its column.
#[derive(Clone, Default)]
pub(crate) struct Cells(Vec<(Column, Value)>);

impl Cells {
    /// Sets the columns that the row has, and appends the others.
    pub fn with_cells(mut self, cells: impl IntoIterator<Item = (Column, Value)>) -> Self {
        for (column, value) in cells {
            match self.0.iter_mut().find(|(held, _)| *held == column) {
                Some((_, held)) => *held = value,
                None => self.0.push((column, value)),
            }
        }
        self
    }

    /// Leaves one column out.
    pub fn without(mut self, column: Column) -> Self {
        self.0.retain(|(held, _)| *held != column);
        self
    }

    /// The cell in the column of this name, if the row has one.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(column, _)| column.name == name).map(|(_, value)| value)
    }

    pub fn columns(&self) -> Vec<Column> {
        self.0.iter().map(|&(column, _)| column).collect()
    }

    pub fn into_values(self) -> Vec<Value> {
        self.0.into_iter().map(|(_, value)| value).collect()
    }
}

impl<const N: usize> From<[(Column, Value); N]> for Cells {
    fn from(cells: [(Column, Value); N]) -> Self {
        Self(cells.into())
    }
}

impl FromIterator<(Column, Value)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Column, Value)>>(cells: I) -> Self {
        Self(cells.into_iter().collect())
    }
}

impl IntoIterator for Cells {
    type Item = (Column, Value);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
