//! The work for one combination of rules, as numbered blocks.

use super::{Implementation, ShardBlocks};
use crate::base::outcome::{Ending, Outcome};
use crate::engine::random::StreamKey;
use crate::engine::stats::{CourseCounter, Tally};
use rayon::prelude::*;

/// The measured memory for each entry of a tally's maps.
const CELL_BYTES: f64 = 100.0;
const LENGTH_BYTES: f64 = 34.0;

/// The table `batches` cuts a sample into this many.
pub(crate) const BATCHES: u64 = 100;

/// Blocks that can be played in any order, anywhere. One takes from microseconds to seconds.
pub(crate) trait Job: Send + Sync {
    fn blocks(&self) -> u64;

    /// The games that all the blocks together count.
    fn games(&self) -> u64;

    /// The games that one shard's blocks count, if that is known before they are played.
    fn games_in_blocks(&self, _blocks: ShardBlocks) -> Option<u64> {
        None
    }

    /// Roughly the CPU cycles of the whole job, to weigh it against the others of a sweep.
    fn effort(&self) -> f64;

    /// The [effort](Job::effort) as the release that added `convergence` reckoned it. It decides which
    /// cells of that table are filled, so it must never change.
    fn effort_as_first_released(&self) -> f64 {
        self.effort()
    }

    /// Roughly the memory that the tally of this share of the job takes.
    fn tally_bytes(&self, _share: f64) -> f64 {
        0.0
    }

    /// The batch of a sample in which a block's last game lies, counted from 1.
    fn batch_of(&self, _block: u64) -> u64 {
        1
    }

    /// Plays some blocks, perhaps side by side. With `course` it also counts who is ahead after every round.
    fn play(
        &self,
        blocks: &[u64],
        kernel: Implementation,
        tally: &mut Tally,
        course: Option<&mut CourseCounter>,
    );
}

/// One game of a sample. The next is written over it, which spares allocating.
pub(crate) struct Listed {
    /// What each player starts with or rolls, as `play` takes it and a spreadsheet keeps it. It is
    /// ASCII, with nothing that CSV would quote.
    pub start: [Vec<u8>; 2],
    /// The game's own columns.
    pub counts: Vec<Option<u64>>,
    pub lead: i64,
    pub ending: Ending,
}

/// Plays the next game into a [`Listed`] whose texts and counts are empty.
pub(crate) type Lister = Box<dyn FnMut(&mut Listed) + Send>;

/// Every game of a sample, in order.
pub(crate) struct Listing {
    sampling: Sampling,
    kernel: Implementation,
    block_size: u64,
    lister: Option<Lister>,
    /// The number of the last game that was listed, counted from 1.
    number: u64,
    game: Listed,
}

impl Listing {
    pub fn next_game(&mut self) -> Option<(u64, &Listed)> {
        let Self { sampling: Sampling { sampler, key, games }, number, game, .. } = self;
        if *number >= *games {
            return None;
        }
        if number.is_multiple_of(self.block_size) {
            let key = key.for_block(*number / self.block_size);
            let in_block = self.block_size.min(*games - *number);
            self.lister = Some(sampler.list(key, in_block, self.kernel));
        }
        game.start.iter_mut().for_each(Vec::clear);
        game.counts.clear();
        self.lister.as_mut()?(game);
        *number += 1;
        Some((*number, game))
    }
}

/// A sampler plays random games under one combination of rules.
pub(crate) trait Sampler: Send + Sync {
    /// The game and all its rules, as hashed into the random stream. A rule added later must leave
    /// the name as it is while at its default.
    fn stream_name(&self) -> String;

    /// The games in a block. It decides a seed's games as the stream's name does, and is just as fixed.
    fn games_per_block(&self) -> u64;

    /// Roughly the CPU cycles of one game. See [`Job::effort`].
    fn effort_per_game(&self) -> f64;

