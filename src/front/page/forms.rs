//! The fields of every form, from the declarations.

use crate::app::field::{Field, fields_of};
use crate::app::question::Question;
use crate::base::words::{capitalise, format_count, format_level};
use crate::games::{Rules, Terms};
use crate::table::Value;
use serde_json::{Map, Value as Json, json};

/// Describes every game, with the form of each of its commands.
pub(super) fn all() -> Json {
    let games = Rules::usual().map(|usual| describe_game(usual.game().terms()));
    json!({"kind": "forms", "games": games})
}

fn describe_game(terms: &Terms) -> Json {
    let questions =
        terms.commands.iter().filter_map(|&command| Question::new(Some(terms.command), command));
    let commands: Map<String, Json> = questions
        .map(|question| (question.command.to_string(), describe_form(&question)))
        .collect();
    json!({"name": terms.command, "title": terms.title, "about": terms.about, "commands": commands})
}

fn describe_form(question: &Question) -> Json {
    let mut rules = Vec::new();
    let mut others = Vec::new();
    for field in fields_of(question) {
        let notes = &field.rule.notes;
        if !notes.label.is_empty() && !notes.hidden_in.contains(&question.command) {
            let group = if notes.group.is_none() { &mut rules } else { &mut others };
            group.push(describe_field(&field));
        }
    }
    json!({"rules": rules, "others": others})
}

fn describe_field(field: &Field) -> Json {
    let notes = &field.rule.notes;
    let choices: Vec<Json> =
        notes.named.iter().map(|named| json!([named.name, named.sentence])).collect();
    json!({
        "name": field.name,
        "label": notes.label,
        "hint": notes.hint,
        "usual": notes.implied.map_or_else(|| as_a_pupil_writes(&field.usual), capitalise),
        "choices": choices,
        "takesList": field.takes_list,
    })
}

fn as_a_pupil_writes(usual: &Value) -> String {
    match *usual {
        Value::Integer(number) => format_count(number.unsigned_abs()),
        Value::Rate(share) => format_level(share),
        _ => usual.to_string(),
    }
}

/// Says what follows from the boxes as they stand, by the name of the box that it goes under.
pub(super) fn remarks(question: &Question) -> Json {
    let sizes = Vec::from_iter(question.sound_rules().iter().filter_map(Rules::deck_size));
    let deck = match sizes.iter().min().zip(sizes.iter().max()) {
        None => String::new(),
        Some((least, most)) if least == most => format!("Your deck has {most} cards."),
        Some((least, most)) => format!("Your decks have {least} to {most} cards."),
    };
    json!({"kind": "remarks", "remarks": {"ranks": deck}})
}
