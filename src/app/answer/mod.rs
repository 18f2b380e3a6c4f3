//! Answers a question, with threads, a clock and files.

mod chunks;
mod play;
mod pool;
mod reorder;
pub(crate) mod report;
mod runs;
mod seed;
mod solve;
mod study;
mod timer;
mod watch;

pub use watch::{Estimate, Observer, Watch};

use super::question::Question;
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::mention::Command;
use crate::base::message::Message;
use crate::base::task;
use crate::games::{Start, Story};
use crate::run::Run;
use crate::store;
use crate::table::saved::{SavedTable, read_back};
use crate::table::{CsvStyle, Format};
use seed::{draw_seed, drawn_notice};
use std::io::{self, Read, Write};
use std::path::PathBuf;

/// What a question found.
pub enum Found {
    /// By `play`.
    Game(Box<Story>),
    /// A run that has the table that was asked for, and the file to read that from if there is one.
    Run(Run, Option<SavedTable>),
    /// A shard, or a run that was stopped.
    Part(Run),
    /// The page of a report, and the findings if it is the study's.
    Report(PathBuf, String),
}

/// What was found, and the last word on it.
pub struct Answer {
    /// See [`Question::print`].
    pub found: Found,
    /// Says where it was saved. Its kind tells whether the work was interrupted.
    pub closing: Option<Message>,
}

impl Question {
    /// Watches work for this question, on its threads.
    pub fn watch<'a>(&self, observer: &'a mut dyn Observer) -> Watch<'a> {
        Watch::new(
            observer,
            if self.command == Command::Play { Some(1) } else { self.options().threads },
        )
    }

    /// Does all that the command does, but print.
    pub fn answer(&self, watch: &mut Watch<'_>) -> Result<Answer, Failure> {
        match self.command {
            Command::Play => {
                let seed = draw_seed()?;
                let mut story = watch.supervise(|| self.story(seed))?;
                let drawn = story.seed.filter(|_| self.settings.seed.is_none());
                watch.notify(drawn.map(drawn_notice).into_iter().chain(story.notices.drain(..)));
                Ok(Answer { found: Found::Game(story.into()), closing: None })
            }
            Command::Enumerate | Command::Sample | Command::Solve => {
                let (run, folder) = self.open_run(watch)?;
                self.answer_with(run, folder, watch)
            }
            Command::Merge => {
                let (run, folder) = self.open_merged(watch)?;
                self.answer_with(run, Some(folder), watch)
            }
            Command::Report => {
                let mut folder = report::open_existing(&self.folders[0], self.settings.force)?;
                let page = report::write_watched(&mut folder, self.options(), watch)?;
                let closing =
                    format!("Wrote {}, and the rest of the report beside it.", page.display());
                Ok(Answer {
                    found: Found::Report(page, String::new()),
                    closing: Some(Message::note(closing)),
                })
            }
            Command::Study => self.study(watch),
        }
    }

    /// Takes what `play` starts from out of a file or a pipe, which errors call `name`.
    pub fn read_start(&self, source: io::Result<impl Read>, name: &str) -> Result<Start, Failure> {
        Ok(store::read_input(source, name, |text| self.first_rules().game().start_in(text))?)
    }

    /// Writes what was found in the chosen format, and returns any warning.
    pub fn print(&self, found: Found, out: &mut dyn Write) -> Result<Option<Message>> {
        let trace = self.settings.trace;
        let printed = match found {
            Found::Run(run, saved) => return self.print_table(&run, saved, out),
            Found::Game(story) if self.settings.format() == Format::Json => {
                story.write_json(trace, out)
            }
            Found::Game(story) => story.write_text(trace, out),
            Found::Part(run) => out.write_all(run.digest().as_bytes()),
            Found::Report(_, findings) => out.write_all(findings.as_bytes()),
        };
        printed.and_then(|()| out.flush()).map(|()| None).map_err(unprinted)
    }

    pub(crate) fn print_table(
        &self,
        run: &Run,
        saved: Option<SavedTable>,
        out: &mut dyn Write,
    ) -> Result<Option<Message>> {
        let name = self.settings.table;
        let format = self.settings.format();
        task::begin(format!("Writing {name}"));
        let mut table = read_back(run.table(name)?, saved);
        let digest =
            if format == Format::Text { run.digest_of(name, &mut table.next_rows()) } else { None };
        let written = match digest {
            Some(digest) => out.write_all(digest.as_bytes()).map(|()| 0),
            None => table.write(format, &mut *out),
        };
        let rows = written.map_err(unprinted)?;
        out.flush().map_err(unprinted)?;
        Ok(CsvStyle::warning("the table", rows).filter(|_| matches!(format, Format::Csv(_))))
    }
}

fn unprinted(source: io::Error) -> Error {
    Error::Io { action: "write to standard output".into(), source }
}
