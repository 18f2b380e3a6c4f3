//! Plays a run on many threads, and saves it as it goes.

use crate::engine::{Assignment, Ledger, Queue, with_crew};
use crate::error::require;
use crate::run::job;
use crate::{Experiment, Folder, Kernel, Progress, Result, Run, Shard};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// How often the watcher is called.
const TICK: Duration = Duration::from_millis(50);

/// Leaves a second for the save itself, so that `run.json` is never over five seconds old.
const SAVE_EVERY: Duration = Duration::from_secs(4);

const MOST_THREADS: usize = 4096;

/// How to play. These change the speed, never a result.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The number of threads, by default one for each core.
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
        let Options { threads, kernel } = Options::new(options.threads, options.kernel)?;
        let mut save = |run: &Self| folder.as_deref_mut().map_or(Ok(()), |folder| folder.save(run));
        if self.is_finished() {
            return save(self);
        }
        let assignments =
            self.experiment.rules.iter().enumerate().filter_map(|(combination, rules)| {
                let job = job(&self.experiment, rules)?;
                let share = self.shard.share(combination, job.blocks());
                Some(Assignment {
                    combination,
                    job: job.into(),
                    share,
                    done: self.parts[combination].blocks_done,
                })
            });
        let queue = Queue::new(assignments.collect(), kernel.implementation()?);
        let (mut ledger, mut games) = (Ledger::default(), self.progress().games);
        let (mut next_tick, mut next_save) = (Instant::now() + TICK, Instant::now());
        let played = with_crew(
            threads,
            |outbox| queue.work(outbox),
            |inbox| {
                while !self.is_finished() {
                    if Instant::now() >= next_save {
                        next_save = Instant::now() + SAVE_EVERY;
                        save(self)?;
                    }
                    if let Some(chunk) = inbox.next(TICK)? {
                        games += chunk.tally.total().games();
                        ledger.book(chunk, &mut self.parts);
                    }
                    if Instant::now() >= next_tick {
                        next_tick = Instant::now() + TICK;
                        if watch(Progress { fraction: self.fraction_done(), games }).is_break() {
                            break;
                        }
                    }
                }
                Ok(())
            },
        );
        // What was booked before a failure is still good.
        played.and(save(self))
    }
}
