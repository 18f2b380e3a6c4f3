//! One combination's rules and tally, in the form in which `run.json` and the playing page's workers
//! keep them. The checksum of `run.json` covers the order of these fields, so none may change.

use super::Part;
use crate::base::mention::Mention;
use crate::base::message::{Message, text};
use crate::engine::stats::{Counts, Example, ExampleKind, Holding, Tally};
use crate::games::Rules;
use crate::games::rule::Syntax;
use crate::table::Value;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value as Json};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Combination {
    pub(crate) rules: StoredRules,
    blocks_done: u64,
    cells: Vec<StoredCell>,
    /// Each length that occurred, as its distance from the one before.
    length_steps: Vec<u64>,
    length_games: Vec<u64>,
    standoffs: u64,
    examples: std::collections::BTreeMap<StoredKind, StoredExample>,
}

/// A cell holds both holdings, the games of each outcome, and their rounds.
type StoredCell = (u32, u32, u64, u64, u64, u64, u64, u64);

/// An object of `game` and then each rule by name. A rule that the file lacks is not in its checksum,
/// so a new rule cannot damage an old file.
#[derive(Deserialize)]
#[serde(from = "Map<String, Json>")]
pub(crate) struct StoredRules(pub Vec<(String, Json)>);

impl From<Map<String, Json>> for StoredRules {
    fn from(fields: Map<String, Json>) -> Self {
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
enum StoredKind {
    Longest,
    Upset,
    Endless,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredExample {
    size: u64,
    rank: u64,
    start: [u64; 2],
}

impl StoredRules {
    fn new(rules: &Rules) -> Self {
        let used: Vec<_> =
            rules.game().settings_in_use().into_iter().map(|(name, _)| name).collect();
        let settings =
            rules.game().values().only(&used).into_iter().map(|(name, value)| match value {
                Value::Empty => (name, Json::Null),
                Value::Integer(number) => (name, number.into()),
                text => (name, text.to_string().into()),
            });
        let fields = [("game", rules.game().terms().command.into())].into_iter().chain(settings);
        Self(fields.map(|(name, value)| (name.to_owned(), value)).collect())
    }

    /// Reads the rules, and also puts the fields back in their order, in case an editor has sorted
    /// them.
    pub fn read(&mut self) -> Result<Rules, Message> {
        let field = |name: &str| {
            let found = self.0.iter().find(|(held, _)| held == name).map(|(_, value)| value);
            found.ok_or_else(|| damaged(format!("missing field `{name}`")))
        };
        let game = field("game")?.as_str().unwrap_or_default();
        let mut rules =
            Rules::of_game(game).ok_or_else(|| unknown(format!("unknown name `{game}`")))?;
        let declared = rules.game().rules();
        let place = |name: &str| declared.iter().position(|rule| rule.name == name);
        if let Some((name, _)) =
            self.0.iter().find(|(name, _)| name != "game" && place(name).is_none())
        {
            return Err(unknown(format!("unknown field `{name}`")));
        }
        for rule in
            declared.iter().filter(|rule| !rule.notes.is_since_format_2 || field(rule.name).is_ok())
        {
            let text = match field(rule.name)? {
                Json::Null => continue,
                Json::String(text) => text.clone(),
                number => number.to_string(),
            };
            rules.game_mut().set(rule.name, &text).map_err(|problem| match (rule.syntax)() {
                Syntax::Name(_) => unknown(format!("unknown name `{text}`")),
                _ => damaged(problem),
            })?;
        }
        self.0.sort_by_cached_key(|(name, _)| place(name));
        Ok(rules)
    }
}

impl Combination {
    pub fn new(rules: &Rules, Part { blocks_done, tally, .. }: &Part) -> Self {
        let cell = |(&Holding(p1, p2), c): (_, &Counts)| {
            (p1, p2, c.p1_wins, c.p2_wins, c.ties, c.endless, c.unfinished, c.total_rounds)
        };
        let example = |(kind, &Example { size, rank, start }): (&ExampleKind, _)| {
            let kind = match kind {
                ExampleKind::Longest => StoredKind::Longest,
                ExampleKind::Upset => StoredKind::Upset,
                ExampleKind::Endless => StoredKind::Endless,
            };
            (kind, StoredExample { size, rank, start })
        };
        let mut before = 0;
        Self {
            rules: StoredRules::new(rules),
            blocks_done: *blocks_done,
            cells: tally.cells.iter().map(cell).collect(),
            length_steps: tally
                .lengths
                .keys()
                .map(|&rounds| rounds - std::mem::replace(&mut before, rounds))
                .collect(),
            length_games: tally.lengths.values().copied().collect(),
            standoffs: tally.standoffs,
            examples: tally.examples.iter().map(example).collect(),
        }
    }

    fn lengths(&self) -> impl Iterator<Item = (u64, u64)> {
        let rounds = self.length_steps.iter().scan(0u64, |rounds, &step| {
            *rounds = rounds.saturating_add(step);
            Some(*rounds)
        });
        rounds.zip(self.length_games.iter().copied())
    }

    pub fn into_part(self) -> Part {
        let cells = self.cells.iter().map(
            |&(p1, p2, p1_wins, p2_wins, ties, endless, unfinished, total_rounds)| {
                (
                    Holding(p1, p2),
                    Counts { p1_wins, p2_wins, ties, endless, unfinished, total_rounds },
                )
            },
        );
        let cells = cells.collect();
        let lengths = self.lengths().collect();
        let examples =
            self.examples.into_iter().map(|(kind, StoredExample { size, rank, start })| {
                let kind = match kind {
                    StoredKind::Longest => ExampleKind::Longest,
                    StoredKind::Upset => ExampleKind::Upset,
                    StoredKind::Endless => ExampleKind::Endless,
                };
                (kind, Example { size, rank, start })
            });
        Part {
            blocks_done: self.blocks_done,
            tally: Tally {
                cells,
                lengths,
                standoffs: self.standoffs,
                examples: examples.collect(),
            },
            ..Part::default()
        }
    }
}

/// Words the problem of a file that is not as it was written.
pub(crate) fn damaged(cause: impl std::fmt::Display) -> Message {
    Message::from(format!("is damaged ({cause})"))
        .remedy(text!["restore it, or play its run again with ", Mention::Switch("force")])
}

/// Words the problem of a file that holds something that this release has never heard of.
pub(crate) fn unknown(cause: impl std::fmt::Display) -> Message {
    Message::from(format!("is from a newer warodds, or not from warodds at all ({cause})"))
        .remedy(text!["upgrade warodds, or choose another folder"])
}
