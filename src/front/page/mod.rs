//! Answers the playing page, in one of its workers. Requests and replies are JSON: see web/src/engine.js.

mod forms;
mod game;
mod runs;
mod timer;

use super::python::Question;
use crate::base::error::SettingError;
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
    Mistake(SettingError),
    /// It would take this many seconds.
    Long(f64),
}

impl From<SettingError> for Refusal {
    fn from(error: SettingError) -> Self {
        Self::Mistake(error)
    }
}

fn blame(setting: &'static str, problem: impl ToString) -> Refusal {
    Refusal::Mistake(SettingError { setting, message: problem.to_string() })
}

impl Request {
    /// With all settings but those that are not `Question`'s to read.
    fn question(&self, others: &[&str]) -> Result<Question, Refusal> {
        let question = Question::new(&self.game, &self.command);
        let mut question = question.ok_or_else(|| blame("", "there is no such command"))?;
        for (name, text) in
            self.settings.iter().filter(|(name, _)| !others.contains(&name.as_str()))
        {
            question.set(name, std::slice::from_ref(text))?;
        }
        Ok(question)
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
        let reply = self.answer(&request, browser).unwrap_or_else(|refusal| match refusal {
            Refusal::Mistake(error) => {
                json!({"kind": "mistake", "field": error.setting, "text": error.message})
            }
            Refusal::Long(seconds) => {
                let time = crate::base::words::duration(seconds);
                let run = request
                    .question(&[])
                    .ok()
                    .and_then(|question| question.run(request.fresh_seed).ok());
                let text = format!("This would take {time} in this browser.");
                json!({"kind": "long", "text": text, "command": run.as_ref().map(runs::commands)})
            }
        });
        browser.send(&reply.to_string());
    }

    fn answer(&mut self, request: &Request, browser: &dyn Browser) -> Result<Json, Refusal> {
        match (request.job.as_str(), request.command.as_str()) {
            ("forms", _) => Ok(forms::all()),
            (_, "play") => game::tell(request),
            ("csv", _) => runs::csv(&mut self.last, request, browser),
            _ => runs::answer(&mut self.last, request, browser),
        }
    }
}
