//! Plays a run on many threads, and saves it as it goes.

use super::chunks;
use super::pool::run_in_pool;
use super::reorder::ReorderBuffer;
use super::timer::{SAVE_EVERY, TICK, Timer};
use crate::base::error::{Error, Result};
use crate::engine::{Options, Shard};
use crate::run::{Experiment, Progress, Run};
use crate::store::Folder;
use rayon::prelude::*;
use std::ops::ControlFlow;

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
        self.kernel = options.implementation()?;
        folder.as_deref_mut().map_or(Ok(()), |folder| folder.save(self))?;
        if self.is_finished() {
            return Ok(());
        }
        let watch = |progress, _: Option<&mut Folder>| {
            watch(progress).continue_value().ok_or(Error::Interrupted)
        };
        match self.play_and_save(options.threads, folder, Folder::save, watch) {
            Err(Error::Interrupted) => Ok(()),
            played => played,
        }
    }

    /// Plays until it is finished or something fails. It saves every few seconds and at the end.
    pub(super) fn play_and_save(
        &mut self,
        threads: Option<usize>,
        mut folder: Option<&mut Folder>,
        save_at_end: fn(&mut Folder, &Self) -> Result<()>,
        mut watch: impl FnMut(Progress, Option<&mut Folder>) -> Result<()>,
    ) -> Result<()> {
        let assignments = self.assignments();
        let kernel = self.kernel;
        let mut buffer = ReorderBuffer::default();
        let mut games = self.progress().games;
        let mut saving = Timer::new(SAVE_EVERY, SAVE_EVERY);
        let mut showing = Timer::new(TICK, TICK);
        let played = run_in_pool(
            threads,
            |sender| {
                chunks::play(assignments, kernel).try_for_each(|chunk| sender.send(chunk).ok())
            },
            |chunk, _| {
                if let Some(chunk) = chunk {
                    games += chunk.played.tally.total().games();
                    buffer.add(chunk, &mut self.parts);
                }
                if let Some(folder) = &mut folder {
                    saving.when_due(|| folder.save_on_the_way(self))?;
                }
                showing.when_due(|| {
                    watch(Progress { fraction: self.fraction_done(), games }, folder.as_deref_mut())
                })
            },
        );
        // What was added up before a failure is still good.
        self.check_totals()?;
        folder.map_or(Ok(()), |folder| save_at_end(folder, self)).and(played.map(drop))
    }
}
