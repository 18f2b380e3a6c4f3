//! Numbers, and lists of them, as people type them.

use std::collections::HashSet;

pub(crate) const MOST_COMBINATIONS: usize = 10_000;

/// A whole number in digits alone.
pub(super) fn parse_whole_number(text: &str) -> Result<u32, String> {
    refuse_thousands(text)?;
    text.trim().parse().map_err(|_| format!("{text:?} is not a whole number like 5"))
}

/// A comma parts the items of a list, but nobody lists `000` or `050`.
fn refuse_thousands(text: &str) -> Result<(), String> {
    let is_group =
        |item: &str| item.starts_with('0') && item.split('-').next().map(str::len) == Some(3);
    // A list that is padded with zeros, as a shell's `seq -w` makes them, starts that way.
    if !text.starts_with('0') && text.split(',').skip(1).any(is_group) {
        return Err("write numbers without a comma between the thousands, like 1000".to_owned());
    }
    Ok(())
}

/// Numbers and ranges such as `1-4,8`, in the order given and without repeats.
pub(super) fn parse_list(text: &str) -> Result<Vec<u32>, String> {
    refuse_thousands(text)?;
    let mut seen = HashSet::new();
    let mut values = Vec::new();
    for item in text.split(',') {
        let number = |part: &str| {
            part.trim()
                .parse::<u32>()
                .map_err(|_| format!("{item:?} is not a number like 5 or a range like 1-12"))
        };
        let (first, last) = item.split_once('-').unwrap_or((item, item));
        let (first, last) = (number(first)?, number(last)?);
        if first > last {
            return Err(format!("the range {item} runs backwards; write {last}-{first}"));
        }
        for value in (first..=last).filter(|&value| seen.insert(value)) {
            if values.len() == MOST_COMBINATIONS {
                return Err(format!("the limit is {MOST_COMBINATIONS} combinations of rules"));
            }
            values.push(value);
        }
    }
    Ok(values)
}

/// A whole number such as `10000000`, `10_000_000`, `1e7`, `10M` or `2.5k`.
pub(super) fn parse_count(text: &str) -> Result<u64, String> {
    let text = text.trim().replace('_', "").to_ascii_lowercase();
    let unreadable = || {
        "write a whole number with no commas or spaces, like 10000000, 10_000_000, 1e7 or 10M"
            .to_owned()
    };
    let suffixes = [('k', 3), ('m', 6), ('g', 9), ('b', 9), ('t', 12)];
    let suffixed =
        suffixes.iter().find_map(|&(suffix, zeros)| Some((text.strip_suffix(suffix)?, zeros)));
    let (mantissa, zeros) = match (suffixed, text.split_once('e')) {
        (Some(suffixed), _) => suffixed,
        (None, Some((mantissa, exponent))) => {
            (mantissa, exponent.parse::<u32>().map_err(|_| unreadable())?)
        }
        (None, None) => (text.as_str(), 0),
    };
    // A point needs a scale after it: 1.000 alone is one to some people and a thousand to others.
    let (whole, places) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = zeros.checked_sub(places.len() as u32).ok_or_else(unreadable)?;
    let digits = format!("{whole}{places}");
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(unreadable());
    }
    let value =
        digits.parse::<u64>().ok().and_then(|digits| digits.checked_mul(10u64.checked_pow(zeros)?));
    value.ok_or_else(|| "that is far past the limits of 10^14 games and 10^9 rounds".to_owned())
}

/// A share of one such as `0.95`, `0,95` or `95%`.
pub(super) fn parse_share(text: &str) -> Result<f64, String> {
    // Moving the point in the text gives the very number that 0.95 does, which dividing might not.
    let number = text.replace(',', ".");
    let number = match number.trim().strip_suffix('%') {
        Some(percentage) => format!("{}e-2", percentage.trim_end()),
        None => number,
    };
    number.trim().parse().map_err(|_| "write a share like 0.95 or 95%".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_write_ten_million_is_read_exactly() {
        for text in
            ["10000000", "10_000_000", "1e7", "1E7", "10M", "10m", "0.01G", "10000k", "0.1e8"]
        {
            assert_eq!(parse_count(text), Ok(10_000_000), "{text}");
        }
        assert_eq!(parse_count("1.000003M"), Ok(1_000_003));
    }

    #[test]
    fn what_is_not_clearly_a_whole_number_is_refused() {
        for text in
            ["", "M", "1.5", "1.000", "1,000", "-1", "1e-3", "1.2345k", "1e99", "ten", "1e", "+"]
        {
            assert!(parse_count(text).is_err(), "{text}");
        }
    }

    #[test]
    fn lists_keep_their_order_and_drop_repeats() {
        assert_eq!(parse_list("7, 1-3,2,7"), Ok(vec![7, 1, 2, 3]));
        for text in ["", "3-1", "1-", "-1", "1-4000000000", "a"] {
            assert!(parse_list(text).is_err(), "{text}");
        }
    }
}
