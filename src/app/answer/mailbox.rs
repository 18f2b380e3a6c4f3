//! A bounded queue from a pool's threads to the one that listens.
//!
//! The standard channel parks a waiting thread. On macOS that takes a libdispatch semaphore, which
//! crashes in a child of Python's `fork`. A `Mutex` and a `Condvar` do not wait that way.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(super) struct Mailbox<M> {
    state: Mutex<State<M>>,
    has_changed: Condvar,
    room: usize,
}

struct State<M> {
    messages: VecDeque<M>,
    is_closed: bool,
}

pub(super) enum Mail<M> {
    Message(M),
    /// Nothing came in time.
    Nothing,
    /// The mailbox is closed and empty.
    End,
}

impl<M> Mailbox<M> {
    pub fn new(room: usize) -> Self {
        let state = Mutex::new(State { messages: VecDeque::new(), is_closed: false });
        Self { state, has_changed: Condvar::new(), room }
    }

    fn state(&self) -> MutexGuard<'_, State<M>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a message once there is room. It returns nothing if the mailbox is closed.
    pub fn send(&self, message: M) -> Option<()> {
        let is_full = |state: &mut State<M>| !state.is_closed && state.messages.len() >= self.room;
        let waited = self.has_changed.wait_while(self.state(), is_full);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        self.has_changed.notify_all();
        (!state.is_closed).then(|| state.messages.push_back(message))
    }

    pub fn receive_within(&self, time: Duration) -> Mail<M> {
        let is_empty = |state: &mut State<M>| !state.is_closed && state.messages.is_empty();
        let waited = self.has_changed.wait_timeout_while(self.state(), time, is_empty);
        let (mut state, _) = waited.unwrap_or_else(PoisonError::into_inner);
        self.has_changed.notify_all();
        match state.messages.pop_front() {
            Some(message) => Mail::Message(message),
            None if state.is_closed => Mail::End,
            None => Mail::Nothing,
        }
    }

    /// Takes no more messages, and frees any thread that is waiting to send one.
    pub fn close(&self) {
        self.state().is_closed = true;
        self.has_changed.notify_all();
    }
}
