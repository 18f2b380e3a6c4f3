//! A flag for each of a question's settings. Their texts are the question's to read.

use crate::app::field;
use crate::app::field::Field;
use crate::app::question::Question;
use crate::base::mention::Command;
use crate::games::rule::Syntax;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches};
use std::ffi::{OsStr, OsString};

/// Takes any text, and offers these names in the help and in completions.
#[derive(Clone)]
struct Offering(Vec<String>);

impl TypedValueParser for Offering {
    type Value = ();

    fn parse_ref(&self, _: &clap::Command, _: Option<&Arg>, _: &OsStr) -> Result<(), clap::Error> {
        Ok(())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        (!self.0.is_empty()).then(|| Box::new(self.0.iter().map(PossibleValue::new)) as _)
    }
}

pub fn of(question: &Question) -> Vec<Arg> {
    field::fields_of(question).into_iter().map(|field| flag(field, question.command)).collect()
}

fn flag(field: Field, command: Command) -> Arg {
    let notes = &field.rule.notes;
    let number = field.usual.as_f64().map(|number| number.to_string());
    let usual = Some(number.unwrap_or_else(|| field.usual.to_string()))
        .filter(|usual| !usual.is_empty())
        .or(notes.implied.map(str::to_owned));
    let usual = usual.map(|usual| format!(" [default: {usual}]")).unwrap_or_default();
    let example = if field.takes_list { notes.in_sweep } else { "" };
    let heading = notes.group.unwrap_or("Rules (lists and ranges run every combination)");
    let flag = Arg::new(field.name)
        .long(field.name.replace('_', "-"))
        .help(format!("{}{example}{usual}", field.help))
        .help_heading((command != Command::Play).then_some(heading))
        .hide(notes.hidden_in.contains(&command));
    match field.syntax {
        Syntax::Switch => flag.action(ArgAction::SetTrue),
        Syntax::Name(names) if field.takes_list => {
            flag.value_name("LIST").value_parser(Offering(names)).action(ArgAction::Append)
        }
        Syntax::Name(names) => {
            flag.value_name(field.name.to_uppercase()).value_parser(Offering(names))
        }
        Syntax::Path => {
            flag.value_name(notes.placeholder).value_parser(clap::value_parser!(std::path::PathBuf))
        }
        Syntax::Number if field.takes_list => {
            flag.value_name("LIST").value_parser(Offering(Vec::new()))
        }
        _ => flag.value_name(notes.placeholder).value_parser(Offering(Vec::new())),
    }
}

pub fn read(matches: &ArgMatches, question: &mut Question) {
    for Field { name, .. } in field::fields_of(question) {
        if let (Some(texts), Some(ValueSource::CommandLine)) =
            (matches.get_raw(name), matches.value_source(name))
        {
            let text: OsString = Vec::from_iter(texts).join(OsStr::new(","));
            question.set(name, &text);
        }
    }
}
