//! Chooses the charts that the runs support, and words their findings.

mod coin;
mod convergence;
mod dice;
mod leader;
mod lengths;
mod measure;
pub(super) mod points;
mod sweeps;
mod why;

pub(crate) use convergence::Settling;

use super::evidence::{Entry, Evidence};
use super::plot::Chart;
use crate::games::rule::Rule;
use crate::games::{Rules, TableName};
use crate::run::QUICK_EFFORT;
use measure::Measure;
use strum::VariantArray;

/// Every chart that there may be.
pub(crate) fn names() -> Vec<String> {
    let own = [
        "coin-positions",
        "coin-by-heads",
        "coin-first-pass",
        "coin-armies",
        "dice-head-start",
        "dice-lengths",
        "cards-lengths",
        "cards-length-by-deck",
    ];
    let mut names = Vec::from(own.map(String::from));
    for usual in Rules::usual() {
        let game = usual.game().terms().command;
        names.extend(
            ["by-lead", "by-setting", "convergence"].map(|chart| format!("{game}-{chart}")),
        );
        for &measure in Measure::VARIANTS {
            names.extend(axes(&usual).map(|rule| sweeps::name_against(game, measure, rule)));
        }
    }
    names
}

fn axes(rules: &Rules) -> impl Iterator<Item = &'static Rule> + use<> {
    rules.game().rules().iter().filter(|rule| rule.notes.is_axis)
}

/// All of a game's charts. Its sample's first games are played again, for up to a second.
pub(crate) fn all(evidence: &Evidence<'_>) -> Vec<Chart> {
    let settling =
        evidence.sample.and_then(|sample| Settling::new(sample, QUICK_EFFORT / 2.0).chart(&sample));
    let mut charts = of_totals(evidence);
    charts.extend(settling.map(|chart| chart.naming(evidence.terms().title)));
    debug_assert!(charts.iter().all(|chart| names().contains(&chart.name)));
    charts
}

/// All but the sample's settling.
pub(crate) fn of_totals(
    evidence @ Evidence { entries, is_sweep, .. }: &Evidence<'_>,
) -> Vec<Chart> {
    let (compared, main) = (evidence.comparable(), &entries[0]);
    let played: Vec<_> = compared.iter().copied().filter(Entry::has_games).collect();
    let by_lead = played.first().map(leader::by_lead);
    let of_main = match main.rules {
        Rules::Coin(_) => {
            let counts_heads =
                |entry: &&Entry<'_>| entry.rules.game().obstacle(TableName::ByHeads).is_none();
            vec![
                coin::positions(&played),
                by_lead,
                played.first().filter(counts_heads).map(coin::heat_map),
            ]
        }
        Rules::Dice(_) => vec![dice::head_start(entries), dice::lengths(main), by_lead],
        Rules::Cards(_) => vec![by_lead, lengths::by_rule(&played, "pickup")],
    };

    let by_deck = sweeps::length_by_deck(&played);
    let has_advantage = compared.iter().any(|entry| entry.rules.game().advantage().is_some());
    let is_wanted = |measure: &&Measure| match measure {
        Measure::Leader => true,
        Measure::Player1 => *is_sweep && has_advantage,
        Measure::Length => *is_sweep && by_deck.is_none(),
    };
    let measures = Measure::VARIANTS.iter().filter(is_wanted);
    let pairs = measures.flat_map(|&measure| axes(main.rules).map(move |rule| (measure, rule)));
    let mut swept: Vec<_> = pairs
        .filter_map(|(measure, rule)| sweeps::against_rule(&compared, measure, rule))
        .collect();
    swept.extend(by_deck);
    let first_pass = why::first_pass(entries);
    if *is_sweep && swept.is_empty() && !matches!(main.rules, Rules::Dice(_)) {
        swept.extend(sweeps::by_setting(entries));
    }

    let of_main = of_main.into_iter().flatten().collect();
    let [first, second] = if *is_sweep { [swept, of_main] } else { [of_main, swept] };
    let charts = first.into_iter().chain(second).chain(first_pass).chain(why::armies(&played));
    charts.map(|chart| chart.naming(main.terms().title)).collect()
}
