//! The verdict on each game.

use super::evidence::{Entry, Evidence};
use crate::digest::{answer, cut_short, evidence, question, subject, verdict_counts, worth};
use crate::games::{Rules, coin};
use crate::method::Method;

pub(crate) struct Finding {
    pub game: &'static str,
    /// The question and its answer.
    pub headline: String,
    pub sentences: Vec<String>,
}

pub(crate) fn all(games: &[Evidence<'_>]) -> Vec<Finding> {
    let of_game = |Evidence { entries, .. }: &Evidence<'_>| [Some(finding(entries)), why(entries)];
    games.iter().flat_map(of_game).flatten().collect()
}

fn why(entries: &[Entry<'_>]) -> Option<Finding> {
    let exact = entries.iter().filter(|entry| entry.figures.method == Method::Enumerate);
    let exact: Vec<_> =
        exact.filter_map(|entry| Some((entry.rules.as_coin()?, entry.figures))).collect();
    let (rules, mut sentences) = coin::why(&exact)?;
    sentences.insert(1, subject(&Rules::Coin(rules), Method::Enumerate) + ".");
    let headline = "What else might decide it? The first pass".to_owned();
    Some(Finding { game: entries[0].terms().title, headline, sentences })
}

fn finding(entries: &[Entry<'_>]) -> Finding {
    let Some(main) = entries.iter().find(|entry| entry.has_games()) else {
        let Entry { rules, figures, .. } = entries[0];
        let remarks =
            rules.game().remarks(figures).into_iter().map(|remark| remark.replace("\n ", ""));
        let sentences = [entries[0].caption()].into_iter().chain(remarks).collect();
        return Finding {
            game: entries[0].terms().title,
            headline: "The odds, solved exactly".to_owned(),
            sentences,
        };
    };
    let counted = main.counted();
    let mut sentences =
        vec![evidence(counted, main.figures) + &cut_short([main.figures]), main.subject()];
    sentences.extend(worth(main.rules, main.figures));
    sentences.extend(other_reading(main, entries));
    let played = || {
        entries
            .iter()
            .filter(|entry| entry.has_games() && entry.counted() == counted)
            .map(|entry| entry.figures)
    };
    if played().count() > 1 {
        sentences.push(verdict_counts(played()) + &cut_short(played()));
    }
    let headline = format!("{} {}", question(counted), answer(main.figures.summary().verdict));
    Finding { game: main.terms().title, headline, sentences }
}

/// Readers may hold either text of Coin War's rules, so its verdict gives both if both were run.
fn other_reading(main: &Entry<'_>, entries: &[Entry<'_>]) -> Option<String> {
    let rules = main.rules.as_coin()?;
    let other = entries.iter().find(|entry| *entry.rules == Rules::Coin(rules.other_reading()))?;
    Some(rules.other_reading_remark(other.figures))
}
