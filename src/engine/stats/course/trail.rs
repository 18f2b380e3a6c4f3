//! Who was ahead after each round of a game, as bits.

use crate::base::outcome::Outcome;
use crate::base::pair::Pair;
use std::cmp::Ordering;

/// Player 1's holding against Player 2's.
pub(crate) type Ahead = Ordering;

/// A word for each player, in which bit `i` says that this player is ahead after the `i`th of some
/// rounds. The start counts as round 0.
pub(crate) type LeadBits = [u64; 2];

/// The rounds that [`LeadBits`] can hold.
pub(crate) const WORD_ROUNDS: u64 = u64::BITS as u64;

/// The standings of one game so far. The next game is written over it, which spares allocating.
#[derive(Clone, Default)]
pub(crate) struct Trail {
    full_words: Vec<LeadBits>,
    last_word: LeadBits,
    rounds: u64,
}

impl Trail {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.full_words.clear();
        self.last_word = [0; 2];
        self.rounds = 0;
    }

    /// The number of standings so far, which is also the round that the next one follows.
    #[inline(always)]
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// All its standings, if they leave room in one word for the game's end.
    #[inline(always)]
    pub fn only_word(&self) -> Option<LeadBits> {
        self.full_words.is_empty().then_some(self.last_word)
    }

    /// Adds the first `count` standings of `bits`, which are at most a word.
    #[inline(always)]
    pub fn push(&mut self, bits: LeadBits, count: u64) {
        let kept = !u64::MAX.unbounded_shl(count as u32);
        let bits = bits.map_both(|word| word & kept);
        let used = self.rounds % WORD_ROUNDS;
        for (last, word) in self.last_word.iter_mut().zip(bits) {
            *last |= word << used;
        }
        self.rounds += count;
        if used + count >= WORD_ROUNDS {
            self.full_words.push(self.last_word);
            self.last_word = bits.map_both(|word| word.unbounded_shr((WORD_ROUNDS - used) as u32));
        }
    }

    /// Adds the same standing for every round before `round` that has none yet.
    #[inline(always)]
    pub fn hold_until(&mut self, round: u64, ahead: Ahead) {
        let bits =
            [ahead.is_gt(), ahead.is_lt()].map_both(|is_ahead| u64::MAX * u64::from(is_ahead));
        while self.rounds < round {
            self.push(bits, (round - self.rounds).min(WORD_ROUNDS));
        }
    }

    /// The words of a game that ended after its last standing, with the winner ahead in the end.
    #[inline(always)]
    pub fn words(&self, outcome: Outcome) -> impl DoubleEndedIterator<Item = LeadBits> {
        let last_word = with_winner(self.last_word, self.rounds % WORD_ROUNDS, outcome as u64).0;
        self.full_words.iter().copied().chain([last_word])
    }
}

/// Ends some standings after `rounds` rounds, with the winner ahead. `outcome` is an index in
/// [`Outcome::ENDED`]. It also returns the bit of that last round.
#[inline(always)]
fn with_winner(bits: LeadBits, rounds: u64, outcome: u64) -> (LeadBits, u64) {
    let end = 1 << (rounds % WORD_ROUNDS);
    let of_seat =
        |seat: usize| (bits[seat] & (end - 1)) | if outcome == seat as u64 { end } else { 0 };
    ([of_seat(0), of_seat(1)], end)
}

/// Games that ended within one word, in columns, so that vectors can work on several at once.
#[derive(Default)]
pub(crate) struct ShortGames {
    /// The standings of each game, of which the last has the winner ahead.
    pub ahead: [Vec<u64>; 2],
    /// The bit of each game's last round.
    pub ends: Vec<u64>,
}

impl ShortGames {
    /// Adds a game of under 64 rounds. `outcome` is an index in [`Outcome::ENDED`].
    #[inline(always)]
    pub fn push(&mut self, standings: LeadBits, rounds: u64, outcome: u64) {
        let ([p1, p2], end) = with_winner(standings, rounds, outcome);
        self.ahead[0].push(p1);
        self.ahead[1].push(p2);
        self.ends.push(end);
    }

    pub fn clear(&mut self) {
        self.ahead.iter_mut().for_each(Vec::clear);
        self.ends.clear();
    }

    /// Replaces the games by `count` others. `game` gives the standings, the rounds and the index of
    /// the outcome of each. One of more than `most_rounds`, or of 64, becomes a tie of no rounds, which
    /// counts for nothing, so that a kernel need not sort its games.
    #[inline(always)]
    pub fn refill(
        &mut self,
        count: usize,
        most_rounds: u64,
        game: impl Fn(usize) -> (LeadBits, u64, u64),
    ) {
        let [p1, p2] = &mut self.ahead;
        let ends = &mut self.ends;
        for column in [&mut *p1, &mut *p2, &mut *ends] {
            column.resize(count, 0);
        }
        let (p1, p2, ends) = (&mut p1[..count], &mut p2[..count], &mut ends[..count]);
        for index in 0..count {
            let (bits, rounds, outcome) = game(index);
            let is_short = rounds <= most_rounds.min(WORD_ROUNDS - 1);
            let rounds = if is_short { rounds } else { 0 };
            let outcome = if is_short { outcome } else { Outcome::Tie as u64 };
            ([p1[index], p2[index]], ends[index]) = with_winner(bits, rounds, outcome);
        }
    }
}

/// Where a kernel hands in the trails of its games.
pub(crate) trait TrailSink {
    /// Takes a game with a standing for every round before its last. It is ignored unless it ended.
    fn record(&mut self, trail: &Trail, outcome: Outcome);

    fn record_short(&mut self, games: &ShortGames);
}
