//! What several charts need.

use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;
use crate::present::plot::{Chart, Plot};
use crate::present::words::sentence::{Paragraph, Sentence, say};
use crate::present::words::{left_out, naming, wording};
use crate::table::text::SmallTable;

/// A title is one line of at most so many characters.
const LONGEST_TITLE: usize = 100;

/// What is written on a chart and about it.
pub(crate) struct Labels<'a> {
    /// The chart's name after that of its game, such as `by-lead`.
    pub name: &'a str,
    pub topic: &'a str,
    /// What the chart shows, in ways from the fullest to the shortest. The first that fits is taken.
    pub claims: Vec<Sentence>,
    pub axes: [&'a str; 2],
}

/// A chart whose figures are in the finding's own tables.
pub(crate) fn new_chart(cases: &Cases<'_>, labels: Labels<'_>, plot: Plot) -> Chart {
    let terms = cases.terms();
    let titles =
        labels.claims.iter().map(|claim| (format!("{}: {claim}", terms.title), claim.clone()));
    let fits = |title: &str| title.chars().count() <= LONGEST_TITLE;
    let chosen = titles.reduce(|kept, next| if fits(&kept.0) { kept } else { next });
    let (title, claim) = chosen.expect("every chart has a claim");
    let has_ranges =
        matches!(&plot, Plot::Bars(plot) if plot.bars.iter().any(|bar| bar.interval.is_some()));
    Chart {
        name: format!("{}-{}", terms.command, labels.name),
        topic: labels.topic.into(),
        title,
        unusual_rules: naming::unusual_rules(cases),
        claim,
        notes: Paragraph::default(),
        key: has_ranges
            .then(|| say!("the line under a bar is the range for its first colour"))
            .into_iter()
            .collect(),
        small_print: wording::small_print(cases),
        cut_short: left_out::cut_short(cases).into_iter().collect(),
        x_label: labels.axes[0].into(),
        y_label: labels.axes[1].into(),
        plot,
        table: SmallTable::default(),
    }
}

/// The label of an axis along which a measure is drawn, which tells of any games that were cut short.
pub(super) fn label_axis(measure: Measure, cases: &[Case<'_>]) -> String {
    format!("{}{}", measure.heading(), left_out::within_limit(cases))
}

/// A round width for steps that cover `span` in at most `most` of them: 1, 2, 5, 10, 20 and so on.
pub(crate) fn round_step(span: u64, most: u64) -> u64 {
    let steps = (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    steps.into_iter().find(|&step| span.div_ceil(step) <= most).unwrap_or(span)
}
