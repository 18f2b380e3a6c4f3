//! Settings for a reader who has never seen a flag.

use super::Rule;
use crate::base::words::{format_count, join_with};
use crate::table::Value;

/// Sorts numbers by size, names as they are declared, and other text by the alphabet.
pub fn sort_key(rule: &Rule, setting: &Value) -> (i64, String) {
    let text = setting.to_string();
    let place = rule.notes.named.iter().position(|named| named.name == text);
    (if let &Value::Integer(number) = setting { number } else { place.unwrap_or(0) as i64 }, text)
}

/// What a pattern of no known coins, or none at all, is called.
const ANYTHING: &str = "at random";

/// One setting as it stands in a cell, or in place of `{}` in a rule's words.
pub fn setting_label(rule: &Rule, setting: &Value) -> String {
    if let Value::Integer(number) = setting {
        return format_count(number.unsigned_abs());
    }
    let text = setting.to_string();
    if let Some(named) = rule.notes.find_named(&text) {
        return named.label.into();
    }
    // The coins behind a pattern are tossed anyway.
    let known = text.trim_end_matches('?');
    if known.is_empty() { ANYTHING } else { known }.into()
}

/// Words some settings as they read after "with", like `1 to 4 or 8 coins a side`.
pub fn settings_in_words(rule: &Rule, words: &str, settings: &[Value]) -> String {
    let named = settings.iter().map(|setting| rule.notes.find_named(&setting.to_string()));
    if let Some(named) = named.collect::<Option<Vec<_>>>() {
        return match named[..] {
            [first, second] => either(first.words, second.words),
            _ => join_with(named.iter().map(|named| named.words.to_owned()), "or"),
        };
    }
    let label = |setting| setting_label(rule, setting);
    let runs = settings.chunk_by(Value::is_followed_by).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", label(first), label(last))],
        _ => run.iter().map(label).collect(),
    });
    let plural = if settings == [Value::Integer(1)] { "" } else { "s" };
    let listed = if settings == [Value::Integer(0)] { "no".into() } else { join_with(runs, "or") };
    words.replace("{s}", plural).replace("{}", &listed)
}

/// Joins two phrases with `or`, and says a shared opening of several words once: `ties broken by heads
/// or prisoners`.
fn either(first: &str, second: &str) -> String {
    let shared =
        first.split(' ').zip(second.split(' ')).take_while(|(one, other)| one == other).count();
    let rest = second.split(' ').skip(if shared > 1 { shared } else { 0 });
    format!("{first} or {}", Vec::from_iter(rest).join(" "))
}
