//! How the player with more of something fares, in any game.

use super::{differing_only_in, interval_cell, point};
use crate::digest::{cut_short, range, rules_in_words};
use crate::games::Rules;
use crate::output::text::Grid;
use crate::stats::{Counts, ratio};
use crate::tables::Value;
use crate::view::evidence::Entry;
use crate::view::plot::{
    BLACK, BLUE, Bar, Bars, Chart, GREY, Key, Lines, Marks, ORANGE, Plot, Point, SERIES_COLOURS,
    Series, Unit,
};
use crate::words::{counted, grouped, level, percent, share};
use std::collections::BTreeMap;

/// Leads beyond this many bars from the middle are gathered in the outermost.
const BARS_EACH_WAY: i64 = 6;

/// A title gives a smaller sample as a count, since a bare rate would claim too much.
const FEWEST_FOR_A_RATE: u64 = 1000;

/// The four ways in which charts sort games, from Player 1's wins to Player 2's.
pub(super) fn outcome_keys() -> [Key; 4] {
    [("Player 1 wins", BLUE), ("Tie", GREY), ("No end", BLACK), ("Player 2 wins", ORANGE)]
        .map(|(name, colour)| Key::new(name, colour))
}

pub(super) fn by_outcome(counts: &Counts) -> [u64; 4] {
    [counts.p1_wins, counts.ties, counts.endless + counts.unfinished, counts.p2_wins]
}

pub(super) fn by_lead(entry: &Entry<'_>) -> Chart {
    let (terms, figures) = (entry.terms(), entry.figures);
    let is_cards = matches!(entry.rules, Rules::Cards(_));
    let groups = if is_cards {
        figures.tally.cells.iter().map(|(aces, &counts)| (aces.0.to_string(), counts)).collect()
    } else {
        lead_groups(figures.tally.by_lead())
    };
    let occurs = by_outcome(&figures.tally.total()).map(|games| games > 0);
    let layers: Vec<usize> = (0..4).filter(|&layer| layer == 0 || occurs[layer]).collect();
    let bars: Vec<Bar> = groups
        .iter()
        .map(|(label, counts)| Bar {
            label: label.clone(),
            rates: layers
                .iter()
                .map(|&layer| ratio(by_outcome(counts)[layer], counts.games()).unwrap_or(0.0))
                .collect(),
            interval: figures.claim.interval(counts.p1_wins, counts.games()),
        })
        .collect();
    let layers: Vec<Key> = layers.iter().map(|&layer| outcome_keys()[layer].clone()).collect();

    let x_label = if is_cards {
        "Aces dealt to Player 1".to_owned()
    } else {
        format!("Player 1's lead in {}", entry.counted())
    };
    let mut headings = vec![x_label.as_str(), "Games"];
    headings.extend(layers.iter().map(|key| key.name.as_str()));
    headings.extend(figures.claim.confidence.map(|_| "Player 1's interval"));
    let rows = bars.iter().zip(&groups).map(|(bar, (_, counts))| {
        let rates = bar.rates.iter().map(|&rate| percent(rate, 2));
        [bar.label.clone(), grouped(counts.games())]
            .into_iter()
            .chain(rates)
            .chain(bar.interval.map(range))
            .collect()
    });
    Chart {
        name: format!("{}-by-lead", terms.command),
        title: by_lead_finding(entry),
        caption: entry.caption(),
        table: Grid::new(&headings, rows),
        x_label,
        y_label: "Share of games".into(),
        plot: Plot::Bars(Bars { layers, bars, is_sideways: false }),
    }
}

fn by_lead_finding(entry: &Entry<'_>) -> String {
    let (more, summary) = (entry.counted(), entry.figures.summary());
    if summary.counts.ended() == 0 {
        return format!("No game ended within {}", counted(entry.figures.max_rounds(), "round"));
    }
    if summary.with_leader == 0 {
        return format!("In no game did one player have more {more}");
    }
    if summary.with_leader < FEWEST_FOR_A_RATE && summary.leader_win_interval.is_some() {
        let games = counted(summary.with_leader, "sampled game");
        return format!("The player with more {more} won {} of {games}", summary.leader_wins);
    }
    let finding = format!(
        "The player with more {more} wins {} of the time",
        share(summary.leader_win_rate())
    );
    match entry
        .figures
        .tally
        .safe_lead()
        .filter(|&lead| lead > 1 && entry.figures.claim.confidence.is_none())
    {
        Some(lead) => format!("{finding}, and always with a lead of {lead} or more"),
        None => finding,
    }
}

