//! Coin War on integers, a whole trick at a time, for armies of up to 32 coins or the
//! fronts of longer ones.
//!
//! A *trick* is a run of matches and the round that decides it. Between tricks there are no
//! prisoners, so a board is two armies, each an integer with its front at bit 0 and 1 for heads.
//! Face-up coins lie a stride apart, the first of them that differ decide the trick, and the
//! prisoners are simply the bits below those.

use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::Pair;
use crate::engine::simd::{Lanes, Level};
use crate::engine::stats::course::Ahead;
use crate::games::coin::rules::{Mechanics, Tiebreak};
use crate::games::referee::{self, HasLeader, Playable, Step};

pub const MOST_COINS: u32 = 32;

/// The scale of the fixed-point reciprocal that divides a clock by the stride. With a clock below 2^14
/// and a stride of at most 64, its rounding error is too small to change a quotient.
const RECIPROCAL_BITS: u32 = 20;

/// A board in each lane.
#[derive(Clone, Copy, PartialEq)]
pub struct Boards<V> {
    pub armies: [V; 2],
    /// The length of Player 1's army. Player 2 has the other coins.
    pub p1_coins: V,
}

/// The next trick in each lane, if the armies last that long.
#[derive(Clone, Copy)]
struct Trick<V: Lanes> {
    /// A bit for each coin that it takes from an army, and for the last of those.
    places: V,
    last: V,
    coins: V,
    p1_wins: V::Mask,
}

impl<V: Lanes> Trick<V> {
    /// A word for each army, after the trick. The pot is the two coins of `opening`, the loser's
    /// prisoners and the winner's.
    #[inline(always)]
    fn moved(
        self,
        [first, second]: [V; 2],
        opening: V,
        decided: V::Mask,
        lengths: [V; 2],
    ) -> [V; 2] {
        let Self { places, last, coins, p1_wins } = self;
        // The loser's deciding coin is a zero bit, and doubling the winner's army lifts its
        // deciding coin out of the trick.
        let winner = V::select(p1_wins, first, second);
        let loser = first.xor(second).xor(winner);
        let winners_prisoners = winner.add(winner).and(places).shl_past(last, coins);
        let pot = opening.or(loser.and(places).shl_by(2)).or(winners_prisoners);
        let pot = V::splat(0).add_where(decided, pot);
        let pot = pot.shl(V::select(p1_wins, lengths[0], lengths[1]).sub(coins));
        let taken = V::splat(0).add_where(decided, coins);
        [first.shr(taken).add_where(p1_wins, pot), second.shr(taken).add_where(!p1_wins, pot)]
    }
}

/// The rules, in every lane.
#[derive(Clone, Copy)]
pub struct Tricks<V> {
    all_coins: V,
    p1_start: u32,
    face_up: V,
    down: V,
    stride_reciprocal: V,
    tiebreak: Tiebreak,
}

/// A stride longer than all the coins together acts like one of just that length.
pub fn effective_stride(rules: Mechanics) -> u32 {
    rules.stride().min(rules.all_coins())
}

/// The bits of a word that hold face-up coins.
pub fn face_up_bits(stride: u32) -> u64 {
    (0..64).step_by(stride as usize).fold(0, |bits, index| bits | 1 << index)
}

impl<V: Lanes> Tricks<V> {
    #[inline(always)]
    pub fn new(rules: Mechanics) -> Self {
        let stride = effective_stride(rules);
        Self {
            all_coins: V::splat(rules.all_coins().into()),
            p1_start: rules.coins[0],
            face_up: V::splat(face_up_bits(stride)),
            down: V::splat(u64::from(stride - 1)),
            stride_reciprocal: V::splat((1u64 << RECIPROCAL_BITS).div_ceil(stride.into())),
            tiebreak: rules.tiebreak,
        }
    }

    /// Plays a trick in each lane where one is decided before an army runs out, and says where.
    /// The other lanes are left as they are. `clock` gains the stride for every round.
    #[inline(always)]
    pub fn play(&self, boards: &mut Boards<V>, clock: &mut V) -> V::Mask {
        let p2_coins = self.all_coins.sub(boards.p1_coins);
        self.play_within(boards.p1_coins.smaller(p2_coins), boards, p2_coins, clock).0
    }

    /// Plays as [`Tricks::play`] does, but only in the lanes that `may_play`. It gives the trick's rounds.
    #[inline(always)]
    pub fn play_where(&self, may_play: V::Mask, boards: &mut Boards<V>, clock: &mut V) -> V {
        let p2_coins = self.all_coins.sub(boards.p1_coins);
        let trick = self.next_trick(boards.armies, V::splat(0));
        let decided = may_play & !boards.p1_coins.smaller(p2_coins).less(trick.coins);
        let taken = self.take(trick, decided, boards, p2_coins, clock);
        self.rounds(taken.add(self.down))
    }

