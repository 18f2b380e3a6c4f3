//! Answers the playing page, in one of its workers. Requests and replies are JSON: see web/src/engine.js.

mod forms;
mod game;
mod names;
mod request;
mod runs;
mod timer;

pub use request::Browser;

use crate::app::question::Question;
use crate::base::mention::Command;
use crate::base::message::Failure;
use crate::base::words::duration;
use crate::run::Run;
use request::{Refusal, Request};
use serde_json::{Value as Json, json};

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
