//! How the player with more of something fares, in any game.

use crate::base::words::{counted, grouped, percent};
use crate::engine::stats::{Claim, Counts, ratio};
use crate::games::Rules;
use crate::present::Entry;
use crate::present::digest::range;
use crate::present::plot::{BLACK, BLUE, Bar, Bars, Chart, GREY, Key, ORANGE, Plot};
use crate::present::words::rate_of_games;
use crate::table::text::Grid;
use std::collections::BTreeMap;

/// Leads beyond this many bars from the middle are gathered in the outermost.
const BARS_EACH_WAY: i64 = 6;

/// The four ways in which charts sort games, from Player 1's wins to Player 2's.
pub(super) fn outcome_keys() -> [Key; 4] {
    [("Player 1 wins", BLUE), ("Tie", GREY), ("No end", BLACK), ("Player 2 wins", ORANGE)]
        .map(|(name, colour)| Key::new(name, colour))
}

pub(super) fn by_outcome(counts: &Counts) -> [u64; 4] {
    [counts.p1_wins, counts.ties, counts.endless + counts.unfinished, counts.p2_wins]
}

/// A bar of outcomes for each group of games, and the same as a table.
pub(super) fn outcome_bars(
    heading: &str,
    groups: Vec<(String, Counts)>,
    claim: Claim,
) -> (Bars, Grid) {
    let occurs = |&layer: &usize| {
        layer == 0 || groups.iter().any(|(_, counts)| by_outcome(counts)[layer] > 0)
    };
    let layers: Vec<usize> = (0..4).filter(occurs).collect();
    let bars = groups.iter().map(|(label, counts)| Bar {
        label: label.clone(),
        rates: layers
            .iter()
            .map(|&layer| ratio(by_outcome(counts)[layer], counts.games()).unwrap_or(0.0))
            .collect(),
        interval: claim.interval(counts.p1_wins, counts.games()),
    });
    let bars: Vec<_> = bars.collect();
    let layers: Vec<Key> = layers.iter().map(|&layer| outcome_keys()[layer].clone()).collect();

    let mut headings = vec![heading, "Games"];
    headings.extend(layers.iter().map(|key| key.name.as_str()));
    headings.extend(claim.confidence.map(|_| "Player 1's interval"));
    let rows = bars.iter().zip(&groups).map(|(bar, (_, counts))| {
        let rates = bar.rates.iter().map(|&rate| percent(rate, 2));
        [bar.label.clone(), grouped(counts.games())]
            .into_iter()
            .chain(rates)
            .chain(bar.interval.map(range))
            .collect()
    });
    let table = Grid::new(&headings, rows);
    (Bars { layers, bars, is_sideways: false }, table)
}

pub(super) fn by_lead(entry: &Entry<'_>) -> Chart {
    let tally = entry.figures.tally;
    let (x_label, groups) = if matches!(entry.rules, Rules::Cards(_)) {
        let groups = tally.cells.iter().map(|(aces, &counts)| (aces.0.to_string(), counts));
        ("Aces dealt to Player 1".to_owned(), groups.collect())
    } else {
        (format!("Player 1's lead in {}", entry.counted()), lead_groups(tally.by_lead()))
    };
    let (bars, table) = outcome_bars(&x_label, groups, entry.figures.claim);
    Chart {
        name: format!("{}-by-lead", entry.terms().command),
        title: by_lead_finding(entry),
        caption: entry.caption(),
        table,
        x_label,
        y_label: "Share of games".into(),
        plot: Plot::Bars(bars),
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
    let rate = rate_of_games(entry.figures, summary.leader_wins, summary.with_leader);
    let finding = format!("The player with more {more} wins {rate}");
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
