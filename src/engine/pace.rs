//! The code and the threads that play a run, and whatever its tables play again.

use super::Implementation;
use crate::simd::Level;
use std::thread;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub with: Implementation,
    pub threads: usize,
}

impl Default for Pace {
    fn default() -> Self {
        let asked = std::env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        let threads = asked.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
        Self {
            with: Implementation::Tuned(Level::all().next().unwrap_or(Level::PORTABLE)),
            threads,
        }
    }
}
