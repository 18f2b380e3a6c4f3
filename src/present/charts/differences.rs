//! Each later combination's difference from the first, for each measure.

use super::common::{self, Labels};
use super::sweeps::MOST_BARS;
use crate::base::words::{capitalise, format_count};
use crate::present::findings::cases::Cases;
use crate::present::findings::differences::Changes;
use crate::present::plot::{self, Change, Chart, Plot};
use crate::present::wordings::differences;
use crate::present::words::naming;
use crate::present::words::phrases::Phrases;
use crate::present::words::sentence::say;
use crate::present::words::spelling::Unit;

pub(super) fn chart(cases: &Cases<'_>, changes: &Changes) -> Option<Chart> {
    let measure = changes.measure;
    let rows = cases[1..].iter().zip(&changes.rows).filter_map(|(case, row)| {
        let label = capitalise(&naming::settings_of(cases, case));
        Some(Change { label, difference: row.difference?, is_shown: row.alone.is_shown() })
    });
    let rows = Vec::from_iter(rows.take(MOST_BARS));
    let [drawn, all] = [rows.len(), changes.rows.len()];
    if drawn == 0 {
        return None;
    }
    let unit = if measure.unit() == Unit::Rate { "percentage points" } else { "rounds" };
    let labels = Labels {
        name: &format!("differences-{}", measure.word_in_file_name()),
        topic: &format!("the change in {}", Phrases::of(measure, cases).how),
        claims: differences::describe(cases, changes),
        axes: ["Rules", &format!("{}: change in {unit}", measure.heading())],
    };
    let plot = Plot::Changes(plot::Changes { unit: measure.unit(), rows });
    let mut chart = common::new_chart(cases, labels, plot);
    chart.notes.0.push(say!("zero is the game with {}", naming::settings_of(cases, &cases[0])));
    if drawn < all {
        chart
            .notes
            .0
            .push(say!("only {drawn} of the {} changes can be drawn", format_count(all as u64)));
    }
    chart.key.0.extend(
        cases.confidence().map(|_| say!("a change that is clear when taken by itself is blue")),
    );
    Some(chart)
}
