//! Each army of Player 1 against all of Player 2's.

use super::kernel::enumerate::{CLASSES_PER_BLOCK, Enumeration};
use super::tables::{P1_ARMY, P1_HEADS};
use super::{Army, Leader, Pattern, Rules};
use crate::base::task;
use crate::base::words::{format_count, format_rate};
use crate::engine::map_ahead;
use crate::engine::stats::{Counts, ratio};
use crate::table::text::Grid;
use crate::table::{Figures, Row, Section, outcomes_in};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// A digest names this many of several equally good armies.
const MOST_NAMED: usize = 2;

pub(crate) struct Showing {
    pub army: String,
    pub heads: u32,
    pub counts: Counts,
}

/// Armies that win equally often.
pub(crate) struct Tied {
    /// The first few of the armies.
    pub armies: Vec<String>,
    count: u64,
    pub wins: u64,
    pub games: u64,
}

/// Plays each army of Player 1 against all of Player 2's, in alphabetical order, shortly before it is
/// asked for.
pub(crate) fn showings(
    rules: Rules,
    figures: Figures<'_>,
) -> impl Iterator<Item = Showing> + use<> {
    let kernel = figures.kernel;
    let max_rounds = figures.max_rounds();
    let coins = rules.coins;
    let [own, rivals] = rules.tossed_coins().map(|coins| 1u64 << coins);
    let blocks = rivals.div_ceil(CLASSES_PER_BLOCK);
    let armies = rules.pattern(0).armies(coins);
    let work = armies.flat_map(move |army| (0..blocks).map(move |block| (army, block)));
    let played = map_ahead(work, move |(army, block)| {
        task::checkpoint();
        let rules = Rules { p1: Some(Pattern::whole(army, coins)), leader: Leader::Heads, ..rules };
        let classes = block * CLASSES_PER_BLOCK..rivals.min((block + 1) * CLASSES_PER_BLOCK);
        (army, Enumeration::new(&rules, max_rounds).play_classes(classes, kernel).total())
    });
    let mut sum = Counts::default();
    (1..).zip(played).filter_map(move |(done, (army, counts))| {
        task::advance(done as f64 / (own * blocks) as f64);
        sum.add(&counts, 1);
        (done % blocks == 0).then(|| Showing {
            army: Army::from_bits(&[army], coins).to_string(),
            heads: army.count_ones(),
            counts: std::mem::take(&mut sum),
        })
    })
}

/// Finds the armies that win most often and those that win least, for each number of heads.
pub(crate) fn extremes(showings: impl Iterator<Item = Showing>) -> BTreeMap<u32, [Tied; 2]> {
    let mut extremes = BTreeMap::new();
    for Showing { army, heads, counts } in showings {
        let fresh =
            || Tied { armies: Vec::new(), count: 0, wins: counts.p1_wins, games: counts.games() };
        let both = extremes.entry(heads).or_insert_with(|| [fresh(), fresh()]);
        for (tied, beyond) in both.iter_mut().zip([Ordering::Greater, Ordering::Less]) {
            if counts.p1_wins.cmp(&tied.wins) == beyond {
                *tied = fresh();
            }
            if counts.p1_wins == tied.wins {
                tied.count += 1;
                if tied.armies.len() < MOST_NAMED {
                    tied.armies.push(army.clone());
                }
            }
        }
    }
    extremes
}

pub(super) fn section(rules: Rules, figures: Figures<'_>) -> Section<'_> {
    let groups = showings(rules, figures)
        .map(|Showing { army, heads, counts }| ([army.into(), heads.into()], counts));
    figures.outcomes_by([P1_ARMY, P1_HEADS], groups)
}

fn showing_in(row: &Row) -> Showing {
    let army = row.cell(P1_ARMY.name).to_string();
    Showing { army, heads: P1_HEADS.count_in(row) as u32, counts: outcomes_in(row) }
}

/// Sums up the rows that the table has for `rules`, which are the next of `rows`.
pub(super) fn digest(rules: Rules, rows: &mut dyn Iterator<Item = Row>) -> String {
    let [armies, rivals] = rules.tossed_coins().map(|coins| 1u64 << coins);
    let showings = rows.take(armies as usize).map(|row| showing_in(&row));
    // Longer armies would not fit a screen in pairs.
    let named = if rules.coins <= 8 { MOST_NAMED } else { 1 };
    let mut has_more = false;
    let rows = extremes(showings).into_iter().map(|(heads, both)| {
        let cells = both.map(|Tied { mut armies, count, wins, .. }| {
            armies.truncate(named);
            if let more @ 1.. = count - armies.len() as u64 {
                armies.push(format!("+{}", format_count(more)));
                has_more = true;
            }
            [armies.join(" "), format_count(wins), format_rate(ratio(wins, rivals))]
        });
        [heads.to_string()].into_iter().chain(cells.into_iter().flatten()).collect()
    });
    let grid =
        Grid::new(&["Heads", "Best army", "Wins", "Share", "Worst army", "Wins", "Share"], rows);
    let against = if rivals == 1 {
        "Player 2's army".to_owned()
    } else {
        format!("all {} armies of Player 2", format_count(rivals))
    };
    format!(
        "Each army of Player 1 played {against}. These won most and least often.\n\n{}\n\n{}The table as CSV has every army.",
        grid.to_text(),
        if has_more { "A + counts further armies that won as often. " } else { "" }
    )
}
