//! What the Python package and the playing page need beyond the stable API, of which this is no part.

#[cfg(not(target_family = "wasm"))]
mod errand;
pub use crate::app::answer::Estimate;
#[cfg(not(target_family = "wasm"))]
pub use crate::app::answer::Observer;
#[cfg(not(target_family = "wasm"))]
pub use crate::app::answer::Watch;
pub use crate::app::question::{Field, Question};
pub use crate::base::message::Message;
#[cfg(not(target_family = "wasm"))]
pub use crate::base::task::Status;
pub use crate::games::Start;
pub use crate::games::coin::board::prisoners_notice;
pub use crate::games::rule::Form;
#[cfg(not(target_family = "wasm"))]
pub use errand::Errand;
#[cfg(not(target_family = "wasm"))]
pub use errand::pack;
#[cfg(not(target_family = "wasm"))]
pub use errand::start_in_file;
#[cfg(not(target_family = "wasm"))]
pub use errand::unpack;

use crate::base::error::{Error, Result};
use crate::base::task;
use crate::games::TableName;
use crate::present::digest::{heading, sweep_grid};
use crate::run::Run;
use crate::table::{Format, Row, Table, Value};

/// One game, all played.
pub struct PlayedGame {
    /// The keys of `play --format json`.
    pub facts: Row,
    /// Empty unless it was asked for.
    pub trace: Vec<Row>,
    /// What the program prints.
    pub printed: String,
    /// What it says on standard error.
    pub notices: Vec<Message>,
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes).map_err(|source| Error::Io { action: "write the text".into(), source })?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// `play`, with [`Format::Json`] or else as text.
pub fn tell(
    question: &Question,
    start: &Start,
    fresh_seed: u64,
    with_trace: bool,
    format: Format,
) -> Result<PlayedGame> {
    let mut story = question.story(start, fresh_seed)?;
    let scenes = story.rounds.by_ref().take_while(|_| with_trace).inspect(|_| task::checkpoint());
    let scenes: Vec<_> = scenes.collect();
    let trace = scenes.iter().map(|scene| scene.facts.clone()).collect();
    story.rounds = Box::new(scenes.into_iter());
    let (facts, notices) = (story.facts(), std::mem::take(&mut story.notices));
    let printed = text(|out| match format {
        Format::Json => story.write_json(with_trace, out),
        _ => story.write_text(with_trace, out),
    })?;
    Ok(PlayedGame { facts, trace, printed, notices })
}

/// What the program prints of a run.
pub fn printed(run: &Run, name: TableName, format: Format) -> Result<String> {
    let name = if run.is_complete() || format != Format::Text { name } else { TableName::Summary };
    if let Some(digest) = (format == Format::Text).then(|| run.digest_of(name)).flatten() {
        return Ok(digest);
    }
    let table = run.table(name)?;
    text(|out| table.write(format, out).map(drop))
}

/// Hands over a table's rows in batches, without their names.
pub fn for_each_batch<E>(
    table: Table<'_>,
    take: impl FnMut(&[&[Value]]) -> Result<(), E>,
) -> Result<(), E> {
    task::begin("Making the table".into());
    table.try_for_each_batch(take)
}

/// A run at a glance: a heading, and the lines of a small table with its own headings first.
pub fn overview(run: &Run) -> (String, Vec<Vec<String>>) {
    let grid = sweep_grid(run);
    (heading(run), [grid.headings].into_iter().chain(grid.rows).collect())
}
