//! Threads that do some work and send back what they find.
//!
//! The caller's thread only collects, so it can save and stop on time however long the work takes.

use crate::error::{Error, Result};
use crate::task::{Control, Halt};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

/// Results that each thread may send ahead while the collector is busy saving.
const BACKLOG: usize = 16;

pub(super) struct Outbox<T> {
    sender: SyncSender<Result<T>>,
    /// The size of the crew.
    pub threads: usize,
}

impl<T> Outbox<T> {
    /// Returns false once nobody collects any more.
    pub fn send(&self, found: T) -> bool {
        self.sender.send(Ok(found)).is_ok()
    }
}

/// Dropping this stops the threads.
pub(super) struct Inbox<T> {
    receiver: Receiver<Result<T>>,
    pub control: Arc<Control>,
}

impl<T> Inbox<T> {
    /// Nothing if patience runs out, and an error if a thread has panicked.
    pub fn next(&self, patience: Duration) -> Result<Option<T>> {
        self.receiver.recv_timeout(patience).ok().transpose()
    }
}

impl<T> Drop for Inbox<T> {
    fn drop(&mut self) {
        self.control.stop();
    }
}

/// Does `work` on each of the threads until `collect` returns, and then stops and joins them.
pub(super) fn with_crew<T: Send, R>(
    threads: usize,
    work: impl Fn(&Outbox<T>) + Sync,
    collect: impl FnOnce(&Inbox<T>) -> Result<R>,
) -> Result<R> {
    let control = Arc::<Control>::default();
    let (sender, receiver) = sync_channel(BACKLOG * threads);
    let outbox = Outbox { sender, threads };
    let member = || {
        let error = match control.govern(|| work(&outbox)) {
            Ok(()) => return,
            Err(Halt::Stopped) => Error::Interrupted,
            Err(Halt::Panicked(message)) => Error::Internal(message),
        };
        // The collector may have left, and then has no use for it.
        let _ = outbox.sender.send(Err(error));
    };
    thread::scope(|scope| {
        let inbox = Inbox { receiver, control: Arc::clone(&control) };
        for _ in 0..threads {
            let started = thread::Builder::new().spawn_scoped(scope, member);
            started.map_err(|source| Error::Io { action: "start the threads".into(), source })?;
        }
        collect(&inbox)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::task::checkpoint;

    const LONG: Duration = Duration::from_secs(60);

    #[test]
    fn a_panic_on_a_thread_becomes_an_error() {
        let collected = with_crew(2, |_: &Outbox<()>| panic!("a bug"), |inbox| inbox.next(LONG));
        assert!(matches!(collected, Err(Error::Internal(message)) if message == "a bug"));
    }

    #[test]
    fn endless_work_is_stopped_and_joined() {
        let holders = Arc::new(());
        let work = |outbox: &Outbox<()>| {
            let _held = Arc::clone(&holders);
            outbox.send(());
            loop {
                checkpoint();
            }
        };
        assert_eq!(with_crew(3, work, |inbox| inbox.next(LONG)).unwrap(), Some(()));
        assert_eq!(Arc::strong_count(&holders), 1);
    }
}
