//! Stable sorting for lists whose speed does not matter.
//!
//! The standard sort is compiled anew wherever it is called, which came to a twentieth of the first build's
//! code. Here all callers share one copy of it, which sorts the places of their items.

use std::cmp::Ordering;

pub(crate) trait Order<T> {
    /// Does what `sort_by` does.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Does what `sort_by_cached_key` does.
    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|one, other| compare(&self[one], &self[other]));
        for [one, other] in swaps {
            self.swap(one, other);
        }
    }

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        for [one, other] in swaps_that_sort(keys.len(), &|one, other| keys[one].cmp(&keys[other])) {
            self.swap(one, other);
        }
    }
}

/// The swaps that put so many items in order, given a comparison of the items at two places.
#[inline(never)]
fn swaps_that_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<[usize; 2]> {
    let mut in_order: Vec<usize> = (0..count).collect();
    in_order.sort_by(|&one, &other| compare(one, other));
    let mut goals = vec![0; count];
    for (goal, place) in in_order.into_iter().enumerate() {
        goals[place] = goal;
    }
    // Each swap takes one item to its goal.
    let mut swaps = Vec::new();
    for place in 0..count {
        while goals[place] != place {
            let goal = goals[place];
            goals.swap(place, goal);
            swaps.push([place, goal]);
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_come_as_from_the_standard_sort_with_equals_in_their_old_order() {
        for count in 0..60u32 {
            let items =
                Vec::from_iter((0..count).map(|place| (place * place * 7 % 11, count - place)));
            let [mut expected, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([&by_key, &compared], [&expected; 2]);
        }
    }
}
