//! The shape of formats 1 and 2. The checksum covers the order of these fields, so none may change.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Combination {
    pub rules: StoredRules,
    pub blocks_done: u64,
    pub cells: Vec<Cell>,
    /// Each length that occurred, as its distance from the one before.
    pub length_steps: Vec<u64>,
    pub length_games: Vec<u64>,
    pub standoffs: u64,
    pub examples: std::collections::BTreeMap<StoredKind, StoredExample>,
}

/// A cell holds both holdings, the games of each outcome, and their rounds.
type Cell = (u32, u32, u64, u64, u64, u64, u64, u64);

/// An object of `game` and then each rule by name. A rule that the file lacks is not in its checksum,
/// so a new rule cannot damage an old file.
#[derive(Deserialize)]
#[serde(from = "Map<String, Value>")]
pub(super) struct StoredRules(pub Vec<(String, Value)>);

impl From<Map<String, Value>> for StoredRules {
    fn from(fields: Map<String, Value>) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl Serialize for StoredRules {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum StoredKind {
    Longest,
    Upset,
    Endless,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredExample {
    pub size: u64,
    pub rank: u64,
    pub start: [u64; 2],
}
