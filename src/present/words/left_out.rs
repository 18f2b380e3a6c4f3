//! What a figure leaves out: the games that were cut short, and those that nobody wins.

use super::naming::{self, count_sets, part_of};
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
    cut_short_with_advice(all, false)
}

/// Does what [`cut_short`] does, and asks for a higher limit if those games have left a question open.
pub fn cut_short_with_advice(all: &Cases<'_>, is_open: bool) -> Option<Sentence> {
    let cut = Vec::from_iter(all.iter().copied().filter(Case::has_cut_games));
    let mut counts = Counts::default();
    for case in &cut {
        counts.add(&case.counts(), 1);
    }
    let said = cut_short_among(counts, all[0].figures.max_rounds(), is_open)?;
    if cut.len() == all.len() {
        return Some(said);
    }
    let names = [naming::name_or_count(all, &cut), count_sets(cut.len(), all.len())];
    first_short(names.map(|name| said.clone().after(&format!("with {name}, "))))
}

pub fn cut_short_among(counts: Counts, max_rounds: u64, is_open: bool) -> Option<Sentence> {
    let games = part_of(counts.unfinished, counts.games(), "game");
    let verb = if counts.unfinished == 1 { "was" } else { "were" };
    let limit = count_with_noun(max_rounds, "round");
    let advice = if is_open { ", so a higher limit would tell more" } else { "" };
    (counts.unfinished > 0)
        .then(|| say!("{games} {verb} cut short at the limit of {limit}{advice}"))
}

/// What is said of the games that nobody wins, after their share.
pub fn fate(measure: Measure) -> &'static str {
    if measure == Measure::Ties { "are ties" } else { "never end" }
}

/// Says how many games are ties, or are proved never to end, if any are.
pub fn without_winner(all: &Cases<'_>, measure: Measure) -> Option<Sentence> {
    let some = Vec::from_iter(all.iter().copied().filter(|case| measure.occurs_in(case)));
    let share = match some[..] {
        [] => return None,
        [case] if case.has_cut_games() => format!("at least {} of", measure.figure(&case)),
        [case] => format!("{} of", measure.figure(&case)),
        _ => "some".into(),
    };
    let said = say!("{share} games {}", fate(measure));
    let opening = || format!("with {}, ", naming::name_or_count(all, &some));
    Some(if some.len() == all.len() { said } else { said.after(&opening()) })
}
