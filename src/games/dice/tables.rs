//! What Dice Wars adds to the tables: the exact solution, alone or beside a sample.

use super::Rules;
use super::kernel::odds;
use crate::table::{Figures, Row, Section, Value};

impl Rules {
    fn tied_round_chance(self) -> f64 {
        let tied = odds::kinds(self).into_iter().filter(|kind| kind.effect.tied);
        tied.map(|kind| kind.ways).sum::<u64>() as f64 / f64::from(self.sides.pow(4))
    }
}

pub(super) fn sampled_summary(figures: Figures<'_>) -> Row {
    let tied = Value::rate(figures.tally.standoffs, figures.tally.total().total_rounds);
    let counts = figures.tally.total();
    // How far a sampled mean lies above the exact one, in standard errors.
    let z = |sum: u64, exact: f64, sd: f64| {
        let games = counts.games() as f64;
        Value::Real((sum as f64 / games - exact) * games.sqrt() / sd)
    };
    let beside_exact = figures.solved().map(|solved| {
        let (chance, rounds) = (solved.p1_win.nearest, solved.mean_rounds.nearest);
        [
            ("exact_p1_win_rate", Value::Rate(chance)),
            ("exact_mean_rounds", Value::Real(rounds)),
            ("p1_win_z", z(counts.p1_wins, chance, (chance * (1.0 - chance)).sqrt())),
            ("mean_rounds_z", z(counts.total_rounds, rounds, solved.sd_rounds)),
        ]
    });
    figures.summary_row().with([("tied_round_rate", tied)]).with(beside_exact.into_iter().flatten())
}

pub(super) fn solved_summary(rules: Rules, figures: Figures<'_>) -> Row {
    // The columns are those of any summary, but no games were counted.
    let blank: Row =
        figures.summary_row().into_iter().map(|(name, _)| (name, Value::Empty)).collect();
    let Some(solved) = figures.solved() else { return blank };
    blank
        .with([
            ("method", "exact".into()),
            ("p1_win_rate", Value::Rate(solved.p1_win.nearest)),
            ("p2_win_rate", Value::Rate(1.0 - solved.p1_win.nearest)),
            ("tie_rate", Value::Rate(0.0)),
            ("mean_rounds", Value::Real(solved.mean_rounds.nearest)),
            ("sd_rounds", Value::Real(solved.sd_rounds)),
            ("tied_round_rate", Value::Rate(rules.tied_round_chance())),
        ])
        .with(figures.percentiles())
        .with([
            ("p1_win_exact", Value::Fraction(solved.p1_win.fraction.clone())),
            ("mean_rounds_exact", Value::Fraction(solved.mean_rounds.fraction.clone())),
        ])
}

pub(super) fn solved_lengths(rules: Rules) -> Section<'static> {
    let rows = rules.length_shares().map(|length| {
        let rates = [length.share, 1.0 - length.tail, length.tail].map(Value::Rate);
        [length.rounds.into(), Value::Empty].into_iter().chain(rates).collect()
    });
    Section::new(&["rounds", "games", "share", "cumulative", "tail"], rows)
}
