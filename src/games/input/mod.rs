//! Reads the files that users write or save, whichever game's pieces they hold.

mod alike;
pub(super) mod block;
pub(super) mod grid;
pub(super) mod layout;
pub(super) mod names;
mod numbering;
pub(super) mod pieces;
mod sheet;
pub(super) mod spreadsheet;
