//! The command line, and the doors for Python and the playing page. They parse, call `app`, and show.
//! None is part of the stable API.

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod python;
