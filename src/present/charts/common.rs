//! What several charts need.

use crate::present::finding::Finding;
use crate::present::phrases;
use crate::present::plot::{Chart, Plot};
use crate::table::text::Grid;

/// A chart whose figures are in the finding's own tables.
pub(super) fn new_chart(
    finding: &Finding<'_>,
    name: &str,
    claim: String,
    [x_label, y_label]: [&str; 2],
    plot: Plot,
) -> Chart {
    let terms = finding.terms();
    Chart {
        name: format!("{}-{name}", terms.command),
        title: format!("{}{}: {claim}", terms.title, phrases::with_rules_in_words(finding)),
        claim,
        key: String::new(),
        basis: [phrases::describe_basis(finding)]
            .into_iter()
            .chain(phrases::describe_cut_short(finding))
            .collect::<Vec<_>>()
            .join(" "),
        x_label: x_label.into(),
        y_label: y_label.into(),
        plot,
        table: Grid::default(),
    }
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
