//! The queue from which threads take chunks of blocks.

use super::crew::Outbox;
use super::ledger::Chunk;
use crate::engine::Implementation;
use crate::run::Assignment;
use crate::stats::Tally;
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Chunks grow until they take this long: enough to make sending them cheap, and little to lose.
const CHUNK_TIME: Duration = Duration::from_millis(25);

pub(super) struct Queue {
    assignments: Mutex<VecDeque<Assignment>>,
    with: Implementation,
}

/// How many blocks a thread takes at once from the combination that it last played.
#[derive(Clone, Copy)]
struct Appetite {
    combination: usize,
    blocks: u64,
}

impl Queue {
    pub fn new(assignments: VecDeque<Assignment>, with: Implementation) -> Self {
        Self { assignments: Mutex::new(assignments), with }
    }

    /// The next assignment as it stood, and the places taken from it.
    fn take(&self, appetite: Appetite, threads: u64) -> Option<(Assignment, Range<u64>)> {
        let mut assignments =
            self.assignments.lock().expect("no thread panics while holding the queue");
        while assignments.front()?.done == assignments[0].share.len {
            assignments.pop_front();
        }
        let next = &mut assignments[0];
        let wanted = if next.combination == appetite.combination { appetite.blocks } else { 1 };
        // Chunks shrink towards the end, so that the threads finish together.
        let places =
            next.done..next.done + wanted.min((next.share.len - next.done).div_ceil(2 * threads));
        let taken = Assignment { job: Arc::clone(&next.job), ..*next };
        next.done = places.end;
        Some((taken, places))
    }

    /// What each thread does, until nothing is left or nobody collects.
    pub fn work(&self, outbox: &Outbox<Chunk>) {
        let mut appetite = Appetite { combination: 0, blocks: 1 };
        while let Some((Assignment { combination, job, share, .. }, places)) =
            self.take(appetite, outbox.threads as u64)
        {
            let (started, mut tally) = (Instant::now(), Tally::default());
            let blocks: Vec<_> = places.clone().map(|place| share.block(place)).collect();
            job.play_together(&blocks, self.with, &mut tally);
            let blocks = places.end - places.start;
            let blocks =
                if started.elapsed() < CHUNK_TIME { 2 * blocks } else { (blocks * 3).div_ceil(4) };
            appetite = Appetite { combination, blocks };
            if !outbox.send(Chunk { combination, places, tally }) {
                return;
            }
        }
    }
}
