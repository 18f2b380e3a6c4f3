//! Games in columns, so that a vector holds the same word of several.

use crate::engine::simd::{Aligned, Lanes, Word};

/// The most lanes in a vector, and the most vectors that a kernel plays side by side.
const MOST_LANES: usize = 16;
pub(super) const MOST_ABREAST: usize = 4;

/// The places that a batch needs beyond its games. They are padded to a whole group of vectors, and a
/// vector is stored whole even if none of its lanes is chosen.
pub(super) const SLACK: usize = MOST_ABREAST * MOST_LANES + MOST_LANES;

/// A batch holds games of `N` words each. Of its `ROOM` places, [`SLACK`] must stay free.
pub(super) struct Batch<W, const N: usize, const ROOM: usize> {
    pub columns: [Aligned<[W; ROOM]>; N],
    pub len: usize,
}

impl<W: Word, const N: usize, const ROOM: usize> Batch<W, N, ROOM> {
    pub fn new() -> Box<Self> {
        Box::new(Self { columns: [Aligned([W::default(); ROOM]); N], len: 0 })
    }

    /// Adds the first `count` lanes.
    #[inline(always)]
    pub fn push<V: Lanes<Word = W>>(&mut self, games: [V; N], count: usize) {
        self.store(self.len, games);
        self.len += count;
    }

    #[inline(always)]
    pub fn store<V: Lanes<Word = W>>(&mut self, at: usize, games: [V; N]) {
        debug_assert!(at <= ROOM - V::LEN);
        // Never binding; it lets one comparison stand for all the bounds checks.
        let at = at.min(ROOM - V::LEN);
        // This and `load` index the columns, since the tests' build does not inline `zip`.
        for (word, vector) in games.iter().enumerate() {
            vector.store(&mut self.columns[word].0[at..]);
        }
    }

    /// The caller keeps the place, which so stays in a register.
    #[inline(always)]
    pub fn store_chosen<V: Lanes<Word = W>>(
        &mut self,
        at: &mut usize,
        mut games: [V; N],
        chosen: V::Mask,
    ) {
        for vector in &mut games {
            *vector = vector.compress(chosen);
        }
        self.store(*at, games);
        *at += V::count(chosen);
    }

    #[inline(always)]
    pub fn load<V: Lanes<Word = W>>(&self, at: usize) -> [V; N] {
        let at = at.min(ROOM - V::LEN);
        let mut games = [V::splat(0); N];
        for (word, vector) in games.iter_mut().enumerate() {
            *vector = V::load(&self.columns[word].0[at..]);
        }
        games
    }

    #[inline(always)]
    pub fn game(&self, index: usize) -> [u64; N] {
        let mut game = [0; N];
        for (word, column) in game.iter_mut().zip(&self.columns) {
            *word = column.0[index].into();
        }
        game
    }

    #[inline(always)]
    pub fn set_game(&mut self, index: usize, game: [u64; N]) {
        for (column, word) in self.columns.iter_mut().zip(game) {
            column.0[index] = W::truncate(word);
        }
    }

    /// Repeats `filler` until the games from `first` on are a whole multiple.
    #[inline(always)]
    pub fn pad<V: Lanes<Word = W>>(&mut self, first: usize, multiple: usize, filler: [V; N]) {
        for at in (0..multiple).step_by(V::LEN) {
            self.store(self.len + at, filler);
        }
        self.len = first + (self.len - first).next_multiple_of(multiple);
    }
}
