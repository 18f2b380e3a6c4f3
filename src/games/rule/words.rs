//! Settings for a reader who has never seen a flag.

use super::Rule;
use crate::base::words::{format_count, join_with};
use crate::table::Value;

/// Sorts numbers by size, names as they are declared, and other text by the alphabet.
pub fn sort_key(rule: &Rule, setting: &Value) -> (i64, String) {
    let text = setting.to_string();
    let place = rule.notes.named.iter().position(|(name, _)| *name == text);
    (if let &Value::Integer(number) = setting { number } else { place.unwrap_or(0) as i64 }, text)
}

/// Words some settings as they read after "with", like `1 to 4 or 8 coins a side`.
pub fn settings_in_words(rule: &Rule, words: &str, settings: &[Value]) -> String {
    let label = rule.notes.label.to_lowercase();
    let phrase = |setting: &Value| {
        Some(rule.notes.named.iter().find(|(name, _)| *name == setting.to_string())?.1)
    };
    match settings.iter().map(phrase).collect::<Option<Vec<_>>>() {
        Some(phrases) if phrases.len() == 1 => return phrases[0].into(),
        Some(phrases) if phrases.len() == 2 => return either(phrases[0], phrases[1]),
        Some(_) => {
            return format!(
                "the {label} {}",
                join_with(settings.iter().map(Value::to_string), "or")
            );
        }
        None => {}
    }
    let show = |setting: &Value| match *setting {
        Value::Integer(number) => format_count(number.unsigned_abs()),
        Value::Empty => "anything".into(),
        _ => setting.to_string(),
    };
    let runs = settings.chunk_by(Value::is_followed_by).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{} to {}", show(first), show(last))],
        _ => run.iter().map(show).collect(),
    });
    let plural = if settings == [Value::Integer(1)] { "" } else { "s" };
    words.replace("{s}", plural).replace("{}", &join_with(runs, "or"))
}

/// Joins two phrases with `or`, and says a shared opening of several words once: `ties broken by heads
/// or prisoners`.
fn either(first: &str, second: &str) -> String {
    let shared =
        first.split(' ').zip(second.split(' ')).take_while(|(one, other)| one == other).count();
    let rest = second.split(' ').skip(if shared > 1 { shared } else { 0 });
    format!("{first} or {}", Vec::from_iter(rest).join(" "))
}
