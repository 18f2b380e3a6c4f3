//! How Player 1's armies do in Coin War.

use super::common::{self, Labels};
use super::leader::outcome_bars;
use crate::base::words::count_with_noun;
use crate::engine::stats::{Estimate, ratio};
use crate::games::coin::Ranking;
use crate::present::findings::armies::Armies;
use crate::present::findings::cases::Cases;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series};
use crate::present::wordings::armies;
use crate::present::words::left_out::within_limit;
use std::cmp::Reverse;

pub(super) fn if_order_matters(found: &Armies<'_>) -> Option<Chart> {
    found.order.is_some().then(|| chart(found))
}

/// A bar for every army if they are few, and else the best and the worst for each number of heads.
pub(super) fn chart(found: &Armies<'_>) -> Chart {
    let ranking = &found.ranking;
    let cases = Cases::one(found.case);
    let claims = [armies::describe_order(found), Some(armies::describe_best(found))];
    let labels = |x_label| Labels {
        name: "armies",
        topic: "the best and worst armies",
        claims: claims.into_iter().flatten().collect(),
        axes: [x_label, "Share of Player 2's armies"],
    };
    if ranking.armies.is_empty() {
        let chart =
            common::new_chart(&cases, labels("Heads in Player 1's army"), extremes(ranking));
        return Chart { y_label: format!("Armies beaten{}", within_limit(&cases)), ..chart };
    }
    let mut groups =
        Vec::from_iter(ranking.armies.iter().map(|result| (result.army.clone(), result.counts)));
    groups.sort_by_cached_key(|(_, counts)| (Reverse(counts.p1_wins), counts.p2_wins));
    let (plot, mut table) = outcome_bars("Player 1's army", &groups, found.case.figures);
    // Every army plays as many games, so that column gives way to the wins.
    table.headings[1] = format!("Wins in {}", count_with_noun(ranking.rivals, "game"));
    for (row, (_, counts)) in table.rows.iter_mut().zip(&groups) {
        row[1] = counts.p1_wins.to_string();
    }
    Chart {
        table,
        ..common::new_chart(&cases, labels("Player 1's army, the most wins first"), plot)
    }
}

fn extremes(ranking: &Ranking) -> Plot {
    let ends = [("The most wins", BLUE), ("The fewest wins", ORANGE)].into_iter().enumerate();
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
