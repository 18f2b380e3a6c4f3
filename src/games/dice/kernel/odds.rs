//! The exact odds of one round, and a way to draw a round from 16 random bits.

use crate::base::pair::Pair;
use crate::engine::random::below;
use crate::engine::simd::{AliasColumn, COLUMNS};
use crate::games::dice::{Roll, Rules};
use rand_pcg::Pcg64Dxsm;
use std::collections::BTreeMap;

/// All that a tally notices about a round. There are at most eleven kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effect {
    pub gain: i32,
    /// Player 1's doubles minus Player 2's.
    pub doubles_lead: i32,
    pub tied: bool,
}

impl Effect {
    pub fn of(rules: Rules, rolls @ [first, second]: [Roll; 2]) -> Self {
        Self {
            gain: rules.gain(rolls),
            doubles_lead: i32::from(first.is_double()) - i32::from(second.is_double()),
            tied: first.sum() == second.sum(),
        }
    }
}

/// The rolls of four dice that have one effect.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub effect: Effect,
    /// The kind's place among all the kinds.
    pub place: usize,
    pub ways: u64,
}

/// The rolls of two dice, in groups that the rules cannot tell apart.
fn alike_rolls(rules: Rules) -> Vec<Vec<Roll>> {
    let mut alike = BTreeMap::<_, Vec<_>>::new();
    for roll in (1..=rules.sides).flat_map(|a| (1..=rules.sides).map(move |b| Roll([a, b]))) {
        alike.entry(roll.showing()).or_default().push(roll);
    }
    alike.into_values().collect()
}

/// Every kind of round, in the order of their effects.
pub fn kinds(rules: Rules) -> Vec<Kind> {
    let alike = alike_rolls(rules);
    let mut kinds = BTreeMap::new();
    for first in &alike {
        for second in &alike {
            let rolls = [first[0], second[0]];
            let effect = Effect::of(rules, rolls);
            kinds.entry(effect).or_insert(Kind { effect, place: 0, ways: 0 }).ways +=
                (first.len() * second.len()) as u64;
        }
    }
    kinds.into_values().enumerate().map(|(place, kind)| Kind { place, ..kind }).collect()
}

/// Numbers the rolls of each kind, so that one can be chosen evenly.
pub struct RollFinder {
    alike: Vec<Vec<Roll>>,
    /// The pairs of groups of each kind, each with the number of its first roll.
    pairs: Vec<Vec<(u32, [usize; 2])>>,
    /// Every answer, if the rolls are few: a row of `row` for each kind.
    listed: Vec<[[u8; 2]; 2]>,
    row: usize,
}

/// Dice with more sides have too many rolls to list.
const MOST_LISTED_SIDES: u32 = 12;

impl RollFinder {
    pub fn new(rules: Rules) -> Self {
        let alike = alike_rolls(rules);
        let mut pairs = BTreeMap::<_, Vec<(u32, [usize; 2])>>::new();
        let ways = |pair: [usize; 2]| (alike[pair[0]].len() * alike[pair[1]].len()) as u32;
        for pair in
            (0..alike.len()).flat_map(|first| (0..alike.len()).map(move |second| [first, second]))
        {
            let of_kind =
                pairs.entry(Effect::of(rules, pair.map_both(|group| alike[group][0]))).or_default();
            of_kind.push((of_kind.last().map_or(0, |&(start, last)| start + ways(last)), pair));
        }
        let mut finder =
            Self { alike, pairs: pairs.into_values().collect(), listed: Vec::new(), row: 0 };
        if rules.sides <= MOST_LISTED_SIDES {
            let kinds = kinds(rules);
            let row = kinds.iter().map(|kind| kind.ways).max().unwrap_or(0);
            let numbered = kinds
                .iter()
                .flat_map(|kind| (0..row).map(move |number| (kind, number % kind.ways)));
            finder.listed = numbered.map(|(kind, number)| finder.dice(kind, number)).collect();
            finder.row = row as usize;
        }
        finder
    }

    /// Finds the same dice as [`RollFinder::rolls`], as bytes and from the list if there is one.
    #[inline(always)]
    pub fn dice(&self, kind: &Kind, number: u64) -> [[u8; 2]; 2] {
        let listed = self.listed.get(kind.place * self.row + number as usize).copied();
        listed.unwrap_or_else(|| {
            self.rolls(kind, number).map_both(|roll| roll.dice().map_both(|pips| pips as u8))
        })
    }

    /// Finds the rolls that have this number within their kind. The number is below the kind's ways.
    #[inline(never)]
    fn rolls(&self, kind: &Kind, number: u64) -> [Roll; 2] {
        let pairs = &self.pairs[kind.place];
        let number = number as u32;
        let (start, pair) = pairs[pairs.partition_point(|&(start, _)| start <= number) - 1];
        let [first, second] = pair.map_both(|group| &self.alike[group]);
        let within = number - start;
        let choices = second.len() as u32;
        [first[(within / choices) as usize], second[(within % choices) as usize]]
    }
}

