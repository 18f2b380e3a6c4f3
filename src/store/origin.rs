//! What a saved file was made from, as docs/run-json.md spells it.
//!
//! The spelling is part of the record's format: another would make every saved table count as out of
//! date. So it is made only from what `run.json` and the tables fix, and never from a message's words.

use crate::engine::{Method, Shard};
use crate::games::{Rules, TableName};
use crate::run::Experiment;
use crate::table::Value;
use serde::{Deserialize, Serialize};

/// Stands for all that decides a file's figures, so that it is known when the file is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin(u32);

impl Origin {
    /// The origin of what depends only on which games were played.
    pub fn of_games(experiment: &Experiment, shard: Shard) -> Self {
        let mut text = spell_games(experiment);
        if shard != Shard::WHOLE {
            text += &format!(" shard {}/{}", shard.index, shard.count);
        }
        Self(crc32fast::hash(text.as_bytes()))
    }

    pub fn of_table(experiment: &Experiment, name: TableName) -> Self {
        Self(crc32fast::hash(spell_table(experiment, name).as_bytes()))
    }
}

fn spell_table(experiment: &Experiment, name: TableName) -> String {
    let mut text = spell_games(experiment);
    let is_sample = matches!(experiment.method, Method::Sample { .. });
    let has_intervals = !matches!(name, TableName::Lengths | TableName::Games);
    if is_sample && has_intervals {
        text += &format!(" confidence {}", experiment.confidence);
    }
    if name == TableName::Summary {
        text += &format!(" threshold {}", experiment.threshold);
    }
    text
}

fn spell_games(experiment: &Experiment) -> String {
    let game = experiment.terms().command;
    let method = spell_method(experiment.method);
    let max_rounds = experiment.max_rounds.unwrap_or(0);
    let rules = Vec::from_iter(experiment.rules.iter().map(spell_rules)).join(";");
    format!("{game} {method} {max_rounds} {rules}")
}

fn spell_method(method: Method) -> String {
    match method {
        Method::Enumerate => "enumerate".into(),
        Method::Sample { games, seed } => format!("sample {games} {seed}"),
        Method::Solve => "solve".into(),
    }
}

/// Spells one combination from its cells in the tables' rule columns.
pub(super) fn spell_rules(rules: &Rules) -> String {
    let cells = rules.game().settings_in_use().into_iter();
    let settings = cells.filter(|(_, cell)| *cell != Value::Empty).map(|(column, cell)| {
        let name = column.replace('_', "-");
        let setting = cell.to_string().replace(' ', "");
        let quote = if setting.contains(['?', '[']) { "\"" } else { "" };
        format!("--{name} {quote}{setting}{quote}")
    });
    Vec::from_iter(settings).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::coin;

    #[test]
    fn the_manuals_example_is_spelled_as_it_says() {
        let known = coin::Rules { p1: Some("H?T".parse().unwrap()), ..Default::default() };
        let rules = vec![Rules::Coin(coin::Rules::default()), Rules::Coin(known)];
        let experiment = Experiment::new(rules, Method::Sample { games: 500, seed: 7 });
        let line = format!("\n{}\n", spell_table(&experiment, TableName::Summary));
        assert!(include_str!("../../docs/run-json.md").contains(&line), "{line}");
    }
}
