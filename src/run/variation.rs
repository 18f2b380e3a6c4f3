//! Which rules vary among some combinations of one game's rules, and which are fixed.

use crate::base::distinct::distinct_by;
use crate::games::rule::Rule;
use crate::games::rule::words;
use crate::games::{Rules, Ruleset};
use crate::table::{Cells, Row, Value};

/// What one rule is set to, across some combinations.
#[derive(Clone)]
pub(crate) struct RuleSettings {
    pub rule: &'static Rule,
    /// The rule's label, topic and words, as they go with the other rules here.
    pub label: &'static str,
    pub topic: &'static str,
    words: &'static str,
    /// The rule's settings, in the order in which they first appear.
    pub values: Vec<Value>,
    /// Whether the rule is always what the other rules imply.
    pub is_implied: bool,
    /// Whether the rule is always what the others imply, or else its default.
    pub is_usual: bool,
}

impl RuleSettings {
    /// Gathers a rule's settings from each combination, which comes with the cells of all its rules.
    fn new(rule: &'static Rule, combinations: &[(&dyn Ruleset, Row)]) -> Self {
        let cells = || combinations.iter().map(|(game, row)| (game, row.cell(rule.name)));
        let is_set = |other: &str| combinations.iter().any(|(game, _)| !game.is_implied(other));
        let [label, topic, words] = match rule.notes.label_beside {
            Some([other, label, topic, words]) if is_set(other) => [label, topic, words],
            _ => [rule.notes.label, rule.notes.topic, rule.notes.words],
        };
        Self {
            rule,
            label,
            topic,
            words,
            is_implied: cells().all(|(game, cell)| game.implied(rule.name).as_ref() == Some(cell)),
            is_usual: cells().all(|(game, cell)| !game.is_unusual(rule, cell)),
            values: distinct(cells().map(|(_, cell)| cell.clone())),
        }
    }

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
    distinct_by(cells, Value::to_string)
}

/// The settings of each rule that has a column: those of the first release, and each later one that is used.
#[derive(Clone)]
pub(crate) struct Variation(Vec<RuleSettings>);

impl Variation {
    /// Finds how the rules vary among some combinations, of which there is at least one.
    pub fn of<'a>(combinations: impl IntoIterator<Item = &'a Rules>) -> Self {
        let games = combinations.into_iter().map(Rules::game);
        let combinations: Vec<(&dyn Ruleset, Row)> =
            games.map(|game| (game, game.settings())).collect();
        let declared = combinations[0].0.rules().iter();
        let all = declared.map(|rule| RuleSettings::new(rule, &combinations));
        Self(
            all.filter(|settings| !settings.rule.notes.is_since_format_2 || !settings.is_usual)
                .collect(),
        )
    }

    /// The cells with which every row of one of the combinations starts.
    pub fn cells_of(&self, rules: &Rules) -> Cells {
        let row = rules.game().settings();
        self.all()
            .map(|RuleSettings { rule, .. }| (rule.column(), row.cell(rule.name).clone()))
            .collect()
    }

    /// Every rule that has a column, in their order.
    pub fn all(&self) -> impl Iterator<Item = &RuleSettings> {
        self.0.iter()
    }

    /// The rules that a reader or a command must be told.
    pub fn stated(&self) -> impl Iterator<Item = &RuleSettings> {
        self.all().filter(|settings| !settings.is_implied && settings.values != [Value::Empty])
    }

    /// The stated rules that have several settings.
    pub fn varied(&self) -> impl Iterator<Item = &RuleSettings> {
        self.stated().filter(|settings| settings.values.len() > 1)
    }

    /// The stated rules that have one setting.
    pub fn fixed(&self) -> impl Iterator<Item = &RuleSettings> {
        self.stated().filter(|settings| settings.values.len() == 1)
    }
}
