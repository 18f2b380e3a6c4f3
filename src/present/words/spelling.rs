//! The digits of a figure and of its range.
//!
//! A range is always given by both its ends. Wilson's interval is not symmetric, so a ± would misstate it.

use crate::base::words::{format_count, format_decimal, format_percent};
use crate::engine::stats::{Estimate, Interval, Precision};

/// What a figure measures.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Rate,
    Mean,
}

impl Unit {
    /// Rates are shown as percentages, and their differences as points.
    fn scale(self) -> f64 {
        if self == Self::Rate { 100.0 } else { 1.0 }
    }
}

const EXACT_PLACES: usize = 2;
const MOST_PLACES: usize = 12;

/// A figure in words, like `90.0%`, and its range if it has one, like `81.5 to 94.8`.
pub(crate) struct Spelled {
    pub figure: String,
    pub range: Option<String>,
}

impl Spelled {
    /// What stands for a figure that is undefined.
    pub fn missing() -> Self {
        Self { figure: "-".into(), range: None }
    }

    pub fn new(estimate: Estimate, unit: Unit) -> Self {
        Self::beside(estimate, unit, None)
    }

    /// Spells a figure that is judged against some `bars`. Rounding never carries it or an end across one.
    pub fn beside(
        estimate: Estimate,
        unit: Unit,
        bars: impl IntoIterator<Item = f64> + Clone,
    ) -> Self {
        let places = places_for(estimate, unit);
        let figure = match (estimate.precision, unit) {
            (Precision::Exact, Unit::Rate) => format_percent(
                estimate.value,
                keeping_sides(&[estimate.value], unit, places, bars.clone()),
            ),
            (_, Unit::Rate) => format_percent(estimate.value, places),
            _ if is_rough(estimate) => format!("about {}", two_digits(estimate.value)),
            _ => with_commas(estimate.value, places),
        };
        // A rate or a mean is never below zero, though a normal interval may reach there.
        let end_places = places_for_ends(estimate, unit, bars.clone());
        let end = |value: f64| with_commas(unit.scale() * value.max(0.0), end_places);
        let range = estimate.interval().filter(|_| !is_rough(estimate));
        Self {
            figure,
            range: range.map(|range| format!("{} to {}", end(range.low), end(range.high))),
        }
    }

    /// Spells an exact figure with enough digits to show whether a sample's range, as spelled, covers it.
    pub fn exact_beside(exact: f64, sampled: Estimate, unit: Unit) -> String {
        let places = places_for(sampled, unit);
        let shown = |end| rounded(unit.scale() * end, places_for_ends(sampled, unit, [exact]));
        let ends = sampled.ends().map(shown);
        let sides = |value: f64| ends.map(|end| value.total_cmp(&end));
        let value = unit.scale() * exact;
        let least = places.max(EXACT_PLACES);
        let shows_sides =
            |&places: &usize| sides(rounded(value, places)) == sides(rounded(value, 10));
        let places = (least..MOST_PLACES).find(shows_sides).unwrap_or(MOST_PLACES);
        if unit == Unit::Rate { format_percent(exact, places) } else { with_commas(value, places) }
    }

    /// Spells a difference with its sign, in percentage points or in the unit of the mean. Only 0 is shown as 0.
    pub fn difference(difference: Estimate, unit: Unit) -> Self {
        let plus = |value: f64| if value > 0.0 { "+" } else { "" };
        if difference.precision == Precision::Rough {
            let figure =
                format!("about {}{}", plus(difference.value), two_digits(difference.value));
            return Self { figure, range: None };
        }
        let places = places_for(difference, unit);
        let [low, high] = difference.ends();
        let leaves_out_zero = low > 0.0 || high < 0.0;
        let signed = |value: f64| {
            let value = unit.scale() * value;
            let shows = |&places: &usize| !leaves_out_zero || rounded(value, places) != 0.0;
            let places = (places..MOST_PLACES).find(shows).unwrap_or(MOST_PLACES);
            format!("{}{}", plus(rounded(value, places)), with_commas(value, places))
        };
        let range = (low < high).then(|| format!("{} to {}", signed(low), signed(high)));
        Self { figure: signed(difference.value), range }
    }

    /// The figure, the words that follow it, and then its range in brackets.
    pub fn followed_by(&self, words: &str) -> String {
        match &self.range {
            Some(range) => format!("{}{words} ({range})", self.figure),
            None => format!("{}{words}", self.figure),
        }
    }

    pub fn in_full(&self) -> String {
        self.followed_by("")
    }
}

