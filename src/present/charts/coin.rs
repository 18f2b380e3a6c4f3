//! Coin War's own charts: every position, and heads against heads.

use super::common::{self, Labels, round_step};
use crate::base::outcome::Outcome;
use crate::base::words::{count_with_noun, format_count, format_percent};
use crate::engine::Method;
use crate::engine::stats::{Counts, Holding, ratio};
use crate::games::TableName;
use crate::games::coin;
use crate::games::coin::{Leader, Position, Rules};
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::{Measure, share_of};
use crate::present::plot::{BLUE, Cell, Cells, Chart, GREY, Key, ORANGE, PINK, PURPLE, Plot};
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out::within_limit;
use crate::present::words::sentence::say;
use std::collections::BTreeMap;

/// The largest armies that get a grid. With more coins a cell is too small to point at.
const MOST_COINS_IN_GRID: u32 = 5;

/// What a position in the grid may be, and its colour.
const KINDS: [(&str, &str); 6] = [
    ("more heads wins", BLUE),
    ("more heads loses", ORANGE),
    ("more heads ties", "#777777"),
    ("one has more, and it never ends", PURPLE),
    ("one has more, and it was cut short", PINK),
    ("neither has more", GREY),
];

const MOST_BANDS: u64 = 16;
const MOST_LABELLED_BANDS: usize = 7;

fn small_enumeration<'a>(cases: &Cases<'a>) -> Option<(Case<'a>, Rules)> {
    let case = *cases.single().filter(|case| case.figures.method == Method::Enumerate)?;
    Some((case, case.rules.as_coin().filter(|rules| rules.coins <= MOST_COINS_IN_GRID)?))
}

pub(crate) fn positions(cases: &Cases<'_>) -> Option<Chart> {
    let (case, rules) = small_enumeration(cases).filter(|(case, rules)| {
        !case.rules.game().has_advantage() && rules.leader == Leader::Heads
    })?;
    let positions: Vec<Position> = coin::play_positions(rules, case.figures.max_rounds()).collect();
    let p2_army = |position: &Position| (position.heads.1, position.armies()[1].clone());
    let mut armies = Vec::from_iter(positions.iter().map(p2_army));
    armies.sort();
    armies.dedup();

    let kind_of = |Position { heads, ending, .. }: &Position| match ending.outcome() {
        _ if heads.lead() == 0 => 5,
        Outcome::Player1 => usize::from(heads.lead() < 0),
        Outcome::Player2 => usize::from(heads.lead() > 0),
        Outcome::Tie => 2,
        Outcome::Endless => 3,
        Outcome::Unfinished => 4,
    };
    let cells = positions.iter().map(|position @ Position { ending, .. }| {
        let names = position.armies();
        let [column, row] = [0, 1]
            .map(|seat| armies.iter().position(|(_, name)| *name == names[seat]).unwrap_or(0));
        let played = count_with_noun(ending.rounds_played(), "round");
        let result = match ending.outcome() {
            Outcome::Player1 => format!("Player 1 wins after {played}"),
            Outcome::Tie => format!("a tie after {played}"),
            Outcome::Player2 => format!("Player 2 wins after {played}"),
            Outcome::Endless => "it never ends".into(),
            Outcome::Unfinished => format!("cut short after {played}"),
        };
        let hint = format!("{} against {}: {result}", names[0], names[1]);
        Cell { column, row, colour: KINDS[kind_of(position)].1.into(), label: None, hint }
    });
    let bands: Vec<_> = armies
        .chunk_by(|a, b| a.0 == b.0)
        .map(|band| (band[0].0.to_string(), band.len()))
        .collect();
    let summary = case.figures.summary();
    let legend = KINDS.iter().enumerate().filter_map(|(kind, (name, colour))| {
        let count = positions.iter().filter(|position| kind_of(position) == kind).count();
        (count > 0).then(|| Key::new(format!("{count} where {name}"), colour))
    });
    let games = format_count(summary.counts.games());
    let wins = summary.leader_wins;
    let losses = summary.leader_losses;
    let led = summary.with_leader;
    let within = within_limit(cases);
    let claim = say!(
        "the player with more heads wins {wins} and loses {losses} of {led} positions{within}"
    );
    let picks = armies.iter().map(|(_, army)| army.to_string()).collect();
    let plot =
        Plot::Cells(Cells { legend: legend.collect(), bands, cells: cells.collect(), picks });
    let labels = Labels {
        name: "positions",
        topic: &format!("the grid of all {games} positions"),
        claims: vec![claim],
        axes: ["Player 1's heads", "Player 2's heads"],
    };
    Some(common::new_chart(cases, labels, plot))
}

