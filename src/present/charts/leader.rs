//! How the player with more of something fares, in any game.

use super::common::{self, Labels};
use crate::engine::stats::{Counts, ratio};
use crate::present::findings::cases::Cases;
use crate::present::findings::claim::SafeLead;
use crate::present::findings::head_counts::HeadCounts;
use crate::present::findings::measure::{Measure, share_of};
use crate::present::plot::{BLUE, Bar, Bars, Chart, GREY, Key, ORANGE, PINK, PURPLE, Plot};
use crate::present::small_tables;
use crate::present::wordings::{head_counts, single};
use crate::present::words::sentence::say;
use crate::table::Figures;
use crate::table::text::SmallTable;
use std::collections::BTreeMap;

/// Leads beyond this many bars from the middle are gathered in the outermost.
const BARS_EACH_WAY: i64 = 6;

/// The five ways in which charts sort games, from Player 1's wins to Player 2's.
pub(super) fn outcome_keys() -> [Key; 5] {
    [
        ("Player 1 wins", BLUE),
        ("Ties", GREY),
        (Measure::Endless.heading(), PURPLE),
        (Measure::CutShort.heading(), PINK),
        ("Player 2 wins", ORANGE),
    ]
    .map(|(name, colour)| Key::new(name, colour))
}

fn by_outcome(counts: &Counts) -> [u64; 5] {
    [counts.p1_wins, counts.ties, counts.endless, counts.unfinished, counts.p2_wins]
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
) -> (Plot, SmallTable) {
    let bars = groups.iter().map(|(label, counts)| outcome_bar(label.clone(), counts, figures));
    let bars = Bars::new(outcome_keys(), bars.collect());
    (Plot::Bars(bars), small_tables::outcomes_of_groups(heading, groups, figures))
}

pub(super) fn by_lead(cases: &Cases<'_>, safe_lead: Option<&SafeLead>) -> Chart {
    let case = &cases[0];
    let more = cases.lead_noun();
    let tally = case.leads();
    let x_label = format!("Player 1's lead in {more}");
    let (plot, table) = outcome_bars(&x_label, &lead_groups(tally.by_lead()), case.figures);
    let safe = safe_lead.map(|SafeLead { size, smallest, with_smallest }| {
        let rate = share_of(case.figures, with_smallest.p1_wins, with_smallest.games()).figure;
        say!(
            "a lead of {size} or more {more} always wins, but a lead of {smallest} wins only {rate}"
        )
    });
    let overall = single::describe_wins(case, Measure::Leader);
    let claims = safe.into_iter().chain([overall]).collect();
    let labels = Labels {
        name: "by-lead",
        topic: "wins by the lead",
        claims,
        axes: [&x_label, "Share of games"],
    };
    Chart { table, ..common::new_chart(cases, labels, plot) }
}

pub(super) fn by_head_count(found: &HeadCounts<'_>) -> Chart {
    let groups = head_counts::labelled_groups(found);
    let (plot, _) = outcome_bars(head_counts::HEADING, &groups, found.case.figures);
    let labels = Labels {
        name: "by-head-count",
        topic: "wins and ties by Player 1's heads",
        claims: head_counts::describe_wins(found),
        axes: [head_counts::HEADING, "Share of games"],
    };
    common::new_chart(&Cases::one(found.case), labels, plot)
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
