//! What a figure leaves out: the games that were cut short, and those that never end.

use super::naming::{self, count_settings, part_of};
use super::sentence::{Sentence, first_short, say};
use crate::base::words::count_with_noun;
use crate::engine::stats::Counts;
use crate::present::findings::cases::{Case, Cases};
use crate::present::findings::measure::Measure;

/// The words that keep a figure from passing off games that were cut short as lost, like
/// ` within 3 rounds`. There are none if no game was.
pub fn within_limit(cases: &[Case<'_>]) -> String {
    let Some(case) = cases.iter().find(|case| case.has_cut_games()) else { return String::new() };
    format!(" within {}", count_with_noun(case.figures.max_rounds(), "round"))
}

/// Says how many games were cut short, if any were.
pub fn cut_short(all: &Cases<'_>) -> Option<Sentence> {
    first_short(count_cut_games(all))
}

/// Does what [`cut_short`] does, where those games have left a question open.
pub fn cut_short_with_advice(all: &Cases<'_>) -> Option<Sentence> {
    first_short(count_cut_games(all).into_iter().map(advise_higher_limit))
}

pub fn advise_higher_limit(cut_short: Sentence) -> Sentence {
    say!("{}, so a higher limit would tell more", cut_short.words)
}

/// Says how many of some games were cut short, if any were.
pub fn cut_short_among(counts: Counts, max_rounds: u64) -> Option<Sentence> {
    let games = part_of(counts.unfinished, counts.games(), "game");
    let verb = if counts.unfinished == 1 { "was" } else { "were" };
    let limit = count_with_noun(max_rounds, "round");
    (counts.unfinished > 0).then(|| say!("{games} {verb} cut short at the limit of {limit}"))
}

/// The ways to say how many games were cut short, from the fullest to the shortest.
fn count_cut_games(all: &Cases<'_>) -> Vec<Sentence> {
    let cut = Vec::from_iter(all.iter().copied().filter(Case::has_cut_games));
    let mut counts = Counts::default();
    for case in &cut {
        counts.add(&case.counts(), 1);
    }
    match cut_short_among(counts, all[0].figures.max_rounds()) {
        None => Vec::new(),
        Some(said) if all.single().is_some() => vec![said],
        Some(said) if cut.len() == all.len() => vec![said.after("in all, ")],
        Some(said) => {
            let names = [naming::name_or_count(all, &cut), count_settings(cut.len(), all.len())];
            names.map(|name| said.clone().after(&format!("with {name}, "))).into()
        }
    }
}

/// Says how many games are proved never to end, if any are.
pub fn endless(all: &Cases<'_>) -> Option<Sentence> {
    let some = Vec::from_iter(all.iter().copied().filter(|case| Measure::Endless.occurs_in(case)));
    if some.is_empty() {
        return None;
    }
    let name = naming::name_or_count(all, &some);
    let [case] = some[..] else { return Some(say!("with {name}, some games never end")) };
    let at_least = if case.has_cut_games() { "at least " } else { "" };
    let said = say!("{at_least}{} of games never end", Measure::Endless.spelled(&case).in_full());
    Some(if all.single().is_some() { said } else { said.after(&format!("with {name}, ")) })
}
