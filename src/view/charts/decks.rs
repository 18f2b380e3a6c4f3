//! How long War lasts with each size of deck.

use super::differing_only_in;
use crate::digest::{cut_short, rules_in_words};
use crate::games::Rules;
use crate::output::text::Grid;
use crate::view::evidence::Entry;
use crate::view::plot::{Chart, Key, Lines, Marks, Plot, Point, SERIES_COLOURS, Series, Unit};
use crate::words::decimal;

const DECK_RULES: [&str; 3] = ["ranks", "suits", "jokers"];

fn point(entry: &Entry<'_>) -> Option<Point> {
    let (Rules::Cards(rules), tally) = (entry.rules, entry.figures.tally) else { return None };
    let interval = entry.figures.claim.around_mean_rounds(tally);
    Some(Point { x: rules.deck_size() as f64, y: tally.total().mean_rounds()?, interval })
}

pub(super) fn lengths(entries: &[Entry<'_>]) -> Option<Chart> {
    let groups = DECK_RULES.into_iter().flat_map(|column| {
        differing_only_in(entries, column).into_iter().map(move |group| (column, group))
    });
    let mut groups: Vec<_> =
        groups.filter(|(_, group)| group.iter().filter_map(point).count() > 1).collect();
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.len()));
    groups.truncate(SERIES_COLOURS.len());
    let series = groups.iter().zip(SERIES_COLOURS).map(|((column, group), colour)| {
        let mut points: Vec<_> = group.iter().filter_map(point).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        let name =
            format!("More {column}: {}", rules_in_words(group[0].rules, |name| name != *column));
        Series { key: Key::new(name, colour), marks: Marks::LineAndDots, points }
    });
    let series: Vec<_> = series.collect();
    let points = || series.iter().flat_map(|series| &series.points);
    let [shortest, longest] = [
        points().min_by(|a, b| a.y.total_cmp(&b.y))?,
        points().max_by(|a, b| a.y.total_cmp(&b.y))?,
    ];
    let rows = series.iter().flat_map(|series| {
        series.points.iter().map(|point| {
            let interval = point
                .interval
                .map(|ends| format!("{} to {}", decimal(ends.low, 1), decimal(ends.high, 1)));
            vec![
                series.key.name.clone(),
                point.x.to_string(),
                decimal(point.y, 1),
                interval.unwrap_or("exact".into()),
            ]
        })
    });
    let drawn = groups.iter().flat_map(|(_, group)| group).map(|entry| entry.figures);
    Some(Chart {
        name: "cards-length-by-deck".into(),
        title: format!(
            "Games that end average from {} rounds with {} cards to {} with {}",
            decimal(shortest.y, 1),
            shortest.x,
            decimal(longest.y, 1),
            longest.x
        ),
        caption: format!(
            "War. Filled dots are exact, and hollow ones sampled.{}",
            cut_short(drawn)
        ),
        x_label: "Cards in the deck".into(),
        y_label: "Mean rounds".into(),
        table: Grid::new(&["Rules", "Cards", "Mean rounds", "Interval"], rows),
        plot: Plot::Lines(Lines {
            unit: Unit::Rounds,
            series,
            threshold: None,
            is_logarithmic: false,
        }),
    })
}
