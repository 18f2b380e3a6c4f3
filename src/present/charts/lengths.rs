//! How long games last under each setting.

use super::common::{self, Labels, round_step};
use super::titles;
use crate::base::words::{capitalise, count_with_noun, format_count};
use crate::engine::stats::ratio;
use crate::present::findings::finding::Finding;
use crate::present::findings::measure::Measure;
use crate::present::plot::{Bar, Bars, Chart, Key, PINK, PURPLE, Plot};
use crate::present::words::naming;

/// The colours of the bands from the shortest games to the longest, and then of those with no length.
const SHADES: [&str; 6] = ["#C6E2F5", "#7DB9E0", "#2F8AC4", "#00548A", PURPLE, PINK];

pub(super) fn of_single(finding: &Finding<'_>) -> Chart {
    bars(finding, titles::across_cases(finding, Measure::Length))
}

/// A bar for each, so that settings with much the same lengths do not hide each other.
pub(super) fn bars(finding: &Finding<'_>, claims: Vec<String>) -> Chart {
    let first = round_step(finding.cases[0].figures.tally.percentile(50).unwrap_or(2) / 2, 1);
    let bands =
        [1..=first, first + 1..=2 * first, 2 * first + 1..=5 * first, 5 * first + 1..=u64::MAX];
    let names = bands.iter().map(|band| match (*band.start(), *band.end()) {
        (start, u64::MAX) => format!("Over {}", format_count(start - 1)),
        (start, end) if start == end => count_with_noun(end, "round"),
        (1, end) => format!("1 to {}", count_with_noun(end, "round")),
        (start, end) => format!("{} to {}", format_count(start), format_count(end)),
    });
    let without_length =
        [Measure::Endless, Measure::CutShort].map(|measure| measure.heading().into());
    let layers = names.chain(without_length).zip(SHADES).map(|(name, shade)| Key::new(name, shade));
    let bars = finding.cases.iter().map(|case| {
        let lengths = &case.figures.tally.lengths;
        let counts = case.figures.tally.total();
        let ended =
            bands.iter().map(|band| lengths.range(band.clone()).map(|(_, games)| games).sum());
        let games = ended.chain([counts.endless, counts.unfinished]);
        Bar {
            label: capitalise(&naming::settings_of(finding, &[*case])),
            rates: games.filter_map(|games| ratio(games, counts.games())).collect(),
            interval: None,
        }
    });
    let labels = Labels {
        name: if finding.single().is_some() { "lengths" } else { "length-by-setting" },
        topic: "the lengths of games",
        claims,
        axes: ["Rules", "Share of games, by their length"],
    };
    common::new_chart(finding, labels, Plot::Bars(Bars::new(layers, bars.collect(), true)))
}