const COLUMN_HEIGHT: u64 = 4096;

/// Shares the 65,536 draws among the kinds of round.
///
/// Each kind gets its share rounded down. The ten or fewer draws left over are settled from a second
/// generator, in proportion to what was rounded off, so the odds are exact for any dice.
pub struct DrawTable {
    pub kinds: Vec<Kind>,
    /// The columns of the alias table. A slot is the index of a kind, or past them for a leftover.
    pub columns: [AliasColumn; COLUMNS],
    /// The kinds in each column's lower and upper slot.
    slots: [[Option<Kind>; 2]; COLUMNS],
    /// What each kind's share lost in rounding, in draws times the number of all rolls.
    pub(super) rounded_off: Vec<u64>,
}

impl DrawTable {
    pub fn new(rules: Rules) -> Self {
        let kinds = kinds(rules);
        let draws = COLUMNS as u64 * COLUMN_HEIGHT;
        let all_ways = u64::from(rules.sides).pow(4);
        let rounded_off = kinds.iter().map(|kind| kind.ways * draws % all_ways).collect();
        let mut shares: Vec<u64> = kinds.iter().map(|kind| kind.ways * draws / all_ways).collect();
        shares.push(draws - shares.iter().sum::<u64>());
        shares.resize(COLUMNS, 0);

        // The smallest share starts a column and the largest, never below the mean, fills it.
        let mut unplaced: Vec<(u64, usize)> = shares.into_iter().zip(0..).collect();
        let columns: [AliasColumn; COLUMNS] = std::array::from_fn(|_| {
            unplaced.sort_unstable();
            let (share, lower) = unplaced.remove(0);
            match unplaced.last_mut() {
                Some((largest, upper)) if share < COLUMN_HEIGHT => {
                    *largest -= COLUMN_HEIGHT - share;
                    AliasColumn { split: share as u16, lower, upper: *upper }
                }
                _ => AliasColumn { split: 0, lower, upper: lower },
            }
        });
        let slots =
            columns.map(|column| [column.lower, column.upper].map(|slot| kinds.get(slot).copied()));
        Self { kinds, columns, slots, rounded_off }
    }

    /// The kind of round that `draw` stands for, unless it is a leftover.
    pub fn kind(&self, draw: u16) -> Option<&Kind> {
        let column = usize::from(draw) % COLUMNS;
        self.slots[column][usize::from(draw >> 4 >= self.columns[column].split)].as_ref()
    }

    pub fn settle_leftover(&self, spare: &mut Pcg64Dxsm) -> &Kind {
        let mut ticket = below(spare, self.rounded_off.iter().sum());
        let mut index = 0;
        while ticket >= self.rounded_off[index] {
            ticket -= self.rounded_off[index];
            index += 1;
        }
        &self.kinds[index]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_1296_rolls_of_a_round_move_the_score_as_known() {
        let kinds = kinds(Rules::default());
        let ways = |gain| {
            kinds.iter().filter(|kind| kind.effect.gain == gain).map(|kind| kind.ways).sum::<u64>()
        };
        assert_eq!([-2, -1, 0, 1, 2].map(ways), [99, 476, 146, 476, 99]);
    }

    #[test]
    fn every_roll_has_one_number_within_its_kind() {
        for rules in [Rules::default(), Rules::new(5, 5, 11, 1), Rules::new(5, 5, 2, 0)] {
            let finder = RollFinder::new(rules);
            let mut seen = std::collections::BTreeSet::new();
            for kind in kinds(rules) {
                for rolls in (0..kind.ways).map(|number| finder.rolls(&kind, number)) {
                    assert_eq!(Effect::of(rules, rolls), kind.effect);
                    assert!(seen.insert(rolls.map(Roll::dice)));
                }
            }
            assert_eq!(seen.len() as u32, rules.sides.pow(4));
        }
    }

    #[test]
    fn draws_and_leftovers_together_give_each_kind_its_exact_chance() {
        for sides in (2..=20).chain([37, 100]) {
            for double_steals in 0..=3 {
                let table = DrawTable::new(Rules::new(5, 5, sides, double_steals));
                let count = |effect| {
                    (0..=u16::MAX)
                        .filter(|&draw| table.kind(draw).map(|kind| kind.effect) == effect)
                        .count() as u64
                };
                let all_ways = u64::from(sides).pow(4);
                assert_eq!(table.rounded_off.iter().sum::<u64>(), count(None) * all_ways);
                for (kind, rounded_off) in table.kinds.iter().zip(&table.rounded_off) {
                    assert_eq!(count(Some(kind.effect)) * all_ways + rounded_off, kind.ways << 16);
                }
            }
        }
    }
}
