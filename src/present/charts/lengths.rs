//! How long games last under each setting.

use super::common::{self, Labels, round_step};
use crate::base::words::{capitalise, count_with_noun, format_count};
use crate::engine::stats::ratio;
use crate::present::findings::cases::Cases;
use crate::present::findings::measure::Measure;
use crate::present::plot::{Bar, Bars, Chart, Key, PINK, PURPLE, Plot};
use crate::present::wordings::single;
use crate::present::words::naming;
use crate::present::words::sentence::Sentence;

/// The colours of the bands from the shortest games to the longest, and then of those with no length.
const SHADES: [&str; 6] = ["#C6E2F5", "#7DB9E0", "#2F8AC4", "#00548A", PURPLE, PINK];

pub(super) fn of_single(cases: &Cases<'_>) -> Chart {
    bars(cases, vec![single::describe_mean_length(&cases[0])])
}

/// A bar for each, so that settings with much the same lengths do not hide each other.
pub(super) fn bars(cases: &Cases<'_>, claims: Vec<Sentence>) -> Chart {
    let first = round_step(cases[0].figures.tally.percentile(50).unwrap_or(2) / 2, 1);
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
    let bars = cases.iter().map(|case| {
        let lengths = &case.figures.tally.lengths;
        let counts = case.figures.tally.total();
        let ended =
            bands.iter().map(|band| lengths.range(band.clone()).map(|(_, games)| games).sum());
        let games = ended.chain([counts.endless, counts.unfinished]);
        Bar {
            label: capitalise(&naming::settings_of(cases, case)),
            rates: games.filter_map(|games| ratio(games, counts.games())).collect(),
            interval: None,
        }
    });
    let labels = Labels {
        name: if cases.single().is_some() { "lengths" } else { "length-by-setting" },
        topic: "the lengths of games",
        claims,
        axes: ["Rules", "Share of games, by their length"],
    };
    common::new_chart(cases, labels, Plot::Bars(Bars::new(layers, bars.collect())))
}
