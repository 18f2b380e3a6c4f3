//! Standard error.

/// Writes a line to standard error. Unlike `eprintln!` it does not panic when that is closed.
macro_rules! note {
    ($($message:tt)+) => {{
        use std::io::Write as _;
        let _ = writeln!(std::io::stderr(), $($message)+);
    }};
}
pub(super) use note;
