//! Does work without the GIL, and comes back to Python for progress, notices and Ctrl-C.

use crate::names::{exception, words};
use pyo3::prelude::*;
use std::ops::ControlFlow;
use warodds::python::{Failure, Kind, Message, Observer, Pace, Question, Status, Watch, new_watch};

/// Does `work` without the GIL, and reports on it to `listener`. `listener` has the methods `progress`,
/// `warning` and `note`. What they or a signal raise stops the work.
pub fn watched<T: Send>(
    listener: &Bound<'_, PyAny>,
    question: &Question,
    work: impl FnOnce(&mut Watch<'_>) -> Result<T, Failure> + Send,
) -> PyResult<T> {
    let mut relay = Relay { listener: listener.clone().unbind(), raised: None };
    let done = listener.py().detach(|| work(&mut new_watch(question, &mut relay)));
    relay.raised.map_or_else(|| done.map_err(exception), Err)
}

struct Relay {
    listener: Py<PyAny>,
    raised: Option<PyErr>,
}

impl Relay {
    fn call(&mut self, call: impl FnOnce(&Bound<'_, PyAny>) -> PyResult<()>) {
        if self.raised.is_none() {
            self.raised =
                Python::attach(|py| py.check_signals().and_then(|()| call(self.listener.bind(py))))
                    .err();
        }
    }
}

impl Observer for Relay {
    fn progress(&mut self, status: &Status, pace: Pace) -> ControlFlow<()> {
        let arguments = (&status.activity, status.fraction, pace.to_string());
        self.call(|listener| listener.call_method1("progress", arguments).map(drop));
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn notice(&mut self, notice: &Message) {
        let method = if notice.kind == Kind::Warning { "warning" } else { "note" };
        self.call(|listener| listener.call_method1(method, (words(notice),)).map(drop));
    }
}
