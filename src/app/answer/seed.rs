//! Seeds for those who give none.

use crate::base::error::{Error, Result};
use crate::base::mention::using;
use crate::base::message::{Message, text};

/// Draws a seed that is short enough to copy by hand. It comes straight from the system, so that
/// processes that were forked from one draw different seeds.
pub(crate) fn draw_seed() -> Result<u64> {
    let failure = |error: getrandom::Error| Error::Io {
        action: "draw a seed".into(),
        source: std::io::Error::other(error.to_string()),
    };
    Ok(1 + getrandom::u64().map_err(failure)? % 999_999_999_999)
}

pub(crate) fn drawn_notice(seed: u64) -> Message {
    Message::note(text!["Drew the seed {seed}; ", using("seed", seed), " to repeat this."])
}
