//! Plays a run on many threads, and saves it as it goes.

use super::chunks;
use super::pool::run_in_pool;
use super::reorder::ReorderBuffer;
use super::timer::{SAVE_EVERY, TICK, Timer};
use crate::base::error::{Error, Result};
use crate::engine::Options;
use crate::run::{Progress, Run};
use crate::store::Folder;
use rayon::prelude::*;
use std::ops::ControlFlow;

/// Plays what is left, until it is finished or `watch`, called twenty times a second, breaks.
///
/// With a folder, `run.json` is saved at the start, every few seconds and at the end.
pub fn play(
    run: &mut Run,
    options: Options,
    mut folder: Option<&mut Folder>,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Result<()> {
    run.kernel = options.implementation()?;
    if let Some(folder) = &mut folder {
        folder.save(run)?;
    }
    if run.is_finished() {
        return Ok(());
    }
    let mut watch = |progress, _: Option<&mut Folder>| {
        watch(progress).continue_value().ok_or(Error::Interrupted)
    };
    match play_and_save(run, options.threads, folder, Folder::save, &mut watch) {
        Err(Error::Interrupted) => Ok(()),
        played => played,
    }
}

/// Plays until it is finished or something fails. It saves every few seconds and at the end.
pub(super) fn play_and_save(
    run: &mut Run,
    threads: Option<usize>,
    mut folder: Option<&mut Folder>,
    save_at_end: fn(&mut Folder, &Run) -> Result<()>,
    watch: &mut dyn FnMut(Progress, Option<&mut Folder>) -> Result<()>,
) -> Result<()> {
    let assignments = run.assignments();
    let kernel = run.kernel;
    let mut buffer = ReorderBuffer::default();
    let mut games = run.progress().games;
    let mut saving = Timer::new(SAVE_EVERY);
    let mut showing = Timer::new(TICK);
    let played = run_in_pool(
        threads,
        |sender| chunks::play(assignments, kernel).try_for_each(|chunk| sender.send(chunk)),
        |chunk, _| {
            if let Some(chunk) = chunk {
                games += chunk.played.tally.total().games();
                buffer.add(chunk, &mut run.parts);
            }
            if let Some(folder) = &mut folder {
                saving.when_due(|| folder.save_on_the_way(run))?;
            }
            showing.when_due(|| {
                watch(Progress { fraction: run.fraction_done(), games }, folder.as_deref_mut())
            })
        },
    );
    // What was added up before a failure is still good.
    run.check_totals()?;
    if let Some(folder) = folder {
        save_at_end(folder, run)?;
    }
    played?;
    Ok(())
}
