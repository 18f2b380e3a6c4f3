//! Each army of Player 1 against all of Player 2's.

use super::kernel::enumerate::{CLASSES_PER_BLOCK, Enumeration};
use super::tables::{P1_ARMY, P1_HEADS};
use super::{Army, Leader, Pattern, Rules};
use crate::base::task;
use crate::engine::map_ahead;
use crate::engine::stats::Counts;
use crate::table::{Figures, Row, Section, outcomes_in};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// So many of several equally good armies are named.
const MOST_NAMED: usize = 2;

/// A ranking keeps every army if they are no more than this. More are too many to take in.
const MOST_KEPT: u64 = 32;

#[derive(Clone)]
pub(crate) struct ArmyResult {
    pub army: String,
    pub heads: u32,
    pub counts: Counts,
}

/// Armies that win equally often.
pub(crate) struct Tied {
    /// The first few of the armies.
    pub armies: Vec<String>,
    pub count: u64,
    pub wins: u64,
}

/// Plays each army of Player 1 against all of Player 2's, in alphabetical order, shortly before it is
/// asked for.
fn results(rules: Rules, figures: Figures<'_>) -> impl Iterator<Item = ArmyResult> + use<> {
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
        (done % blocks == 0).then(|| ArmyResult {
            army: Army::from_bits(&[army], coins).to_string(),
            heads: army.count_ones(),
            counts: std::mem::take(&mut sum),
        })
    })
}

/// How Player 1's armies do against all of Player 2's.
pub(crate) struct Ranking {
    /// The number of Player 2's armies.
    pub rivals: u64,
    /// For each number of heads, the armies that win most often and those that win least.
    pub extremes: BTreeMap<u32, [Tied; 2]>,
    /// Every army if they are few, and else none.
    pub armies: Vec<ArmyResult>,
    /// All the games together. Their rounds are left out.
    pub total: Counts,
}

impl Ranking {
    pub fn play(rules: Rules, figures: Figures<'_>) -> Self {
        Self::new(rules, results(rules, figures))
    }

    /// Reads the rows that the table has for `rules`, which are the next of `rows`.
    pub fn read(rules: Rules, rows: &mut dyn Iterator<Item = Row>) -> Self {
        Self::new(rules, rows.map(|row| result_in(&row)))
    }

    fn new(rules: Rules, results: impl Iterator<Item = ArmyResult>) -> Self {
        let [armies, rivals] = rules.tossed_coins().map(|coins| 1u64 << coins);
        let mut ranking = Self {
            rivals,
            extremes: BTreeMap::new(),
            armies: Vec::new(),
            total: Counts::default(),
        };
        for result in results.take(armies as usize) {
            ranking.add(&result);
            if armies <= MOST_KEPT {
                ranking.armies.push(result);
            }
        }
        ranking
    }

    fn add(&mut self, ArmyResult { army, heads, counts }: &ArmyResult) {
        self.total.add(counts, 1);
        let fresh = || Tied { armies: Vec::new(), count: 0, wins: counts.p1_wins };
        let both = self.extremes.entry(*heads).or_insert_with(|| [fresh(), fresh()]);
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
}

pub(super) fn section(rules: Rules, figures: Figures<'_>) -> Section<'_> {
    let groups = results(rules, figures)
        .map(|ArmyResult { army, heads, counts }| ([army.into(), heads.into()], counts));
    figures.outcomes_by([P1_ARMY, P1_HEADS], groups)
}

fn result_in(row: &Row) -> ArmyResult {
    let army = row.cell(P1_ARMY.name).to_string();
    ArmyResult { army, heads: P1_HEADS.count_in(row) as u32, counts: outcomes_in(row) }
}
