//! What has been played of one combination of rules.

use crate::engine::stats::{Course, CourseCounter, Tally};
use crate::engine::{Implementation, Job};
use std::sync::OnceLock;

/// The results of some consecutive blocks of a shard. In a run they are the shard's first blocks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub blocks_done: u64,
    pub tally: Tally,
    /// The course of the same games, if they were followed. Any more games are then followed too.
    pub course: OnceLock<Course>,
}

impl Part {
    /// A part with no games yet, which will have their course if `is_followed`.
    pub fn empty(is_followed: bool) -> Self {
        let course = if is_followed { Course::default().into() } else { OnceLock::new() };
        Self { course, ..Self::default() }
    }

    pub fn is_followed(&self) -> bool {
        self.course.get().is_some()
    }

    /// Plays more blocks into it.
    pub fn play(&mut self, job: &dyn Job, blocks: &[u64], kernel: Implementation) {
        let mut counter = self.is_followed().then(|| CourseCounter::new(kernel));
        job.play(blocks, kernel, &mut self.tally, counter.as_mut());
        if let Some((course, counter)) = self.course.get_mut().zip(counter) {
            course.merge(&Course::counted_by(counter));
        }
        self.blocks_done += blocks.len() as u64;
    }

    /// Adds other blocks. The sum has a course only if both had one.
    pub fn merge(&mut self, other: &Self) {
        self.blocks_done += other.blocks_done;
        self.tally.merge(&other.tally);
        match (self.course.get_mut(), other.course.get()) {
            (Some(course), Some(more)) => course.merge(more),
            _ => self.course = OnceLock::new(),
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
