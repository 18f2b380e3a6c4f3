//! The command line, and the doors for Python and the playing page. They parse, call `app`, and show.

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(target_family = "wasm")]
pub mod page;
pub mod python;
