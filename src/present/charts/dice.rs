//! Dice Wars, sampled against exact.

use super::points::{interval_cell, point, round_step};
use super::sweeps::shared;
use crate::base::words::{counted, decimal, level, percent};
use crate::games::{Rules, dice};
use crate::present::Entry;
use crate::present::plot::{BLUE, Chart, Key, Lines, Marks, ORANGE, Plot, Point, Series, Unit};
use crate::table::text::Grid;
use std::collections::BTreeMap;

const MOST_LENGTH_STEPS: u64 = 80;

fn rules_of(entry: &Entry<'_>) -> Option<dice::Rules> {
    if let &Rules::Dice(rules) = entry.rules { Some(rules) } else { None }
}

pub(super) fn head_start(entries: &[Entry<'_>]) -> Option<Chart> {
    let rules = rules_of(&entries[0])?;
    let exact = (1..2 * rules.points).filter_map(|start| {
        let solved = dice::solve(dice::Rules { start, ..rules }).ok()?;
        Some(Point { x: start.into(), y: solved.p1_win.to_f64(), interval: None })
    });
    let exact: Vec<Point> = exact.collect();
    let sampled = entries.iter().filter_map(|entry| {
        let start =
            rules_of(entry).filter(|&own| own == dice::Rules { start: own.start, ..rules })?.start;
        let counts = entry.figures.tally.total();
        point(start.into(), counts.p1_wins, counts.games(), entry.figures)
    });
    let mut sampled: Vec<Point> = sampled.collect();
    sampled.sort_by(|a, b| a.x.total_cmp(&b.x));

    let (best, threshold) = (exact.last()?, entries[0].figures.claim.threshold);
    let title = match exact.iter().find(|point| point.y >= threshold) {
        Some(enough) => format!(
            "Player 1 must start with {} of the {} points to win {} of games",
            enough.x,
            2 * rules.points,
            level(threshold)
        ),
        None => format!(
            "Even with a start of {} to 1, Player 1 wins only {} of games",
            counted(best.x as u64, "point"),
            percent(best.y, 2)
        ),
    };
    let caption = shared(entries[0].rules, |rule| rule.name == "start").trim_end().to_owned();
    let labels = ["Player 1's points at the start", "Player 1 wins"].map(String::from);
    Some(beside_exact(
        "dice-head-start",
        title,
        caption,
        labels,
        [exact, sampled],
        Some(threshold),
        entries,
    ))
}

pub(super) fn lengths(entry: &Entry<'_>) -> Option<Chart> {
    let rules = rules_of(entry)?;
    let [median, _, p99] = rules.percentiles();
    let tally = entry.figures.tally;
    // A small sample gets fewer steps, or the chart would be a fence of intervals.
    let most_steps = match tally.total().games() {
        0 => MOST_LENGTH_STEPS,
        games => games.isqrt().clamp(8, MOST_LENGTH_STEPS),
    };
    let width = round_step(p99, most_steps);
    let step_end = |rounds: u64| rounds.next_multiple_of(width);
    let mut steps = BTreeMap::<u64, f64>::new();
    for length in rules.length_shares().take_while(|length| length.rounds <= step_end(p99)) {
        *steps.entry(step_end(length.rounds)).or_default() += length.share;
    }
    let sampled = steps.keys().filter_map(|&end| {
        let games = tally.lengths.range(end + 1 - width..=end).map(|(_, games)| games).sum();
        point(end as f64, games, tally.total().games(), entry.figures)
    });
    let exact = steps.iter().map(|(&end, &rate)| Point { x: end as f64, y: rate, interval: None });

    let mean = decimal(dice::solve(rules).ok()?.mean_rounds.to_f64(), 2);
    let title = format!(
        "A game lasts {mean} rounds on average: half are over by round {median}, and 99% by round {p99}"
    );
    let x_label = if width == 1 {
        "Rounds".to_owned()
    } else {
        format!("Rounds, rounded up to a multiple of {width}")
    };
    let labels = [x_label, "Share of games".to_owned()];
    Some(beside_exact(
        "dice-lengths",
        title,
        entry.caption(),
        labels,
        [exact.collect(), sampled.collect()],
        None,
        &[*entry],
    ))
}

fn beside_exact(
    name: &str,
    title: String,
    caption: String,
    [x_label, y_label]: [String; 2],
    [exact, sampled]: [Vec<Point>; 2],
    threshold: Option<f64>,
    sources: &[Entry<'_>],
) -> Chart {
    let rows = exact.iter().map(|exact| {
        let mut row = vec![exact.x.to_string(), percent(exact.y, 3)];
        match sampled.iter().find(|sampled| sampled.x == exact.x) {
            Some(sampled) => row.extend([percent(sampled.y, 3), interval_cell(sampled)]),
            None => row.resize(if sampled.is_empty() { 2 } else { 4 }, String::new()),
        }
        row
    });
    let table = Grid::new(
        &[&x_label, "Exact", "Sampled", "Interval"][..if sampled.is_empty() { 2 } else { 4 }],
        rows,
    );
    let marks = if exact.len() == 1 { Marks::Dots } else { Marks::Line };
    let mut series = vec![Series { key: Key::new("Exact", ORANGE), marks, points: exact }];
    if let Some(confidence) = sources
        .iter()
        .find_map(|entry| entry.figures.claim.confidence)
        .filter(|_| !sampled.is_empty())
    {
        let key = Key::new(format!("Sampled, with {} intervals", level(confidence)), BLUE);
        series.push(Series { key, marks: Marks::Dots, points: sampled });
    }
    let caption =
        if series.len() > 1 { caption + " Intervals may be narrower than a dot." } else { caption };
    let plot = Plot::Lines(Lines { unit: Unit::Rate, series, threshold, is_logarithmic: false });
    Chart { name: name.into(), title, caption, x_label, y_label, plot, table }
}
