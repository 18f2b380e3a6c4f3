//! Plays what is left of a run in chunks of blocks, in parallel and nearly in order.

use super::reorder::Chunk;
use crate::engine::Implementation;
use crate::run::Assignment;
use rayon::prelude::*;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// Chunks grow until they take this long: enough to make sending them cheap, and little to lose.
const CHUNK_TIME: Duration = Duration::from_millis(25);

/// An assignment, with the size of chunk that the threads have found to suit it.
struct PacedAssignment {
    assignment: Assignment,
    blocks_in_chunk: AtomicU64,
}

/// Plays the assignments in the current rayon pool.
pub(super) fn play(
    assignments: Vec<Assignment>,
    kernel: Implementation,
) -> impl ParallelIterator<Item = Chunk> {
    let threads = rayon::current_num_threads() as u64;
    let chunks = assignments.into_iter().flat_map(move |assignment| split(assignment, threads));
    chunks.par_bridge().panic_fuse().map(move |(paced, places)| play_chunk(&paced, places, kernel))
}

/// Cuts an assignment into ranges of places. Each is sized only when a thread asks for it.
fn split(
    assignment: Assignment,
    threads: u64,
) -> impl Iterator<Item = (Arc<PacedAssignment>, Range<u64>)> {
    let mut next = assignment.done;
    let end = assignment.blocks.len;
    let paced = Arc::new(PacedAssignment { assignment, blocks_in_chunk: AtomicU64::new(1) });
    std::iter::from_fn(move || {
        // Chunks shrink towards the end, so that the threads finish together.
        let most = (end - next).div_ceil(2 * threads);
        let places = next..next + paced.blocks_in_chunk.load(Relaxed).min(most);
        next = places.end;
        (!places.is_empty()).then(|| (Arc::clone(&paced), places))
    })
}

fn play_chunk(paced: &PacedAssignment, places: Range<u64>, kernel: Implementation) -> Chunk {
    let Assignment { combination, job, blocks, empty, .. } = &paced.assignment;
    let started = Instant::now();
    let numbers: Vec<u64> = places.clone().map(|place| blocks.block(place)).collect();
    let mut played = empty.clone();
    played.play(&**job, &numbers, kernel);

    let size = played.blocks_done;
    let next_size = if started.elapsed() < CHUNK_TIME { 2 * size } else { (size * 3).div_ceil(4) };
    paced.blocks_in_chunk.store(next_size, Relaxed);
    Chunk { combination: *combination, first_place: places.start, played }
}
