//! What several charts need to lay their figures out.

use crate::engine::stats::ratio;
use crate::present::Entry;
use crate::present::digest::range;
use crate::present::plot::Point;
use crate::table::Figures;
use std::collections::BTreeMap;

/// Groups the entries that differ only in one rule, each under the flags that they share. The largest
/// group comes first, and among equals the one nearest the usual rules.
pub(super) fn differing_only_in<'a>(entries: &[Entry<'a>], column: &str) -> Vec<Vec<Entry<'a>>> {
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

pub(super) fn point(x: f64, successes: u64, trials: u64, figures: Figures<'_>) -> Option<Point> {
    Some(Point {
        x,
        y: ratio(successes, trials)?,
        interval: figures.claim.interval(successes, trials),
    })
}

pub(super) fn interval_cell(point: &Point) -> String {
    point.interval.map_or_else(|| "exact".to_owned(), range)
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
