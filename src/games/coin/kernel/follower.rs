//! Keeps the trails of the games in Coin War's pool.
//!
//! Beside its three words, a game carries a lane's worth of standings for each player. If it fills
//! them it leaves the pool for a moment, they are moved to a [`Trail`], and it comes back with empty ones.

use super::batch::Batch;
use super::packing::{CAPACITY, CLOCK_BITS, Games, PADDING, patience, unpack};
use super::trick::{Boards, Tricks};
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::Pair;
use crate::engine::simd::{Lanes, Word};
use crate::engine::stats::course::ShortGames;
use crate::engine::stats::{Trail, TrailSink};
use crate::games::coin::rules::Mechanics;
use crate::games::referee;

/// A game's *place* says in its low bits after which round its standings begin. The bits above number
/// its trail from 1, and are 0 while it has none.
const ROUND_BITS: u32 = CLOCK_BITS;

/// The standings in some lanes.
#[derive(Clone, Copy)]
pub(super) struct Leads<V> {
    ahead: [V; 2],
    place: V,
    /// The bit for the standing after the latest round, or 0 if that is past the end of the lane.
    next: V,
}

impl<V: Lanes> Leads<V> {
    #[inline(always)]
    pub fn at_start() -> Self {
        let zero = V::splat(0);
        Self { ahead: [zero; 2], place: zero, next: V::splat(1) }
    }

    /// Takes up the standings of games that have these notes.
    #[inline(always)]
    pub fn resume(tricks: &Tricks<V>, [p1, p2, place]: [V; 3], notes: V) -> Self {
        let rounds_held = tricks.rounds(notes.low(CLOCK_BITS)).sub(place.low(ROUND_BITS));
        let has_room = rounds_held.less(V::splat(V::Word::BITS.into()));
        let next = V::splat(0).add_where(has_room, V::splat(1).shl(rounds_held));
        Self { ahead: [p1, p2], place, next }
    }

    #[inline(always)]
    pub fn ahead(&self) -> [V; 2] {
        self.ahead
    }

    #[inline(always)]
    pub fn has_room(&self) -> V::Mask {
        self.next.overlaps(self.next)
    }

    /// Plays a trick in each lane that has room. Whoever was ahead stays so until its last round.
    #[inline(always)]
    pub fn play(&mut self, tricks: &Tricks<V>, boards: &mut Boards<V>, clock: &mut V) {
        let ahead = tricks.ahead(boards);
        self.hold(ahead, tricks.play_where(self.has_room(), boards, clock));
    }

    /// Adds the same standing for so many rounds.
    #[inline(always)]
    pub fn hold(&mut self, [p1_ahead, p2_ahead]: [V::Mask; 2], rounds: V) {
        let later = self.next.shl(rounds);
        let rounds = later.sub(self.next);
        self.ahead[0] = self.ahead[0].add_where(p1_ahead, rounds);
        self.ahead[1] = self.ahead[1].add_where(p2_ahead, rounds);
        self.next = later;
    }
}

/// A column for each player's standings and one for the places, in step with some [`Games`].
pub(super) type PoolLeads<W> = Batch<W, 3, CAPACITY>;

pub(super) struct Follower<W> {
    tricks: Tricks<u64>,
    patience: u64,
    max_rounds: u64,
    first_round: u64,
    pub playing: Box<PoolLeads<W>>,
    finished: Box<PoolLeads<W>>,
    /// The rounds and the outcome of each finished game, and the numbers of those that are not short.
    results: Box<Batch<W, 2, CAPACITY>>,
    long_games: Box<Batch<W, 1, CAPACITY>>,
    trails: Vec<Trail>,
    /// The indices of the trails that no game has.
    free_trails: Vec<usize>,
    short_games: ShortGames,
}

impl<W: Word> Follower<W> {
    pub fn new(rules: Mechanics, max_rounds: u64, first_round: u64) -> Self {
        Self {
            tricks: Tricks::new(rules),
            patience: patience(rules).into(),
            max_rounds,
            first_round,
            playing: Batch::new(),
            finished: Batch::new(),
            results: Batch::new(),
            long_games: Batch::new(),
            trails: Vec::new(),
            free_trails: Vec::new(),
            short_games: ShortGames::default(),
        }
    }

    /// Gives empty standings to those of the pool's first games that have none yet.
    #[inline(always)]
    pub fn start_games(&mut self, count: usize) {
        let games = std::mem::replace(&mut self.playing.len, count)..count;
        for (column, word) in self.playing.columns.iter_mut().zip([0, 0, self.first_round]) {
            column.0[games.clone()].fill(W::truncate(word));
        }
    }

    /// Reads the standings of the games from `at` on, which have these notes.
    #[inline(always)]
    pub fn load<V: Lanes<Word = W>>(&self, tricks: &Tricks<V>, at: usize, notes: V) -> Leads<V> {
        Leads::resume(tricks, self.playing.load(at), notes)
    }

    /// Stores standings at the places to which a sweep moves their games.
    #[inline(always)]
    pub fn store<V: Lanes<Word = W>>(
        &mut self,
        Leads { ahead: [p1, p2], place, .. }: Leads<V>,
        goes_on: V::Mask,
        [mut kept, mut moved]: [usize; 2],
    ) {
        self.playing.store_chosen(&mut kept, [p1, p2, place], goes_on);
        self.finished.store_chosen(&mut moved, [p1, p2, place], !goes_on);
    }

