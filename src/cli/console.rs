//! Standard output, standard error, and the ways in which a command can fail.

use std::io::{self, BufWriter, Write};

pub enum Failure {
    /// Bad usage or input.
    Input(String),
    System(String),
    Interrupted,
    /// Whoever reads the output has seen enough.
    ClosedPipe,
}

impl From<crate::Error> for Failure {
    fn from(error: crate::Error) -> Self {
        match error {
            crate::Error::Invalid(_) | crate::Error::Unusable { .. } => {
                Self::Input(error.to_string())
            }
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

pub fn tell(notices: Vec<String>) {
    notices.iter().for_each(|notice| note!("{notice}"));
}

/// Lends buffered standard output to `write`.
pub fn print<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> Result<T, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let written = write(&mut out).and_then(|value| out.flush().map(|()| value));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::System(format!("cannot write to standard output: {error}")),
    })
}

/// Warns if a spreadsheet would drop the end of a CSV table without a word.
pub fn warn_if_too_long(what: impl std::fmt::Display, rows: u64) {
    const SPREADSHEET_ROWS: u64 = 1_048_576;
    if rows >= SPREADSHEET_ROWS {
        note!(
            "warning: {what} has {rows} rows and a header, but a spreadsheet shows only 1,048,576 rows; run fewer combinations at a time, or use another program"
        );
    }
}
