//! What Dice Wars adds to the tables: the exact solution, alone or beside a sample.

use super::Rules;
use super::kernel::{leads, lengths, odds};
use crate::engine::stats::Solved;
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
    let Some(&Solved {
        p1_win_rate: chance, mean_rounds: Some(rounds), sd_rounds: Some(sd), ..
    }) = figures.solved()
    else {
        return cells;
    };

    // This is how far a sampled mean lies above the exact one, in standard errors.
    let z_score = |sum: u64, exact: f64, sd: f64| {
        let games = counts.games() as f64;
        Value::Real((sum as f64 / games - exact) * games.sqrt() / sd)
    };
    let sd_of_win = (chance * (1.0 - chance)).sqrt();
    cells.with_cells([
        (column::EXACT_P1_WIN_RATE, Value::Rate(chance)),
        (Column::real("exact_mean_rounds"), Value::Real(rounds)),
        (Column::real("p1_win_z"), z_score(counts.p1_wins, chance, sd_of_win)),
        (Column::real("mean_rounds_z"), z_score(counts.total_rounds, rounds, sd)),
    ])
}

pub(super) fn solved_summary(rules: Rules, figures: Figures<'_>) -> Cells {
    // The columns are those of any summary, but no games were counted.
    let columns = figures.summary_cells().columns();
    let blank: Cells =
        columns.into_iter().map(|column| (column.or_empty(), Value::Empty)).collect();
    let Some(solved) = figures.solved() else { return blank };
    blank
        .with_cells([
            (column::METHOD, "exact".into()),
            (column::P1_WIN_RATE, Value::Rate(solved.p1_win_rate)),
            (column::P2_WIN_RATE, Value::Rate(solved.p2_win_rate)),
            (column::TIE_RATE, Value::Rate(0.0)),
            (column::MEAN_ROUNDS, solved.mean_rounds.map(Value::Real).into()),
            (column::SD_ROUNDS, solved.sd_rounds.map(Value::Real).into()),
            (column::LEADER_WIN_RATE, solved.leader_win_rate.map(Value::Rate).into()),
            (TIED_ROUND_RATE, Value::Rate(tied_round_chance(rules))),
        ])
        .with_cells(figures.verdict_cells())
        .with_cells(figures.percentiles())
        // The table fills these in, if it is read in a way that shows them.
        .with_cells([
            (Column::fraction("p1_win_exact"), Value::Empty),
            (Column::fraction("mean_rounds_exact"), Value::Empty),
        ])
}

pub(super) fn solved_by_lead(rules: Rules) -> Section<'static> {
    let rows = leads::lead_shares(rules).into_iter().map(|each| {
        let rates = [each.share(), each.p1_wins / each.share(), each.p2_wins / each.share()];
        [each.lead.into()].into_iter().chain(rates.map(Value::Rate)).collect()
    });
    Section::new(
        &[column::LEAD, Column::rate("share"), column::P1_WIN_RATE, column::P2_WIN_RATE],
        rows,
    )
}

pub(super) fn solved_lengths(rules: Rules) -> Section<'static> {
    let rows = lengths::length_shares(rules).map(|length| {
        let rates = [length.share, 1.0 - length.tail, length.tail].map(Value::Rate);
        [length.rounds.into(), Value::Empty].into_iter().chain(rates).collect()
    });
    let [rounds, games, share, cumulative] = column::LENGTHS;
    Section::new(&[rounds, games.or_empty(), share, cumulative, Column::rate("tail")], rows)
}