    /// Hands in the trails of the games that a sweep has finished. Those that have only run out of room
    /// go back to `playing`, and become padding in `finished`.
    #[inline(always)]
    pub fn hand_in<V: Lanes<Word = W>>(
        &mut self,
        tricks: &Tricks<V>,
        finished: &mut Games<W>,
        playing: &mut Games<W>,
        sink: &mut dyn TrailSink,
    ) {
        let count = finished.len;
        let first_round = V::splat(self.first_round);
        let too_long = V::splat(u64::BITS.into());
        let mut numbers =
            V::load(&std::array::from_fn::<_, 16, _>(|lane| W::truncate(lane as u64)));
        let mut long_games = 0;
        self.results.len = 0;
        for at in (0..count).step_by(V::LEN) {
            let (boards, notes) = unpack::<V>(finished.load(at));
            let [p1, p2, place] = self.finished.load::<V>(at);
            let clock = notes.low(CLOCK_BITS);
            let (outcome, rounds) = tricks.finish(&boards, clock);
            let rounds = rounds.sub(first_round);
            let is_game = notes.less(V::splat(PADDING)) & numbers.less(V::splat(count as u64));
            let is_short = is_game
                & rounds.less(V::splat(W::BITS.into()))
                & place.less(V::splat(1 << ROUND_BITS))
                & clock.less(V::splat(self.patience));

            // The matches that end a game leave the players' coins as they are.
            let matches = V::splat(u64::MAX).shl(tricks.rounds(clock).sub(first_round));
            let [p1_ahead, p2_ahead] = tricks.ahead(&boards);
            let ahead = [p1, p2];
            let ahead = [
                ahead[0].add_where(is_short & p1_ahead, matches),
                ahead[1].add_where(is_short & p2_ahead, matches),
            ];
            self.finished.store(at, [ahead[0], ahead[1], place]);
            self.results.push([V::select(is_short, rounds, too_long), outcome], V::LEN);
            self.long_games.store_chosen(&mut long_games, [numbers], is_game & !is_short);
            numbers = numbers.add(V::splat(V::LEN as u64));
        }

        let [p1, p2, _] = self.finished.columns.each_ref().map(|column| &column.0[..count]);
        let [rounds, outcomes] =
            self.results.columns.each_ref().map_both(|column| &column.0[..count]);
        self.short_games.refill(count, W::BITS.into(), |index| {
            ([p1[index].into(), p2[index].into()], rounds[index].into(), outcomes[index].into())
        });
        for long_game in 0..long_games {
            let [index] = self.long_games.game(long_game);
            self.extend_trail(index as usize, finished, playing, sink);
        }
        sink.record_short(&self.short_games);
        self.playing.len = playing.len;
    }

    /// Moves the standings of a long game to its trail. Then the game is sent back or recorded.
    #[inline(always)]
    fn extend_trail(
        &mut self,
        index: usize,
        finished: &mut Games<W>,
        playing: &mut Games<W>,
        sink: &mut dyn TrailSink,
    ) {
        let game = finished.game(index);
        let (board, notes) = unpack(game);
        let clock = notes.low(CLOCK_BITS);
        let rounds = self.tricks.rounds(clock);
        let [p1, p2, place] = self.finished.game(index);
        let number = ((place >> ROUND_BITS) as usize).checked_sub(1);
        let number = number.unwrap_or_else(|| self.new_trail());
        let trail = &mut self.trails[number];

        // A trick that ran past the end of the lane has the standing of the lane's last round.
        let rounds_held = rounds - place.low(ROUND_BITS);
        let in_lane = rounds_held.min(W::BITS.into());
        trail.push([p1, p2], in_lane);
        trail.push(
            [p1, p2].map_both(|bits| (bits >> (W::BITS - 1)).wrapping_neg()),
            rounds_held - in_lane,
        );

        let ending = if clock >= self.patience {
            let rounds = [self.first_round, rounds];
            follow_to_end(&self.tricks, board, rounds, self.max_rounds, trail)
        } else if self.tricks.play(&mut { board }, &mut { clock }) {
            let place = (number as u64 + 1) << ROUND_BITS | rounds;
            self.playing.set_game(playing.len, [0, 0, place]);
            playing.set_game(playing.len, game);
            playing.len += 1;
            finished.set_game(index, [0, 0, PADDING]);
            return;
        } else {
            let (outcome, all_rounds) = self.tricks.finish(&board, clock);
            let ahead =
                self.tricks.ahead(&board).map_both(|is_ahead| u64::MAX * u64::from(is_ahead));
            trail.push(ahead, all_rounds - rounds);
            Ending::new(all_rounds, Outcome::ENDED[outcome as usize])
        };
        match trail.only_word().filter(|_| ending.rounds().is_some()) {
            Some(word) => self.short_games.push(word, trail.rounds(), ending.outcome() as u64),
            None => sink.record(trail, ending.outcome()),
        }
        self.free_trails.push(number);
    }

    #[inline(always)]
    fn new_trail(&mut self) -> usize {
        let number = self.free_trails.pop().unwrap_or_else(|| {
            self.trails.push(Trail::default());
            self.trails.len() - 1
        });
        self.trails[number].clear();
        number
    }
}

/// Follows one of the rare games that are too long for the vectors.
#[cold]
#[inline(never)]
fn follow_to_end(
    tricks: &Tricks<u64>,
    board: Boards<u64>,
    rounds: [u64; 2],
    max_rounds: u64,
    trail: &mut Trail,
) -> Ending {
    referee::follow_from(&mut tricks.resume(board), rounds, max_rounds, trail)
}
