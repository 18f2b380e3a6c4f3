//! The front ends: the command line, the Rust library's methods, and what Python and the playing page
//! call. They parse, call the layers below, and show. Only the library's methods are a stable API.

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;
mod library;
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod python;
