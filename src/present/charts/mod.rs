//! The charts of a finding. The first shows its answer.

mod coin;
pub(super) mod common;
mod convergence;
mod course;
mod dice;
mod leader;
mod lengths;
mod sweeps;

pub(crate) use convergence::ConvergenceChart;

use super::finding::{Asked, Finding};
use super::plot::Chart;
use super::questions::reason;
use crate::games::Rules;

/// The names of the charts that a study may have.
pub(crate) const OF_STUDY: &str = "coin-by-lead coin-positions coin-by-heads coin-armies coin-first-pass \
    coin-course dice-course \
    coin-leader-by-coins coin-leader-by-down dice-by-lead dice-lengths dice-convergence dice-wins-by-start \
    cards-by-lead cards-lengths cards-convergence cards-length-by-setting cards-length-by-ranks";

/// Each has its game and its rules before its title, since a chart may be seen on its own.
pub(crate) fn of_finding(finding: &Finding<'_>) -> Vec<Chart> {
    let Some(case) = finding.single() else {
        if finding.asked == Asked::Reason {
            return [
                sweeps::first_pass(finding),
                Finding::of([reason::usual(finding)[0]]).as_ref().and_then(coin::armies),
            ]
            .into_iter()
            .flatten()
            .collect();
        }
        return Vec::from_iter(sweeps::of_finding(finding));
    };
    if finding.asked == Asked::Course {
        return Vec::from_iter(course::by_round(finding));
    }
    let outcomes = (finding.asked == Asked::Advantage).then(|| sweeps::by_setting(finding));
    let by_lead = (case.figures.tally.by_lead().len() > 1 || finding.asked == Asked::Claim)
        .then(|| leader::by_lead(finding));
    let own = match case.rules {
        Rules::Coin(_) => {
            vec![coin::positions(finding), coin::heat_map(finding), coin::armies(finding)]
        }
        Rules::Dice(_) => vec![dice::lengths(finding)],
        Rules::Cards(_) => vec![lengths::by_setting(finding)],
    };
    [outcomes, by_lead].into_iter().chain(own).flatten().collect()
}
