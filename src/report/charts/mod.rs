//! Chooses the charts that the runs support, and words their findings.

mod coin;
mod dice;
mod leader;
mod lengths;

use super::collection::{Collection, Entry};
use super::plot::{Chart, Point};
use crate::digest::range;
use crate::games::Rules;
use crate::stats::ratio;
use crate::tables::Figures;
use std::collections::BTreeMap;

/// Every chart that there may be.
pub(super) const NAMES: [&str; 14] = [
    "coin-positions",
    "coin-by-lead",
    "coin-by-heads",
    "coin-leader-by-coins",
    "coin-leader-by-down",
    "dice-head-start",
    "dice-lengths",
    "dice-by-lead",
    "dice-leader-by-points",
    "dice-leader-by-sides",
    "dice-leader-by-double-steals",
    "cards-by-lead",
    "cards-lengths",
    "cards-leader-by-down",
];

pub(super) fn all(collection: &Collection) -> Vec<Chart> {
    let mut charts = Vec::new();
    for entries in collection.games() {
        let played: Vec<_> = entries.iter().copied().filter(Entry::has_games).collect();
        let by_lead = played.first().map(leader::by_lead);
        let against = |column, label| leader::against_rule(&played, column, label);
        let of_game = match entries[0].rules {
            Rules::Coin(_) => vec![
                coin::positions(&played),
                by_lead,
                played.first().map(coin::heat_map),
                against("coins", "Coins a side"),
                against("down", "Coins imprisoned face down"),
            ],
            Rules::Dice(_) => vec![
                dice::head_start(&entries),
                dice::lengths(&entries[0]),
                by_lead,
                against("points", "Points a side"),
                against("sides", "Sides to a die"),
                against("double_steals", "Points for a double"),
            ],
            Rules::Cards(_) => vec![
                by_lead,
                lengths::by_rule(&played, "pickup"),
                against("down", "Cards laid face down"),
            ],
        };
        charts.extend(of_game.into_iter().flatten());
    }
    debug_assert!(charts.iter().all(|chart| NAMES.contains(&chart.name.as_str())));
    charts
}

/// Groups the entries that differ only in one rule, each under the flags that they share. The largest
/// group comes first, and among equals the one nearest the usual rules.
fn differing_only_in<'a>(entries: &[Entry<'a>], column: &str) -> Vec<Vec<Entry<'a>>> {
    let (mut groups, mut places) = (Vec::<Vec<_>>::new(), BTreeMap::new());
    for &entry in entries {
        let game = entry.rules.game();
        let others = game
            .settings()
            .into_iter()
            .filter(|(name, _)| *name != column && !game.is_implied(name));
        let place =
            *places.entry(format!("{:?}", others.collect::<Vec<_>>())).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(entry);
    }
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

fn point(x: f64, successes: u64, trials: u64, figures: Figures<'_>) -> Option<Point> {
    Some(Point {
        x,
        rate: ratio(successes, trials)?,
        interval: figures.claim.interval(successes, trials),
    })
}

fn interval_cell(point: &Point) -> String {
    point.interval.map_or_else(|| "exact".to_owned(), range)
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(super) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
