//! The fields of every form, from the rules' declaration.

use crate::base::words::capitalised;
use crate::engine::Method;
use crate::front::python::{Field, Question};
use crate::games::Rules;
use serde_json::{Value as Json, json};

pub(super) fn all() -> Json {
    let games = Rules::usual().map(|usual| {
        let terms = usual.game().terms();
        let commands = terms.methods.iter().chain(&["play"]).filter_map(|&command| {
            let question = Question::new(terms.command, command)?;
            Some((command.to_owned(), json!({"rules": rules(&question), "others": others(&question)})))
        });
        let commands = serde_json::Map::from_iter(commands);
        json!({"name": terms.command, "title": terms.title, "about": terms.about, "commands": commands})
    });
    json!({"kind": "forms", "games": games})
}

fn rules(question: &Question) -> Vec<Json> {
    let field = |Field { name, label, help, usual, named, .. }| {
        let choices: Vec<_> =
            named.iter().map(|&(name, words)| json!([name, capitalised(words)])).collect();
        json!({"name": name, "label": label, "help": help, "usual": usual.to_string(), "choices": choices})
    };
    question.fields().into_iter().map(field).collect()
}

fn others(question: &Question) -> Vec<Json> {
    let field = |name, label, help, usual: String| json!({"name": name, "label": label, "help": help, "usual": usual, "choices": []});
    let seed = field("seed", "Seed", "The same seed gives the same games", String::new());
    let threshold = field(
        "threshold",
        "“Almost always”",
        "The win rate that the claim must reach",
        question.threshold.to_string(),
    );
    match question.method {
        None => vec![seed],
        Some(Method::Enumerate) => vec![threshold],
        Some(Method::Solve) => Vec::new(),
        Some(Method::Sample { .. }) => vec![
            field("games", "Games", "Like 5000 or 10M", question.games.to_string()),
            seed,
            threshold,
            field("confidence", "Confidence", "Of the intervals", question.confidence.to_string()),
        ],
    }
}
