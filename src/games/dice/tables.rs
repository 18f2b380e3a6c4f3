//! What Dice Wars adds to the tables: the exact solution, alone or beside a sample.

use super::Rules;
use super::kernel::odds;
use crate::games::dice::kernel::lengths;
use crate::table::{Cells, Column, Figures, Section, Value, column};

/// The columns of `games` that hold the dice.
pub(super) const ROLLS: [Column; 2] = [Column::text("p1_rolls"), Column::text("p2_rolls")];

const TIED_ROUND_RATE: Column = Column::rate("tied_round_rate");

fn tied_round_chance(rules: Rules) -> f64 {
    let tied = odds::kinds(rules).into_iter().filter(|kind| kind.effect.tied);
    tied.map(|kind| kind.ways).sum::<u64>() as f64 / f64::from(rules.sides.pow(4))
}

pub(super) fn sampled_summary(figures: Figures<'_>) -> Cells {
    let counts = figures.tally.total();
    let tied = Value::rate(figures.tally.standoffs, counts.total_rounds);
    let cells = figures.summary_cells().with_cells([(TIED_ROUND_RATE, tied)]);
    let Some(solved) = figures.solved() else { return cells };

    // This is how far a sampled mean lies above the exact one, in standard errors.
    let z_score = |sum: u64, exact: f64, sd: f64| {
        let games = counts.games() as f64;
        Value::Real((sum as f64 / games - exact) * games.sqrt() / sd)
    };
    let chance = solved.p1_win.nearest;
    let sd_of_win = (chance * (1.0 - chance)).sqrt();
    let rounds = solved.mean_rounds.nearest;
    cells.with_cells([
        (column::EXACT_P1_WIN_RATE, Value::Rate(chance)),
        (Column::real("exact_mean_rounds"), Value::Real(rounds)),
        (Column::real("p1_win_z"), z_score(counts.p1_wins, chance, sd_of_win)),
        (Column::real("mean_rounds_z"), z_score(counts.total_rounds, rounds, solved.sd_rounds)),
    ])
}

pub(super) fn solved_summary(rules: Rules, figures: Figures<'_>) -> Cells {
    // The columns are those of any summary, but no games were counted.
    let columns = figures.summary_cells().columns();
    let blank: Cells =
        columns.into_iter().map(|column| (column.or_empty(), Value::Empty)).collect();
    let Some(solved) = figures.solved() else { return blank };
    let exact = |fraction: &str| Value::Fraction(fraction.to_owned());
    blank
        .with_cells([
            (column::METHOD, "exact".into()),
            (column::P1_WIN_RATE, Value::Rate(solved.p1_win.nearest)),
            (column::P2_WIN_RATE, Value::Rate(1.0 - solved.p1_win.nearest)),
            (column::TIE_RATE, Value::Rate(0.0)),
            (column::MEAN_ROUNDS, Value::Real(solved.mean_rounds.nearest)),
            (column::SD_ROUNDS, Value::Real(solved.sd_rounds)),
            (TIED_ROUND_RATE, Value::Rate(tied_round_chance(rules))),
        ])
        .with_cells(figures.percentiles())
        .with_cells([
            (Column::fraction("p1_win_exact"), exact(&solved.p1_win.fraction)),
            (Column::fraction("mean_rounds_exact"), exact(&solved.mean_rounds.fraction)),
        ])
}

pub(super) fn solved_lengths(rules: Rules) -> Section<'static> {
    let rows = lengths::length_shares(rules).map(|length| {
        let rates = [length.share, 1.0 - length.tail, length.tail].map(Value::Rate);
        [length.rounds.into(), Value::Empty].into_iter().chain(rates).collect()
    });
    let [rounds, games, share, cumulative] = column::LENGTHS;
    Section::new(&[rounds, games.or_empty(), share, cumulative, Column::rate("tail")], rows)
}
