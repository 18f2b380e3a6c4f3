//! Coin War on integers, a whole trick at a time, for armies of up to 32 coins or the
//! fronts of longer ones.
//!
//! A *trick* is a run of matches and the round that decides it. Between tricks there are no
//! prisoners, so a board is two armies, each an integer with its front at bit 0 and 1 for heads.
//! Face-up coins lie a stride apart, the first of them that differ decide the trick, and the
//! prisoners are simply the bits below those.

use crate::base::outcome::{Ending, Outcome};
use crate::engine::simd::{Lanes, Level};
use crate::games::coin::rules::{Mechanics, Tiebreak};
use crate::games::referee::{self, Playable, Step};

pub const MOST_COINS: u32 = 32;

/// Scale of the fixed-point reciprocal that divides a clock by the stride. With a clock below 2^14
/// and a stride of at most 64, its rounding error is too small to change a quotient.
const RECIPROCAL_BITS: u32 = 20;

/// A board in each lane.
#[derive(Clone, Copy, PartialEq)]
pub struct Boards<V> {
    pub armies: [V; 2],
    /// The length of Player 1's army. Player 2 has the other coins.
    pub p1_coins: V,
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

    /// The same for tricks of at most `reach` coins. Also gives the coins that each army has lost
    /// from its front.
    #[inline(always)]
    pub fn play_within(
        &self,
        reach: V,
        boards: &mut Boards<V>,
        p2_coins: V,
        clock: &mut V,
    ) -> (V::Mask, V) {
        let Boards { armies: [first, second], p1_coins } = *boards;

        let differences = first.xor(second).and(self.face_up);
        let in_trick = differences.xor(differences.sub(V::splat(1)));
        let taken = in_trick.count_low_ones();
        let decided = !reach.less(taken);
        let p1_wins = first.and(differences).overlaps(in_trick);

        // The pot is T, H, the loser's prisoners and the winner's. The loser's deciding coin is a
        // zero bit, and doubling the winner's army lifts its deciding coin out of the trick.
        let winner = V::select(p1_wins, first, second);
        let loser = V::select(p1_wins, second, first);
        let winners_prisoners = winner.add(winner).and(in_trick).shl(taken);
        let pot = V::splat(0b10).or(loser.and(in_trick).shl_by(2)).or(winners_prisoners);
        let pot = pot.shl(V::select(p1_wins, p1_coins, p2_coins).sub(taken));

        let taken = V::select(decided, taken, V::splat(0));
        let (to_p1, to_p2) = (decided & p1_wins, decided & !p1_wins);
        boards.armies =
            [first.shr(taken).add_where(to_p1, pot), second.shr(taken).add_where(to_p2, pot)];
        boards.p1_coins = V::select(p1_wins, p1_coins.add(taken), p1_coins.sub(taken));
        *clock = clock.add_where(decided, taken.add(self.down));
        (decided, taken)
    }

    /// For boards with no trick left to decide: the index of the outcome in [`Outcome::ENDED`], and
    /// the game's rounds. Every remaining round is a match, until the shorter army is empty.
    #[inline(always)]
    pub fn finish(&self, boards: &Boards<V>, clock: V) -> (V, V) {
        let (p1_coins, p2_coins) = (boards.p1_coins, self.all_coins.sub(boards.p1_coins));
        let shorter = p1_coins.smaller(p2_coins);
        let matches = self.rounds(shorter.add(self.down));

        let mut scores = [p1_coins, p2_coins];
        if self.tiebreak == Tiebreak::Heads {
            let imprisoned = matches.mul32(self.down.add(V::splat(1)));
            let army_is_left = imprisoned.less(self.all_coins.sub(shorter));
            scores[0] = V::select(army_is_left, p1_coins, boards.armies[0].count_ones());
            scores[1] = V::select(army_is_left, p2_coins, boards.armies[1].count_ones());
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
            let differences = first.xor(second).and(self.face_up);
            let in_trick = differences.xor(differences.sub(V::splat(1)));
            let taken = in_trick.count_low_ones();
            let decided = !left.less(taken);
            if V::bits(decided) == 0 {
                return captured;
            }
            let p1_wins = first.and(differences).overlaps(in_trick);
            let taken = V::select(decided, taken, V::splat(0));
            captured =
                [captured[0].add_where(p1_wins, taken), captured[1].add_where(!p1_wins, taken)];
            (first, second, left) = (first.shr(taken), second.shr(taken), left.sub(taken));
        }
    }

    #[inline(always)]
    pub fn rounds(&self, clock: V) -> V {
        clock.mul32(self.stride_reciprocal).shr_by(RECIPROCAL_BITS)
    }
}

impl Tricks<u64> {
    /// Plays out one board that was reached after `rounds` rounds, however long that takes.
    pub fn settle(&self, level: Level, board: Boards<u64>, rounds: u64, max_rounds: u64) -> Ending {
        referee::settle_at(level, Single { tricks: self, board }, rounds, max_rounds)
    }

    /// Plays a game from its starting armies.
    #[inline(always)]
    pub fn settle_start(&self, armies: [u64; 2], max_rounds: u64) -> Ending {
        let board = Boards { armies, p1_coins: self.p1_start.into() };
        referee::settle(&mut Single { tricks: self, board }, 0, max_rounds)
    }
}

#[derive(Clone)]
struct Single<'a> {
    tricks: &'a Tricks<u64>,
    board: Boards<u64>,
}

impl Playable for Single<'_> {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.board == earlier.board
    }

    #[inline(always)]
    fn step(&mut self, rounds_allowed: u64) -> Step {
        let (mut next, mut clock) = (self.board, 0);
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
