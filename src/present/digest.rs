//! A run's finding, laid out for a terminal.

use super::finding::{Asked, Case, Finding};
use super::measure::Measure;
use super::phrases::Wording;
use crate::base::words::{count_with_noun, format_percent, wrap_for_terminal};
use crate::engine::Shard;
use crate::engine::stats::ExampleKind;
use crate::games::TableName;
use crate::present::grids;
use crate::present::phrases;
use crate::present::sentences;
use crate::run::Run;
use crate::table::Row;
use crate::table::text::Grid;

/// A readable account of the results. That of an incomplete run says so in its first line.
pub fn of_run(run: &Run) -> String {
    // Part of a sample is a smaller sample, but part of an enumeration is nothing in particular.
    let has_figures = run.is_complete() || run.experiment.method.seed().is_some();
    of_finding(run, has_figures.then(|| Finding::of_run(run)).flatten())
}

fn of_finding(run: &Run, finding: Option<Finding<'_>>) -> String {
    let mut paragraphs = Vec::from_iter((!run.is_complete()).then(|| partial_notice(run)));
    if let Some(finding) = finding {
        let Wording { question, answer, details, basis } = sentences::word(&finding);
        paragraphs.push(format!("{}: {question}\n{answer}", finding.terms().title));
        let grids = if finding.single().is_some() {
            grids::of_finding(&finding)
        } else {
            vec![narrowed(grids::row_for_each_case(&finding, true))]
        };
        paragraphs.push(details.join(" "));
        let examples = finding.single().filter(|_| finding.asked != Asked::Course).map(replays);
        paragraphs.extend(grids.iter().map(Grid::to_text).chain([basis]).chain(examples));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    wrap_for_terminal(&paragraphs.join("\n\n"))
}

/// The account that stands for a table in text, if it has one. It may read the table's `rows`.
pub(crate) fn of_table(
    run: &Run,
    name: TableName,
    rows: &mut dyn Iterator<Item = Row>,
) -> Option<String> {
    match name {
        TableName::Summary => return Some(of_run(run)),
        TableName::Course => return Some(of_finding(run, Finding::of_course(run))),
        _ => {}
    }
    let wordings = run.figures().map(|(rules, figures)| {
        let digest = rules.game().digest_of(name, rows)?;
        let finding = Finding::of([Case { rules, figures }])?;
        Some(format!(
            "{}: {digest}\n\n{}",
            finding.terms().title,
            phrases::describe_basis(&finding)
        ))
    });
    Some(wrap_for_terminal(&wordings.collect::<Option<Vec<_>>>()?.join("\n\n")))
}

/// Leaves out what the sentences or the settings also give, for as long as it is wider than a terminal.
fn narrowed(mut grid: Grid) -> Grid {
    for heading in ["Games", "Claim", Measure::Unfinished.heading(), Measure::Endless.heading()] {
        if grid.to_text().lines().any(|line| line.chars().count() > 80) {
            grid = grid.without(heading);
        }
    }
    grid
}

fn partial_notice(run: &Run) -> String {
    let progress = run.progress();
    let whose = if run.shard == Shard::WHOLE {
        "the run".to_owned()
    } else {
        format!("shard {}", run.shard)
    };
    let state = if run.is_finished() {
        "finished".to_owned()
    } else {
        format!("{} done", format_percent(progress.fraction, 1))
    };
    format!(
        "PARTIAL RESULT: {whose} is {state}, with {} so far.",
        count_with_noun(progress.games, "game")
    )
}

/// A command for each example of an enumeration.
fn replays(&Case { rules, figures }: &Case<'_>) -> String {
    let lines = figures.tally.examples.iter().filter_map(|(kind, example)| {
        let what = match kind {
            ExampleKind::Longest => "The longest game".to_owned(),
            ExampleKind::Upset => format!("The biggest upset, from {} behind", example.size),
            ExampleKind::Endless => "An endless game".to_owned(),
        };
        let call =
            rules.game().replay(Some(rules.game().start_of(example)?), figures.max_rounds(), None);
        Some(format!("{what}:\n  {call}"))
    });
    Vec::from_iter(lines).join("\n")
}
