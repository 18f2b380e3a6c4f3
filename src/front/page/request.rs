//! What the page asks.

use crate::app::field;
use crate::app::question::Question;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Message, text};
use crate::base::words::format_count;
use crate::engine::Shard;
use crate::games::Start;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Job {
    #[default]
    Forms,
    /// Says what follows from the rules in the form, such as the size of the deck.
    Remarks,
    Game,
    /// Checks a run, and says how to share it out.
    Plan,
    Shard,
    /// Draws a sample as far as its shards have come.
    Chart,
    Answer,
    /// Shows what one table of a finished run says, which may mean playing its games again.
    Finding,
    Csv,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Request {
    pub job: Job,
    pub game: String,
    pub command: String,
    /// What is in each field that is not blank.
    pub settings: BTreeMap<String, String>,
    /// Seeds travel as text, as the form and the address hold them.
    fresh_seed: String,
    /// The user has been told how long it will take.
    pub is_patient: bool,
    pub first_round: usize,
    pub cores: u64,
    pub shard: Option<Shard>,
    /// What each shard has sent.
    pub played: Vec<String>,
    /// A number that is the same for all the charts of one sample, and differs for the next.
    pub turn: u64,
    pub table: String,
    pub decimal_comma: bool,
}

/// Joins up a number whose thousands are set apart, like 10,000 or 10 000.
fn ungrouped(text: &str) -> Option<String> {
    let with_commas = text.replace(char::is_whitespace, ",");
    let number: u64 = with_commas.replace(',', "").parse().ok()?;
    (format_count(number) == with_commas).then(|| number.to_string())
}

impl Request {
    /// The seed for whatever is left to chance, unless the question has one.
    pub fn fresh_seed(&self) -> u64 {
        self.fresh_seed.parse().unwrap_or_default()
    }

    pub fn question(&self) -> Option<Question> {
        let mut question = Question::new(Some(&self.game), self.command.parse().ok()?)?;
        let mut settings = self.settings.clone();
        if question.command == Command::Play {
            let given = ["p1", "p2"].map(|seat| settings.remove(seat).unwrap_or_default());
            question.start = Start::from_boxes(given);
        }
        // A form keeps what was chosen for another job, so this is no mistake.
        for field in field::fields_of(&question) {
            if let Some(text) = settings.get_mut(field.name).filter(|_| !field.takes_list) {
                *text = ungrouped(text).unwrap_or(text.clone());
            }
            let is_replaced = field.rule.notes.is_replaced_by_start && !question.start.is_random();
            if is_replaced && settings.remove(field.name).is_some() {
                let cause = text![
                    Mention::Setting(field.name),
                    " is not used, since it is only for a start that is all left to chance."
                ];
                question.start.notice = Some(Message::warning(cause));
            }
        }
        for (name, text) in settings.iter() {
            question.set(name, text.as_ref());
        }
        Some(question)
    }
}
