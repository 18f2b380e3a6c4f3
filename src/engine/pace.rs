//! The code and the threads that play a run, and whatever its tables play again.

use super::Implementation;
use crate::simd::Level;
use crate::task;
use std::sync::{Mutex, mpsc};
use std::{panic, thread};

/// Enough to even out the threads, and few enough that the first rows of a table come soon.
const ITEMS_PER_THREAD: usize = 64;

const ITEMS_AHEAD: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub with: Implementation,
    pub threads: usize,
}

impl Default for Pace {
    fn default() -> Self {
        let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let threads = asked.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        Self {
            with: Implementation::Tuned(Level::all().next().unwrap_or(Level::PORTABLE)),
            threads,
        }
    }
}

impl Pace {
    /// Like [`Iterator::map`], but works ahead on all its threads, a batch at a time.
    pub fn map<T: Send, R: Send>(
        self,
        mut items: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> impl Iterator<Item = R> {
        let batches = std::iter::from_fn(move || {
            let batch: Vec<T> = items.by_ref().take(ITEMS_PER_THREAD * self.threads).collect();
            (!batch.is_empty()).then(|| self.map_batch(batch, &work))
        });
        batches.flatten()
    }

    /// The same items, made a little ahead on a thread of their own if there is one to spare.
    pub fn ahead<T: Send + 'static>(
        self,
        mut items: impl Iterator<Item = T> + Send + 'static,
    ) -> Box<dyn Iterator<Item = T>> {
        if self.threads == 1 {
            return Box::new(items);
        }
        let (sender, receiver) = mpsc::sync_channel(2);
        let mut maker = Some(thread::spawn(task::shared(move || {
            let batches =
                std::iter::repeat_with(|| Vec::from_iter(items.by_ref().take(ITEMS_AHEAD)));
            // Sending fails once the items are no longer wanted.
            let _ = batches
                .take_while(|batch| !batch.is_empty())
                .try_for_each(|batch| sender.send(batch));
        })));
        // A maker that was stopped must not pass for one that has finished.
        let end = std::iter::from_fn(move || {
            maker.take()?.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            None
        });
        Box::new(receiver.into_iter().flatten().chain(end))
    }

    fn map_batch<T: Send, R: Send>(self, batch: Vec<T>, work: &(impl Fn(T) -> R + Sync)) -> Vec<R> {
        let helpers = self.threads.min(batch.len()) - 1;
        let queue = Mutex::new(batch.into_iter().enumerate());
        let next = || queue.lock().ok()?.next();
        let drain = || Vec::from_iter(std::iter::from_fn(next).map(|(at, item)| (at, work(item))));
        let mut done = thread::scope(|scope| {
            // This thread works too, so a helper that cannot be started is not missed.
            let start = |_| thread::Builder::new().spawn_scoped(scope, task::shared(drain)).ok();
            let helpers: Vec<_> = (0..helpers).filter_map(start).collect();
            let mut done = drain();
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            done
        });
        done.sort_unstable_by_key(|&(at, _)| at);
        done.into_iter().map(|(_, result)| result).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_only_when_asked_for() {
        for threads in [1, 2, 7] {
            let doubled = Pace { threads, ..Pace::default() }.map(0u64.., |number| 2 * number);
            assert!(doubled.take(2000).eq((0..4000).step_by(2)));
            assert!(Pace { threads, ..Pace::default() }.ahead(0..1000).eq(0..1000));
        }
    }
}