pub(super) fn heat_map(cases: &Cases<'_>) -> Option<Chart> {
    let case = cases
        .single()
        .filter(|case| case.rules.game().missing_setting_for(TableName::ByHeads).is_none())?;
    let tally = case.figures.tally;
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
    let within = within_limit(cases);
    let cells = groups.iter().map(|(&(column, row), counts)| {
        let rate = ratio(counts.p1_wins, counts.games()).unwrap_or(0.0);
        let wins = share_of(case.figures, counts.p1_wins, counts.games()).in_full();
        let games = count_with_noun(counts.games(), "game");
        let mut hint = format!(
            "{} against {} heads: Player 1 wins {wins} of {games}",
            name(column),
            name(row)
        );
        let mut label = format_percent(rate, 0);
        if counts.unfinished > 0 {
            hint += &format!("{within}, with {} cut short", format_count(counts.unfinished));
            label = format!("≥{}%", 100 * counts.p1_wins / counts.games());
        }
        let has_shade = !is_left_open(counts);
        let ink = if has_shade && rate > 0.7 { "#FFFFFF" } else { "#111111" };
        Cell {
            column,
            row,
            colour: if has_shade { shade(rate) } else { PINK.into() },
            label: (starts.len() <= MOST_LABELLED_BANDS).then_some((label, ink)),
            hint,
        }
    });
    let cells = cells.collect();
    let axes = ["Player 1's heads", "Player 2's heads"];
    let bands: Vec<_> = starts.iter().map(|start| (start.to_string(), 1)).collect();
    let shades =
        [0.0, 0.25, 0.5, 0.75, 1.0].map(|rate| Key::new(format_percent(rate, 0), &shade(rate)));
    let cut_short = Measure::CutShort.heading();
    let open = groups.values().any(is_left_open).then(|| Key::new(cut_short, PINK));
    let legend = shades.into_iter().chain(open).collect();
    let plot = Plot::Cells(Cells { legend, bands, cells, picks: Vec::new() });
    let wins = groups.values().map(|counts| share_of(case.figures, counts.p1_wins, counts.games()));
    let mut columns = vec![
        SmallColumn::new(axes[0], groups.keys().map(|&(column, _)| name(column))),
        SmallColumn::new(axes[1], groups.keys().map(|&(_, row)| name(row))),
        SmallColumn::new("Games", groups.values().map(|counts| format_count(counts.games()))),
        SmallColumn::with_ranges("Player 1 wins", wins),
    ];
    if case.has_cut_games() {
        columns.push(SmallColumn::new(
            cut_short,
            groups.values().map(|counts| format_count(counts.unfinished)),
        ));
    }
    let table = small_tables::from_columns(columns);
    let claims = vec![say!("how often Player 1 wins, by the heads of each army")];
    let labels = Labels { name: "by-heads", topic: "wins by heads", claims, axes };
    let mut chart = Chart { table, ..common::new_chart(cases, labels, plot) };
    let few_games = say!("a cell near a corner rests on few games: see its range");
    chart.notes.0.extend(case.is_sampled().then_some(few_games));
    Some(chart)
}

/// Whether so many of a cell's games were cut short that its shade could be another.
fn is_left_open(counts: &Counts) -> bool {
    100 * counts.unfinished >= counts.games()
}

/// One hue from nearly white to dark blue, so that lightness alone carries the rate.
fn shade(rate: f64) -> String {
    let [red, green, blue] = [(240.0, 0.0), (246.0, 90.0), (252.0, 150.0)]
        .map(|(light, dark): (f64, f64)| (light + (dark - light) * rate).round() as u8);
    format!("#{red:02X}{green:02X}{blue:02X}")
}
