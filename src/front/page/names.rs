//! Messages in the words of the page's form.

use crate::app::field;
use crate::app::question::Question;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Blame, Message, Text};
use crate::base::words::{capitalise, join_with};
use serde_json::{Value as Json, json};

pub(super) fn words(question: &Question, text: &Text) -> String {
    let fields = field::fields_of(question);
    let notes =
        |name: &str| fields.iter().find(|field| field.name == name).map(|field| &field.rule.notes);
    let label = |name: &str| {
        let label = notes(name).map(|notes| notes.label).filter(|label| !label.is_empty());
        format!("“{}”", label.unwrap_or(name).trim_matches(['“', '”']))
    };
    let sentence =
        |name: &str, value: &str| Some(format!("“{}”", notes(name)?.find_named(value)?.sentence));
    let advice = |mention: &Mention| match mention {
        Mention::Value(name, value) => {
            format!("{} to {}", label(name), sentence(name, value).unwrap_or(value.clone()))
        }
        other => other.to_string(),
    };
    text.render(&|mention| match mention {
        Mention::Use(settings) => format!("set {}", join_with(settings.iter().map(advice), "and")),
        Mention::Command(_, Command::Sample) => "Sample".into(),
        Mention::Command(_, Command::Enumerate | Command::Solve) => "Count".into(),
        Mention::Value(name, value) => match sentence(name, value) {
            Some(sentence) => format!("the rule {sentence}"),
            None => format!("{} at {value}", label(name)),
        },
        Mention::Setting(name) | Mention::Switch(name) => label(name),
        other => other.to_string(),
    })
}

pub(super) fn notices(
    question: &Question,
    notices: impl IntoIterator<Item = Message>,
) -> Vec<String> {
    notices.into_iter().map(|notice| words(question, &notice.text())).collect()
}

/// Words a mistake as JSON, with the names of the fields in which it could be mended.
pub(super) fn mistake(question: &Question, mistake: &Message) -> Json {
    let fields = mistake.blames.iter().map(|blame| match *blame {
        Blame::Setting(name) => name,
        Blame::Player(seat) => ["p1", "p2"][seat],
    });
    json!({"fields": Vec::from_iter(fields), "text": capitalise(&words(question, &mistake.text()))})
}
