//! The charts of a finding. The first shows its answer.

mod armies;
mod batches;
mod bias;
mod coin;
pub(super) mod common;
mod convergence;
mod course;
mod dice;
mod differences;
mod leader;
mod lengths;
mod sweeps;
mod titles;

pub(crate) use convergence::ConvergenceChart;

use super::findings::finding::{Asked, Case, Finding, FromRows};
use super::plot::Chart;
use super::questions::reason;
use crate::games::Rules;

/// The names of the charts that a study may have.
pub(crate) const OF_STUDY: &str = "coin-by-lead coin-positions coin-by-heads coin-armies coin-first-pass \
    coin-course dice-course \
    coin-leader-by-coins coin-leader-by-down dice-by-lead dice-lengths dice-convergence dice-wins-by-start \
    cards-by-lead cards-lengths cards-convergence cards-length-by-setting cards-length-by-ranks";

pub(crate) fn of_finding(finding: &Finding<'_>) -> Vec<Chart> {
    let charts = match (&finding.from_rows, finding.asked, finding.single()) {
        (FromRows::Batches(batches), ..) => vec![Some(batches::chart(finding, batches))],
        (FromRows::Armies(ranking), ..) => vec![armies::chart(finding, ranking)],
        (FromRows::Bias(biases), ..) => vec![bias::chart(finding, biases)],
        (_, Asked::Differences, _) => differences::charts(finding),
        (_, Asked::Reason, _) => {
            let by_heads = Finding::of([reason::usual(finding)[0]]);
            vec![sweeps::first_pass(finding), by_heads.as_ref().and_then(armies::of_small_armies)]
        }
        (_, Asked::Course, Some(_)) => vec![course::by_round(finding)],
        (_, _, Some(case)) => of_single(finding, case),
        (_, _, None) => vec![sweeps::of_finding(finding)],
    };
    charts.into_iter().flatten().collect()
}

fn of_single(finding: &Finding<'_>, case: &Case<'_>) -> Vec<Option<Chart>> {
    let outcomes = (finding.asked == Asked::Advantage).then(|| sweeps::outcomes(finding));
    let by_lead = (case.figures.tally.by_lead().len() > 1 || finding.asked == Asked::Claim)
        .then(|| leader::by_lead(finding));
    let own = match case.rules {
        Rules::Coin(_) => {
            vec![
                coin::positions(finding),
                coin::heat_map(finding),
                armies::of_small_armies(finding),
            ]
        }
        Rules::Dice(_) => vec![dice::lengths(finding)],
        Rules::Cards(_) => vec![Some(lengths::of_single(finding))],
    };
    [outcomes, by_lead].into_iter().chain(own).collect()
}
