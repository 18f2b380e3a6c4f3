//! Plays what is left of a run in chunks of blocks, in parallel and nearly in order.

use super::reorder::Chunk;
use crate::engine::Implementation;
use crate::engine::stats::Tally;
use crate::run::Assignment;
use rayon::prelude::*;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Chunks grow until they take this long: enough to make sending them cheap, and little to lose.
const CHUNK_TIME: Duration = Duration::from_millis(25);

pub(super) fn play(
    assignments: Vec<Assignment>,
    with: Implementation,
) -> impl ParallelIterator<Item = Chunk> {
    let threads = rayon::current_num_threads() as u64;
    let chunks = assignments.into_iter().flat_map(move |assignment| {
        let (mut done, all) = (assignment.done, assignment.share.len);
        let shared = Arc::new((assignment, AtomicU64::new(1)));
        std::iter::from_fn(move || {
            // Chunks shrink towards the end, so that the threads finish together.
            let places =
                done..done + shared.1.load(Relaxed).min((all - done).div_ceil(2 * threads));
            done = places.end;
            (!places.is_empty()).then(|| (Arc::clone(&shared), places))
        })
    });
    chunks.par_bridge().panic_fuse().map(move |(shared, places)| {
        let (Assignment { combination, job, share, .. }, next_size) = &*shared;
        let (started, mut tally) = (Instant::now(), Tally::default());
        let blocks: Vec<_> = places.clone().map(|place| share.block(place)).collect();
        job.play_together(&blocks, with, &mut tally);
        let (size, is_quick) = (blocks.len() as u64, started.elapsed() < CHUNK_TIME);
        next_size.store(if is_quick { 2 * size } else { (size * 3).div_ceil(4) }, Relaxed);
        Chunk { combination: *combination, places, tally }
    })
}
