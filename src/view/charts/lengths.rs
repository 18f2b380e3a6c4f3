//! How long games last under each setting of a rule.

use super::{differing_only_in, point, round_step};
use crate::digest::{cut_short, rules_in_words};
use crate::output::text::Grid;
use crate::stats::ratio;
use crate::view::evidence::Entry;
use crate::view::plot::{Chart, Key, Lines, Marks, Plot, SERIES_COLOURS, Series, Unit};
use crate::words::{counted, decimal, grouped, level, share};

const MOST_STEPS: u64 = 60;

/// The share of games still going after each round. Unlike a histogram, it shows those that never end.
pub(super) fn by_rule(entries: &[Entry<'_>], column: &str) -> Option<Chart> {
    let mut group = differing_only_in(entries, column).into_iter().next()?;
    group.truncate(SERIES_COLOURS.len());
    let setting = |entry: &Entry<'_>| entry.rules.game().settings().cell(column).to_string();
    let limit = group.iter().map(|entry| entry.figures.max_rounds()).min()?;
    let span = group
        .iter()
        .filter_map(|entry| entry.figures.tally.percentile(95))
        .max()
        .unwrap_or(limit)
        .min(limit);
    let step = round_step(span, MOST_STEPS);

    let series = group.iter().zip(SERIES_COLOURS).map(|(entry, colour)| {
        let (tally, games) = (entry.figures.tally, entry.figures.tally.total().games());
        let points =
            (0..=span.div_ceil(step)).map(|steps| (steps * step).min(limit)).filter_map(|rounds| {
                let ended: u64 = tally.lengths.range(..=rounds).map(|(_, games)| games).sum();
                point(rounds as f64, games - ended, games, entry.figures)
            });
        Series {
            key: Key::new(setting(entry), colour),
            marks: Marks::Line,
            points: points.collect(),
        }
    });
    let rows = group.iter().map(|entry| {
        let (tally, counts) = (entry.figures.tally, entry.figures.tally.total());
        let mean = counts.mean_rounds().map_or("-".to_owned(), |mean| decimal(mean, 1));
        let [median, p90] =
            [50, 90].map(|percent| tally.percentile(percent).map_or("-".to_owned(), grouped));
        let [endless, unfinished] =
            [counts.endless, counts.unfinished].map(|games| share(ratio(games, counts.games())));
        vec![setting(entry), mean, median, p90, endless, unfinished]
    });

    let means = || {
        group
            .iter()
            .filter_map(|entry| entry.figures.tally.total().mean_rounds())
            .map(|mean| mean.round() as u64)
    };
    let mut title = match means().min().zip(means().max()) {
        Some((least, most)) if least < most => format!(
            "Games that end last {least} to {} on average, depending on --{column}",
            counted(most, "round")
        ),
        Some((_, mean)) => format!("Games that end last {} on average", counted(mean, "round")),
        None => format!("No game ended within {}", counted(limit, "round")),
    };
    let endless = group.iter().filter_map(|entry| {
        Some((
            entry,
            ratio(entry.figures.tally.total().endless, entry.figures.tally.total().games())?,
        ))
    });
    if let Some((entry, rate)) =
        endless.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|&(_, rate)| rate > 0.0)
    {
        title += &format!("; under {}, {} never end", setting(entry), share(Some(rate)));
    }
    let (terms, shared) = (group[0].terms(), rules_in_words(group[0].rules, |name| name != column));
    let bands = group[0].figures.claim.confidence.map_or_else(String::new, |confidence| {
        format!(" Shaded bands are {} intervals.", level(confidence))
    });
    Some(Chart {
        name: format!("{}-lengths", terms.command),
        title,
        caption: format!(
            "{} ({shared}).{bands}{}",
            terms.title,
            cut_short(group.iter().map(|entry| entry.figures))
        ),
        x_label: "Rounds played".into(),
        y_label: "Games still going".into(),
        table: Grid::new(
            &[column, "Mean rounds", "Median", "90th percentile", "Endless", "Unfinished"],
            rows,
        ),
        plot: Plot::Lines(Lines {
            unit: Unit::Rate,
            series: series.collect(),
            threshold: None,
            is_logarithmic: false,
        }),
    })
}
