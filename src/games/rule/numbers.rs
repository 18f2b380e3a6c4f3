//! Whole numbers, and lists of them, as people type them.

use super::MOST_COMBINATIONS;
use std::collections::BTreeSet;

/// A whole number in digits alone.
pub(super) fn whole(text: &str) -> Result<u32, String> {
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
pub(super) fn list(text: &str) -> Result<Vec<u32>, String> {
    refuse_thousands(text)?;
    let (mut seen, mut values) = (BTreeSet::new(), Vec::new());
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_keep_their_order_and_drop_repeats() {
        assert_eq!(list("7, 1-3,2,7"), Ok(vec![7, 1, 2, 3]));
        for text in ["", "3-1", "1-", "-1", "1-4000000000", "a"] {
            assert!(list(text).is_err(), "{text}");
        }
    }
}
