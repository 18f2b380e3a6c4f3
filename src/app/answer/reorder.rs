//! Adds up finished chunks in order, so that the progress of a job is one number.

use crate::run::Part;
use std::collections::BTreeMap;

/// A chunk is some consecutive blocks of one shard, and their results.
pub(super) struct Chunk {
    pub combination: usize,
    /// The place of its first block among the shard's.
    pub first_place: u64,
    pub played: Part,
}

impl Chunk {
    /// The place that follows its last block.
    fn end(&self) -> u64 {
        self.first_place + self.played.blocks_done
    }
}

/// Holds the chunks that finished before an earlier one. Neighbours are joined, which leaves at most
/// one for each thread.
#[derive(Default)]
pub(super) struct ReorderBuffer {
    /// The key is a chunk's combination and its first place.
    early: BTreeMap<(usize, u64), Chunk>,
}

impl ReorderBuffer {
    /// Adds a chunk to its part of the run, or holds it until all before it have come.
    pub fn add(&mut self, mut chunk: Chunk, parts: &mut [Part]) {
        let Chunk { combination, first_place, .. } = chunk;
        if let Some(next) = self.early.remove(&(combination, chunk.end())) {
            chunk.played.merge(&next.played);
        }
        let part = &mut parts[combination];
        let mut earlier = self.early.range_mut((combination, 0)..(combination, first_place));
        match earlier.next_back() {
            Some((_, before)) if before.end() == first_place => before.played.merge(&chunk.played),
            _ if part.blocks_done == first_place => part.merge(&chunk.played),
            _ => {
                self.early.insert((combination, first_place), chunk);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::stats::Tally;

    #[test]
    fn a_chunk_counts_only_once_all_before_it_do() {
        let mut buffer = ReorderBuffer::default();
        let mut parts = [Part::default()];
        let done = [3, 1, 4, 0, 6, 2, 5].map(|first_place| {
            let tally = Tally { standoffs: 1 << first_place, ..Tally::default() };
            let played = Part { blocks_done: 1, tally, ..Part::default() };
            buffer.add(Chunk { combination: 0, first_place, played }, &mut parts);
            assert_eq!(parts[0].tally.standoffs, (1 << parts[0].blocks_done) - 1);
            parts[0].blocks_done
        });
        assert_eq!(done, [0, 0, 0, 2, 2, 5, 7]);
        assert!(buffer.early.is_empty());
    }
}
