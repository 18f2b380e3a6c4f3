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

pub(crate) use coin::positions;
pub(crate) use convergence::ConvergenceChart;

use super::findings::armies::Armies;
use super::findings::cases::Cases;
use super::findings::finding::{Answer, Finding};
use super::findings::head_counts::HeadCounts;
use super::plot::Chart;
use crate::games::Rules;

pub(crate) fn of_finding(Finding { cases, answer, .. }: &Finding<'_>) -> Vec<Chart> {
    let charts = match answer {
        Answer::Claim(found) => {
            let by_lead = leader::by_lead(cases, found.safe_lead.as_ref());
            [vec![Some(by_lead)], of_game(cases)].into_iter().flatten().collect()
        }
        Answer::Advantage(case) => {
            let has_leads = case.figures.tally.by_lead().len() > 1 || !case.has_games();
            let by_lead = has_leads.then(|| leader::by_lead(cases, None));
            [vec![Some(sweeps::outcomes(cases)), by_lead], of_game(cases)]
                .into_iter()
                .flatten()
                .collect()
        }
        Answer::Sweep(found) => vec![sweeps::of_sweep(cases, found)],
        Answer::Course(found) => vec![course::by_round(found)],
        Answer::Differences(found) => {
            found.measures.iter().map(|changes| differences::chart(cases, changes)).collect()
        }
        Answer::Batches(found) => vec![Some(batches::chart(cases, found))],
        Answer::Armies(found) => vec![Some(armies::chart(found))],
        Answer::Bias(found) => vec![bias::chart(cases, found)],
    };
    charts.into_iter().flatten().collect()
}

/// The charts that one combination has because of its game.
fn of_game(cases: &Cases<'_>) -> Vec<Option<Chart>> {
    match cases[0].rules {
        Rules::Coin(_) => {
            let armies = Armies::of_small(cases[0]).as_ref().and_then(armies::if_order_matters);
            let by_head_count = HeadCounts::of(cases[0]).as_ref().map(leader::by_head_count);
            vec![by_head_count, coin::positions(cases), coin::heat_map(cases), armies]
        }
        Rules::Dice(_) => vec![dice::lengths(cases)],
        Rules::Cards(_) => vec![Some(lengths::of_single(cases))],
    }
}
