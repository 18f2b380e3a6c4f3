//! Dice Wars as a walk of Player 1's score, which the solver and the lengths both start from.

use super::odds::{self, Kind};
use crate::games::dice::Rules;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Remembers the last result that covers every start, so that a sweep over starts computes it once.
pub struct EveryStart<T>(RefCell<Option<(Rules, T)>>);

impl<T> EveryStart<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(None))
    }

    /// Gives `read` the result and the index of the rules' start in it.
    pub fn read_start<R>(
        &self,
        rules: Rules,
        compute: impl FnOnce(&Walk) -> T,
        read: impl FnOnce(&T, usize) -> R,
    ) -> R {
        let key = Rules { start: 0, ..rules };
        let mut last = self.0.borrow_mut();
        last.take_if(|(held, _)| *held != key);
        let (_, result) = last.get_or_insert_with(|| (key, compute(&Walk::new(rules))));
        read(result, rules.start as usize - 1)
    }
}

/// How Player 1's score moves. State `i` is a score of `i + 1`.
pub struct Walk {
    pub states: usize,
    /// The rolls that raise the score by each amount. As many lower it by that amount.
    pub ways: BTreeMap<usize, i64>,
    /// For each change of the score, its rolls by which the lead in doubles falls, stays and rises.
    pub ways_by_lead: BTreeMap<isize, [i64; 3]>,
    pub all_ways: i64,
}

impl Walk {
    pub fn new(rules: Rules) -> Self {
        let mut ways_by_lead = BTreeMap::<isize, [i64; 3]>::new();
        for Kind { effect, ways, .. } in odds::kinds(rules) {
            let by_lead = ways_by_lead.entry(effect.gain as isize).or_default();
            by_lead[(effect.doubles_lead + 1) as usize] += ways as i64;
        }
        let is_symmetric = ways_by_lead.iter().all(|(gain, &[falls, stays, rises])| {
            ways_by_lead.get(&-gain) == Some(&[rises, stays, falls])
        });
        assert!(is_symmetric, "the solver needs rules that treat both seats alike");
        let rising = ways_by_lead.range(0..);
        Self {
            states: rules.all_points() as usize - 1,
            ways: rising.map(|(&gain, ways)| (gain as usize, ways.iter().sum())).collect(),
            ways_by_lead,
            all_ways: i64::from(rules.sides).pow(4),
        }
    }
}