    /// How widely the games scatter over the cells and over the lengths of a tally: for each, roughly
    /// one over the share of the commonest.
    fn scatter(&self) -> [f64; 2];

    /// Does [`Job::play`] for the first so many games of each block, which is given by its key.
    fn sample(
        &self,
        blocks: &[(StreamKey, u64)],
        kernel: Implementation,
        tally: &mut Tally,
        course: Option<&mut CourseCounter>,
    );

    /// The tally of the first so many games of a block, for each of some rising `sizes`.
    fn sample_prefixes(&self, key: StreamKey, sizes: &[u64], kernel: Implementation) -> Vec<Tally> {
        sample_each_prefix(self, key, sizes, kernel)
    }

    /// Makes a function that gives the first `games` games of a block, one at each call.
    fn list(&self, key: StreamKey, games: u64, kernel: Implementation) -> Lister;
}

/// Does [`Sampler::sample_prefixes`] by playing each prefix from the block's start.
pub(crate) fn sample_each_prefix(
    sampler: &(impl Sampler + ?Sized),
    key: StreamKey,
    sizes: &[u64],
    kernel: Implementation,
) -> Vec<Tally> {
    let sample = |&games: &u64| {
        let mut tally = Tally::default();
        sampler.sample(&[(key, games)], kernel, &mut tally, None);
        tally
    };
    sizes.par_iter().map(sample).collect()
}

pub(crate) struct Sampling {
    sampler: Box<dyn Sampler>,
    key: StreamKey,
    games: u64,
}

impl Sampling {
    pub fn new(sampler: Box<dyn Sampler>, games: u64, seed: u64) -> Self {
        Self { key: StreamKey::new(seed, &sampler.stream_name()), sampler, games }
    }

    pub fn list(self, kernel: Implementation) -> Listing {
        let ending = Ending::new(0, Outcome::Tie);
        let game = Listed { start: Default::default(), counts: Vec::new(), lead: 0, ending };
        Listing {
            block_size: self.sampler.games_per_block(),
            sampling: self,
            kernel,
            lister: None,
            number: 0,
            game,
        }
    }

    pub fn play_prefixes(&self, block: u64, sizes: &[u64], kernel: Implementation) -> Vec<Tally> {
        self.sampler.sample_prefixes(self.key.for_block(block), sizes, kernel)
    }

    fn games_in(&self, block: u64) -> u64 {
        let size = self.sampler.games_per_block();
        size.min(self.games - block * size)
    }
}

impl Job for Sampling {
    fn blocks(&self) -> u64 {
        self.games.div_ceil(self.sampler.games_per_block())
    }

    fn games(&self) -> u64 {
        self.games
    }

    /// Only a sample's last block can be short.
    fn games_in_blocks(&self, blocks: ShardBlocks) -> Option<u64> {
        let Some(last) = blocks.len.checked_sub(1) else { return Some(0) };
        Some(last * self.sampler.games_per_block() + self.games_in(blocks.block(last)))
    }

    fn effort(&self) -> f64 {
        self.games as f64 * self.sampler.effort_per_game()
    }

    fn tally_bytes(&self, share: f64) -> f64 {
        // Where the chances fall off exponentially, the entries grow as the logarithm of the games.
        let [cells, lengths] =
            self.sampler.scatter().map(|wide| wide * libm::log1p(share * self.games as f64 / wide));
        CELL_BYTES * cells + LENGTH_BYTES * lengths
    }

    fn batch_of(&self, block: u64) -> u64 {
        let end = block * self.sampler.games_per_block() + self.games_in(block);
        (end * BATCHES).div_ceil(self.games)
    }

    fn play(
        &self,
        blocks: &[u64],
        kernel: Implementation,
        tally: &mut Tally,
        course: Option<&mut CourseCounter>,
    ) {
        let blocks = blocks.iter().map(|&block| (self.key.for_block(block), self.games_in(block)));
        self.sampler.sample(&Vec::from_iter(blocks), kernel, tally, course);
    }
}
