//! Answers the playing page, in one of its workers. Requests and replies are JSON: see web/src/engine.js.

mod forms;
mod game;
mod names;
mod runs;
mod timer;

use crate::app::question::Question;
use crate::base::mention::Command;
use crate::base::message::Failure;
use crate::base::words::duration;
use crate::run::Run;
use serde::Deserialize;
use serde_json::{Value as Json, json};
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
struct Request {
    job: String,
    game: String,
    command: String,
    /// What is in each field that is not blank.
    settings: BTreeMap<String, String>,
    fresh_seed: u64,
    /// The user has been told how long it will take.
    is_patient: bool,
    first_round: usize,
    table: String,
    decimal_comma: bool,
}

/// Why there is no answer.
enum Refusal {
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
    fn question(&self) -> Option<Question> {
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

/// It keeps the last run, so that its tables can be had without playing again.
#[derive(Default)]
pub struct Server {
    last: Option<Run>,
}

impl Server {
    /// Sends any news, and then exactly one reply.
    pub fn serve(&mut self, request: &[u8], browser: &dyn Browser) {
        let request: Request = serde_json::from_slice(request).unwrap_or_default();
        let reply = request
            .question()
            .map_or_else(forms::all, |question| self.answer(&question, &request, browser));
        browser.send(&reply.to_string());
    }

    fn answer(&mut self, question: &Question, request: &Request, browser: &dyn Browser) -> Json {
        let reply = match (request.job.as_str(), question.command) {
            (_, Command::Play) => game::tell(question, request),
            ("csv", _) => runs::csv(&mut self.last, question, request, browser),
            _ => runs::answer(&mut self.last, question, request, browser),
        };
        reply.unwrap_or_else(|refusal| match refusal {
            Refusal::Mistakes(Failure(mistakes)) => {
                json!({"kind": "mistakes", "mistakes": Vec::from_iter(mistakes.iter().map(|mistake| names::mistake(question, mistake)))})
            }
            Refusal::Long(seconds) => {
                let text = format!("This would take {} in this browser.", duration(seconds));
                json!({"kind": "long", "text": text, "command": question.run(request.fresh_seed).ok().as_ref().map(runs::commands)})
            }
        })
    }
}
