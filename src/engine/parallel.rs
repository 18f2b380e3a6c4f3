//! Parallel work whose results are wanted in order, and only as they are read.

use rayon::prelude::*;

/// The items in a batch for each thread: enough to even out the threads, and few enough that the first
/// rows of a table come soon.
const ITEMS_PER_THREAD: usize = 64;

/// Maps items in order as [`Iterator::map`] does, but works ahead in the current rayon pool, a batch at
/// a time.
pub(crate) fn map_ahead<T: Send, R: Send>(
    mut items: impl Iterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> impl Iterator<Item = R> {
    let batches = std::iter::from_fn(move || {
        let batch: Vec<_> =
            items.by_ref().take(ITEMS_PER_THREAD * rayon::current_num_threads()).collect();
        (!batch.is_empty())
            .then(|| batch.into_par_iter().with_max_len(1).map(&work).collect::<Vec<_>>())
    });
    batches.flatten()
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_come_in_order_and_only_when_asked_for() {
        let doubled = super::map_ahead(0u64.., |number| 2 * number);
        assert!(doubled.take(2000).eq((0..4000).step_by(2)));
    }
}
