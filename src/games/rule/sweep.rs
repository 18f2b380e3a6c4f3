//! Lists of settings, and the combinations that they stand for.

use super::numbers::MOST_COMBINATIONS;
use super::{Declared, Rule};
use crate::base::distinct::distinct_by;
use crate::base::error::Result;
use crate::base::message::{Message, require_of};
use crate::table::Value;

/// The settings that were chosen for some of a game's rules.
#[derive(Clone, Default)]
pub(crate) struct Sweep(Vec<(&'static Rule, Vec<Value>)>);

impl Sweep {
    /// The settings are ones that the rule has read. Repeats are dropped.
    pub fn choose(&mut self, rule: &'static Rule, settings: impl IntoIterator<Item = Value>) {
        self.0.push((rule, distinct_by(settings, Value::to_string)));
    }

    /// The settings that were chosen for a rule. There are none if it was left to its default.
    pub fn chosen(&self, name: &str) -> &[Value] {
        self.0.iter().find(|(rule, _)| rule.name == name).map_or(&[], |(_, settings)| settings)
    }

    /// Leaves some rules to their defaults again, and says whether any had been chosen.
    pub fn forget(&mut self, is_forgotten: impl Fn(&'static str) -> bool) -> bool {
        self.0.extract_if(.., |(rule, _)| is_forgotten(rule.name)).count() > 0
    }

    pub fn combinations(&self) -> Result<usize, Message> {
        let mut count = 1;
        for (rule, settings) in &self.0 {
            count *= settings.len().max(1);
            require_of!(
                rule.name,
                count <= MOST_COMBINATIONS,
                "too many combinations of rules: the limit is {MOST_COMBINATIONS}"
            );
        }
        Ok(count)
    }

    /// Gives `rules` the chosen settings of one combination.
    pub fn apply(&self, mut combination: usize, rules: &mut dyn Declared) {
        let mut nested: Vec<_> = rules.rules().iter().collect();
        nested.sort_by_cached_key(|rule| rule.notes.varies_fastest);
        for Rule { name, .. } in nested.into_iter().rev() {
            if let settings @ [_, ..] = self.chosen(name) {
                let setting = settings[combination % settings.len()].to_string();
                rules.set(name, &setting).expect("a setting reads back as it displays");
                combination /= settings.len();
            }
        }
    }
}