    /// Says for each player in which lanes that player has more coins.
    #[inline(always)]
    pub fn ahead(&self, boards: &Boards<V>) -> [V::Mask; 2] {
        let p2_coins = self.all_coins.sub(boards.p1_coins);
        [p2_coins.less(boards.p1_coins), boards.p1_coins.less(p2_coins)]
    }

    /// Plays as [`Tricks::play`] does, but only tricks of at most `reach` coins. It also gives the
    /// coins that each army has lost from its front.
    #[inline(always)]
    pub fn play_within(
        &self,
        reach: V,
        boards: &mut Boards<V>,
        p2_coins: V,
        clock: &mut V,
    ) -> (V::Mask, V) {
        let trick = self.next_trick(boards.armies, V::splat(0));
        let decided = !reach.less(trick.coins);
        (decided, self.take(trick, decided, boards, p2_coins, clock))
    }

    /// Plays as [`Tricks::play_where`] does, with a word for each army that marks its undecided coins. A lane
    /// waits if it would show one. It says where a trick was played, and gives the trick's rounds.
    #[inline(always)]
    pub fn play_around(
        &self,
        may_play: V::Mask,
        boards: &mut Boards<V>,
        undecided: &mut [V; 2],
        clock: &mut V,
    ) -> (V::Mask, V) {
        let (p1_coins, p2_coins) = (boards.p1_coins, self.all_coins.sub(boards.p1_coins));
        let either = undecided[0].or(undecided[1]);
        let trick = self.next_trick(boards.armies, either);
        let decided =
            may_play & !p1_coins.smaller(p2_coins).less(trick.coins) & !trick.last.overlaps(either);
        *undecided = trick.moved(*undecided, V::splat(0), decided, [p1_coins, p2_coins]);
        let taken = self.take(trick, decided, boards, p2_coins, clock);
        (decided, self.rounds(taken.add(self.down)))
    }

    /// The place of the next undecided coin to be shown, in the lanes that have a round left to play
    /// which is not a match. They must have no trick that can be played.
    #[inline(always)]
    pub fn awaited(&self, boards: &Boards<V>, [first, second]: [V; 2]) -> (V, V::Mask) {
        let trick = self.next_trick(boards.armies, first.or(second));
        (
            trick.last,
            !boards.p1_coins.smaller(self.all_coins.sub(boards.p1_coins)).less(trick.coins),
        )
    }

    /// Finds the next trick, which ends at the first face-up coins that differ or that `stops` marks.
    #[inline(always)]
    fn next_trick(&self, [first, second]: [V; 2], stops: V) -> Trick<V> {
        let stops = first.xor(second).or(stops).and(self.face_up);
        let places = stops.xor(stops.sub(V::splat(1)));
        let last = stops.and(places);
        Trick { places, last, coins: places.count_up_to(last), p1_wins: first.overlaps(last) }
    }

    /// Moves a trick's pot in the lanes where it is decided, and gives the coins that each army has
    /// lost from its front.
    #[inline(always)]
    fn take(
        &self,
        trick: Trick<V>,
        decided: V::Mask,
        boards: &mut Boards<V>,
        p2_coins: V,
        clock: &mut V,
    ) -> V {
        let p1_coins = boards.p1_coins;
        let taken = V::splat(0).add_where(decided, trick.coins);
        boards.armies = trick.moved(boards.armies, V::splat(0b10), decided, [p1_coins, p2_coins]);
        boards.p1_coins = V::select(trick.p1_wins, p1_coins.add(taken), p1_coins.sub(taken));
        *clock = clock.add_where(decided, trick.coins.add(self.down));
        taken
    }

    /// Says where the prisoners' heads will be counted, for boards with no trick left to decide.
    #[inline(always)]
    pub fn counts_heads(&self, boards: &Boards<V>) -> V::Mask {
        let shorter = boards.p1_coins.smaller(self.all_coins.sub(boards.p1_coins));
        let imprisoned = self.rounds(shorter.add(self.down)).mul32(self.down.add(V::splat(1)));
        let imprisoned = if self.tiebreak == Tiebreak::Heads { imprisoned } else { V::splat(0) };
        !imprisoned.less(self.all_coins.sub(shorter))
    }

