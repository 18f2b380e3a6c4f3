//! Chooses the charts that the runs support, and words their findings.

mod coin;
mod convergence;
mod decks;
mod dice;
mod leader;
mod lengths;
mod why;

use super::evidence::{Entry, Evidence};
use super::plot::{Chart, Point};
use crate::digest::range;
use crate::games::{Rules, TableName};
use crate::stats::ratio;
use crate::tables::Figures;
use std::collections::BTreeMap;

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
        names.extend(["by-lead", "convergence"].map(|chart| format!("{game}-{chart}")));
        names.extend(axes(&usual).map(|(column, _)| leader::name_against(game, column)));
    }
    names
}

/// The rules against which the leader's wins are charted, each with its label.
fn axes(rules: &Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    rules.game().rules().iter().filter_map(|rule| Some((rule.name, rule.notes.axis?)))
}

pub(crate) fn all(games: &[Evidence<'_>]) -> Vec<Chart> {
    let mut charts = Vec::new();
    for Evidence { entries, sample } in games {
        let mut played: Vec<_> = entries.iter().copied().filter(Entry::has_games).collect();
        played.retain(|entry| entry.counted() == entries[0].counted());
        let by_lead = played.first().map(leader::by_lead);
        let of_game = match entries[0].rules {
            Rules::Coin(_) => {
                vec![
                    coin::positions(&played),
                    by_lead,
                    played
                        .first()
                        .filter(|entry| entry.rules.game().obstacle(TableName::ByHeads).is_none())
                        .map(coin::heat_map),
                ]
            }
            Rules::Dice(_) => vec![dice::head_start(entries), dice::lengths(&entries[0]), by_lead],
            Rules::Cards(_) => {
                vec![by_lead, lengths::by_rule(&played, "pickup"), decks::lengths(&played)]
            }
        };
        let against = axes(entries[0].rules)
            .map(|(column, label)| leader::against_rule(&played, column, label));
        let why = [why::first_pass(entries), why::armies(&played)];
        charts.extend(of_game.into_iter().chain(against).chain(why).flatten());
        charts.extend(sample.as_ref().and_then(convergence::settling));
    }
    debug_assert!(charts.iter().all(|chart| names().contains(&chart.name)));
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
        y: ratio(successes, trials)?,
        interval: figures.claim.interval(successes, trials),
    })
}

fn interval_cell(point: &Point) -> String {
    point.interval.map_or_else(|| "exact".to_owned(), range)
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
