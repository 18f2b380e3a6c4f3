//! What decides Coin War, if heads do not.

use super::leader::outcome_bars;
use super::measure::Measure;
use super::sweeps::against_rule;
use crate::engine::Method;
use crate::games::coin::{
    Leader, {self},
};
use crate::present::Entry;
use crate::present::plot::{Bars, Chart, Plot};
use std::cmp::Reverse;

/// More armies would make a chart too long to take in.
const MOST_RANKED_COINS: u32 = 5;

/// Both leads as the armies grow, at the sizes that have both.
pub(super) fn first_pass(entries: &[Entry<'_>]) -> Option<Chart> {
    let main = entries
        .iter()
        .filter_map(|entry| entry.rules.as_coin())
        .find(|rules| rules.leader == Leader::FirstPass)?;
    let with = |leader, coins| {
        entries
            .iter()
            .find(|entry| entry.rules.as_coin() == Some(coin::Rules { leader, coins, ..main }))
            .copied()
    };
    let sizes: std::collections::BTreeSet<_> =
        entries.iter().filter_map(|entry| Some(entry.rules.as_coin()?.coins)).collect();
    let pairs = sizes
        .into_iter()
        .filter_map(|coins| Some([with(Leader::Heads, coins)?, with(Leader::FirstPass, coins)?]));
    let pairs: Vec<_> = pairs.collect();
    let mut chart = against_rule(
        pairs.as_flattened(),
        Measure::Leader,
        entries[0].rules.game().rules().iter().find(|rule| rule.name == "coins")?,
    )?;
    let Plot::Lines(lines) = &mut chart.plot else { return None };
    let [heads, pass] = &mut lines.series[..] else { return None };
    let last = heads.points.last()?;
    let beside = pass.points.iter().find(|point| point.x == last.x)?;
    let title = if beside.is_surely_above(last) || last.is_surely_above(beside) {
        let [pass, heads] = [beside, last].map(|point| Measure::Leader.cell(point));
        format!(
            "With {} coins a side the first-pass leader wins {pass} of games, and the leader in heads {heads}",
            last.x
        )
    } else {
        chart.title.clone()
    };
    (heads.key.name, pass.key.name) = ("More heads".into(), "More first-pass captures".into());
    Some(Chart {
        name: "coin-first-pass".into(),
        title,
        y_label: "The leader wins".into(),
        ..chart
    })
}

/// Every army of Player 1, the best first.
pub(super) fn armies(entries: &[Entry<'_>]) -> Option<Chart> {
    let fitting = entries
        .iter()
        .filter(|entry| entry.figures.method == Method::Enumerate)
        .filter_map(|entry| Some((entry, entry.rules.as_coin()?)));
    let (entry, rules) = fitting
        .filter(|(_, rules)| rules.coins <= MOST_RANKED_COINS)
        .min_by_key(|(_, rules)| Reverse(rules.coins))?;
    let title = coin::order(rules, entry.figures)?.trim_end_matches('.').to_owned();
    let mut showings: Vec<_> = rules.showings(entry.figures).collect();
    showings.sort_by_key(|showing| (Reverse(showing.counts.p1_wins), showing.counts.p2_wins));
    let groups = showings.into_iter().map(|showing| (showing.army, showing.counts));
    let (bars, table) = outcome_bars("Player 1's army", groups.collect(), entry.figures.claim);
    Some(Chart {
        name: "coin-armies".into(),
        title,
        caption: entry.caption(),
        x_label: "Player 1's army, the best first".into(),
        y_label: "Share of Player 2's armies".into(),
        table,
        plot: Plot::Bars(Bars { is_sideways: true, ..bars }),
    })
}
