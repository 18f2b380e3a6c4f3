//! A pool of threads that take chunks of blocks from one queue and send back their tallies.
//!
//! The caller's thread only collects, so it can save and stop on time however long a block takes.

use super::ledger::Chunk;
use super::shard::Share;
use super::{Implementation, Job};
use crate::stats::Tally;
use crate::{Error, Result};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Chunks grow until they take this long: enough to make sending them cheap, and little to lose.
const CHUNK_TIME: Duration = Duration::from_millis(25);

/// Chunks that each thread may send ahead while the collector is busy saving.
const BACKLOG: usize = 16;

/// The blocks that are left of one job.
pub(crate) struct Assignment {
    pub combination: usize,
    pub job: Arc<dyn Job>,
    pub share: Share,
    pub done: u64,
}

/// Dropping this stops each thread at the end of its chunk, without waiting for that.
pub(crate) struct Workers {
    chunks: Receiver<Chunk>,
}

impl Workers {
    /// With no number of threads given, rayon chooses.
    pub fn start(
        assignments: VecDeque<Assignment>,
        threads: Option<usize>,
        with: Implementation,
    ) -> Result<Self> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|error| Error::Io {
            action: "start the threads".into(),
            source: std::io::Error::other(error),
        })?;
        let (sender, chunks) = sync_channel(BACKLOG * pool.current_num_threads());
        let queue = Queue {
            assignments: Mutex::new(assignments),
            threads: pool.current_num_threads() as u64,
        };
        pool.spawn_broadcast(move |_| work(&queue, with, &sender));
        Ok(Self { chunks })
    }

    pub fn next_chunk(&self, patience: Duration) -> Option<Chunk> {
        self.chunks.recv_timeout(patience).ok()
    }
}

struct Queue {
    assignments: Mutex<VecDeque<Assignment>>,
    threads: u64,
}

/// How many blocks a thread takes at once from the combination that it last played.
#[derive(Clone, Copy)]
struct Appetite {
    combination: usize,
    blocks: u64,
}

impl Queue {
    /// The next assignment as it stood, and the places taken from it.
    fn take(&self, appetite: Appetite) -> Option<(Assignment, Range<u64>)> {
        let mut assignments =
            self.assignments.lock().expect("no thread panics while holding the queue");
        while assignments.front()?.done == assignments[0].share.len {
            assignments.pop_front();
        }
        let next = &mut assignments[0];
        let wanted = if next.combination == appetite.combination { appetite.blocks } else { 1 };
        // Chunks shrink towards the end, so that the threads finish together.
        let places = next.done
            ..next.done + wanted.min((next.share.len - next.done).div_ceil(2 * self.threads));
        let taken = Assignment { job: Arc::clone(&next.job), ..*next };
        next.done = places.end;
        Some((taken, places))
    }
}

fn work(queue: &Queue, with: Implementation, sender: &SyncSender<Chunk>) {
    let mut appetite = Appetite { combination: 0, blocks: 1 };
    while let Some((Assignment { combination, job, share, .. }, places)) = queue.take(appetite) {
        let (started, mut tally) = (Instant::now(), Tally::default());
        for place in places.clone() {
            job.play(share.block(place), with, &mut tally);
        }
        let blocks = places.end - places.start;
        let blocks =
            if started.elapsed() < CHUNK_TIME { 2 * blocks } else { (blocks * 3).div_ceil(4) };
        appetite = Appetite { combination, blocks };
        if sender.send(Chunk { combination, places, tally }).is_err() {
            return;
        }
    }
}