fn places_for_ends(estimate: Estimate, unit: Unit, bars: impl IntoIterator<Item = f64>) -> usize {
    keeping_sides(&estimate.ends(), unit, places_for(estimate, unit), bars)
}

/// The fewest places, from `least` on, at which some values are still on their own sides of every bar.
fn keeping_sides(
    values: &[f64],
    unit: Unit,
    least: usize,
    bars: impl IntoIterator<Item = f64>,
) -> usize {
    let pairs = Vec::from_iter(
        bars.into_iter().flat_map(|bar| values.iter().map(move |&value| (value, bar))),
    );
    let is_true = |&places: &usize| {
        pairs.iter().all(|&(value, bar)| {
            (rounded(unit.scale() * value, places) >= rounded(unit.scale() * bar, 10))
                == (value >= bar)
        })
    };
    (least..MOST_PLACES).find(is_true).unwrap_or(MOST_PLACES)
}

/// Games that were all alike give a mean whose interval has no width, and that says no more than none.
fn is_rough(estimate: Estimate) -> bool {
    match estimate.precision {
        Precision::Exact => false,
        Precision::Within(Interval { low, high }) => low == high,
        Precision::Rough => true,
    }
}

/// The decimal places that show one or two digits of the interval's half-width.
fn places_for(estimate: Estimate, unit: Unit) -> usize {
    let Some(Interval { low, high }) = estimate.interval().filter(|_| !is_rough(estimate)) else {
        return EXACT_PLACES;
    };
    let half_width = unit.scale() * (high - low) / 2.0;
    let least = usize::from(half_width < 10.0);
    let shows_a_digit = |&places: &usize| half_width * 10f64.powi(places as i32) >= 0.95;
    (least..MOST_PLACES).find(shows_a_digit).unwrap_or(MOST_PLACES)
}

fn rounded(value: f64, places: usize) -> f64 {
    format_decimal(value, places).parse().unwrap_or(value)
}

/// Writes a number like `1,234.5`.
fn with_commas(value: f64, places: usize) -> String {
    let digits = format_decimal(value.abs(), places);
    let (whole, decimals) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    let minus = if rounded(value, places) < 0.0 { "-" } else { "" };
    format!("{minus}{}{decimals}", format_count(whole.parse().unwrap_or(0)))
}

/// Writes a number to two significant digits, like `240` or `4.1`.
fn two_digits(value: f64) -> String {
    if value == 0.0 {
        return "0".into();
    }
    let last_place = libm::log10(value.abs()).floor() as i32 - 1;
    let step = 10f64.powi(last_place);
    with_commas((value / step).round() * step, (-last_place).max(0) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::stats::{Claim, Verdict};

    fn sampled(part: u64, games: u64) -> Estimate {
        Claim::new(0.95, Some(0.95)).rate(part, games).unwrap()
    }

    #[test]
    fn a_figure_has_the_digits_that_its_interval_supports() {
        let rate = |part, games| Spelled::new(sampled(part, games), Unit::Rate).in_full();
        assert_eq!(rate(72, 80), "90.0% (81.5 to 94.8)");
        assert_eq!(rate(2, 2), "100% (34 to 100)");
        assert_eq!(rate(5_025_643, 8_036_082), "62.54% (62.51 to 62.57)");
        let rough = Estimate { value: 1234.5, precision: Precision::Rough };
        assert_eq!(Spelled::new(rough, Unit::Mean).in_full(), "about 1,200");
        let difference = sampled(12_643, 16_502).minus(sampled(12_862, 16_534));
        assert_eq!(Spelled::difference(difference, Unit::Rate).in_full(), "-1.2 (-2.1 to -0.3)");
    }

    #[test]
    fn a_range_as_it_is_read_always_gives_its_verdict() {
        for threshold in [0.95, 0.9012] {
            let claim = Claim::new(threshold, Some(0.95));
            for (wins, games) in
                (1..400).flat_map(|games| (0..=games).map(move |wins| (wins, games)))
            {
                let range =
                    Spelled::beside(sampled(wins, games), Unit::Rate, Some(threshold)).range;
                let range = range.unwrap();
                let (low, high) = range.split_once(" to ").unwrap();
                let [low, high] = [low, high].map(|end| end.parse::<f64>().unwrap());
                let bar = rounded(100.0 * threshold, 2);
                let read = match (low >= bar, high < bar) {
                    (true, _) => Verdict::Holds,
                    (_, true) => Verdict::Fails,
                    _ => Verdict::Undecided,
                };
                assert_eq!(read, claim.verdict(wins, 0, games), "{wins} of {games}: {range}");
                assert!(0.0 <= low && high <= 100.0, "{range}");
            }
        }
    }
}
