//! How long games last under each setting of a rule.

use super::measure::Measure;
use super::points::{differing_only_in, round_step};
use super::sweeps::shared;
use crate::base::words::{capitalised, counted, grouped, share};
use crate::engine::stats::ratio;
use crate::present::Entry;
use crate::present::digest::cut_short;
use crate::present::plot::{BLACK, Bar, Bars, Chart, Key, Plot};
use crate::present::words::{rate_of_games, settings};
use crate::table::text::Grid;

/// From the shortest games to the longest.
const SHADES: [&str; 4] = ["#C6E2F5", "#7DB9E0", "#2F8AC4", "#00548A"];

/// A bar for each setting, so that settings with much the same lengths do not hide each other.
pub(super) fn by_rule(entries: &[Entry<'_>], column: &str) -> Option<Chart> {
    let group = differing_only_in(entries, column).into_iter().next()?;
    let setting = |entry: &Entry<'_>| settings(entry.rules, |rule| rule.name == column).concat();
    let first = round_step(group[0].figures.tally.percentile(50).unwrap_or(2) / 2, 1);
    let bands =
        [1..=first, first + 1..=2 * first, 2 * first + 1..=5 * first, 5 * first + 1..=u64::MAX];
    let names = bands.iter().map(|band| match (*band.start(), *band.end()) {
        (1, end) => format!("Up to {}", counted(end, "round")),
        (start, u64::MAX) => format!("Over {}", grouped(start - 1)),
        (_, end) => format!("Up to {}", grouped(end)),
    });
    let layers = names
        .zip(SHADES)
        .map(|(name, shade)| Key::new(name, shade))
        .chain([Key::new("No end", BLACK)]);
    let bars = group.iter().map(|entry| {
        let (lengths, counts) = (&entry.figures.tally.lengths, entry.figures.tally.total());
        let ended =
            bands.iter().map(|band| lengths.range(band.clone()).map(|(_, games)| games).sum());
        let games = ended.chain([counts.endless + counts.unfinished]);
        Bar {
            label: capitalised(&setting(entry)),
            rates: games.filter_map(|games| ratio(games, counts.games())).collect(),
            interval: None,
        }
    });
    let rows = group.iter().map(|entry| {
        let (tally, counts) = (entry.figures.tally, entry.figures.tally.total());
        let mean = Measure::Length
            .point(0.0, entry)
            .map_or("-".to_owned(), |mean| Measure::Length.cell(&mean));
        let [median, p90] =
            [50, 90].map(|percent| tally.percentile(percent).map_or("-".to_owned(), grouped));
        let [endless, unfinished] =
            [counts.endless, counts.unfinished].map(|games| share(ratio(games, counts.games())));
        vec![capitalised(&setting(entry)), mean, median, p90, endless, unfinished]
    });

    let means: Vec<_> =
        group.iter().filter_map(|entry| Measure::Length.point(0.0, entry)).collect();
    let span = if let [only] = &group[..] {
        setting(only)
    } else {
        format!("these {} settings", group.len())
    };
    let mut title = match means[..] {
        [] => format!("No game ended within {}", counted(group[0].figures.max_rounds(), "round")),
        [mean] if group.len() == 1 => {
            format!("Games that end average {} rounds", Measure::Length.cell(&mean))
        }
        _ => Measure::Length.finding(&Vec::from_iter(means.chunks(1)), &span),
    };
    let most_endless = group
        .iter()
        .map(|entry| (entry, entry.figures.tally.total()))
        .max_by_key(|(_, counts)| counts.endless);
    if let Some((entry, counts)) = most_endless.filter(|(_, counts)| counts.endless > 0) {
        let rate = rate_of_games(entry.figures, counts.endless, counts.games());
        title += &format!("; with {}, {rate} never end", setting(entry));
    }
    let rules = shared(group[0].rules, |rule| rule.name == column);
    Some(Chart {
        name: format!("{}-lengths", group[0].terms().command),
        title,
        caption: format!(
            "{}{}",
            rules.trim_end(),
            cut_short(group.iter().map(|entry| entry.figures))
        ),
        x_label: "Rules".into(),
        y_label: "Share of games, by their length".into(),
        table: Grid::new(
            &[
                "Rules",
                "Mean rounds",
                "Half end by round",
                "90% end by round",
                "Endless",
                "Unfinished",
            ],
            rows,
        ),
        plot: Plot::Bars(Bars {
            layers: layers.collect(),
            bars: bars.collect(),
            is_sideways: true,
        }),
    })
}
