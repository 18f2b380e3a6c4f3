//! What has been played of one combination of rules.

use crate::engine::stats::{Course, CourseCounter, Tally};
use crate::engine::{Implementation, Job};
use std::collections::BTreeMap;
use std::sync::OnceLock;

/// The results of some consecutive blocks of a shard. In a run they are the shard's first blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub blocks_done: u64,
    pub tally: Tally,
    /// The course of the same games, if they were followed. Any more games are then followed too.
    pub course: OnceLock<Course>,
    /// A small tally of the blocks that end in each batch, if that was kept from the first block on. It
    /// spares playing them again, and is not saved.
    pub by_batch: Option<BTreeMap<u64, Tally>>,
}

impl Part {
    /// A part with no games yet, which will have their course if `is_followed`.
    pub fn empty(is_followed: bool) -> Self {
        let course = if is_followed { Course::default().into() } else { OnceLock::new() };
        Self { course, ..Self::default() }
    }

    /// A part with no games yet, which will keep of them all that this one does.
    pub fn empty_like(&self) -> Self {
        let by_batch = self.by_batch.as_ref().map(|_| BTreeMap::new());
        Self { by_batch, ..Self::empty(self.is_followed()) }
    }

    pub fn is_followed(&self) -> bool {
        self.course.get().is_some()
    }

    /// Plays more blocks into it.
    pub fn play(&mut self, job: &dyn Job, blocks: &[u64], kernel: Implementation) {
        let mut counter = self.is_followed().then(|| CourseCounter::new(kernel));
        if let Some(by_batch) = &mut self.by_batch {
            for blocks in blocks.chunk_by(|&one, &next| job.batch_of(one) == job.batch_of(next)) {
                let mut tally = Tally::default();
                job.play(blocks, kernel, &mut tally, counter.as_mut());
                by_batch.entry(job.batch_of(blocks[0])).or_default().merge(&tally.by_leader());
                self.tally.merge(&tally);
            }
        } else {
            job.play(blocks, kernel, &mut self.tally, counter.as_mut());
        }
        if let Some((course, counter)) = self.course.get_mut().zip(counter) {
            course.merge(&Course::counted_by(counter));
        }
        self.blocks_done += blocks.len() as u64;
    }

    /// Adds other blocks. The sum has a course or batches only if both had them.
    pub fn merge(&mut self, other: &Self) {
        self.blocks_done += other.blocks_done;
        self.tally.merge(&other.tally);
        match (self.course.get_mut(), other.course.get()) {
            (Some(course), Some(more)) => course.merge(more),
            _ => self.course = OnceLock::new(),
        }
        match (&mut self.by_batch, &other.by_batch) {
            (Some(own), Some(more)) => {
                more.iter().for_each(|(&batch, tally)| own.entry(batch).or_default().merge(tally));
            }
            _ => self.by_batch = None,
        }
    }

    /// Plays its last block again, and takes those games out.
    pub fn remove_last_block(&mut self, job: &dyn Job, block: u64, kernel: Implementation) {
        let mut last = Self::empty(self.is_followed());
        last.play(job, &[block], kernel);
        self.blocks_done -= 1;
        self.tally.remove(&last.tally);
        if let (Some(course), Some(taken)) = (self.course.get_mut(), last.course.get()) {
            course.remove(taken);
        }
    }
}
