//! Adds up finished chunks in order, so that the progress of a job is one number.

use crate::engine::stats::Tally;
use crate::run::Part;
use std::collections::BTreeMap;
use std::ops::Range;

/// Consecutive blocks of one shard, played.
pub(super) struct Chunk {
    pub combination: usize,
    pub places: Range<u64>,
    pub tally: Tally,
}

/// Holds the chunks that finished before an earlier one. Neighbours are joined, which leaves at most
/// one for each thread.
#[derive(Default)]
pub(super) struct ReorderBuffer {
    early: BTreeMap<(usize, u64), Chunk>,
}

impl ReorderBuffer {
    pub fn add(&mut self, mut chunk: Chunk, parts: &mut [Part]) {
        let combination = chunk.combination;
        if let Some(next) = self.early.remove(&(combination, chunk.places.end)) {
            chunk.places.end = next.places.end;
            chunk.tally.merge(&next.tally);
        }
        let part = &mut parts[combination];
        let earlier =
            self.early.range_mut((combination, 0)..(combination, chunk.places.start)).next_back();
        let (end, tally) = match earlier {
            Some((_, before)) if before.places.end == chunk.places.start => {
                (&mut before.places.end, &mut before.tally)
            }
            _ if part.blocks_done == chunk.places.start => (&mut part.blocks_done, &mut part.tally),
            _ => {
                self.early.insert((combination, chunk.places.start), chunk);
                return;
            }
        };
        *end = chunk.places.end;
        tally.merge(&chunk.tally);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chunk_counts_only_once_all_before_it_do() {
        let (mut buffer, mut parts) = (ReorderBuffer::default(), [Part::default()]);
        let done = [3, 1, 4, 0, 6, 2, 5].map(|place| {
            let tally = Tally { standoffs: 1 << place, ..Tally::default() };
            buffer.add(Chunk { combination: 0, places: place..place + 1, tally }, &mut parts);
            assert_eq!(parts[0].tally.standoffs, (1 << parts[0].blocks_done) - 1);
            parts[0].blocks_done
        });
        assert_eq!(done, [0, 0, 0, 2, 2, 5, 7]);
        assert!(buffer.early.is_empty());
    }
}
