//! A sample as it would have come out with fewer games.

use crate::base::task;
use crate::engine::stats::Tally;
use crate::engine::{Sampling, map_ahead};
use crate::games::Ruleset;
use crate::table::{Cells, Figures, Section, column};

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
    first_games(game, figures, sizes.collect())
}

/// The tally of the first so many games for each of some rising `sizes`, and then that of all.
pub(super) fn first_games<'a>(
    game: &dyn Ruleset,
    figures: Figures<'a>,
    sizes: Vec<u64>,
) -> impl Iterator<Item = Tally> + use<'a> {
    let games = figures.tally.total().games();
    let seed = figures.method.seed().unwrap_or(0);
    let sampler = game.sampler(figures.max_rounds());
    let size = sampler.games_per_block();
    let last = sizes.last().copied().unwrap_or(0);
    let sampling = Sampling::new(sampler, games, seed);

    // Each stage needs the whole blocks since the one before, and then the start of one more.
    let mut blocks_done = 0;
    let pieces = sizes.into_iter().map(move |stage| {
        let whole_blocks = blocks_done..stage / size;
        blocks_done = whole_blocks.end;
        whole_blocks.map(move |block| (block, size)).chain([(stage / size, stage % size)])
    });
    let played = map_ahead(pieces.flatten(), move |(block, count)| {
        let mut tally = Tally::default();
        sampling.play_first(count, block, figures.kernel, &mut tally);
        (block * size + count, count < size, tally)
    });
    let mut whole_blocks = Tally::default();
    let stages = played.filter_map(move |(reached, ends_stage, mut tally)| {
        task::advance(reached as f64 / last as f64);
        if ends_stage {
            tally.merge(&whole_blocks)
        } else {
            whole_blocks.merge(&tally)
        }
        ends_stage.then_some(tally)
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
