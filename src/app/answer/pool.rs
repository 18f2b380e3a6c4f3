//! A rayon pool for the length of one call. The global pool would not survive Python's `fork`.
//!
//! The caller's thread only listens, so it can save and stop on time however long the work takes.

use super::mailbox::{Mail, Mailbox};
use super::timer::TICK;
use crate::base::error::{Error, Result};
use crate::base::task::{self, Control};
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

/// Messages that each thread may send ahead while the listener is busy saving.
const BACKLOG: usize = 16;

/// Does `work` in the pool. `listen` gets what it sends, or nothing once a tick has gone by, and stops
/// it by failing.
pub(super) fn run_in_pool<T: Send, M: Send>(
    threads: Option<usize>,
    work: impl FnOnce(&Mailbox<M>) -> T + Send,
    mut listen: impl FnMut(Option<M>, &Control) -> Result<()>,
) -> Result<T> {
    let control = Arc::<Control>::default();
    let (pool, handles) = start_pool(threads, &control)?;
    let mailbox = Mailbox::new(BACKLOG * pool.current_num_threads());
    let mut done = Err(Error::Interrupted);
    let listened = pool.in_place_scope(|scope| {
        scope.spawn(|_| {
            done = task::catch(|| work(&mailbox));
            mailbox.close();
        });
        let listened =
            task::catch(|| listen_until_end(&mailbox, |message| listen(message, &control)))
                .flatten();
        if listened.is_err() {
            control.stop();
            mailbox.close();
        }
        listened
    });
    drop(pool);
    for handle in handles {
        // Whatever went wrong on a thread has been caught above.
        let _ = handle.join();
    }
    listened.and(done)
}

/// Starts threads that `control` governs. This is not generic, so that rayon's start-up is compiled once.
///
/// The threads are joined one by one, since a scope of threads would wait by parking: see `mailbox`.
fn start_pool(
    threads: Option<usize>,
    control: &Arc<Control>,
) -> Result<(ThreadPool, Vec<JoinHandle<()>>)> {
    let mut handles = Vec::new();
    let builder =
        ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).spawn_handler(|worker| {
            let control = Arc::clone(control);
            handles.push(
                thread::Builder::new().spawn(move || control.run_cancellable(|| worker.run()))?,
            );
            Ok(())
        });
    let pool = builder.build().map_err(|error| Error::Io {
        action: "start the threads".into(),
        source: std::io::Error::other(error),
    })?;
    Ok((pool, handles))
}

fn listen_until_end<M>(
    mailbox: &Mailbox<M>,
    mut listen: impl FnMut(Option<M>) -> Result<()>,
) -> Result<()> {
    loop {
        match mailbox.receive_within(TICK) {
            Mail::Message(message) => listen(Some(message))?,
            Mail::Nothing => listen(None)?,
            Mail::End => return Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_on_a_thread_becomes_an_error() {
        let done = run_in_pool(Some(2), |_: &Mailbox<()>| panic!("a bug"), |_, _| Ok(()));
        assert!(matches!(done, Err(Error::Internal(message)) if message.contains("a bug")));
    }

    #[test]
    fn endless_work_on_every_thread_is_stopped() {
        let work = |sender: &Mailbox<usize>| {
            rayon::broadcast(|thread| {
                sender.send(thread.index());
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
