//! Counts, solutions and samples, and their tables.

use super::names;
use super::request::{Browser, Refusal, Request};
use super::timer::Timer;
use crate::app::question::Question;
use crate::base::task::Control;
use crate::base::words::{counted, duration};
use crate::engine::{Kernel, Method};
use crate::games::TableName;
use crate::present::charts::Settling;
use crate::present::finding::{Entry, Finding};
use crate::present::html::{Command, Exhibit, Figure, FindingView};
use crate::present::plot::Chart;
use crate::run::Run;
use crate::table::{CsvStyle, Figures, Format};
use serde_json::{Value as Json, json};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::sync::Arc;

/// The CPU cycles for which a sample's first games are played again, to start its chart.
const REPLAY: f64 = 1e8;

/// The chart of the first combination of a sample, kept up with its games.
#[derive(Default)]
struct Live(Option<Settling>);

impl Live {
    fn chart(&mut self, run: &Run) -> Option<Chart> {
        let (rules, figures) = run.figures().next()?;
        let method =
            Method::Sample { games: figures.tally.total().games(), seed: figures.method.seed()? };
        let entry =
            Entry { rules, figures: Figures { method, solver: rules.game().solver(), ..figures } };
        let finding = Finding::of([entry])?;
        match &mut self.0 {
            Some(settling) => settling.add(entry.figures),
            None => self.0 = Some(Settling::new(&finding, REPLAY)),
        }
        self.0.as_ref()?.chart(&finding)
    }
}

fn send_progress(
    browser: &dyn Browser,
    fraction: f64,
    done: String,
    left: f64,
    chart: Option<Chart>,
) {
    let html =
        chart.map(|chart| Figure { chart: &chart, is_beside: false, is_said: false }.to_string());
    let left = format!("{} left", duration(left.max(1.0)));
    browser.send(&json!({"kind": "progress", "fraction": fraction, "done": done, "left": left, "html": html}).to_string());
}

/// The finished run that is asked for, which is played unless it is the last one.
fn finished<'a>(
    last: &'a mut Option<Run>,
    question: &Question,
    request: &Request,
    live: &mut Live,
    browser: &dyn Browser,
) -> Result<&'a Run, Refusal> {
    let mut run = question.run(request.fresh_seed)?;
    if let Some(same) = last.take().filter(|last| last.experiment == run.experiment) {
        return Ok(last.insert(same));
    }
    let (mut timer, mut refusal) = (Timer::new(browser, request.is_patient), None);
    let played = run.step(Kernel::Auto, |run| match timer.tick(run.fraction_done()) {
        Ok(left) => {
            if let Some(left) = left {
                let progress = run.progress();
                send_progress(
                    browser,
                    progress.fraction,
                    counted(progress.games, "game"),
                    left,
                    live.chart(run),
                );
            }
            ControlFlow::Continue(())
        }
        Err(long) => {
            refusal = Some(long);
            ControlFlow::Break(())
        }
    });
    played?;
    refusal.map_or(Ok(()), Err)?;

    let (mut timer, all) = (Timer::new(browser, request.is_patient), run.parts.len());
    for solved in (1..=all).take_while(|solved| run.solution(solved - 1).is_some()) {
        let fraction = solved as f64 / all as f64;
        if let Some(left) = timer.tick(fraction)? {
            send_progress(browser, fraction, counted(solved as u64, "solution"), left, None);
        }
    }
    Ok(last.insert(run))
}

pub(super) fn commands(run: &Run) -> String {
    run.experiment.calls().iter().map(|call| Command { call }.to_string()).collect()
}

pub(super) fn answer(
    last: &mut Option<Run>,
    question: &Question,
    request: &Request,
    browser: &dyn Browser,
) -> Result<Json, Refusal> {
    let run = finished(last, question, request, &mut Live::default(), browser)?;
    let finding = Finding::of_run(run).ok_or("there is nothing to show")?;
    let exhibit = Exhibit::new(&finding, finding.account(), REPLAY);
    Ok(json!({
        "kind": "answer",
        "headline": exhibit.account.answer,
        "html": FindingView { exhibit: &exhibit, id: "finding", is_open: true, sources: "" }.to_string(),
        "command": commands(run),
        "seed": run.experiment.method.seed(),
        "tables": Vec::from_iter(run.experiment.table_names().iter().map(TableName::to_string)),
        "notices": names::notices(question, question.notice()),
    }))
}

/// Sends a file in parts, with news of how far it has come.
struct Download<'a> {
    browser: &'a dyn Browser,
    timer: Timer<'a>,
    control: &'a Control,
    bytes: usize,
    refusal: Option<Refusal>,
}

impl Write for Download<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let fraction = self.control.status().fraction;
        self.bytes += bytes.len();
        match self.timer.tick(fraction) {
            Ok(None) => {}
            Ok(Some(left)) => send_progress(
                self.browser,
                fraction,
                format!("{} MB", self.bytes >> 20),
                left,
                None,
            ),
            Err(long) => self.refusal = Some(long),
        }
        if self.refusal.is_some() {
            return Err(io::ErrorKind::TimedOut.into());
        }
        self.browser.send_bytes(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn csv(
    last: &mut Option<Run>,
    question: &Question,
    request: &Request,
    browser: &dyn Browser,
) -> Result<Json, Refusal> {
    let run = finished(last, question, request, &mut Live::default(), browser)?;
    let name: TableName = request.table.parse()?;
    let table = run.table(name)?;
    let style = if request.decimal_comma { CsvStyle::DecimalComma } else { CsvStyle::DecimalPoint };
    let (control, timer) = (Arc::<Control>::default(), Timer::new(browser, request.is_patient));
    let mut download = Download { browser, timer, control: &control, bytes: 0, refusal: None };
    let rows = control.govern(|| {
        table.write(Format::Csv(style), BufWriter::with_capacity(1 << 16, &mut download))
    });
    download.refusal.map_or(Ok(()), Err)?;
    let rows = rows.map_err(|_| "the table could not be written")?;
    Ok(
        json!({"kind": "file", "name": name.file_name(), "notices": names::notices(question, CsvStyle::warning("the table", rows))}),
    )
}
