//! The flags of a game's rules, made from their declaration.

use super::flags::Trimmed;
use crate::app::question::{Question, numbers};
use crate::games::Ruleset;
use crate::games::rule::{Form, Rule};
use crate::table::Value;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use std::marker::PhantomData;

/// The rules `R` and their round limit. If `LISTS`, each flag takes a list.
pub struct RuleFlags<R, const LISTS: bool> {
    /// It is `play` until it is given a method.
    pub question: Question,
    game: PhantomData<R>,
}

fn flag(rule: &'static Rule, takes_list: bool) -> Arg {
    let mut help = match rule.notes.in_play {
        _ if takes_list => format!("{}{}", rule.help(), rule.notes.in_sweep),
        in_play => in_play.unwrap_or(rule.help()).to_owned(),
    };
    let mut flag = Arg::new(rule.name).long(rule.name.replace('_', "-"));
    match (rule.notes.implied, (rule.usual)()) {
        (Some(words), _) => help += &format!(" [default: {words}]"),
        (None, Value::Empty) => {}
        (None, usual) => flag = flag.default_value(usual.to_string()),
    }
    let read = move |text: &str| {
        if takes_list { rule.read_list(text) } else { Ok(vec![(rule.read)(text)?]) }
    };
    let flag = flag.help(help).value_parser(read);
    match (rule.form)() {
        Form::Number => flag.value_name(if takes_list { "LIST" } else { "N" }),
        Form::Text { placeholder, .. } => flag.value_name(placeholder),
        Form::Name(names) => {
            let names = Trimmed(PossibleValuesParser::new(names)).try_map(move |name| read(&name));
            let flag = flag.ignore_case(true).value_parser(names);
            if takes_list {
                flag.value_name("LIST").value_delimiter(',').action(ArgAction::Append)
            } else {
                flag.value_name(rule.name.to_uppercase())
            }
        }
    }
}

impl<R: Ruleset + Default, const LISTS: bool> Args for RuleFlags<R, LISTS> {
    fn augment_args(command: Command) -> Command {
        let usual = R::default();
        let limit = usual.terms().max_rounds.map(|rounds| {
            let help =
                format!("Give {} game up after this many rounds", if LISTS { "a" } else { "the" });
            let flag = Arg::new("max_rounds").long("max-rounds").value_name("M").help(help);
            flag.default_value(rounds.to_string()).value_parser(numbers::max_rounds)
        });
        let rules = usual.rules().iter().filter(|rule| {
            LISTS || rule.notes.commands.contains(&crate::base::mention::Command::Play)
        });
        command
            .next_help_heading(LISTS.then_some("Rules (lists and ranges run every combination)"))
            .args(rules.map(|rule| flag(rule, LISTS)).chain(limit))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<R: Ruleset + Default, const LISTS: bool> FromArgMatches for RuleFlags<R, LISTS> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let usual = R::default();
        let mut question =
            Question::new(usual.terms().command, "play").expect("every game is listed");
        for rule in usual.rules() {
            if let Ok(Some(lists)) = matches.try_get_many::<Vec<Value>>(rule.name)
                && matches.value_source(rule.name) == Some(ValueSource::CommandLine)
            {
                question.sweep.choose(rule, lists.flatten().cloned());
            }
        }
        question.max_rounds = matches.try_get_one("max_rounds").ok().flatten().copied();
        Ok(Self { question, game: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
