//! Standard output, standard error, and the ways in which a command can fail.

use crate::base::error::Error;
use std::io::{
    BufWriter, Write, {self},
};

pub enum Failure {
    /// Bad usage or input.
    Input(String),
    System(String),
    Interrupted,
    /// Whoever reads the output has seen enough.
    ClosedPipe,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(_) | Error::Unusable { .. } => Self::Input(error.to_string()),
            Error::Interrupted => Self::Interrupted,
            _ => Self::System(error.to_string()),
        }
    }
}

/// Writes a line to standard error. Unlike `eprintln!` it does not panic when that is closed.
macro_rules! note {
    ($($message:tt)+) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)+);
    }};
}
pub(super) use note;

/// Lends buffered standard output to `write`.
pub fn print<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out).and_then(|value| out.flush().map(|()| value));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::System(format!("cannot write to standard output: {error}")),
    })
}
