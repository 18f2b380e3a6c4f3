//! A run's findings, laid out for a terminal.

use super::findings::cases::Case;
use super::findings::finding::Finding;
use super::small_tables::Room;
use super::wordings;
use super::words::wording::Wording;
use crate::base::words::{count_with_noun, format_percent, wrap_for_terminal};
use crate::engine::Shard;
use crate::engine::stats::ExampleKind;
use crate::games::TableName;
use crate::run::Run;
use crate::table::Row;
use crate::table::text::SmallTable;

/// A readable account of the results. That of an incomplete run says so in its first line.
pub fn of_run(run: &Run) -> String {
    // Part of a sample is a smaller sample, but part of an enumeration is nothing in particular.
    let has_figures = run.is_complete() || run.experiment.method.seed().is_some();
    let finding = has_figures.then(|| Finding::of_run(run)).flatten();
    let notice = (!run.is_complete()).then(|| partial_notice(run));
    let paragraphs = notice.into_iter().chain(finding.iter().flat_map(paragraphs));
    wrap_for_terminal(&Vec::from_iter(paragraphs).join("\n\n"))
}

/// The account that stands for a table in text, if it has one. It may read the table's `rows`.
pub(crate) fn of_table(
    run: &Run,
    name: TableName,
    rows: &mut dyn Iterator<Item = Row>,
) -> Option<String> {
    let findings = Finding::of_table(run, name, rows, usize::MAX);
    let paragraphs = Vec::from_iter(findings.iter().flat_map(paragraphs));
    (!paragraphs.is_empty()).then(|| wrap_for_terminal(&paragraphs.join("\n\n")))
}

fn paragraphs(finding: &Finding<'_>) -> Vec<String> {
    let Wording { question, answer, details, small_print } = wordings::word(finding);
    let mut paragraphs =
        vec![format!("{}: {question}\n{answer}", finding.cases.terms().title), details.to_string()];
    paragraphs
        .extend(wordings::small_tables(finding, Room::Terminal).iter().map(SmallTable::to_text));
    paragraphs.push(small_print.to_string());
    paragraphs.extend(finding.cases.single().filter(|_| finding.table().is_none()).map(replays));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs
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
