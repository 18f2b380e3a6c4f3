//! Does work without the GIL, and comes back to Python for progress, notices and Ctrl-C.

use pyo3::exceptions::{PyFileNotFoundError, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::io;
use std::ops::ControlFlow;
use warodds::Error;
use warodds::embed::{Estimate, Observer, Status, Watch};

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Invalid(_) => PyValueError::new_err(message),
        Error::Io { source, .. } => io::Error::new(source.kind(), message).into(),
        Error::Unusable { path, .. } if !path.exists() => PyFileNotFoundError::new_err(message),
        Error::Unusable { .. } | Error::Busy(_) => PyOSError::new_err(message),
        _ => PyRuntimeError::new_err(message),
    }
}

/// `listener` has the methods `progress` and `notice`. What they or a signal raise stops the work.
pub fn watched<T: Send>(
    listener: &Bound<'_, PyAny>,
    threads: Option<usize>,
    work: impl FnOnce(&mut Watch<'_>) -> warodds::Result<T> + Send,
) -> PyResult<T> {
    let mut relay = Relay { listener: listener.clone().unbind(), raised: None };
    let done = listener.py().detach(|| work(&mut Watch::new(&mut relay, threads)));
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
    fn progress(&mut self, status: &Status, estimate: Estimate) -> ControlFlow<()> {
        let arguments = (&status.activity, status.fraction, estimate.to_string());
        self.call(|listener| listener.call_method1("progress", arguments).map(drop));
        if self.raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn notice(&mut self, text: &warodds::embed::Message) {
        self.call(|listener| listener.call_method1("notice", (text.to_string(),)).map(drop));
    }
}
