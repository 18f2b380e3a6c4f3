//! What several charts need.

use crate::present::finding::Finding;
use crate::present::plot::{Chart, Plot};
use crate::table::text::Grid;

impl Finding<'_> {
    /// A chart whose figures are in the finding's own tables.
    pub(super) fn chart(
        &self,
        name: &str,
        claim: String,
        [x_label, y_label]: [&str; 2],
        plot: Plot,
    ) -> Chart {
        let terms = self.terms();
        Chart {
            name: format!("{}-{name}", terms.command),
            title: format!("{}{}: {claim}", terms.title, self.with_rules()),
            claim,
            key: String::new(),
            basis: [self.basis()].into_iter().chain(self.cut_short()).collect::<Vec<_>>().join(" "),
            x_label: x_label.into(),
            y_label: y_label.into(),
            plot,
            table: Grid::default(),
        }
    }
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
