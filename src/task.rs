//! Lets work at any depth say how far it is, and be stopped, without a flag passed down to it.
//!
//! A stop unwinds the work from its next [`checkpoint`]. On a thread that no [`Control`] governs, all
//! of this does nothing.

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

thread_local! {
    static CONTROL: RefCell<Option<Arc<Control>>> = const { RefCell::new(None) };
    static PART: Cell<(usize, usize)> = const { Cell::new((0, 1)) };
}

/// What is being done, and how far it has come.
#[derive(Clone, Debug, Default)]
pub struct Status {
    /// Such as `Writing lengths.csv`. Each activity counts from 0 again.
    pub activity: String,
    /// From 0 to 1.
    pub fraction: f64,
    /// The games counted so far, if games are being played.
    pub games: Option<u64>,
}

/// Shared between some work and whoever waits for it.
#[derive(Default)]
pub(crate) struct Control {
    is_stopped: AtomicBool,
    status: Mutex<Status>,
}

/// Why work did not come to its end.
pub(crate) enum Halt {
    Stopped,
    Panicked(String),
}

impl Control {
    /// Does `work` on this thread.
    pub fn govern<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> Result<T, Halt> {
        let outer = CONTROL.replace(Some(Arc::clone(self)));
        let done = panic::catch_unwind(AssertUnwindSafe(work));
        CONTROL.set(outer);
        done.map_err(|cause| {
            let message = cause.downcast_ref::<String>().map(String::as_str);
            let message = message.or(cause.downcast_ref::<&str>().copied()).unwrap_or("a panic");
            if cause.is::<Halt>() { Halt::Stopped } else { Halt::Panicked(message.to_owned()) }
        })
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
    let is_stopped = |control: &Arc<Control>| control.is_stopped.load(Ordering::Relaxed);
    // A program that aborts on a panic cannot unwind, and must wait for the work instead.
    if cfg!(panic = "unwind")
        && CONTROL.with_borrow(|control| control.as_ref().is_some_and(is_stopped))
    {
        panic::resume_unwind(Box::new(Halt::Stopped));
    }
}

/// `work` for a thread of its own, to be stopped along with this thread's.
pub(crate) fn shared<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let control = CONTROL.with_borrow(Clone::clone);
    move || {
        CONTROL.set(control);
        work()
    }
}

pub(crate) fn begin(activity: String) {
    PART.set((0, 1));
    update(|status| *status = Status { activity, ..Status::default() });
}

/// Starts on the `index`th of `count` equal parts of the activity.
pub(crate) fn begin_part(index: usize, count: usize) {
    PART.set((index, count));
    advance(0.0);
}

/// Says how much of the activity, or of its present part, is done.
pub(crate) fn advance(fraction: f64) {
    let (index, count) = PART.get();
    update(|status| status.fraction = (index as f64 + fraction) / count as f64);
}

fn update(change: impl FnOnce(&mut Status)) {
    checkpoint();
    CONTROL.with_borrow(|control| control.as_ref().map(|control| change(&mut control.status())));
}
