//! One combination of rules set against another: does it change the game, and by how much?

use crate::engine::stats::{Conclusion, Estimate, Evidence, SignificanceTest};
use crate::games::Ruleset;
use crate::table::{Column, Figures, Section, Value, column};

/// A column of the summary that is compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Compared {
    P1WinRate,
    TieRate,
    LeaderWinRate,
    MeanRounds,
}

impl Compared {
    /// All of them, in the order of their rows.
    pub const ALL: [Self; 4] =
        [Self::P1WinRate, Self::TieRate, Self::LeaderWinRate, Self::MeanRounds];

    fn column(self) -> Column {
        match self {
            Self::P1WinRate => column::P1_WIN_RATE,
            Self::TieRate => column::TIE_RATE,
            Self::LeaderWinRate => column::LEADER_WIN_RATE,
            Self::MeanRounds => column::MEAN_ROUNDS,
        }
    }

    pub fn estimate(self, Figures { tally, claim, .. }: Figures<'_>) -> Option<Estimate> {
        let all = tally.total();
        match self {
            Self::P1WinRate => claim.rate(all.p1_wins, all.games()),
            Self::TieRate => claim.rate(all.ties, all.games()),
            Self::LeaderWinRate => {
                let led = tally.with_leader();
                claim.rate(led.p1_wins, led.games())
            }
            Self::MeanRounds => claim.mean_rounds(tally),
        }
    }

    pub fn evidence(self, Figures { tally, claim, .. }: Figures<'_>) -> Evidence {
        let all = tally.total();
        match self {
            Self::P1WinRate => claim.rate_evidence(all.p1_wins, all.unfinished, all.games()),
            Self::TieRate => claim.rate_evidence(all.ties, all.unfinished, all.games()),
            Self::LeaderWinRate => {
                let led = tally.with_leader();
                claim.rate_evidence(led.p1_wins, led.unfinished, led.games())
            }
            Self::MeanRounds => claim.length_evidence(tally),
        }
    }

    /// Says how the figure under the second rules stands to that under the first.
    pub fn conclude(
        self,
        both: [(&dyn Ruleset, Figures<'_>); 2],
        test: SignificanceTest,
    ) -> Conclusion {
        let [baseline, later] = both.map(|(_, figures)| self.evidence(figures));
        test.compare_unless_equal(baseline, later, self.is_bound_to_agree(both))
    }

    /// The figure under the second rules minus that under the first, unless either has none.
    pub fn difference(self, both: [(&dyn Ruleset, Figures<'_>); 2]) -> Option<Estimate> {
        let [baseline, later] = both.map(|(_, figures)| self.estimate(figures));
        let difference = later?.minus(baseline?);
        Some(if self.is_bound_to_agree(both) { Estimate::exact(0.0) } else { difference })
    }

    /// Whether the figure must be the same under both rules, whatever their games show.
    fn is_bound_to_agree(self, both: [(&dyn Ruleset, Figures<'_>); 2]) -> bool {
        match self {
            Self::LeaderWinRate => false,
            Self::TieRate => !both[0].0.terms().has_ties || play_alike(both),
            Self::P1WinRate | Self::MeanRounds => play_alike(both),
        }
    }
}

/// Whether two combinations play the very same games, as they do if only their lead is counted otherwise.
pub(crate) fn play_alike(both: [(&dyn Ruleset, Figures<'_>); 2]) -> bool {
    let [one, other] = both
        .map(|(game, figures)| (game.sampler(figures.max_rounds()).stream_name(), figures.method));
    one == other
}

const COLUMNS: [Column; 7] = [
    Column::text("measure"),
    Column::real("baseline"),
    Column::real("value"),
    Column::real("difference"),
    Column::real("difference_low"),
    Column::real("difference_high"),
    Column::text("verdict"),
];

/// The rows for a later combination, which comes second in `both`.
pub(crate) fn section(both: [(&dyn Ruleset, Figures<'_>); 2]) -> Section<'static> {
    let rows = Compared::ALL.map(|compared| {
        // Each figure has the digits that it has in the summary.
        let cell = if compared == Compared::MeanRounds { Value::Real } else { Value::Rate };
        let [baseline, value] =
            both.map(|(_, figures)| compared.estimate(figures).map(|figure| cell(figure.value)));
        let difference = compared.difference(both);
        let interval = difference.and_then(Estimate::interval);
        vec![
            compared.column().name.into(),
            baseline.into(),
            value.into(),
            difference.map(|difference| cell(difference.value)).into(),
            interval.map(|interval| cell(interval.low)).into(),
            interval.map(|interval| cell(interval.high)).into(),
            compared.conclude(both, both[0].1.claim.test).to_string().into(),
        ]
    });
    Section::new(&COLUMNS, rows.into_iter())
}
