//! Lets work at any depth say how far it is, and be stopped, without a flag passed down to it.
//!
//! A stop unwinds the work from its next [`checkpoint`]. On a thread that no [`Control`] governs, all
//! of this does nothing.

use crate::base::error::{Error, Result};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

thread_local! {
    static CONTROL: RefCell<Option<Arc<Control>>> = const { RefCell::new(None) };
}

/// What is being done, and how far it has come.
#[derive(Clone, Debug, Default)]
pub struct Status {
    /// What is being done, such as `Writing lengths.csv`. Each activity counts from 0 again.
    pub activity: String,
    /// The share of the activity that is done, from 0 to 1.
    pub fraction: f64,
    /// The games counted so far, if games are being played.
    pub games: Option<u64>,
    /// Which of how many equal parts is under way, if it has parts.
    pub(crate) part: Option<(usize, usize)>,
}

/// The status of some work and the flag that stops it, shared between the work and whoever waits for
/// it.
#[derive(Default)]
pub(crate) struct Control {
    is_stopped: AtomicBool,
    status: Mutex<Status>,
    /// A function that is called at every checkpoint, for work that no other thread can look at.
    watcher: Option<Watcher>,
}

type Watcher = Box<dyn Fn(&Status) + Send + Sync>;

/// What a stop unwinds with.
struct Stopped;

/// Turns a stop or a panic within `work` into an error.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|cause| {
        let message = cause.downcast_ref::<String>().map(String::as_str);
        let message = message.or(cause.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        if cause.is::<Stopped>() {
            Error::Interrupted
        } else {
            Error::Internal(format!("a thread failed ({message})"))
        }
    })
}

impl Control {
    pub fn watched(watcher: impl Fn(&Status) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Box::new(watcher)), ..Self::default() }
    }

    /// Does `work` on this thread, with its checkpoints and progress tied to this control.
    pub fn run_cancellable<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let outer = CONTROL.replace(Some(Arc::clone(self)));
        let done = work();
        CONTROL.set(outer);
        done
    }

    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    pub fn status(&self) -> MutexGuard<'_, Status> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Gives the work up if it has been stopped. Long loops call this at least every few milliseconds.
#[inline(never)]
pub(crate) fn checkpoint() {
    let is_stopped = |control: &Arc<Control>| {
        if let Some(watcher) = &control.watcher {
            watcher(&control.status());
        }
        control.is_stopped.load(Ordering::Relaxed)
    };
    // A program that aborts on a panic cannot unwind, and must wait for the work instead.
    if CONTROL.with_borrow(|control| control.as_ref().is_some_and(is_stopped))
        && cfg!(panic = "unwind")
    {
        panic::resume_unwind(Box::new(Stopped));
    }
}

/// Starts a new activity, with none of it done.
pub(crate) fn begin(activity: String) {
    update(|status| *status = Status { activity, ..Status::default() });
}

/// Starts on the `index`th of `count` equal parts of the activity.
pub(crate) fn begin_part(index: usize, count: usize) {
    update(|status| status.part = Some((index, count)));
    advance(0.0);
}

/// Says how much of the activity, or of its present part, is done.
pub(crate) fn advance(fraction: f64) {
    update(|status| {
        let (index, count) = status.part.unwrap_or((0, 1));
        status.fraction = (index as f64 + fraction) / count as f64;
    });
}

/// Says how much of the activity is done, and how many games that is.
pub(crate) fn advance_games(fraction: f64, games: u64) {
    update(|status| {
        status.fraction = fraction;
        status.games = Some(games);
    });
}

fn update(change: impl FnOnce(&mut Status)) {
    checkpoint();
    CONTROL.with_borrow(|control| control.as_ref().map(|control| change(&mut control.status())));
}
