//! Plays a run's games again in the current rayon pool, to see how they went.

use super::{Assignment, Run};
use crate::base::task;
use crate::engine::stats::Course;
use rayon::prelude::*;
use std::sync::{Arc, Mutex};

impl Run {
    /// Gives its figures their course, unless they have it. It is not one shard among several.
    pub(crate) fn follow_games(&self) {
        if self.courses.get().is_some() {
            return;
        }
        let blocks =
            self.assignments().into_iter().flat_map(|Assignment { combination, job, .. }| {
                (0..job.blocks()).map(move |block| (combination, Arc::clone(&job), block))
            });
        let (all, sums) =
            (self.effort(), Mutex::new((vec![Course::default(); self.parts.len()], 0.0)));
        blocks.par_bridge().for_each(|(combination, job, block)| {
            let mut course = Course::default();
            task::checkpoint();
            job.follow(block, self.with, &mut course);
            let fraction = {
                let (courses, done) = &mut *sums.lock().expect("adding does not panic");
                courses[combination].merge(&course);
                *done += self.workloads[combination].effort_per_block;
                *done / all
            };
            task::advance(fraction.min(1.0));
        });
        self.courses.get_or_init(|| sums.into_inner().expect("adding does not panic").0);
    }
}
