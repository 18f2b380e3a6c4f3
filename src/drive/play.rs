//! Plays a run on many threads, and saves it as it goes.

use super::clock::{SAVE_EVERY, TICK, Timer};
use super::crew::with_crew;
use super::ledger::Ledger;
use super::workers::Queue;
use crate::engine::{Kernel, Pace, Shard};
use crate::error::{Error, Result, require};
use crate::experiment::Experiment;
use crate::run::{Progress, Run};
use crate::store::Folder;
use std::ops::ControlFlow;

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
    /// Fails if this machine cannot run the kernel or the number of threads is past its limit.
    pub fn new(threads: Option<usize>, kernel: Kernel) -> Result<Self> {
        let is_allowed = threads.is_none_or(|threads| (1..=MOST_THREADS).contains(&threads));
        require!(is_allowed, "--threads: the limit is 1 to {MOST_THREADS}");
        kernel.implementation()?;
        Ok(Self { threads, kernel })
    }

    pub(crate) fn pace(self) -> Result<Pace> {
        let Self { threads, kernel } = Self::new(self.threads, self.kernel)?;
        let threads = threads.unwrap_or_else(|| Pace::default().threads.min(MOST_THREADS));
        Ok(Pace { with: kernel.implementation()?, threads })
    }
}

impl Experiment {
    /// Plays it all on every core. [`Run`] offers progress, saving and shards.
    pub fn run(self) -> Result<Run> {
        let mut run = Run::new(self, Shard::WHOLE)?;
        run.play(Options::default(), None, |_| ControlFlow::Continue(()))?;
        Ok(run)
    }
}

impl Run {
    /// Plays what is left, until it is finished or `watch`, called twenty times a second, breaks.
    ///
    /// With a folder, `run.json` is saved at the start, every few seconds and at the end.
    pub fn play(
        &mut self,
        options: Options,
        mut folder: Option<&mut Folder>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<()> {
        self.pace = options.pace()?;
        let mut save = |run: &Self| folder.as_deref_mut().map_or(Ok(()), |folder| folder.save(run));
        save(self)?;
        if self.is_finished() {
            return Ok(());
        }
        let watch = |progress| watch(progress).continue_value().ok_or(Error::Interrupted);
        match self.play_and_save(save, watch) {
            Err(Error::Interrupted) => Ok(()),
            played => played,
        }
    }

    /// Plays until it is finished or something fails. It saves every few seconds and at the end.
    pub(super) fn play_and_save(
        &mut self,
        mut save: impl FnMut(&Self) -> Result<()>,
        mut watch: impl FnMut(Progress) -> Result<()>,
    ) -> Result<()> {
        let queue = Queue::new(self.assignments().into(), self.pace.with);
        let (mut ledger, mut games) = (Ledger::default(), self.progress().games);
        let (mut saving, mut showing) =
            (Timer::new(SAVE_EVERY, SAVE_EVERY), Timer::new(TICK, TICK));
        let played = with_crew(
            self.pace.threads,
            |outbox| queue.work(outbox),
            |inbox| {
                while !self.is_finished() {
                    saving.when_due(|| save(self))?;
                    showing
                        .when_due(|| watch(Progress { fraction: self.fraction_done(), games }))?;
                    if let Some(chunk) = inbox.next(TICK)? {
                        games += chunk.tally.total().games();
                        ledger.book(chunk, &mut self.parts);
                    }
                }
                Ok(())
            },
        );
        // What was booked before a failure is still good.
        self.check_totals()?;
        save(self).and(played)
    }
}
