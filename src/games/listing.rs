//! The table of a sample's games.

use super::Ruleset;
use crate::engine::{Listed, Method, Sampling};
use crate::table::{Figures, Section, Value};

pub(crate) fn games<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Option<Section<'a>> {
    let Method::Sample { games, seed } = figures.method else { return None };
    let sampler = game.sampler(figures.max_rounds());
    let columns = [&["number"], sampler.columns(), &["lead", "outcome", "rounds"]].concat();
    let width = columns.len();
    let listed = Sampling::new(sampler, games, seed).list(figures.with);
    let rows = (1u64..).zip(listed).map(move |(number, Listed { start, counts, lead, ending })| {
        let mut row = Vec::with_capacity(width);
        row.push(number.into());
        row.extend(start.map(Value::from));
        row.extend(counts.into_iter().map(Value::from));
        row.extend([lead.into(), ending.outcome().label().into(), ending.rounds().into()]);
        row
    });
    Some(Section::new(&columns, rows).expecting(games))
}
