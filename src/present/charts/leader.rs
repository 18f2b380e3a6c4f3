//! How the player with more of something fares, in any game.

use super::common;
use crate::base::words::{count_with_noun, format_count};
use crate::engine::stats::{Counts, ratio};
use crate::present::finding::{Asked, Finding};
use crate::present::measure::{Measure, format_share_of};
use crate::present::plot::{BLUE, Bar, Bars, Chart, GREY, Key, ORANGE, PURPLE, Plot};
use crate::table::Figures;
use crate::table::text::Grid;
use std::collections::BTreeMap;

/// Leads beyond this many bars from the middle are gathered in the outermost.
const BARS_EACH_WAY: i64 = 6;

/// The four ways in which charts sort games, from Player 1's wins to Player 2's.
pub(super) fn outcome_keys() -> [Key; 4] {
    [("Player 1 wins", BLUE), ("Tie", GREY), ("No end", PURPLE), ("Player 2 wins", ORANGE)]
        .map(|(name, colour)| Key::new(name, colour))
}

pub(super) fn by_outcome(counts: &Counts) -> [u64; 4] {
    [counts.p1_wins, counts.ties, counts.endless + counts.unfinished, counts.p2_wins]
}

pub(super) fn outcome_bar(label: String, counts: &Counts, figures: Figures<'_>) -> Bar {
    let rates = by_outcome(counts).map(|games| ratio(games, counts.games()).unwrap_or(0.0));
    Bar {
        label,
        rates: rates.into(),
        interval: figures.claim.interval(counts.p1_wins, counts.games()),
    }
}

/// A bar of outcomes for each group of games, and the same as a table.
pub(super) fn outcome_bars(
    heading: &str,
    groups: &[(String, Counts)],
    figures: Figures<'_>,
    is_sideways: bool,
) -> (Plot, Grid) {
    let bars = groups.iter().map(|(label, counts)| outcome_bar(label.clone(), counts, figures));
    let bars = Bars::new(outcome_keys(), bars.collect(), is_sideways);
    let keys = outcome_keys();
    let rows = groups.iter().map(|(label, counts)| {
        let rates = by_outcome(counts).map(|games| format_share_of(figures, games, counts.games()));
        [label.clone(), format_count(counts.games())].into_iter().chain(rates).collect()
    });
    let headings: Vec<_> =
        [heading, "Games"].into_iter().chain(keys.iter().map(|key| key.name.as_str())).collect();
    let unused = keys.iter().filter(|key| bars.layers.iter().all(|layer| layer.name != key.name));
    let table = unused.fold(Grid::new(&headings, rows), |table, key| table.without(&key.name));
    (Plot::Bars(bars), table)
}

pub(super) fn by_lead(finding: &Finding<'_>) -> Chart {
    let case = &finding.cases[0];
    let more = finding.lead_noun();
    let tally = case.figures.tally;
    let x_label = format!("Player 1's lead in {more}");
    let (plot, table) = outcome_bars(&x_label, &lead_groups(tally.by_lead()), case.figures, false);
    let rate = format!("The player with more {more} wins {}", Measure::Leader.cell(case));
    let led = tally.with_leader();
    let claim = match tally.safe_lead().filter(|&lead| lead > 1 && !case.is_sampled()) {
        _ if tally.total().ended() == 0 => {
            format!("No game ended within {}", count_with_noun(case.figures.max_rounds(), "round"))
        }
        _ if led.games() == 0 => format!("In no game did one player have more {more}"),
        Some(lead) => format!("{rate}, and always with a lead of {lead} or more"),
        // Only the claim's own tables have that share.
        None if led.ended() < led.games() && finding.asked != Asked::Claim => {
            format!("{rate}, and some of those games have no end")
        }
        None if led.ended() < led.games() => format!(
            "{rate}, and {} have no end",
            format_share_of(case.figures, led.games() - led.ended(), led.games())
        ),
        None => rate,
    };
    Chart {
        table,
        ..common::new_chart(finding, "by-lead", claim, [&x_label, "Share of games"], plot)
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