    /// Ends boards that have no trick left to decide, and gives the index of the outcome in
    /// [`Outcome::ENDED`] and the game's rounds. Every remaining round is a match, until the shorter
    /// army is empty.
    #[inline(always)]
    pub fn finish(&self, boards: &Boards<V>, clock: V) -> (V, V) {
        let (p1_coins, p2_coins) = (boards.p1_coins, self.all_coins.sub(boards.p1_coins));
        let shorter = p1_coins.smaller(p2_coins);
        let matches = self.rounds(shorter.add(self.down));

        let mut scores = [p1_coins, p2_coins];
        if self.tiebreak == Tiebreak::Heads {
            let counts_heads = self.counts_heads(boards);
            scores[0] = V::select(counts_heads, boards.armies[0].count_ones(), p1_coins);
            scores[1] = V::select(counts_heads, boards.armies[1].count_ones(), p2_coins);
        }
        let p2_or_tie = V::select(scores[0].less(scores[1]), V::splat(1), V::splat(2));
        let outcome = V::select(scores[1].less(scores[0]), V::splat(0), p2_or_tie);
        (outcome, self.rounds(clock).add(matches))
    }

    /// The coins that each player captures in the first pass through armies that overlap for `left`.
    #[inline(always)]
    pub fn first_pass(&self, [mut first, mut second]: [V; 2], mut left: V) -> [V; 2] {
        let mut captured = [V::splat(0); 2];
        loop {
            let Trick { coins: taken, p1_wins, .. } = self.next_trick([first, second], V::splat(0));
            let decided = !left.less(taken);
            if V::bits(decided) == 0 {
                return captured;
            }
            let taken = V::select(decided, taken, V::splat(0));
            captured =
                [captured[0].add_where(p1_wins, taken), captured[1].add_where(!p1_wins, taken)];
            first = first.shr(taken);
            second = second.shr(taken);
            left = left.sub(taken);
        }
    }

    #[inline(always)]
    pub fn rounds(&self, clock: V) -> V {
        clock.mul32(self.stride_reciprocal).shr_by(RECIPROCAL_BITS)
    }
}

impl Tricks<u64> {
    /// Copies the rules into every lane, which is quicker than to work them out again.
    #[inline(always)]
    pub fn in_lanes<V: Lanes>(&self) -> Tricks<V> {
        Tricks {
            all_coins: V::splat(self.all_coins),
            p1_start: self.p1_start,
            face_up: V::splat(self.face_up),
            down: V::splat(self.down),
            stride_reciprocal: V::splat(self.stride_reciprocal),
            tiebreak: self.tiebreak,
        }
    }

    /// Plays the [first pass](Tricks::first_pass), or else gives the place of the first marked coin
    /// that it would show.
    pub fn first_pass_around(
        &self,
        armies: [u64; 2],
        marks: [u64; 2],
        overlap: u32,
    ) -> Result<[u32; 2], u64> {
        let marks = marks[0] | marks[1];
        let mut captured = [0; 2];
        loop {
            let done = captured[0] + captured[1];
            let trick = self.next_trick(armies.map_both(|army| army >> done), marks >> done);
            if trick.coins > (overlap - done).into() {
                return Ok(captured);
            } else if trick.last & marks >> done != 0 {
                return Err(trick.last << done);
            }
            captured[usize::from(!trick.p1_wins)] += trick.coins as u32;
        }
    }

    /// Plays out one board that was reached after `rounds` rounds, however long that takes.
    pub fn settle(&self, level: Level, board: Boards<u64>, rounds: u64, max_rounds: u64) -> Ending {
        referee::settle_at(level, Single { tricks: self, board }, rounds, max_rounds)
    }

    /// Plays a game from its starting armies.
    #[inline(always)]
    pub fn settle_start(&self, armies: [u64; 2], max_rounds: u64) -> Ending {
        referee::settle(&mut self.start(armies), 0, max_rounds)
    }

    #[inline(always)]
    pub(in crate::games) fn start(&self, armies: [u64; 2]) -> impl HasLeader {
        self.resume(Boards { armies, p1_coins: self.p1_start.into() })
    }

    #[inline(always)]
    pub(in crate::games) fn resume(&self, board: Boards<u64>) -> impl HasLeader {
        Single { tricks: self, board }
    }
}

#[derive(Clone)]
struct Single<'a> {
    tricks: &'a Tricks<u64>,
    board: Boards<u64>,
}

impl HasLeader for Single<'_> {
    #[inline(always)]
    fn ahead(&self) -> Ahead {
        (2 * self.board.p1_coins).cmp(&self.tricks.all_coins)
    }
}

impl Playable for Single<'_> {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.board == earlier.board
    }

    #[inline(always)]
    fn step(&mut self, rounds_allowed: u64) -> Step {
        let mut next = self.board;
        let mut clock = 0;
        if self.tricks.play(&mut next, &mut clock) {
            let rounds = self.tricks.rounds(clock);
            if rounds <= rounds_allowed {
                self.board = next;
                return Step::Played(rounds);
            }
        } else {
            let (outcome, rounds) = self.tricks.finish(&self.board, 0);
            if rounds <= rounds_allowed {
                return Step::Ended(Outcome::ENDED[outcome as usize], rounds);
            }
        }
        Step::TooLong
    }
}
