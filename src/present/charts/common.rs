//! What several charts need.

use crate::base::words::capitalise;
use crate::present::findings::finding::Finding;
use crate::present::plot::{Chart, Plot};
use crate::present::words::{naming, wording};
use crate::table::text::Grid;

/// A title is one line of at most so many characters.
const LONGEST_TITLE: usize = 100;

/// What is written on a chart and about it.
pub(super) struct Labels<'a> {
    /// The chart's name after that of its game, such as `by-lead`.
    pub name: &'a str,
    pub topic: &'a str,
    /// What the chart shows, in ways from the fullest to the shortest. The first that fits is taken.
    pub claims: Vec<String>,
    pub axes: [&'a str; 2],
}

/// A chart whose figures are in the finding's own tables.
pub(super) fn new_chart(finding: &Finding<'_>, labels: Labels<'_>, plot: Plot) -> Chart {
    let terms = finding.terms();
    let fits = |title: &String| title.chars().count() <= LONGEST_TITLE;
    let titled = |claim: &String| format!("{}: {}", terms.title, capitalise(claim));
    let claim = labels.claims.iter().find(|claim| fits(&titled(claim))).or(labels.claims.last());
    let claim = capitalise(claim.expect("every chart has a claim"));
    let rules = naming::unusual_rules(finding);
    let with_rules = (!rules.is_empty()).then(|| format!("{} with {rules}: {claim}", terms.title));
    let cut_short = wording::cut_short(finding).map(|said| format!(" {}.", capitalise(&said)));
    Chart {
        name: format!("{}-{}", terms.command, labels.name),
        topic: labels.topic.into(),
        title: with_rules.filter(fits).unwrap_or_else(|| titled(&claim)),
        claim,
        key: String::new(),
        basis: wording::basis(finding),
        cut_short: cut_short.unwrap_or_default(),
        x_label: labels.axes[0].into(),
        y_label: labels.axes[1].into(),
        plot,
        table: Grid::default(),
    }
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
