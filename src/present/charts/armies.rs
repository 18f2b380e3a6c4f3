//! How Player 1's armies do in Coin War.

use super::common::{self, Labels};
use super::leader::outcome_bars;
use crate::base::words::count_with_noun;
use crate::engine::Method;
use crate::engine::stats::{Estimate, ratio};
use crate::games::coin::Ranking;
use crate::present::findings::finding::Finding;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series};
use crate::present::questions::armies;
use std::cmp::Reverse;

/// The largest armies that are ranked without being asked for. It means playing them all again.
const MOST_COINS: u32 = 5;

/// The chart that a summary of small armies has, if their order matters.
pub(super) fn of_small_armies(finding: &Finding<'_>) -> Option<Chart> {
    let case = finding.single().filter(|case| case.figures.method == Method::Enumerate)?;
    let rules = case.rules.as_coin().filter(|rules| rules.coins <= MOST_COINS)?;
    let ranking = Ranking::play(rules, case.figures);
    armies::describe_order(&ranking)?;
    chart(finding, &ranking)
}

/// A bar for every army if they are few, and else the best and the worst for each number of heads.
pub(super) fn chart(finding: &Finding<'_>, ranking: &Ranking) -> Option<Chart> {
    let claims = [
        armies::describe_order(ranking),
        armies::describe_best(ranking),
        Some("how each army does".into()),
    ];
    let labels = |x_label| Labels {
        name: "armies",
        topic: "the best and worst armies",
        claims: claims.into_iter().flatten().collect(),
        axes: [x_label, "Share of Player 2's armies"],
    };
    if ranking.armies.is_empty() {
        return Some(common::new_chart(
            finding,
            labels("Heads in Player 1's army"),
            extremes(ranking),
        ));
    }
    let mut groups =
        Vec::from_iter(ranking.armies.iter().map(|showing| (showing.army.clone(), showing.counts)));
    groups.sort_by_key(|(_, counts)| (Reverse(counts.p1_wins), counts.p2_wins));
    let (plot, mut table) =
        outcome_bars("Player 1's army", &groups, finding.single()?.figures, true);
    // Every army plays as many games, so that column gives way to the wins.
    table.headings[1] = format!("Wins in {}", count_with_noun(ranking.rivals, "game"));
    for (row, (_, counts)) in table.rows.iter_mut().zip(&groups) {
        row[1] = counts.p1_wins.to_string();
    }
    Some(Chart {
        table,
        ..common::new_chart(finding, labels("Player 1's army, the best first"), plot)
    })
}

fn extremes(ranking: &Ranking) -> Plot {
    let ends =
        [("The best army beats", BLUE), ("The worst army beats", ORANGE)].into_iter().enumerate();
    let series = ends.map(|(end, (name, colour))| {
        let points = ranking.extremes.iter().filter_map(|(&heads, both)| {
            Some(Point {
                x: heads.into(),
                y: Estimate::exact(ratio(both[end].wins, ranking.rivals)?),
            })
        });
        Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points: points.collect() }
    });
    Plot::Lines(Lines::of_rates(series.collect()))
}
