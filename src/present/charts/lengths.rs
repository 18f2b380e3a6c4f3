//! How long games last under each setting.

use super::common;
use super::common::round_step;
use crate::base::words::{capitalise, count_with_noun, format_count};
use crate::engine::stats::ratio;
use crate::present::finding::Finding;
use crate::present::measure::Measure;
use crate::present::phrases;
use crate::present::plot::{Bar, Bars, Chart, Key, PURPLE, Plot};

/// The colours of the bands, from the shortest games to the longest, and then of those with no end.
const SHADES: [&str; 5] = ["#C6E2F5", "#7DB9E0", "#2F8AC4", "#00548A", PURPLE];

/// A bar for each, so that settings with much the same lengths do not hide each other.
pub(super) fn by_setting(finding: &Finding<'_>) -> Option<Chart> {
    let first = round_step(finding.cases[0].figures.tally.percentile(50).unwrap_or(2) / 2, 1);
    let bands =
        [1..=first, first + 1..=2 * first, 2 * first + 1..=5 * first, 5 * first + 1..=u64::MAX];
    let names = bands.iter().map(|band| match (*band.start(), *band.end()) {
        (1, end) => format!("Up to {}", count_with_noun(end, "round")),
        (start, u64::MAX) => format!("Over {}", format_count(start - 1)),
        (_, end) => format!("Up to {}", format_count(end)),
    });
    let layers =
        names.chain(["No end".into()]).zip(SHADES).map(|(name, shade)| Key::new(name, shade));
    let bars = finding.cases.iter().map(|case| {
        let lengths = &case.figures.tally.lengths;
        let counts = case.figures.tally.total();
        let ended =
            bands.iter().map(|band| lengths.range(band.clone()).map(|(_, games)| games).sum());
        let games = ended.chain([counts.endless + counts.unfinished]);
        Bar {
            label: capitalise(&phrases::describe_settings(finding, &[*case])),
            rates: games.filter_map(|games| ratio(games, counts.games())).collect(),
            interval: None,
        }
    });
    let mean = phrases::describe_across(finding, Measure::Length, &finding.cases)
        .unwrap_or_else(|| "No game ended".into());
    let endless = phrases::describe_across(
        finding,
        Measure::Endless,
        &phrases::cases_showing(finding, Measure::Endless),
    );
    let claim = [mean].into_iter().chain(endless).collect::<Vec<_>>().join(". ");
    Some(common::new_chart(
        finding,
        if finding.single().is_some() { "lengths" } else { "length-by-setting" },
        claim,
        ["Rules", "Share of games, by their length"],
        Plot::Bars(Bars::new(layers, bars.collect(), true)),
    ))
}
