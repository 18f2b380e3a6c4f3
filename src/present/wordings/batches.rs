//! Words how many of a hundred intervals cover the true rate.

use crate::base::words::{format_count, format_decimal, format_level};
use crate::engine::BATCHES;
use crate::present::findings::batches::Coverage;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::small_tables::{self, SmallColumn};
use crate::present::words::left_out::{self, within_limit};
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::{Sentence, say};
use crate::present::words::spelling::{Spelled, Unit};
use crate::present::words::wording::{self, Wording};
use crate::table::text::SmallTable;

/// More misses are left to the table itself, so that a digest fits a screen.
const MOST_ROWS: usize = 20;

pub fn wording(cases: &Cases<'_>, found: &Coverage<'_>) -> Wording {
    let confidence = format_level(found.confidence);
    let expectation = say!(
        "at {confidence} confidence you would expect about {}",
        format_decimal(found.expected, 0)
    );
    let games = found.case.counts().games();
    let size = match (games / BATCHES, games % BATCHES) {
        (1, 0) => "one game".to_owned(),
        (size, 0) => format!("{} games", format_count(size)),
        (size, _) => format!("{} or {} games", format_count(size), format_count(size + 1)),
    };
    let how = Phrases::of(found.measure, cases).how;
    let method = say!(
        "the run is cut into {BATCHES} batches of {size}, and each gives its own range for {how}"
    );
    let answer = [describe_coverage(found), expectation, method].map(Some);

    let without_range = BATCHES - found.batches.len() as u64;
    let misses = found.misses().count();
    let details = [
        left_out::cut_short(cases),
        (without_range > 0).then(|| say!("no game had a leader in {without_range} of the batches, so there is no range for those")),
        (!found.target.is_exact()).then(|| say!("the exact rate is not known, so the whole run's stands in for it")),
        (misses > 0).then(|| say!("a batch that misses was not played wrongly: it was unlucky")),
    ];
    let question = say!("how often does a sample's range cover the truth");
    Wording::new(cases, question, answer, details).with_notes([
        (found.measure == Measure::Leader).then(|| wording::define_leader(cases)),
        (misses > MOST_ROWS)
            .then(|| say!("only the first {MOST_ROWS} batches that miss are listed")),
    ])
}

pub fn name_target(found: &Coverage<'_>) -> &'static str {
    if found.target.is_exact() { "the exact rate" } else { "the whole run's rate" }
}

/// What the batches count, over a column or an axis.
pub fn heading(found: &Coverage<'_>) -> String {
    format!("{}{}", found.measure.heading(), within_limit(&[found.case]))
}

pub fn describe_coverage(found: &Coverage<'_>) -> Sentence {
    let all = found.batches.len();
    let covering = all - found.misses().count();
    let counted = match (covering, all) {
        (1, 1) => "the only range covers".into(),
        (0, 1) => "the only range misses".into(),
        (1, _) => format!("1 of the {all} ranges covers"),
        _ if covering == all => format!("all {all} ranges cover"),
        _ => format!("{covering} of the {all} ranges cover"),
    };
    let rate = Spelled::new(found.target, Unit::Rate).figure;
    say!("{counted} {} of {rate}{}", name_target(found), within_limit(&[found.case]))
}

/// The batches that miss, if any do.
pub fn small_tables(found: &Coverage<'_>) -> Vec<SmallTable> {
    let misses = Vec::from_iter(found.misses().take(MOST_ROWS));
    let rates = misses
        .iter()
        .map(|batch| Spelled::beside(batch.rate, Unit::Rate, Some(found.target.value)));
    let small_table = small_tables::from_columns([
        SmallColumn::new("Batch that misses", misses.iter().map(|batch| batch.number.to_string())),
        SmallColumn::new(&heading(found), misses.iter().map(|batch| format_count(batch.wins))),
        SmallColumn::new("Out of", misses.iter().map(|batch| format_count(batch.games))),
        SmallColumn::with_ranges("Share", rates),
    ]);
    Vec::from_iter((!misses.is_empty()).then_some(small_table))
}
