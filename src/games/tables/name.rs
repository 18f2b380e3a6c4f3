//! The tables that the games offer between them.

use crate::base::choice::choice;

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
        /// A row for each number of heads that Player 1 starts with. Coin War only.
        ByHeadCount,
        /// A row for each length of game.
        Lengths,
        /// The longest game, an endless one and in Coin War the biggest upset. Enumerations only.
        Examples,
        /// A row for each starting position. Enumerations of Coin War only.
        Positions,
        /// A row for each army of Player 1. Enumerations of Coin War only.
        ByArmy,
        /// A row for each chance that a tossed coin shows heads. Enumerations of Coin War only.
        ByBias,
        /// A row for each game. Samples only.
        Games,
        /// A row for 10, 20, 50, 100 games and so on. Samples only.
        Convergence,
        /// A row for each round: who is ahead after it, and how that ends. Enumerations and samples only.
        Course,
        /// Each later combination of rules set against the first. Enumerations and samples of several only.
        Differences,
        /// A row for each hundredth of the games, as a sample of its own. Samples only.
        Batches,
    }
}

impl TableName {
    /// What the table shows, for someone who chooses one from a list.
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Summary => "The totals",
            Self::ByLead => "Wins by the size of the lead",
            Self::ByHeads => "Wins by both players' heads",
            Self::ByHeadCount => "Wins by Player 1's heads",
            Self::Lengths => "How long games last",
            Self::Examples => "The longest game, and other records",
            Self::Positions => "Every start and its result",
            Self::ByArmy => "Wins by Player 1's army",
            Self::ByBias => "Wins with unfair coins",
            Self::Games => "Every game and its result",
            Self::Convergence => "The answer as more games are played",
            Self::Course => "Who is ahead after each round",
            Self::Differences => "What each change of rules does",
            Self::Batches => "The games as 100 batches",
        }
    }

    /// The others play their own games as they are written.
    pub(crate) fn needs_tally(self) -> bool {
        !matches!(self, Self::Positions | Self::ByArmy | Self::Games)
    }

    /// Whether making its rows means playing games, so that a saved copy is worth reading back.
    pub(crate) fn plays_games(self) -> bool {
        !self.needs_tally() || matches!(self, Self::Convergence | Self::Batches)
    }

    /// Whether a folder gets it unasked, from a run of so many games.
    pub(crate) fn is_standard(self, games: u64) -> bool {
        !self.is_on_request() && (self != Self::Positions || games <= 1 << 16)
    }

    /// Whether a folder gets it only if it is asked for.
    pub(crate) fn is_on_request(self) -> bool {
        matches!(
            self,
            Self::ByArmy
                | Self::ByBias
                | Self::Games
                | Self::Convergence
                | Self::Course
                | Self::Differences
                | Self::Batches
        )
    }

    pub(crate) fn file_name(self) -> String {
        format!("{self}.csv")
    }
}
