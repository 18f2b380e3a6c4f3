//! A rule or another setting as one command offers it: all that a flag, a keyword or a form needs.

use super::question::Question;
use super::settings::Settings;
use crate::base::mention::Command;
use crate::games::rule::{Declared, Form, Rule};
use crate::table::Value;

/// One setting of one command.
pub struct Field {
    pub(crate) rule: &'static Rule,
    /// The setting's name, which is also that of its column.
    pub name: &'static str,
    /// Help text for the setting, with no full stop.
    pub help: &'static str,
    /// The default. It is empty if there is none, or if something else decides it.
    pub usual: Value,
    /// How it is typed. Of a choice, it has the names that make sense here.
    pub form: Form,
    /// Whether it takes several values, which are then swept.
    pub takes_list: bool,
}

impl Field {
    pub(crate) fn usual_text(&self) -> String {
        self.usual.as_f64().map_or_else(|| self.usual.to_string(), |number| number.to_string())
    }
}

/// The game's rules, and then the other settings.
pub fn fields_of(question: &Question) -> Vec<Field> {
    let command = question.command;
    let game = question.usual.as_ref().map(|rules| rules.game());
    let field = |rule: &'static Rule, usual, takes_list| {
        let mut form = (rule.form)();
        if let Form::Name(names) = &mut form {
            names.retain(|name| match (rule.name, game.zip(question.method(0))) {
                ("table", Some((game, method))) => {
                    game.tables(method).iter().any(|table| table.to_string() == *name)
                }
                ("format", _) => command != Command::Play || name != "csv",
                _ => true,
            });
        }
        Field { rule, name: rule.name, help: rule.help(command), usual, form, takes_list }
    };
    let rules = game.into_iter().flat_map(|game| game.rules()).map(|rule| {
        let usual = if rule.notes.implied.is_some() { Value::Empty } else { (rule.usual)() };
        field(rule, usual, command != Command::Play && (rule.form)() != Form::Text)
    });
    let usual = Settings::of(command, game.and_then(|game| game.terms().max_rounds));
    let others = usual.rules().iter().zip(usual.values());
    let others =
        others.filter(|(_, (name, _))| *name != "max_rounds" || usual.max_rounds.is_some());
    let all = rules.chain(others.map(|(rule, (_, usual))| field(rule, usual, false)));
    all.filter(|field| field.rule.notes.commands.contains(&command)).collect()
}
