//! How a machine plays.

use super::kernel::{Implementation, Kernel};
use crate::base::error::Result;
use crate::base::mention::Mention;
use crate::base::message::{Message, require_of};

const MOST_THREADS: usize = 4096;

/// How to play. These change the speed, never a result.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The number of threads, by default `RAYON_NUM_THREADS` or one for each core.
    pub threads: Option<usize>,
    /// The code that plays the games.
    pub kernel: Kernel,
}

impl Options {
    /// Makes options, unless this machine cannot run the kernel or the number of threads is past its
    /// limit.
    pub fn new(threads: Option<usize>, kernel: Kernel) -> Result<Self> {
        let options = Self { threads, kernel };
        options.implementation()?;
        Ok(options)
    }

    /// The fields are public, so they are checked whenever they are used.
    pub(crate) fn implementation(self) -> Result<Implementation, Message> {
        let is_allowed = self.threads.is_none_or(|threads| (1..=MOST_THREADS).contains(&threads));
        require_of!(
            "threads",
            is_allowed,
            Mention::Setting("threads"),
            ": the limit is 1 to {MOST_THREADS}"
        );
        self.kernel.implementation()
    }
}
