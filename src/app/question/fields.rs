//! A question's settings by name and as text, for front ends that have no flags.

use super::{Question, numbers};
use crate::base::error::SettingError;
use crate::base::mention::Command;
use crate::games::rule::{Form, Rule, Setting};
use crate::table::Value;

/// One rule, as a form or a keyword needs it.
pub struct Field {
    /// As its column.
    pub name: &'static str,
    /// Beside a form's field.
    pub label: &'static str,
    /// Each name of a choice, and what it means.
    pub named: &'static [(&'static str, &'static str)],
    /// With no full stop.
    pub help: &'static str,
    /// Empty if it has none, or if the other rules decide it.
    pub usual: Value,
    /// How it is typed.
    pub form: Form,
    /// Whether it takes several settings, which are then swept.
    pub takes_list: bool,
}

impl Question {
    fn declared(&self) -> impl Iterator<Item = &'static Rule> + use<> {
        let is_run = self.method.is_some();
        self.usual
            .game()
            .rules()
            .iter()
            .filter(move |rule| is_run || rule.notes.commands.contains(&Command::Play))
    }

    /// The rules that this command takes, and its round limit if it has one.
    pub fn fields(&self) -> Vec<Field> {
        let field = |rule: &'static Rule| Field {
            name: rule.name,
            label: rule.notes.label,
            named: rule.notes.named,
            help: rule.notes.in_play.filter(|_| self.method.is_none()).unwrap_or(rule.help()),
            usual: if rule.notes.implied.is_some() { Value::Empty } else { (rule.usual)() },
            form: (rule.form)(),
            takes_list: self.method.is_some()
                && !matches!((rule.form)(), Form::Text { is_listed: false, .. }),
        };
        let limit = self.usual.game().terms().max_rounds.map(|rounds| Field {
            name: "max_rounds",
            label: "Round limit",
            named: &[],
            help: "Give a game up after this many rounds",
            usual: rounds.into(),
            form: Form::Text { placeholder: "M", is_listed: false },
            takes_list: false,
        });
        self.declared().map(field).chain(limit).collect()
    }

    /// Sets a rule or another setting from what its flag would be given. Several texts are a list.
    pub fn set(&mut self, name: &str, texts: &[String]) -> Result<(), SettingError> {
        let blame = |setting| move |message| SettingError { setting, message };
        let text = texts.join(",");
        if let Some(rule) = self.declared().find(|rule| rule.name == name) {
            let settings = match self.method {
                Some(_) => rule.read_list(&text),
                None => (rule.read)(&text).map(|setting| vec![setting]),
            };
            self.sweep.choose(rule, settings.map_err(blame(rule.name))?);
            return Ok(());
        }
        match name {
            "max_rounds" => {
                self.max_rounds = Some(numbers::max_rounds(&text).map_err(blame("max_rounds"))?)
            }
            "games" => self.games = numbers::count(&text).map_err(blame("games"))?,
            "precision" => {
                self.precision = Some(numbers::share(&text).map_err(blame("precision"))?)
            }
            "seed" => self.seed = Some(numbers::seed(&text).map_err(blame("seed"))?),
            "threshold" => self.threshold = numbers::share(&text).map_err(blame("threshold"))?,
            "confidence" => self.confidence = numbers::share(&text).map_err(blame("confidence"))?,
            "table" => self.table = Setting::read(&text).map_err(blame("table"))?,
            "shard" => {
                let shard =
                    text.parse().map_err(|error: crate::base::error::Error| error.to_string());
                self.shard = Some(shard.map_err(blame("shard"))?);
            }
            _ => return Err(blame("rules")(format!("there is no setting `{name}`"))),
        }
        Ok(())
    }
}
