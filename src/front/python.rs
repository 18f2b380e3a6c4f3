//! What the Python package needs beyond the stable API.

pub use crate::app::answer::{Answer, Found, Observer, Pace, Watch, answer, new_watch, read_start};
pub use crate::app::field::{Field, fields_of};
pub use crate::app::question::Question;
pub use crate::base::failure::Failure;
pub use crate::base::mention::{Call, Command, Mention};
pub use crate::base::message::{Kind, Message};
pub use crate::base::task::Status;
pub use crate::games::dice::homework::exercises as dice_exercises;
pub use crate::games::rule::Syntax;
pub use crate::games::{Start, Story};
pub use crate::store::MarksFolder;
pub use crate::table::column::ColumnType;
pub use crate::table::series::Series;

use crate::app::answer::{print, print_table};
use crate::base::error::{Error, Result};
use crate::base::outcome::Outcome;
use crate::base::task;
use crate::games::{TableName, coin};
use crate::present::digest;
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::findings::outline::{MOST_OF_ONE_TABLE, RunInFolder};
use crate::present::plot::Chart;
use crate::present::shown::show_runs;
use crate::present::small_tables::{self, Room};
use crate::present::svg::{self, Medium};
use crate::present::wordings;
use crate::present::words::wording::Wording;
use crate::run::Run;
use crate::run::tables;
use crate::store::{run_file, take_in_tables};
use crate::table::frame::in_batches;
use crate::table::text::SmallTable;
use crate::table::{Format, Row};
use std::ops::ControlFlow;
use std::path::Path;

/// Plays as [`coin_war`](crate::coin_war) does, with an error that Python can word in its own way.
pub fn coin_war(texts: [&str; 2]) -> Result<Outcome, Failure> {
    coin::outcome_between(texts)
}

/// Lists both armies and the outcome of each game that a check of Coin War tries.
pub fn coin_exercises(question: &Question) -> Result<Vec<([String; 2], Outcome)>, Failure> {
    let positions = question.exercises()?.into_iter();
    Ok(positions.map(|position| (position.armies(), position.ending.outcome())).collect())
}

fn text<T>(write: impl FnOnce(&mut Vec<u8>) -> Result<T>) -> Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A game's facts, its rounds if they were asked for, and what the program prints of it.
pub fn played(question: &Question, mut story: Box<Story>) -> Result<(Row, Vec<Row>, String)> {
    let scenes: Vec<_> = story.scenes().take_while(|_| question.settings.trace).collect();
    let trace = scenes.iter().map(|scene| scene.facts.clone()).collect();
    story.rounds = Box::new(scenes.into_iter());
    Ok((story.facts(), trace, text(|out| print(question, Found::Game(story), out))?))
}

/// What the program prints of a run.
pub fn printed(question: &Question, run: &Run) -> Result<String> {
    if !run.is_complete() && question.settings.format() == Format::Text {
        return Ok(digest::of_run(run));
    }
    text(|out| print_table(question, run, None, out))
}

/// Hands over the table of a run that has this name, in batches of rows, until `take` breaks.
pub fn columns(
    run: &Run,
    name: &str,
    mut take: impl FnMut(&[Series]) -> ControlFlow<()>,
) -> Result<(), Failure> {
    let name = name.parse()?;
    run.experiment.check_table(name)?;
    task::begin("Making the table".into());
    let table = tables::make(run, name)?;
    let take = |batch: &[Series]| take(batch).continue_value().ok_or(Error::Interrupted);
    Ok(in_batches(table, take)?)
}

/// A finding at a glance: what it asks, its answer, details and small print, and some small tables, each
/// as lines with its headings first.
pub type Overview = (String, [String; 3], Vec<Vec<Vec<String>>>);

/// The findings of one table of a complete run. A table that has none gets the summary's.
pub fn overviews(run: &Run, table: &str) -> Result<Vec<Overview>, Failure> {
    let name = table.parse()?;
    let mut findings = Vec::new();
    if name != TableName::Summary {
        let mut table = tables::make(run, name)?;
        findings = Finding::of_table(run, name, &mut table.next_rows(), MOST_OF_ONE_TABLE);
    }
    if findings.is_empty() {
        findings.extend(Finding::of_run(run));
    }
    Ok(findings.iter().map(overview).collect())
}

fn overview(finding: &Finding<'_>) -> Overview {
    let cases = &finding.cases;
    let Wording { question, answer, details, small_print } = wordings::word(finding);
    let small_tables = match finding.table() {
        Some(_) => wordings::small_tables(finding, Room::Notebook),
        None => {
            vec![small_tables::row_for_each_case(
                cases,
                Measure::answering(cases.asked()),
                &[],
                Room::Notebook,
            )]
        }
    };
    let lines = |small_table: SmallTable| {
        [small_table.headings].into_iter().chain(small_table.rows).collect()
    };
    (
        format!("{}: {question}", cases.terms().title),
        [answer, details, small_print].map(|part| part.to_string()),
        small_tables.into_iter().map(lines).collect(),
    )
}

/// What a run asks, in a line. Nothing is known of a run without figures but its game.
pub fn title(run: &Run) -> String {
    let game = run.experiment.terms().title;
    match Finding::of_run(run).filter(|_| run.is_complete()) {
        Some(finding) => format!("{game}: {}", wordings::word(&finding).question),
        None => format!("{game}, in part"),
    }
}

/// The name, the title and the SVG of each chart in a run's report.
pub fn charts(run: &Run) -> Result<Vec<(String, String, String)>> {
    run.require_complete()?;
    task::begin("Drawing the charts".into());
    let findings = show_runs(&[RunInFolder::unsaved("", run)], Default::default());
    let drawn =
        |chart: &Chart| (chart.name.clone(), chart.title.clone(), svg::draw(chart, Medium::File));
    Ok(findings.iter().flat_map(|(shown, _)| &shown.charts).map(drawn).collect())
}

/// The run that is saved in a folder, as its report sees it.
pub fn load(folder: &Path) -> Result<Run> {
    let mut run = run_file::load(folder)?;
    take_in_tables(folder, &mut run);
    Ok(run)
}

/// A run as text, to send to another process.
pub fn pack(run: &Run) -> Result<String> {
    text(|out| {
        run_file::write(run, run.is_finished(), out)
            .map_err(|source| Error::Io { action: "pack a run".into(), source })
    })
}

/// The run that [`pack`] was given.
pub fn unpack(text: &str) -> Result<Run, Failure> {
    Ok(run_file::parse(text).map_err(|problem| problem.located_at("the run ".into()))?.run)
}
