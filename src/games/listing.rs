//! The table of a sample's games.

use super::Ruleset;
use crate::engine::{Listed, Pace, Sampling};
use crate::method::Method;
use crate::tables::{Figures, Section, Value};

pub(crate) fn games<'a>(game: &dyn Ruleset, figures: Figures<'a>) -> Option<Section<'a>> {
    let Method::Sample { games, seed } = figures.method else { return None };
    let sampler = game.sampler(figures.max_rounds());
    let columns = [&["number"], sampler.columns(), &["lead", "outcome", "rounds"]].concat();
    let listed = Sampling::new(sampler, games, seed).list(figures.pace.with);
    // A section is made before it is read, and a short one is not worth a thread.
    let pace = if games > 10_000 { figures.pace } else { Pace { threads: 1, ..figures.pace } };
    let listed = std::iter::once_with(move || pace.ahead(listed)).flatten();
    let rows = (1u64..).zip(listed).map(|(number, Listed { start, counts, lead, ending })| {
        let own = start.into_iter().map(Value::from).chain(counts.into_iter().map(Value::from));
        let result = [lead.into(), ending.outcome().label().into(), ending.rounds().into()];
        [number.into()].into_iter().chain(own).chain(result).collect()
    });
    Some(Section::new(&columns, rows).expecting(games))
}
