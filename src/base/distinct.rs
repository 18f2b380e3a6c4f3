//! Drops repeats from a list, and keeps its order.

use std::collections::HashSet;
use std::hash::Hash;

/// The first of the items that have each key.
pub(crate) fn distinct_by<T, K: Hash + Eq>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(key(item))).collect()
}
