//! A sample as it would have come out with fewer games.

use crate::base::task;
use crate::engine::stats::Tally;
use crate::engine::{Sampling, map_ahead};
use crate::games::Ruleset;
use crate::table::{Cells, Figures, Section, column};
use std::collections::BTreeMap;

/// The tallies of 10, 20, 50, 100 games and so on, as far as `most_effort` reaches, and then of all.
pub(crate) fn stages<'a>(
    game: &dyn Ruleset,
    figures: Figures<'a>,
    most_effort: f64,
) -> impl Iterator<Item = Tally> + use<'a> {
    let games = figures.tally.total().games();
    let most = most_effort / game.sampler(figures.max_rounds()).effort_per_game();
    let sizes = (1..15).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10u64.pow(zeros)));
    let sizes = sizes.filter(|&stage| stage < games && stage as f64 <= most);
    first_games(game, figures, sizes.collect(), None)
}

/// The tally of the first so many games for each of some rising `sizes`, and then that of all.
///
/// `known` may have the whole blocks that each size adds to the one before, by its place from 1. Then
/// only the blocks within which a size ends are played.
pub(super) fn first_games<'a>(
    game: &dyn Ruleset,
    figures: Figures<'a>,
    sizes: Vec<u64>,
    known: Option<&'a BTreeMap<u64, Tally>>,
) -> impl Iterator<Item = Tally> + use<'a> {
    let games = figures.tally.total().games();
    let seed = figures.method.seed().unwrap_or(0);
    let sampler = game.sampler(figures.max_rounds());
    let size = sampler.games_per_block();
    let last = sizes.last().copied().unwrap_or(0);
    let sampling = Sampling::new(sampler, games, seed);

    let mut cuts = BTreeMap::<u64, Vec<u64>>::new();
    for stage in sizes {
        cuts.entry(stage / size).or_default().push(stage % size);
    }
    let blocks: Box<dyn Iterator<Item = u64> + Send> = match known {
        Some(_) => Box::new(Vec::from_iter(cuts.keys().copied()).into_iter()),
        None => Box::new(0..=last / size),
    };
    let played = map_ahead(blocks, move |block| {
        let mut prefixes = cuts.get(&block).cloned().unwrap_or_default();
        let needs_whole = known.is_none() && block < last / size;
        prefixes.extend(needs_whole.then_some(size));
        let mut tallies = sampling.play_prefixes(block, &prefixes, figures.kernel);
        let whole = tallies.pop_if(|_| needs_whole);
        (block, tallies, whole)
    });
    let mut whole_blocks = Tally::default();
    let mut place = 0;
    let stages = played.flat_map(move |(block, mut tallies, whole)| {
        task::advance((block + 1) as f64 / (last / size + 1) as f64);
        for tally in &mut tallies {
            place += 1;
            if let Some(more) = known.and_then(|known| known.get(&place)) {
                whole_blocks.merge(more);
            }
            tally.merge(&whole_blocks);
        }
        whole_blocks.merge(&whole.unwrap_or_default());
        tallies
    });
    stages.chain(std::iter::once_with(move || figures.tally.clone()))
}

pub(crate) fn section<'a>(game: &'a dyn Ruleset, figures: Figures<'a>) -> Section<'a> {
    let rows =
        stages(game, figures, f64::INFINITY).map(move |tally| cells(figures, &tally).into_values());
    Section::new(&cells(figures, &Tally::default()).columns(), rows)
}

/// The columns of `convergence` for some part of a sample.
pub(super) fn cells(figures: Figures<'_>, tally: &Tally) -> Cells {
    let part = Figures { tally, ..figures };
    Cells::from(part.outcome_cells(tally.total()))
        .with_cells(part.leader_cells())
        .without(column::LEADER_LOSSES)
        .with_cells(figures.exact_cells())
}
