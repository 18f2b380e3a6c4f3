//! One combination's rules and tally, to and from their stored form.

use super::document::{Combination, StoredExample, StoredKind, StoredRules};
use super::{damaged, unknown};
use crate::base::message::Message;
use crate::engine::stats::{Counts, Example, ExampleKind, Holding, Tally};
use crate::games::Rules;
use crate::games::rule::Form;
use crate::run::Part;
use crate::table::Value;
use serde_json::Value as Json;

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
            rules.game_mut().set(rule.name, &text).map_err(|problem| match (rule.form)() {
                Form::Name(_) => unknown(format!("unknown name `{text}`")),
                _ => damaged(problem),
            })?;
        }
        self.0.sort_by_key(|(name, _)| place(name));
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

    /// The number of games, if the cells and the lengths tell of the same games and rounds.
    pub fn games_if_consistent(&self) -> Option<u128> {
        let mut ended = 0;
        let mut others = 0;
        let mut rounds = 0u64;
        for &(_, _, p1_wins, p2_wins, ties, endless, unfinished, total_rounds) in &self.cells {
            ended += u128::from(p1_wins) + u128::from(p2_wins) + u128::from(ties);
            others += u128::from(endless) + u128::from(unfinished);
            rounds = rounds.checked_add(total_rounds)?;
        }
        let mut unexplained = ended;
        for (length, games) in self.lengths() {
            unexplained = unexplained.checked_sub(games.into())?;
            rounds = rounds.checked_sub(length.checked_mul(games)?)?;
        }
        (unexplained == 0 && rounds == 0).then_some(ended + others)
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
