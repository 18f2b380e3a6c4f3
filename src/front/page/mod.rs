//! Answers the playing page, in one of its workers. Requests and replies are JSON: see web/src/engine.js.

mod browser;
mod forms;
mod game;
mod names;
mod request;
mod runs;
mod shards;
mod timer;

pub use browser::Browser;

use crate::app::question::Question;
use crate::base::failure::Failure;
use crate::base::mention::Command;
use request::{Job, Request};
use serde_json::{Value as Json, json};

/// The engine of one worker. Any worker can answer any request.
#[derive(Default)]
pub struct Server {
    live: runs::Live,
}

impl Server {
    /// Sends any news, and then a reply.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a browser calls it"))]
    pub fn serve(&mut self, request: &[u8], browser: Browser) {
        let request: Request = serde_json::from_slice(request).unwrap_or_default();
        let Some(question) = request.question() else { return browser.tell(&forms::all()) };
        // A solution is worked out with its answer. The games of any other run were played before that.
        let is_solving = matches!(request.job, Job::Answer) && question.command == Command::Solve;
        let may_be_long = is_solving || matches!(request.job, Job::Shard | Job::Finding | Job::Csv);
        let may_warn = may_be_long && !request.is_patient;
        let reply = timer::watch(browser, !may_warn)
            .run_cancellable(|| self.answer(&question, &request, browser));
        browser.tell(&reply.unwrap_or_else(|failure| {
            let mistakes = failure.messages();
            let mistakes = mistakes.iter().map(|mistake| names::mistake(&question, mistake));
            json!({"kind": "mistakes", "mistakes": Vec::from_iter(mistakes)})
        }));
    }

    fn answer(
        &mut self,
        question: &Question,
        request: &Request,
        browser: Browser,
    ) -> Result<Json, Failure> {
        let run = || shards::add_up(question.run(request.fresh_seed())?, request);
        match request.job {
            Job::Forms => Ok(forms::all()),
            Job::Remarks => Ok(forms::remarks(question)),
            Job::Game => game::tell(question, request),
            Job::Plan => Ok(runs::plan(&run()?, request)),
            Job::Shard => shards::play(run()?, request, browser),
            Job::Chart => {
                Ok(json!({"kind": "chart", "html": self.live.chart(&run()?, request.turn)}))
            }
            Job::Answer => runs::answer(&run()?),
            Job::Finding => runs::finding_of_table(&run()?, request),
            Job::Csv => runs::csv(&run()?, question, request, browser),
        }
    }
}
