//! What decides Coin War, if heads do not.

use super::leader::{against_rule, by_outcome, outcome_keys};
use crate::games::coin::{self, Leader};
use crate::method::Method;
use crate::output::text::Grid;
use crate::stats::ratio;
use crate::view::evidence::Entry;
use crate::view::plot::{Bar, Bars, Chart, Plot};
use crate::words::{grouped, percent};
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
    let mut chart = against_rule(pairs.as_flattened(), "coins", "Coins a side")?;
    let Plot::Lines(lines) = &mut chart.plot else { return None };
    let [heads, pass] = &mut lines.series[..] else { return None };
    let last = heads.points.last()?;
    let title = format!(
        "With {} coins a side the first-pass leader wins {} of the time, and the leader in heads {}",
        last.x,
        percent(pass.points.iter().find(|point| point.x == last.x)?.y, 1),
        percent(last.y, 1)
    );
    (heads.key.name, pass.key.name) = ("More heads".into(), "More first-pass captures".into());
    let caption = chart.caption.replace("The title and the blue line are", "Both lines are");
    Some(Chart {
        name: "coin-first-pass".into(),
        title,
        caption,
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

    let occurs = by_outcome(&entry.figures.tally.total());
    let layers: Vec<_> = (0..4).filter(|&layer| occurs[layer] > 0).collect();
    let bars = showings.iter().map(|showing| Bar {
        label: showing.army.clone(),
        rates: layers
            .iter()
            .filter_map(|&layer| ratio(by_outcome(&showing.counts)[layer], showing.counts.games()))
            .collect(),
        interval: None,
    });
    let rows = showings.iter().map(|showing| {
        let games = layers.iter().map(|&layer| grouped(by_outcome(&showing.counts)[layer]));
        [showing.army.clone(), showing.heads.to_string()].into_iter().chain(games).collect()
    });
    let keys: Vec<_> = layers.iter().map(|&layer| outcome_keys()[layer].clone()).collect();
    let headings: Vec<_> =
        ["Army", "Heads"].into_iter().chain(keys.iter().map(|key| key.name.as_str())).collect();
    Some(Chart {
        name: "coin-armies".into(),
        title,
        caption: entry.caption(),
        x_label: "Player 1's army, the best first".into(),
        y_label: "Share of Player 2's armies".into(),
        table: Grid::new(&headings, rows),
        plot: Plot::Bars(Bars { layers: keys, bars: bars.collect(), is_sideways: true }),
    })
}
