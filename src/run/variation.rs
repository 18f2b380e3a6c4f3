//! Which rules vary among some combinations of one game's rules, and which are fixed.

use crate::games::Rules;
use crate::games::rule::Rule;
use crate::games::rule::words;
use crate::table::{Cells, Value};
use std::collections::BTreeSet;

/// What one rule is set to.
pub(crate) struct RuleSettings {
    pub rule: &'static Rule,
    /// The rule's, as they go with the other rules here.
    pub label: &'static str,
    words: &'static str,
    /// The rule's settings, in the order in which they first appear.
    pub values: Vec<Value>,
    /// Whether it is always what the other rules imply.
    pub is_implied: bool,
    /// Whether it is always that, or else its default.
    pub is_usual: bool,
}

impl RuleSettings {
    pub fn sorted(&self) -> Vec<Value> {
        let mut values = self.values.clone();
        values.sort_by_cached_key(|value| words::sort_key(self.rule, value));
        values
    }

    /// Words the rule's settings as they read after "with".
    pub fn in_words(&self) -> String {
        words::settings_in_words(self.rule, self.words, &self.sorted())
    }

    /// The settings that the same rule has among fewer combinations.
    pub fn restricted_to<'a>(&self, combinations: impl Iterator<Item = &'a Rules>) -> Self {
        let cells = combinations.map(|rules| rules.game().settings().cell(self.rule.name).clone());
        Self { values: distinct(cells), ..*self }
    }
}

fn distinct(cells: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut seen = BTreeSet::new();
    cells.filter(|cell| seen.insert(cell.to_string())).collect()
}

/// The rules that have a column: those of the first release, and each later one that is used.
pub(crate) struct Variation(pub Vec<RuleSettings>);

impl Variation {
    /// Finds how the rules vary among some combinations, of which there is at least one.
    pub fn of<'a>(combinations: impl IntoIterator<Item = &'a Rules>) -> Self {
        let all: Vec<_> =
            combinations.into_iter().map(|rules| (rules.game(), rules.game().settings())).collect();
        let varied_rule = |rule: &'static Rule| {
            let cells = all.iter().map(|(game, row)| (game, row.cell(rule.name)));
            let beside = rule
                .notes
                .label_beside
                .filter(|[other, ..]| all.iter().any(|(game, _)| !game.is_implied(other)));
            let [_, label, words] = beside.unwrap_or(["", rule.notes.label, rule.notes.words]);
            RuleSettings {
                rule,
                label,
                words,
                is_implied: cells
                    .clone()
                    .all(|(game, cell)| game.implied(rule.name).as_ref() == Some(cell)),
                is_usual: cells.clone().all(|(game, cell)| !game.is_unusual(rule, cell)),
                values: distinct(cells.map(|(_, cell)| cell.clone())),
            }
        };
        let varied = all[0].0.rules().iter().map(varied_rule);
        Self(
            varied
                .filter(|varied_rule| {
                    !varied_rule.rule.notes.is_since_format_2 || !varied_rule.is_usual
                })
                .collect(),
        )
    }

    /// The cells with which every row of one of the combinations starts.
    pub fn cells_of(&self, rules: &Rules) -> Cells {
        let settings = rules.game().settings();
        let cell = |rule: &Rule| (rule.column(), settings.cell(rule.name).clone());
        self.0.iter().map(|varied_rule| cell(varied_rule.rule)).collect()
    }

    /// The rules that a reader or a command must be told.
    pub fn stated(&self) -> impl Iterator<Item = &RuleSettings> {
        self.0
            .iter()
            .filter(|varied_rule| !varied_rule.is_implied && varied_rule.values != [Value::Empty])
    }

    pub fn varied(&self) -> impl Iterator<Item = &RuleSettings> {
        self.stated().filter(|varied_rule| varied_rule.values.len() > 1)
    }

    pub fn fixed(&self) -> impl Iterator<Item = &RuleSettings> {
        self.stated().filter(|varied_rule| varied_rule.values.len() == 1)
    }
}
