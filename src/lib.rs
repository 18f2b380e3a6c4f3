//! Exact and sampled odds for games of pure luck: Coin War, Dice Wars and the card game War.
//!
//! One claim is put to all three: *the player with more of something almost always wins*. Describe an
//! [`Experiment`], run it, and read a [`Summary`] or a [`Table`]. The [`coin`], [`dice`] and
//! [`cards`] modules play single games.
//!
//! ```
//! use warodds::{Experiment, Method, Rules, Verdict, coin};
//!
//! let rules = Rules::Coin(coin::Rules::default());
//! let run = Experiment::new(vec![rules], Method::Enumerate).run()?;
//! let summary = &run.summaries()?[0];
//! assert_eq!((summary.leader_wins, summary.with_leader), (696, 772));
//! assert_eq!(summary.verdict, Verdict::Fails);
//! # Ok::<(), warodds::Error>(())
//! ```
//!
//! A seed gives the same results on any CPU, thread count or sharding. The library never prints.
//!
//! `default-features = false` leaves out the command line (`cli`) and a report's workbook (`workbook`).

// What only threads, files or a feature need is unused without them. The usual build has all the
// code, and there these lints are on.
#![cfg_attr(
    any(target_family = "wasm", not(feature = "cli"), not(feature = "workbook")),
    allow(dead_code, unused_imports)
)]
#![cfg_attr(test, deny(deprecated))]

mod app;
mod base;
mod engine;
mod front;
mod games;
mod present;
mod run;
#[cfg(not(target_family = "wasm"))]
mod store;
mod table;

#[cfg(not(target_family = "wasm"))]
pub use app::answer::report::report;
pub use base::error::{Error, Result, SettingError};
pub use base::outcome::{Ending, Outcome};
#[cfg(not(target_family = "wasm"))]
pub use engine::Options;
pub use engine::stats::{Counts, Interval, Summary, Verdict};
pub use engine::{Kernel, Method, Shard};
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
#[doc(hidden)]
pub use front::cli;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub use front::page;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use front::python;
pub use games::coin::coin_war;
pub use games::dice::dice_wars;
pub use games::{Rules, TableName, cards, coin, dice};
pub use present::study::Study;
pub use run::{Experiment, Progress, Run};
#[cfg(not(target_family = "wasm"))]
pub use store::Folder;
#[cfg(not(target_family = "wasm"))]
pub use store::merge;
pub use table::{CsvStyle, Format, Row, Table, Value};

/// Makes the README's Rust example a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
