//! What the page asks, and how it is refused.

use crate::app::question::Question;
use crate::base::mention::Command;
use crate::base::message::Failure;
use serde::Deserialize;
use std::collections::BTreeMap;

/// What a worker has that WebAssembly lacks.
pub trait Browser {
    /// From any fixed moment.
    fn seconds(&self) -> f64;
    /// A reply, or news before it.
    fn send(&self, json: &str);
    /// The next part of a file.
    fn send_bytes(&self, bytes: &[u8]);
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Request {
    pub job: String,
    pub game: String,
    pub command: String,
    /// What is in each field that is not blank.
    pub settings: BTreeMap<String, String>,
    pub fresh_seed: u64,
    /// The user has been told how long it will take.
    pub is_patient: bool,
    pub first_round: usize,
    pub table: String,
    pub decimal_comma: bool,
}

/// Why there is no answer.
pub(super) enum Refusal {
    Mistakes(Failure),
    /// It would take this many seconds.
    Long(f64),
}

impl<T: Into<Failure>> From<T> for Refusal {
    fn from(failure: T) -> Self {
        Self::Mistakes(failure.into())
    }
}

impl Request {
    pub fn question(&self) -> Option<Question> {
        let mut question = Question::new(Some(&self.game), self.command.parse().ok()?)?;
        let mut settings = self.settings.clone();
        if question.command == Command::Play {
            let given = ["p1", "p2"].map(|seat| settings.remove(seat).unwrap_or_default());
            question.start.given = given.iter().any(|text| !text.is_empty()).then_some(given);
            settings.retain(|name, _| name != "hand" || question.start.given.is_none());
        }
        settings.iter().for_each(|(name, text)| question.set(name, text.as_ref()));
        Some(question)
    }
}
