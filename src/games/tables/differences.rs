//! One combination of rules set against another: does it change the game, and by how much?

use crate::engine::stats::{Conclusion, Estimate, Evidence, Judge};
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
    pub fn conclude(self, both: [(&dyn Ruleset, Figures<'_>); 2], judge: Judge) -> Conclusion {
        let [baseline, later] = both.map(|(_, figures)| self.evidence(figures));
        if baseline != Evidence::Lacking && self.is_bound_to_agree(both) {
            return Conclusion::Equal;
        }
        judge.compare(baseline, later)
    }

    /// Whether the figure must be the same under both rules, whatever their games show.
    pub fn is_bound_to_agree(self, both: [(&dyn Ruleset, Figures<'_>); 2]) -> bool {
        let [one, other] = both.map(|(game, figures)| {
            (game.sampler(figures.max_rounds()).stream_name(), figures.method)
        });
        match self {
            Self::LeaderWinRate => false,
            Self::TieRate if !both[0].0.terms().has_ties => true,
            _ => one == other,
        }
    }
}

/// A figure under some rules minus the same under the baseline, unless either has none.
fn difference(
    compared: Compared,
    both @ [(_, baseline), (_, later)]: [(&dyn Ruleset, Figures<'_>); 2],
) -> Option<Estimate> {
    let difference = compared.estimate(later)?.minus(compared.estimate(baseline)?);
    Some(if compared.is_bound_to_agree(both) { Estimate::exact(0.0) } else { difference })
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
        let difference = difference(compared, both);
        let interval = difference.and_then(Estimate::interval);
        vec![
            compared.column().name.into(),
            baseline.into(),
            value.into(),
            difference.map(|difference| cell(difference.value)).into(),
            interval.map(|interval| cell(interval.low)).into(),
            interval.map(|interval| cell(interval.high)).into(),
            compared.conclude(both, both[0].1.claim.judge).to_string().into(),
        ]
    });
    Section::new(&COLUMNS, rows.into_iter())
}
