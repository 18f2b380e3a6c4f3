//! A rayon pool for the length of one call. The global pool would not survive Python's `fork`.
//!
//! The caller's thread only listens, so it can save and stop on time however long the work takes.

use super::timer::TICK;
use crate::base::error::{Error, Result};
use crate::base::task::{self, Control};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};

/// Messages that each thread may send ahead while the listener is busy saving.
const BACKLOG: usize = 16;

/// Does `work` in the pool. `listen` gets what it sends, or nothing once a tick has gone by, and stops
/// it by failing.
pub(super) fn run_in_pool<T: Send, M: Send>(
    threads: Option<usize>,
    work: impl FnOnce(&SyncSender<M>) -> T + Send,
    mut listen: impl FnMut(Option<M>, &Control) -> Result<()>,
) -> Result<T> {
    let control = Arc::<Control>::default();
    let with_pool = |pool: &ThreadPool| {
        let (sender, receiver) = sync_channel(BACKLOG * pool.current_num_threads());
        let mut done = Err(Error::Interrupted);
        let listened = pool.in_place_scope(|scope| {
            let done = &mut done;
            // The receiver is dropped with this closure, which frees any thread that is waiting to send.
            let receiver = receiver;
            scope.spawn(move |_| *done = task::catch(|| work(&sender)));
            loop {
                let message = match receiver.recv_timeout(TICK) {
                    Ok(message) => Some(message),
                    Err(RecvTimeoutError::Timeout) => None,
                    Err(RecvTimeoutError::Disconnected) => return Ok(()),
                };
                if let Err(error) = listen(message, &control) {
                    control.stop();
                    return Err(error);
                }
            }
        });
        listened.and(done)
    };
    let builder = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
    builder.build_scoped(|thread| control.run_cancellable(|| thread.run()), with_pool).map_err(
        |error| Error::Io {
            action: "start the threads".into(),
            source: std::io::Error::other(error),
        },
    )?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_a_thread_becomes_an_error() {
        let done = run_in_pool(Some(2), |_: &SyncSender<()>| panic!("a bug"), |_, _| Ok(()));
        assert!(matches!(done, Err(Error::Internal(message)) if message.contains("a bug")));
    }

    #[test]
    fn endless_work_on_every_thread_is_stopped() {
        let work = |sender: &SyncSender<usize>| {
            rayon::broadcast(|thread| {
                let _ = sender.send(thread.index());
                loop {
                    task::checkpoint();
                }
            })
        };
        let mut heard = Vec::new();
        let done = run_in_pool(Some(3), work, |thread, _| {
            heard.extend(thread);
            if heard.len() < 3 { Ok(()) } else { Err(Error::Interrupted) }
        });
        heard.sort_unstable();
        assert!(matches!(done, Err(Error::Interrupted)));
        assert_eq!(heard, [0, 1, 2]);
    }
}
