//! Counts, solutions and samples: their answers, charts and tables.

use super::request::Request;
use super::{Browser, names, shards};
use crate::app::question::Question;
use crate::base::failure::Failure;
use crate::base::mention::{Mention, value};
use crate::engine::Method;
use crate::games::TableName;
use crate::present::charts::ConvergenceChart;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::finding::Finding;
use crate::present::html::{Command, Figure, FindingView};
use crate::present::shown::ShownFinding;
use crate::run::Run;
use crate::run::tables;
use crate::table::format;
use crate::table::{CsvStyle, Figures, Format};
use serde_json::{Value as Json, json};
use std::io::BufWriter;

/// The CPU cycles for which a sample's first games are played again, to start its chart.
/// One worker does that alone, and takes many times as long as the program would.
const REPLAY: f64 = 5e6;

/// A longer table starts folded, so that the buttons below it stay within reach.
const MOST_ROWS_OPEN: usize = 24;

fn commands(run: &Run, more: &[Mention]) -> String {
    let calls = run.experiment.calls().into_iter().map(|call| call.with_settings(more.to_vec()));
    calls.map(|call| Command { call: &call }.to_string()).collect()
}

pub(super) fn plan(run: &Run, request: &Request) -> Json {
    let shards = shards::count(run, request.cores);
    let seed = run.experiment.method.seed().map(|seed| seed.to_string());
    json!({"kind": "plan", "command": commands(run, &[]), "seed": seed, "shards": shards})
}

/// The chart of a sample, kept up with its games. A sweep has none, since one combination's chart would
/// be taken for the answer to all of them.
#[derive(Default)]
pub(super) struct Live(Option<(u64, ConvergenceChart)>);

impl Live {
    pub fn chart(&mut self, run: &Run, turn: u64) -> Option<String> {
        let (rules, figures) = run.figures().next().filter(|_| run.parts.len() == 1)?;
        let method =
            Method::Sample { games: figures.tally.total().games(), seed: figures.method.seed()? };
        let case =
            Case { rules, figures: Figures { method, exact_source: Some(rules), ..figures } };
        let cases = Cases::one(case);
        match &mut self.0 {
            Some((own, settling)) if *own == turn => settling.add(case.figures),
            _ => self.0 = Some((turn, ConvergenceChart::new(&cases, REPLAY))),
        }
        let chart = self.0.as_ref()?.1.chart(&cases)?;
        Some(Figure { chart: &chart, names_game: true, has_fold: true }.to_string())
    }
}

/// Gives a finding's answer alone, and all of the finding as HTML.
fn shown(finding: Option<Finding<'_>>, id: &str) -> Result<[String; 2], Failure> {
    let finding = finding.ok_or("there is nothing to show")?;
    let shown = ShownFinding::new(&finding, REPLAY);
    let is_open = finding.cases.len() <= MOST_ROWS_OPEN;
    let html = FindingView { shown: &shown, id, is_open, sources: "" }.to_string();
    Ok([shown.wording.answer.to_string(), html])
}

/// The finding of a table on request, or the first of them if each combination has one.
pub(super) fn finding_of_table(run: &Run, request: &Request) -> Result<Json, Failure> {
    let name: TableName = request.table.parse()?;
    let mut table = tables::make(run, name)?;
    let finding = Finding::of_table(run, name, &mut table.next_rows(), 1).pop();
    let [headline, html] = shown(finding, &format!("{name}-finding"))?;
    Ok(json!({"kind": "finding", "headline": headline, "html": html}))
}

pub(super) fn answer(run: &Run) -> Result<Json, Failure> {
    run.require_complete()?;
    let [headline, html] = shown(Finding::of_run(run), "finding")?;
    let tables = run.experiment.table_names().into_iter().map(|name| {
        let flags = [value("table", name), value("format", "csv"), Mention::Switch("decimal_comma")];
        json!({"name": name.to_string(), "title": name.title(), "command": commands(run, &flags[..2]), "withCommas": commands(run, &flags)})
    });
    Ok(json!({
        "kind": "answer",
        "headline": headline,
        "html": html,
        "tables": Vec::from_iter(tables),
    }))
}

pub(super) fn csv(
    run: &Run,
    question: &Question,
    request: &Request,
    browser: Browser,
) -> Result<Json, Failure> {
    let name: TableName = request.table.parse()?;
    let style = if request.decimal_comma { CsvStyle::DecimalComma } else { CsvStyle::DecimalPoint };
    let rows = format::write_table(
        tables::make(run, name)?,
        Format::Csv(style),
        &mut BufWriter::with_capacity(1 << 16, browser),
    );
    let warning = CsvStyle::warning("the table", rows.map_err(|error| error.to_string())?);
    Ok(
        json!({"kind": "file", "name": name.file_name(), "notices": names::notices(question, warning)}),
    )
}
