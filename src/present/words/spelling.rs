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
#[derive(Clone, Default)]
pub(crate) struct Spelled {
    pub figure: String,
    pub range: Option<String>,
    /// What it was spelled from, so that it can be given the places of the figures beside it.
    source: Option<Unspelled>,
}

#[derive(Clone)]
struct Unspelled {
    estimate: Estimate,
    unit: Unit,
    /// The levels that it is judged against. Rounding never carries it or an end across one.
    bars: Vec<f64>,
    is_difference: bool,
    places: usize,
}

impl Unspelled {
    /// The fewest places, from `least` on, that show the figure on its own side of the bars, or of 0.
    fn places_from(&self, least: usize) -> usize {
        let Self { estimate, unit, ref bars, .. } = *self;
        if self.is_difference {
            places_off_zero(estimate.value, estimate, unit, least)
        } else if estimate.is_exact() {
            keeping_sides(&[estimate.value], unit, least, bars.iter().copied())
        } else {
            least
        }
    }

    fn spell(self, least_places: usize) -> Spelled {
        let Self { estimate, unit, ref bars, is_difference, .. } = self;
        let places = self.places_from(least_places);
        let plus = |value: f64| if is_difference && value > 0.0 { "+" } else { "" };
        let number = |value: f64, places| {
            let value = unit.scale() * value;
            format!("{}{}", plus(rounded(value, places)), with_commas(value, places))
        };
        let figure = match unit {
            Unit::Rate if !is_difference => format_percent(estimate.value, places),
            _ if is_rough(estimate) => {
                format!("about {}{}", plus(estimate.value), two_digits(estimate.value))
            }
            _ => number(estimate.value, places),
        };
        let range = estimate.interval().filter(|_| !is_rough(estimate)).map(|range| {
            let ends = [range.low, range.high];
            // A range that is far narrower than those beside it must not seem to have no width.
            let is_flat = number(range.low, places) == number(range.high, places);
            let least = if is_flat { places_for(estimate, unit) } else { places };
            let end_places = keeping_sides(&ends, unit, least, bars.iter().copied());
            let [low, high] = ends.map(|end| match is_difference {
                true => number(end, places_off_zero(end, estimate, unit, least)),
                // A rate or a mean is never below zero, though a normal interval may reach there.
                false => number(end.max(0.0), end_places),
            });
            format!("{low} to {high}")
        });
        Spelled { figure, range, source: Some(Self { places, ..self }) }
    }
}

impl Spelled {
    /// What stands for a figure that is undefined.
    pub fn missing() -> Self {
        Self { figure: "-".into(), ..Self::default() }
    }

    pub fn new(estimate: Estimate, unit: Unit) -> Self {
        Self::beside(estimate, unit, None)
    }

    /// Spells a figure that is judged against some `bars`.
    pub fn beside(estimate: Estimate, unit: Unit, bars: impl IntoIterator<Item = f64>) -> Self {
        let places = places_for(estimate, unit);
        let bars = Vec::from_iter(bars);
        Unspelled { estimate, unit, bars, is_difference: false, places }.spell(places)
    }

    /// Spells a difference with its sign, in percentage points or in the unit of the mean.
    pub fn difference(estimate: Estimate, unit: Unit) -> Self {
        let places = places_for(estimate, unit);
        Unspelled { estimate, unit, bars: Vec::new(), is_difference: true, places }.spell(places)
    }

    /// The same with so many places, or more where fewer would misstate it.
    pub fn with_places(&self, places: usize) -> Self {
        self.source.clone().map_or_else(|| self.clone(), |source| source.spell(places))
    }

    /// Gives some figures one number of places, which is enough to tell each pair in `gaps` apart.
    pub fn alike(all: impl IntoIterator<Item = Self>, gaps: &[[usize; 2]]) -> Vec<Self> {
        let all = Vec::from_iter(all);
        let sources = || all.iter().filter_map(|each| each.source.as_ref());
        let with_places = || sources().filter(|source| !is_rough(source.estimate));
        // A sampled 0% or 100% has a very narrow range, and more places would add only zeros to it.
        let telling = with_places().filter(|source| ![0.0, 1.0].contains(&source.estimate.value));
        let wanted = telling.map(|source| source.places).max();
        let wanted = wanted.or(with_places().map(|source| source.places).min()).unwrap_or(0);
        let is_enough = |&places: &usize| {
            let differ = |&pair: &[usize; 2]| {
                let [one, other] = pair.map(|place| all[place].with_places(places));
                one.figure != other.figure
                    || one.source.is_none_or(|source| is_rough(source.estimate))
            };
            gaps.iter().all(differ) && sources().all(|source| source.places_from(places) == places)
        };
        let places = (wanted..MOST_PLACES).find(is_enough).unwrap_or(wanted);
        all.iter().map(|each| each.with_places(places)).collect()
    }

    /// Spells an exact figure with enough digits to show whether a sample's range, as spelled, covers it.
    pub fn exact_beside(exact: f64, sampled: Estimate, unit: Unit) -> String {
        let places = places_for(sampled, unit);
        let end_places = keeping_sides(&sampled.ends(), unit, places, [exact]);
        let shown = |end| rounded(unit.scale() * end, end_places);
        let ends = sampled.ends().map(shown);
        let sides = |value: f64| ends.map(|end| value.total_cmp(&end));
        let value = unit.scale() * exact;
        let least = places.max(EXACT_PLACES);
        let shows_sides =
            |&places: &usize| sides(rounded(value, places)) == sides(rounded(value, 10));
        let places = (least..MOST_PLACES).find(shows_sides).unwrap_or(MOST_PLACES);
        if unit == Unit::Rate { format_percent(exact, places) } else { with_commas(value, places) }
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

/// The fewest places, from `least` on, at which a part of a difference that leaves out 0 is not shown as 0.
fn places_off_zero(part: f64, difference: Estimate, unit: Unit, least: usize) -> usize {
    let [low, high] = difference.ends();
    let leaves_out_zero = low > 0.0 || high < 0.0;
    let shows = |&places: &usize| !leaves_out_zero || rounded(unit.scale() * part, places) != 0.0;
    (least..MOST_PLACES).find(shows).unwrap_or(MOST_PLACES)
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
    fn figures_side_by_side_have_the_same_places_and_show_their_gaps() {
        let figures = |all: Vec<Spelled>| Vec::from_iter(all.into_iter().map(|each| each.figure));
        let rates = [(0, 1_000_000), (1, 3), (5000, 10_000), (2, 2)];
        let rates = rates.map(|(part, games)| Spelled::new(sampled(part, games), Unit::Rate));
        assert_eq!(figures(Spelled::alike(rates, &[])), ["0.0%", "33.3%", "50.0%", "100.0%"]);
        let means =
            [6.5312, 6.5341, 7.0].map(|mean| Spelled::new(Estimate::exact(mean), Unit::Mean));
        assert_eq!(figures(Spelled::alike(means.clone(), &[[0, 2]])), ["6.53", "6.53", "7.00"]);
        assert_eq!(figures(Spelled::alike(means, &[[0, 1]])), ["6.531", "6.534", "7.000"]);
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
