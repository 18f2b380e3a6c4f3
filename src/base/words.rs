//! Numbers as they read in a sentence.

/// Sets off the thousands of a count, so that `1234567` is `1,234,567`.
pub(crate) fn format_count(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", format_count(thousands), number % 1000),
    }
}

/// Writes a count with its noun, like `1 round` or `2 rounds`.
pub(crate) fn count_with_noun(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", format_count(number), if number == 1 { "" } else { "s" })
}

/// Joins items into a list like `a, b and c`.
pub(crate) fn join_with(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

pub(crate) fn capitalise(text: &str) -> String {
    let (quote, words) = text.split_at(text.len() - text.trim_start_matches('“').len());
    let mut letters = words.chars();
    quote
        .chars()
        .chain(letters.next().into_iter().flat_map(char::to_uppercase))
        .chain(letters)
        .collect()
}

/// A rough time, like `about 10 minutes`.
pub(crate) fn format_duration(seconds: f64) -> String {
    let units = [(31_557_600.0, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (length, unit) =
        units.into_iter().find(|&(length, _)| seconds >= 1.5 * length).unwrap_or((1.0, "second"));
    format!("about {}", count_with_noun((seconds / length).round() as u64, unit))
}

/// Writes a number to so many decimal places. A half is rounded up, as at school, and there is no `-0.00`.
pub(crate) fn format_decimal(number: f64, places: usize) -> String {
    // A half such as 5.625 may be stored a hair too low, and Rust rounds a true half to even.
    let nudged = number * (1.0 + 4.0 * f64::EPSILON);
    let rounds_to_zero = nudged.abs() < 0.5 / 10f64.powi(places as i32);
    format!("{:.places$}", if rounds_to_zero { 0.0 } else { nudged })
}

/// A rate as a percentage. Rounding never turns "nearly always" into always, or "seldom" into never.
pub(crate) fn format_percent(rate: f64, places: usize) -> String {
    let least = 10f64.powi(-(places as i32));
    let digits = format_decimal(100.0 * rate, places);
    match digits.parse() {
        Ok(0.0) if rate > 0.0 => format!("<{least:.places$}%"),
        Ok(100.0) if rate < 1.0 => format!(">{:.places$}%", 100.0 - least),
        _ => digits + "%",
    }
}

/// A rate that may be undefined, to two places.
pub(crate) fn format_rate(rate: Option<f64>) -> String {
    rate.map_or_else(|| "-".to_owned(), |rate| format_percent(rate, 2))
}

/// A threshold or confidence as it was given: `95%`, `99.9%`.
pub(crate) fn format_level(rate: f64) -> String {
    format!("{}%", format_decimal(100.0 * rate, 10).trim_end_matches('0').trim_end_matches('.'))
}

/// Fits paragraphs to a terminal. Indented lines are commands or tables, and stay whole.
pub(crate) fn wrap_for_terminal(text: &str) -> String {
    let width = textwrap::Options::new(79).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let lines = text.lines().map(|line| {
        if line.starts_with(' ') { line.to_owned() } else { textwrap::fill(line, &width) }
    });
    lines.map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_always_is_a_hundred_percent_and_only_never_is_zero() {
        let shown = [0.0, 1e-9, 696.0 / 772.0, 1.0 - 1e-9, 1.0].map(|rate| format_percent(rate, 2));
        assert_eq!(shown, ["0.00%", "<0.01%", "90.16%", ">99.99%", "100.00%"]);
    }

    #[test]
    fn a_half_is_rounded_up() {
        for games in [32, 160, 800, 4000, 20_000] {
            for wins in 1..games - 1 {
                let hundredths = (20_000 * wins + games) / (2 * games);
                let by_hand = format!("{}.{:02}%", hundredths / 100, hundredths % 100);
                assert_eq!(format_percent(f64::from(wins) / f64::from(games), 2), by_hand);
            }
        }
        assert_eq!([2.5, -0.5, -0.4].map(|number| format_decimal(number, 0)), ["3", "-1", "0"]);
    }

    #[test]
    fn levels_have_no_spare_digits() {
        assert_eq!(
            [0.95, 0.999, 1.0, 0.0, 0.07].map(format_level),
            ["95%", "99.9%", "100%", "0%", "7%"]
        );
    }
}
