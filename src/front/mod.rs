//! The front ends: the command line, the Rust library's methods, and what Python and the playing page
//! call. They parse, call the layers below, and show. Only the library's methods are a stable API.

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;
mod library;
// Only a browser calls it. Elsewhere it is checked, but takes no time to build.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, unused_imports))]
pub mod page;
#[cfg(not(target_family = "wasm"))]
pub mod python;
