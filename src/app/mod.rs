//! A question, and the one way to answer it: open the folder, play on rayon, save and write.

#[cfg(not(target_family = "wasm"))]
pub(crate) mod answer;
#[cfg(test)]
mod audit;
pub(crate) mod field;
pub(crate) mod question;
pub(crate) mod settings;
#[cfg(test)]
mod wording_tests;
