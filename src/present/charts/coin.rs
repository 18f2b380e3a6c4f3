//! Coin War's two squares: every position, and heads against heads.

use super::leader::{by_outcome, outcome_keys};
use super::points::round_step;
use crate::base::outcome::Outcome;
use crate::base::words::{counted, grouped, percent};
use crate::engine::Method;
use crate::engine::stats::{Counts, Holding, ratio};
use crate::games::Rules;
use crate::games::coin::{Leader, Position};
use crate::present::Entry;
use crate::present::digest::{outcome_grid, range};
use crate::present::plot::{Cell, Cells, Chart, Key, Plot};
use crate::present::words::rate_of_games;
use crate::table::text::Grid;
use std::collections::BTreeMap;

/// With more, a cell of the grid is too small to point at.
const MOST_COINS_IN_GRID: u32 = 5;

const MOST_BANDS: u64 = 16;
const MOST_LABELLED_BANDS: usize = 7;

/// The largest enumeration that fits.
pub(super) fn positions(entries: &[Entry<'_>]) -> Option<Chart> {
    let fitting = entries.iter().filter_map(|entry| match (entry.rules, entry.figures.method) {
        (&Rules::Coin(rules), Method::Enumerate)
            if rules.coins <= MOST_COINS_IN_GRID
                && entry.rules.game().advantage().is_none()
                && rules.leader == Leader::Heads =>
        {
            Some((entry, rules))
        }
        _ => None,
    });
    let (entry, rules) = fitting.min_by_key(|(_, rules)| std::cmp::Reverse(rules.coins))?;
    let positions: Vec<Position> = rules.positions(entry.figures.max_rounds()).collect();
    let mut armies: Vec<(u32, &str)> =
        positions.iter().map(|position| (position.heads.1, position.armies[1].as_str())).collect();
    armies.sort_unstable();
    armies.dedup();

    let cells = positions.iter().map(|Position { armies: names, ending, .. }| {
        let [column, row] = [0, 1]
            .map(|seat| armies.iter().position(|&(_, name)| name == names[seat]).unwrap_or(0));
        let played = counted(ending.rounds_played(), "round");
        let (layer, result) = match ending.outcome() {
            Outcome::Player1 => (0, format!("Player 1 wins after {played}")),
            Outcome::Tie => (1, format!("a tie after {played}")),
            Outcome::Player2 => (3, format!("Player 2 wins after {played}")),
            no_end => (2, no_end.to_string()),
        };
        let hint = format!("{} against {}: {result}", names[0], names[1]);
        Cell { column, row, colour: outcome_keys()[layer].colour.clone(), label: None, hint }
    });
    let bands: Vec<_> = armies
        .chunk_by(|a, b| a.0 == b.0)
        .map(|band| (band[0].0.to_string(), band.len()))
        .collect();
    let summary = entry.figures.summary();
    let legend =
        outcome_keys().into_iter().zip(by_outcome(&summary.counts)).filter(|&(_, games)| games > 0);
    Some(Chart {
        name: "coin-positions".into(),
        title: format!(
            "Of all {} starting positions {} have a leader in heads, who wins {} and loses {}",
            grouped(summary.counts.games()),
            summary.with_leader,
            summary.leader_wins,
            summary.leader_losses
        ),
        caption: entry.caption(),
        x_label: "Player 1's army, by its number of heads".into(),
        y_label: "Player 2's army, by its number of heads".into(),
        table: outcome_grid(entry.terms(), entry.figures),
        plot: Plot::Cells(Cells {
            legend: legend.map(|(key, _)| key).collect(),
            bands,
            cells: cells.collect(),
            picks: armies.iter().map(|(_, army)| army.to_string()).collect(),
        }),
    })
}

pub(super) fn heat_map(entry: &Entry<'_>) -> Chart {
    let (tally, claim) = (entry.figures.tally, entry.figures.claim);
    let heads = || tally.cells.keys().flat_map(|&Holding(p1, p2)| [u64::from(p1), u64::from(p2)]);
    let (fewest, most) = (heads().min().unwrap_or(0), heads().max().unwrap_or(0));
    let width = round_step(most - fewest + 1, MOST_BANDS);
    let band = |heads: u32| (u64::from(heads) / width - fewest / width) as usize;
    let starts: Vec<u64> = (fewest / width..=most / width).map(|band| band * width).collect();
    let name = |band: usize| {
        if width == 1 {
            starts[band].to_string()
        } else {
            format!("{} to {}", starts[band], starts[band] + width - 1)
        }
    };

    let mut groups = BTreeMap::<_, Counts>::new();
    for (&Holding(p1, p2), counts) in &tally.cells {
        groups.entry((band(p1), band(p2))).or_default().add(counts, 1);
    }
    let mut rows = Vec::new();
    let cells = groups.iter().map(|(&(column, row), counts)| {
        let rate = ratio(counts.p1_wins, counts.games()).unwrap_or(0.0);
        let interval = claim.interval(counts.p1_wins, counts.games());
        let figures = [name(column), name(row), grouped(counts.games()), percent(rate, 2)];
        rows.push(figures.into_iter().chain(interval.map(range)).collect());
        let margin =
            interval.map(|interval| format!("±{:.0}", (100.0 * interval.reach_from(rate)).ceil()));
        let label = [percent(rate, 0)].into_iter().chain(margin).collect();
        let within =
            interval.map_or_else(String::new, |interval| format!(" ({})", range(interval)));
        Cell {
            column,
            row,
            colour: shade(rate),
            label: (starts.len() <= MOST_LABELLED_BANDS)
                .then_some((label, if rate > 0.7 { "#FFFFFF" } else { "#111111" })),
            hint: format!(
                "{} against {} heads: Player 1 wins {}{within} of {}",
                name(column),
                name(row),
                percent(rate, 2),
                counted(counts.games(), "game")
            ),
        }
    });
    let cells = cells.collect();
    let headings = ["Player 1's heads", "Player 2's heads", "Games", "Player 1 wins", "Interval"];
    let bands: Vec<_> = starts.iter().map(|start| (start.to_string(), 1)).collect();
    let legend = [0.0, 0.25, 0.5, 0.75, 1.0].map(|rate| Key::new(percent(rate, 0), &shade(rate)));
    Chart {
        name: "coin-by-heads".into(),
        title: heat_map_finding(entry),
        caption: format!("{} Darker cells are won more often by Player 1.", entry.caption()),
        x_label: "Player 1's heads".into(),
        y_label: "Player 2's heads".into(),
        table: Grid::new(&headings[..4 + usize::from(claim.confidence.is_some())], rows),
        plot: Plot::Cells(Cells { legend: legend.into(), bands, cells, picks: Vec::new() }),
    }
}

fn heat_map_finding(entry: &Entry<'_>) -> String {
    let by_lead = entry.figures.tally.by_lead();
    let rate = |lead| {
        by_lead
            .get(&lead)
            .map(|counts| rate_of_games(entry.figures, counts.p1_wins, counts.games()))
    };
    if let (Some(level), Some(ahead)) = (rate(0), rate(1)) {
        return format!("Player 1 wins {level} with equal heads, and {ahead} with one head more");
    }
    let counts = entry.figures.tally.total();
    format!("Player 1 wins {} of {}", grouped(counts.p1_wins), counted(counts.games(), "game"))
}

/// One hue from nearly white to dark blue, so that lightness alone carries the rate.
fn shade(rate: f64) -> String {
    let [red, green, blue] = [(240.0, 0.0), (246.0, 90.0), (252.0, 150.0)]
        .map(|(light, dark): (f64, f64)| (light + (dark - light) * rate).round() as u8);
    format!("#{red:02X}{green:02X}{blue:02X}")
}
