//! A finding in words, and its small print.

use super::naming;
use super::phrases::do_all_end;
use super::sentence::{Paragraph, Sentence, count_words, say};
use crate::base::distinct::distinct_by;
use crate::base::words::{count_with_noun, format_count, format_level};
use crate::engine::Method;
use crate::present::findings::cases::{Case, Cases};
use crate::run::RuleSettings;

/// A heading names the unusual rules if it then has at most so many words. The small print always does.
const MOST_HEADING_WORDS: usize = 20;

/// An answer has at most so many sentences, and so have its details. Each further one is one more that
/// could be false, and the small tables have the figures.
pub(crate) const MOST_SENTENCES: usize = 3;

/// A finding in words, as every front end shows it.
pub(crate) struct Wording {
    pub question: Sentence,
    /// The answer, which makes sense without the `details`.
    pub answer: Paragraph,
    pub details: Paragraph,
    /// The small print: how the figures were found, under which rules, and what their words mean.
    pub small_print: Paragraph,
}

impl Wording {
    /// Puts the parts together. `question` has no question mark. What the answer has no room for leads
    /// the details, and what they have no room for is not said.
    pub fn new(
        cases: &Cases<'_>,
        question: Sentence,
        answer: impl IntoIterator<Item = Option<Sentence>>,
        details: impl IntoIterator<Item = Option<Sentence>>,
    ) -> Self {
        let mut in_answer = answer.into_iter().flatten();
        Self {
            question: heading(cases, question),
            answer: in_answer.by_ref().take(MOST_SENTENCES).collect(),
            details: in_answer.chain(details.into_iter().flatten()).take(MOST_SENTENCES).collect(),
            small_print: small_print(cases),
        }
    }

    /// Opens the answer with a yes or a no, which takes none of its room.
    pub fn in_a_word(mut self, word: Sentence) -> Self {
        self.answer.0.insert(0, word);
        self
    }

    /// Ends the small print with what some words mean.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = Option<Sentence>>) -> Self {
        self.small_print.0.extend(notes.into_iter().flatten());
        self
    }
}

fn heading(cases: &Cases<'_>, question: Sentence) -> Sentence {
    let rules = naming::unusual_rules(cases);
    if rules.is_empty() {
        question.followed_by("?")
    } else if count_words(&question.words) + count_words(&rules) < MOST_HEADING_WORDS {
        question.followed_by(&format!(", with {rules}?"))
    } else {
        question.followed_by(", under these rules?")
    }
}

/// Says how the figures were found, and under which rules.
pub(crate) fn small_print(cases: &Cases<'_>) -> Paragraph {
    let games = |case: &Case<'_>| case.counts().games();
    let positions = Some(games(&cases[0]))
        .filter(|&count| count > 1 && cases.iter().all(|case| games(case) == count));
    let each = if cases.single().is_none() { " for each set of rules" } else { "" };
    let methods = cases.iter().map(|case| match (case.figures.method, positions) {
        (Method::Enumerate, Some(count)) => {
            format!("all {} starting positions", format_count(count))
        }
        (Method::Enumerate, None) => "every starting position".to_owned(),
        (Method::Sample { games: wanted, seed }, _) => {
            let part = if games(case) < wanted { "part of " } else { "" };
            format!("{part}{}{each} from seed {seed}", count_with_noun(wanted, "random game"))
        }
        (Method::Solve, _) => "solved exactly".to_owned(),
    });
    let methods = distinct_by(methods, String::clone).join(", or ");
    let fixed = fixed_rules(cases);
    let with = if fixed.is_empty() { "" } else { ", with " };
    let mut sentences = vec![say!("{methods}{with}{fixed}")];

    if let Some(confidence) = cases.confidence().map(format_level) {
        sentences.push(say!("a range holds the true figure about {confidence} of the time"));
    }
    Paragraph(sentences)
}

/// The rules that all the cases share, as they read after "with".
pub(crate) fn fixed_rules(cases: &Cases<'_>) -> String {
    let limit =
        cases[0].figures.max_rounds.filter(|&limit| Some(limit) != cases.terms().max_rounds);
    let limit = limit.map(|rounds| format!("a limit of {}", count_with_noun(rounds, "round")));
    naming::join_phrases(cases.variation.fixed().map(RuleSettings::in_words).chain(limit))
}

pub(crate) fn define_leader(cases: &Cases<'_>) -> Sentence {
    say!("the leader is the player with more {}, in the games that have one", cases.lead_noun())
}

pub(crate) fn define_ahead(cases: &Cases<'_>) -> Sentence {
    say!("to be ahead is to hold more {}", cases.terms().holding)
}

/// Says what a mean length is taken over, if that is not all the games.
pub(crate) fn define_length(cases: &Cases<'_>) -> Option<Sentence> {
    (!do_all_end(cases)).then(|| say!("mean rounds are of the games that ended"))
}

pub(crate) fn name_threshold(threshold: f64) -> Sentence {
    say!("“almost always” would be {}", format_level(threshold))
}
