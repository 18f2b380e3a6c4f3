//! The table of a sample's games.

use super::Ruleset;
use crate::engine::{Listed, Sampling};
use crate::method::Method;
use crate::tables::{Figures, Section, Value};

pub(crate) fn games<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Option<Section<'a>> {
    let Method::Sample { games, seed } = figures.method else { return None };
    let sampler = game.sampler(figures.max_rounds());
    let columns = [&["number"], sampler.columns(), &["lead", "outcome", "rounds"]].concat();
    let listed = Sampling::new(sampler, games, seed).list(figures.with);
    let rows = (1u64..).zip(listed).map(|(number, Listed { start, counts, lead, ending })| {
        let own = start.into_iter().map(Value::from).chain(counts.into_iter().map(Value::from));
        let result = [lead.into(), ending.outcome().label().into(), ending.rounds().into()];
        [number.into()].into_iter().chain(own).chain(result).collect()
    });
    Some(Section::new(&columns, rows).expecting(games))
}