/// Gathers leads into a few bars, wide enough that the outermost hold little more than a twentieth.
fn lead_groups(by_lead: BTreeMap<i64, Counts>) -> Vec<(String, Counts)> {
    let games_beyond = |limit: i64| {
        by_lead
            .iter()
            .filter(|(lead, _)| lead.abs() > limit)
            .map(|(_, counts)| counts.games())
            .sum::<u64>()
    };
    let width = (1..)
        .step_by(2)
        .find(|width| games_beyond(width * BARS_EACH_WAY + width / 2) <= games_beyond(-1) / 20)
        .unwrap_or(1);
    let mut bars = BTreeMap::<i64, (Vec<i64>, Counts)>::new();
    for (&lead, counts) in &by_lead {
        let (leads, sum) = bars
            .entry((lead + width / 2).div_euclid(width).clamp(-BARS_EACH_WAY, BARS_EACH_WAY))
            .or_default();
        leads.push(lead);
        sum.add(counts, 1);
    }
    let labelled = bars.into_iter().map(|(bar, (leads, counts))| {
        let label = match leads[..] {
            [first, .., _] if bar == BARS_EACH_WAY => format!("≥{first}"),
            [_, .., last] if bar == -BARS_EACH_WAY => format!("≤{last}"),
            [first, .., last] => format!("{first} to {last}"),
            _ => leads[0].to_string(),
        };
        (label, counts)
    });
    labelled.collect()
}

pub(super) fn name_against(game: &str, column: &str) -> String {
    format!("{game}-leader-by-{}", column.replace('_', "-"))
}

/// The leader's win rate as one rule varies, if any run varies it.
pub(super) fn against_rule(entries: &[Entry<'_>], column: &str, x_label: &str) -> Option<Chart> {
    let mut drawn = differing_only_in(entries, column);
    drawn.retain(|group| leader_rates(group, column).len() > 1);
    let omission = match (drawn.len(), SERIES_COLOURS.len()) {
        (all, shown) if all > shown => format!(" Only {shown} of {all} possible lines are drawn."),
        _ => String::new(),
    };
    drawn.truncate(SERIES_COLOURS.len());
    let unfinished = cut_short(drawn.iter().flatten().map(|entry| entry.figures));
    let groups: Vec<_> =
        drawn.iter().map(|group| (group[0], leader_rates(group, column))).collect();
    let (main, main_points) = groups.first()?;
    let (first, last) = (main_points[0], main_points[main_points.len() - 1]);
    let (terms, threshold) = (main.terms(), main.figures.claim.threshold);

    let varies = |name: &str| {
        groups.iter().any(|(entry, _)| {
            entry.rules.game().settings().cell(name) != main.rules.game().settings().cell(name)
        })
    };
    let series: Vec<Series> = groups
        .iter()
        .zip(SERIES_COLOURS)
        .map(|((entry, points), colour)| {
            let name = rules_in_words(entry.rules, |name| {
                name != column
                    && !entry.rules.game().is_implied(name)
                    && (groups.len() == 1 || varies(name))
            });
            Series {
                key: Key::new(name, colour),
                marks: Marks::LineAndDots,
                points: points.clone(),
            }
        })
        .collect();
    let rows = series.iter().flat_map(|series| {
        series.points.iter().map(|point| {
            vec![
                series.key.name.clone(),
                point.x.to_string(),
                percent(point.y, 2),
                interval_cell(point),
            ]
        })
    });

    let unit = x_label.to_lowercase();
    let rates = || main_points.iter().map(|point| point.y);
    let (lowest, highest) = (rates().fold(1.0, f64::min), rates().fold(0.0, f64::max));
    let title = if first.y == highest && last.y == lowest && lowest < highest {
        format!(
            "The leader's win rate falls from {} to {} between {} and {} {unit}",
            percent(highest, 1),
            percent(lowest, 1),
            first.x,
            last.x
        )
    } else {
        format!(
            "The leader wins {} to {} of the time with {} to {} {unit}",
            percent(lowest, 1),
            percent(highest, 1),
            first.x,
            last.x
        )
    };
    let main_rules =
        rules_in_words(main.rules, |name| name != column && !main.rules.game().is_implied(name));
    let confidence = entries.iter().find_map(|entry| entry.figures.claim.confidence).filter(|_| {
        series.iter().flat_map(|series| &series.points).any(|point| point.interval.is_some())
    });
    let method = confidence.map_or("All figures are exact.".to_owned(), |confidence| {
        format!(
            "Filled dots are exact; hollow ones are sampled, with {} intervals that may be narrower than a dot.",
            level(confidence)
        )
    });
    Some(Chart {
        name: name_against(terms.command, column),
        title,
        caption: format!(
            "{}. The title and the blue line are for {main_rules}.{omission} {method}{unfinished}",
            terms.title
        ),
        table: Grid::new(&["Rules", x_label, "Leader wins", "Interval"], rows),
        x_label: x_label.into(),
        y_label: format!("Wins with more {}", main.counted()),
        plot: Plot::Lines(Lines {
            unit: Unit::Rate,
            is_logarithmic: series.iter().all(|series| series.points[0].x > 0.0)
                && last.x > 40.0 * first.x,
            series,
            threshold: Some(threshold),
        }),
    })
}

fn leader_rates(group: &[Entry<'_>], column: &str) -> Vec<Point> {
    let points = group.iter().filter_map(|entry| {
        let &Value::Integer(setting) = entry.rules.game().settings().cell(column) else {
            return None;
        };
        let summary = entry.figures.summary();
        point(setting as f64, summary.leader_wins, summary.with_leader, entry.figures)
    });
    let mut points: Vec<Point> = points.collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points
}
