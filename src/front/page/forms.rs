//! The fields of every form, from the declarations.

use crate::app::field;
use crate::app::field::Field;
use crate::app::question::Question;
use crate::base::words::capitalise;
use crate::games::Rules;
use serde_json::{Value as Json, json};

pub(super) fn all() -> Json {
    let games = Rules::usual().map(|usual| {
        let terms = usual.game().terms();
        let commands = terms.commands.iter().filter_map(|&command| {
            let mut fields = field::fields_of(&Question::new(Some(terms.command), command)?);
            fields.retain(|field| !field.rule.notes.label.is_empty() && !field.rule.notes.hidden_in.contains(&command));
            let group = |is_rule| fields.iter().filter(|field| field.rule.notes.group.is_none() == is_rule).map(field).collect::<Vec<_>>();
            Some((command.to_string(), json!({"rules": group(true), "others": group(false)})))
        });
        let commands = serde_json::Map::from_iter(commands);
        json!({"name": terms.command, "title": terms.title, "about": terms.about, "commands": commands})
    });
    json!({"kind": "forms", "games": games})
}

fn field(field: &Field) -> Json {
    let notes = &field.rule.notes;
    let choices: Vec<_> =
        notes.named.iter().map(|&(name, words)| json!([name, capitalise(words)])).collect();
    let usual = notes.implied.map_or_else(|| field.usual_text(), capitalise);
    json!({"name": field.name, "label": notes.label, "help": field.help, "usual": usual, "choices": choices, "takesList": field.takes_list})
}
