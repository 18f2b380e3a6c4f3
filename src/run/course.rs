//! Plays games again in the current rayon pool, if their course is wanted only after they were played.

use super::{Assignment, Part, Run};
use crate::base::task;
use crate::engine::stats::Course;
use rayon::prelude::*;
use std::sync::Mutex;

/// Gives each combination of a finished run or shard its course, unless it has one.
pub(crate) fn follow_games(run: &Run) {
    let mut assignments = run.assignments();
    assignments.retain(|assignment| !assignment.empty.is_followed());
    let effort_of = |assignment: &Assignment| {
        assignment.blocks.len as f64 * run.workloads[assignment.combination].effort_per_block
    };
    let total_effort: f64 = assignments.iter().map(effort_of).sum();
    let effort_done = Mutex::new(0.0);

    assignments.par_iter().for_each(|Assignment { combination, job, blocks, .. }| {
        let sum = Mutex::new(Course::default());
        (0..blocks.len).into_par_iter().for_each(|place| {
            task::checkpoint();
            let mut part = Part::empty(true);
            part.play(&**job, &[blocks.block(place)], run.kernel);
            let course = part.course.into_inner().expect("it was followed");
            sum.lock().expect("adding does not panic").merge(&course);
            let fraction = {
                let mut done = effort_done.lock().expect("adding does not panic");
                *done += run.workloads[*combination].effort_per_block;
                *done / total_effort
            };
            task::advance(fraction.min(1.0));
        });
        let course = sum.into_inner().expect("adding does not panic");
        run.parts[*combination].course.get_or_init(|| course);
    });
}
