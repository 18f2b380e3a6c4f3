//! Answers a question, with threads, a clock and files.

mod chunks;
mod found;
mod mailbox;
mod opening;
pub(crate) mod play;
mod pool;
mod reorder;
pub(crate) mod report;
mod runs;
mod study;
mod timer;
mod watch;

pub use found::{Answer, Found};
pub use watch::{Observer, Pace, Watch};

use super::question::Question;
use crate::base::error::{Error, Result};
use crate::base::failure::Failure;
use crate::base::mention::Command;
use crate::base::message::Message;
use crate::base::task;
use crate::games::Start;
use crate::present::{digest, text_tables};
use crate::run::Run;
use crate::run::tables;
use crate::store;
use crate::table::format;
use crate::table::saved::SavedTable;
use crate::table::{CsvStyle, Format};
use opening::{draw_seed, drawn_notice};
use std::io::{self, Read, Write};

/// Watches work for this question, on its threads.
pub fn new_watch<'a>(question: &Question, observer: &'a mut dyn Observer) -> Watch<'a> {
    let threads =
        if question.command == Command::Play { Some(1) } else { question.options().threads };
    Watch::new(observer, threads)
}

/// Does all that a question's command does, except print.
pub fn answer(question: &Question, watch: &mut Watch<'_>) -> Result<Answer, Failure> {
    let answered = carry_out(question, watch);
    let kept = std::mem::take(&mut watch.set_aside);
    watch.notify(kept.notice());
    answered
}

fn carry_out(question: &Question, watch: &mut Watch<'_>) -> Result<Answer, Failure> {
    match question.command {
        Command::Play => {
            let seed = draw_seed()?;
            let mut story = watch.supervise(|| question.story(seed))?;
            let drawn = story.seed.filter(|_| question.settings.seed.is_none());
            watch.notify(drawn.map(drawn_notice).into_iter().chain(story.notices.drain(..)));
            Ok(Answer { found: Found::Game(story.into()), closing: None })
        }
        Command::Enumerate | Command::Sample | Command::Solve => {
            let (run, folder) = opening::open_run(question, watch)?;
            Ok(runs::answer_run(question, run, folder, watch)?)
        }
        Command::Merge => {
            let (run, folder) = opening::open_merged(question, watch)?;
            Ok(runs::answer_run(question, run, Some(folder), watch)?)
        }
        Command::Report => {
            let mut folder = report::open_existing(&question.folders[0], question.settings.force)?;
            let page = report::write_watched(&mut folder, question.options(), watch)?;
            let closing =
                format!("Wrote {}, and the rest of the report beside it.", page.display());
            Ok(Answer {
                found: Found::Report(page, String::new()),
                closing: Some(Message::note(closing)),
            })
        }
        Command::Study => study::answer_study(question, watch),
    }
}

/// Takes what `play` starts from out of a file or a pipe, which errors call `name`.
pub fn read_start(
    question: &Question,
    source: io::Result<impl Read>,
    name: &str,
) -> Result<Start, Failure> {
    Ok(store::read_input(source, name, |text| question.first_rules().game().start_in(text))?)
}

/// Writes what was found in the chosen format, and returns any warning.
pub fn print(question: &Question, found: Found, out: &mut dyn Write) -> Result<Option<Message>> {
    let trace = question.settings.trace;
    let printed = match found {
        Found::Run(run, saved) => return print_table(question, &run, saved, out),
        Found::Game(story) if question.settings.format() == Format::Json => {
            story.write_json(trace, out)
        }
        Found::Game(story) => story.write_text(trace, out),
        Found::Part(run) => out.write_all(digest::of_run(&run).as_bytes()),
        Found::Report(_, findings) => out.write_all(findings.as_bytes()),
    };
    printed.map_err(output_error)?;
    out.flush().map_err(output_error)?;
    Ok(None)
}

pub(crate) fn print_table(
    question: &Question,
    run: &Run,
    saved: Option<SavedTable>,
    out: &mut dyn Write,
) -> Result<Option<Message>> {
    let name = question.settings.table;
    let format = question.settings.format();
    task::begin(format!("Writing {name}"));
    let mut table = tables::make(run, name)?.read_back(saved);
    let written = if format != Format::Text {
        format::write_table(table, format, &mut *out)
    } else if let Some(digest) = { digest::of_table(run, name, &mut table.next_rows()) } {
        out.write_all(digest.as_bytes()).map(|()| 0)
    } else {
        text_tables::write(run, name, table, out).map(|()| 0)
    };
    let rows = written.map_err(output_error)?;
    out.flush().map_err(output_error)?;
    Ok(CsvStyle::warning("the table", rows).filter(|_| matches!(format, Format::Csv(_))))
}

fn output_error(source: io::Error) -> Error {
    Error::Io { action: "write to standard output".into(), source }
}
