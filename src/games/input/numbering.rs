//! Cells that count things off, like `1`, `Card 1`, `1st` or `first`.

const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh \
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

/// A number, and the words before and after it.
#[derive(PartialEq)]
struct Numbered {
    number: usize,
    style: (String, String),
}

fn numbered(text: &str) -> Option<Numbered> {
    let text = text.trim().to_lowercase();
    let (before, number, after) = in_digits(&text).or_else(|| in_words(&text))?;
    Some(Numbered { number, style: (before.trim().to_owned(), after.trim().to_owned()) })
}

fn in_digits(text: &str) -> Option<(&str, usize, &str)> {
    let (before, rest) = text.split_at(text.find(|mark: char| mark.is_ascii_digit())?);
    let after = rest.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let number = rest[..rest.len() - after.len()].parse().ok()?;
    let unordered = ["st", "nd", "rd", "th"].iter().find_map(|ending| after.strip_prefix(ending));
    Some((before, number, unordered.unwrap_or(after)))
}

fn in_words(text: &str) -> Option<(&str, usize, &str)> {
    let (word, after) = text.split_once(' ').unwrap_or((text, ""));
    Some(("", 1 + ORDINALS.split(' ').position(|ordinal| ordinal == word)?, after))
}

pub(super) fn has_number(text: &str) -> bool {
    numbered(text).is_some()
}

/// How many of the texts, from the first on, count in turn from 0 or 1 and in one style.
pub(super) fn length_of_count<'a>(texts: impl IntoIterator<Item = &'a str>) -> usize {
    let mut all = texts.into_iter().map_while(numbered);
    let Some(first) = all.next().filter(|first| first.number <= 1) else { return 0 };
    let is_next =
        |(next, number): &(Numbered, usize)| next.number == *number && next.style == first.style;
    1 + all.zip(first.number + 1..).take_while(is_next).count()
}
