//! Works out the exact figures of a sweep in the current rayon pool.

use super::Run;
use crate::base::task;
use crate::engine::map_ahead;
use crate::engine::stats::Solver;
use crate::games::Rules;
use crate::table::Value;

/// Does at once, and on many threads, what asking each combination for its exact figures would do in turn.
pub(crate) fn solve_all(run: &Run) {
    let figures = Vec::from_iter(run.figures().map(|(_, figures)| figures));
    let solved = by_family(run, |combination| _ = figures[combination].solved());
    for (done, ()) in solved.enumerate() {
        task::advance(done as f64 / figures.len() as f64);
    }
}

/// The cells of each combination's fractions, which are found only as they are read.
pub(super) fn fractions(run: &Run) -> impl Iterator<Item = Vec<Value>> + Send {
    by_family(run, |combination| {
        let solver = run.experiment.rules[combination].game().solver();
        solver.into_iter().flat_map(Solver::fractions).map(Value::Fraction).collect()
    })
}

/// Does some work for each combination, in order. A family stays on one thread, which keeps what its members share.
fn by_family<T: Send>(
    run: &Run,
    work: impl Fn(usize) -> T + Send + Sync,
) -> impl Iterator<Item = T> + Send {
    let family = |rules: &Rules| rules.game().solver().map(Solver::family);
    let all = &run.experiment.rules;
    let families =
        all.chunk_by(move |one, next| family(one).is_some() && family(one) == family(next));
    let places = families.scan(0, |end, family| {
        *end += family.len();
        Some(*end - family.len()..*end)
    });
    map_ahead(places, move |places| {
        task::checkpoint();
        Vec::from_iter(places.map(&work))
    })
    .flatten()
}
