//! A finding in words, and its small print.

use super::naming;
use super::sentence::{Paragraph, Sentence, count_words, say};
use crate::base::distinct::distinct_by;
use crate::base::words::{count_with_noun, format_count, format_level};
use crate::engine::Method;
use crate::present::findings::cases::{Case, Cases};
use crate::run::RuleSettings;

/// A heading names the unusual rules if it then has at most so many words. The small print always does.
const MOST_HEADING_WORDS: usize = 20;

/// An answer has at most so many sentences, and so have its details. Each further one is one more that
/// could be false, and the grids have the figures.
pub(crate) const MOST_SENTENCES: usize = 3;

/// A finding in words, as every front end shows it.
pub(crate) struct Wording {
    pub question: Sentence,
    /// The answer, which makes sense without the `details`.
    pub answer: Paragraph,
    pub details: Paragraph,
    /// The small print: what was tried, how the figures were found, and what their words mean.
    pub basis: Paragraph,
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
            basis: basis(cases),
        }
    }

    /// Ends the small print with what some words mean.
    pub fn with_notes(mut self, notes: impl IntoIterator<Item = Option<Sentence>>) -> Self {
        self.basis.0.extend(notes.into_iter().flatten());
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
pub(crate) fn basis(cases: &Cases<'_>) -> Paragraph {
    let first = cases[0].figures;
    let games = |case: &Case<'_>| case.counts().games();
    let positions = Some(games(&cases[0]))
        .filter(|&count| count > 1 && cases.iter().all(|case| games(case) == count));
    let each = if cases.single().is_none() { " for each setting" } else { "" };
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
    let limit = first.max_rounds.filter(|_| first.max_rounds != cases.terms().max_rounds);
    let limit = limit.map(|rounds| format!("a limit of {}", count_with_noun(rounds, "round")));
    let fixed =
        naming::join_phrases(cases.variation.fixed().map(RuleSettings::in_words).chain(limit));
    let with = if fixed.is_empty() { "" } else { ", with " };
    let mut sentences = vec![say!("{methods}{with}{fixed}")];

    let varied = Vec::from_iter(cases.variation.varied().map(RuleSettings::in_words));
    if !varied.is_empty() {
        let gaps = if naming::is_grid(cases) { "" } else { "; not in every combination" };
        sentences.push(say!("tried with {}{gaps}", varied.join("; and with ")));
    }
    if let Some(confidence) = cases.confidence() {
        sentences.push(say!("ranges are {} confidence intervals", format_level(confidence)));
    }
    Paragraph(sentences)
}

pub(crate) fn define_leader(cases: &Cases<'_>) -> Sentence {
    say!("the leader is the player with more {}, in the games that have one", cases.lead_noun())
}

pub(crate) fn define_ahead(cases: &Cases<'_>) -> Sentence {
    say!("to be ahead is to hold more {}", cases.terms().holding)
}

/// Says what a mean length is taken over, if that is not all the games.
pub(crate) fn define_length(cases: &Cases<'_>) -> Option<Sentence> {
    let do_all_end = cases.iter().map(Case::counts).all(|counts| counts.ended() == counts.games());
    (!do_all_end).then(|| say!("a mean length is of the games that ended"))
}

pub(crate) fn name_threshold(threshold: f64) -> String {
    format!("the {} taken as “almost always”", format_level(threshold))
}
