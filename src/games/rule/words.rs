//! Settings for a reader who has never seen a flag.

use super::Rule;
use crate::base::words::{grouped, listed};
use crate::table::Value;

impl Rule {
    /// Sorts numbers by size, names as they are declared, and other text by the alphabet.
    pub fn order(&self, setting: &Value) -> (i64, String) {
        let text = setting.to_string();
        let place = self.notes.named.iter().position(|(name, _)| *name == text);
        (
            if let &Value::Integer(number) = setting { number } else { place.unwrap_or(0) as i64 },
            text,
        )
    }

    /// Some settings as they read after "with": `1 to 4 or 8 coins a side`.
    pub fn in_words(&self, settings: &[Value]) -> String {
        let phrase = |setting: &Value| {
            let name = setting.to_string();
            self.notes
                .named
                .iter()
                .find(|(held, _)| *held == name)
                .map(|(_, words)| words.to_string())
        };
        if let Some(phrases) = settings.iter().map(phrase).collect::<Option<Vec<_>>>() {
            return match phrases.len() {
                1 | 2 => phrases.join(" or "),
                count => format!("{count} kinds of {}", self.notes.label.to_lowercase()),
            };
        }
        let show = |setting: &Value| match *setting {
            Value::Integer(number) => grouped(number.unsigned_abs()),
            _ => setting.to_string(),
        };
        let runs = settings.chunk_by(Value::is_followed_by).flat_map(|run| match run {
            [first, _, .., last] => vec![format!("{} to {}", show(first), show(last))],
            _ => run.iter().map(show).collect(),
        });
        let plural = if settings == [Value::Integer(1)] { "" } else { "s" };
        self.notes.words.replace("{s}", plural).replace("{}", &listed(runs, "or"))
    }
}
