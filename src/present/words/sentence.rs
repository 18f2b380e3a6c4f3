//! Sentences that know their template, so that the catalogue can be held to an example of each.

use crate::base::words::capitalise;
use std::fmt;

/// Of several ways to say a thing, the first is taken that has at most so many words.
const MOST_WORDS: usize = 28;

/// Makes a [`Sentence`] as `format!` makes a string. The template has no capital and no full stop.
macro_rules! say {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::present::words::sentence::Sentence::new($template, format!($template $(, $argument)*))
    };
}
pub(crate) use say;

/// A sentence, a heading or a title. It displays with its capital, but without a full stop.
#[derive(Clone, Debug)]
pub(crate) struct Sentence {
    #[cfg_attr(not(test), allow(dead_code, reason = "only the catalogue's test reads it"))]
    pub template: &'static str,
    /// The sentence as it reads within another.
    pub words: String,
}

impl Sentence {
    pub fn new(template: &'static str, words: String) -> Self {
        Self { template, words }
    }

    /// A sentence of the study's article, which is no template that other runs use.
    pub fn written(words: &str) -> Self {
        Self::new("", words.to_owned())
    }

    /// Puts some words in front, like `with 4 coins a side, `.
    pub fn after(self, opening: &str) -> Self {
        Self { words: format!("{opening}{}", self.words), ..self }
    }

    pub fn followed_by(self, ending: &str) -> Self {
        Self { words: self.words + ending, ..self }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&capitalise(&self.words))
    }
}

pub(crate) fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// Picks from ways to say a thing, which go from the fullest to the shortest.
pub(crate) fn first_short(ways: impl IntoIterator<Item = Sentence>) -> Option<Sentence> {
    let is_short = |way: &Sentence| count_words(&way.words) <= MOST_WORDS;
    ways.into_iter().reduce(|kept, next| if is_short(&kept) { kept } else { next })
}

/// Sentences in a row. It displays each with its full stop.
#[derive(Clone, Debug, Default)]
pub(crate) struct Paragraph(pub Vec<Sentence>);

impl Paragraph {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These sentences, and then some more.
    pub fn and(&self, more: &Self) -> Self {
        Self([&self.0[..], &more.0[..]].concat())
    }
}

impl FromIterator<Sentence> for Paragraph {
    fn from_iter<I: IntoIterator<Item = Sentence>>(sentences: I) -> Self {
        Self(Vec::from_iter(sentences))
    }
}

impl fmt::Display for Paragraph {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = self.0.iter().map(|sentence| format!("{sentence}."));
        out.write_str(&Vec::from_iter(sentences).join(" "))
    }
}
