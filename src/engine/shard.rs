//! Splits a run among machines.

use crate::base::error::{Error, Result};
use crate::base::message::require;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

const MOST_SHARDS: u64 = 1_000_000;

/// Part I of N of a run, written `I/N` and counted from 1.
///
/// Blocks are dealt to the shards in turn, so each gets an even share of every combination of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    pub(crate) index: u64,
    pub(crate) count: u64,
}

impl Shard {
    /// The whole run, `1/1`.
    pub const WHOLE: Self = Self { index: 1, count: 1 };

    /// Makes part `index` of `count`. There may be up to a million parts.
    pub fn new(index: u64, count: u64) -> Result<Self> {
        require!((1..=MOST_SHARDS).contains(&count), "the limit is 1 to {MOST_SHARDS} shards");
        require!(
            (1..=count).contains(&index),
            "there is no shard {index} of {count}: they count from 1 to {count}"
        );
        Ok(Self { index, count })
    }

    /// The blocks that this shard has of a run's `combination`th job. The deal starts one shard later
    /// for each job, so that a sweep of small jobs is shared out too.
    pub(crate) fn blocks_for(self, combination: usize, blocks: u64) -> ShardBlocks {
        let first = (self.index - 1 + self.count - combination as u64 % self.count) % self.count;
        ShardBlocks {
            first,
            step: self.count,
            len: blocks.saturating_sub(first).div_ceil(self.count),
        }
    }
}

/// The blocks that one shard has of one job. They are evenly spaced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShardBlocks {
    first: u64,
    step: u64,
    pub len: u64,
}

impl ShardBlocks {
    pub fn block(self, place: u64) -> u64 {
        self.first + place * self.step
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split_once('/').and_then(|(index, count)| {
            Some((index.trim().parse().ok()?, count.trim().parse().ok()?))
        });
        let (index, count) =
            numbers.ok_or_else(|| Error::Invalid("write a shard as I/N, like 3/8".into()))?;
        Self::new(index, count)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.index, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}
