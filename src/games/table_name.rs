//! The tables that the games offer between them.

use crate::choice::choice;

choice! {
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
    /// Whether it has a row for each game, which is played as it is written. It then needs no tally.
    pub(crate) fn lists_games(self) -> bool {
        self == Self::Positions
    }

    pub(crate) fn file_name(self) -> String {
        format!("{self}.csv")
    }
}
