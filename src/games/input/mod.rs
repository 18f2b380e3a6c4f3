//! Reads the files that users write or save, whichever game's pieces they hold.

pub(super) mod grid;
pub(super) mod layout;
pub(super) mod sheet;
pub(super) mod spreadsheet;
