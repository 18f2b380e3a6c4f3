//! The shape of formats 1 and 2. The checksum covers the order of these fields, so none may change.

use crate::run::stored::Combination;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Document {
    pub format: u32,
    pub stream: u32,
    pub finished: bool,
    pub shard: String,
    pub method: StoredMethod,
    #[serde(deserialize_with = "Option::deserialize")]
    pub max_rounds: Option<u64>,
    pub confidence: f64,
    pub threshold: f64,
    pub combinations: Vec<Combination>,
    /// The CRC-32 of the document as it is written without this field.
    #[serde(skip_serializing)]
    pub checksum: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum StoredMethod {
    Enumerate,
    Sample { games: u64, seed: u64 },
    Solve,
}
