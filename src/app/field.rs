//! A rule or another setting as one command offers it: all that a flag, a keyword or a form needs.

use super::question::Question;
use super::settings::Settings;
use crate::base::mention::Command;
use crate::games::rule::{Declared, Rule, Syntax};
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
    pub syntax: Syntax,
    /// Whether it takes several values, which are then swept.
    pub takes_list: bool,
}

/// Lists what a question's command takes: the game's rules, and then the other settings.
pub fn fields_of(question: &Question) -> Vec<Field> {
    let command = question.command;
    let game = question.usual.as_ref().map(|rules| rules.game());
    let mut fields = Vec::new();
    let mut offer = |rule: &'static Rule, usual, takes_list| {
        if rule.notes.commands.contains(&command) {
            let syntax = syntax_for(question, rule);
            fields.push(Field {
                rule,
                name: rule.name,
                help: rule.help(command),
                usual,
                syntax,
                takes_list,
            });
        }
    };
    for rule in game.map_or(&[][..], |game| game.rules()) {
        let usual = if rule.notes.implied.is_some() { Value::Empty } else { (rule.usual)() };
        offer(rule, usual, command != Command::Play && (rule.syntax)() != Syntax::Text);
    }
    let defaults = Settings::of(command, game.and_then(|game| game.terms().max_rounds));
    for (rule, (name, usual)) in defaults.rules().iter().zip(defaults.values()) {
        if name != "max_rounds" || defaults.max_rounds.is_some() {
            offer(rule, usual, false);
        }
    }
    fields
}

/// The syntax of a setting, with only those names of a choice that make sense for the question.
fn syntax_for(question: &Question, rule: &Rule) -> Syntax {
    let mut syntax = (rule.syntax)();
    let Syntax::Name(names) = &mut syntax else { return syntax };
    if rule.name == "table"
        && let Some(rules) = &question.usual
        && let Some(method) = question.method(0)
    {
        let tables = rules.game().tables(method);
        names.retain(|name| tables.iter().any(|table| table.to_string() == *name));
    }
    if rule.name == "format" && question.command == Command::Play {
        names.retain(|name| name != "csv");
    }
    syntax
}
