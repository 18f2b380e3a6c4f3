//! A board of Coin War whose armies are too long for one integer: two rows of bits.

use super::trick::{Tricks, face_up_bits};
use super::window::{WINDOW, Window, Winnings};
use crate::base::outcome::{Ending, Outcome};
use crate::base::pair::by_seat;
use crate::engine::stats::Trail;
use crate::engine::stats::course::Ahead;
use crate::games::coin::rules::{Mechanics, Tiebreak};
use crate::games::referee::{self, HasLeader, Playable, Step};

/// A longer stride leaves most windows without a trick, and is past what [`Tricks`] can count.
pub(super) const LONGEST_WINDOWED_STRIDE: u32 = 14;

/// The armies move up their rows, and are moved back once their fronts are this far.
pub(super) const REWIND_AT: u64 = 1000;

/// The bytes of a row. A front at [`REWIND_AT`], all 2,000 coins and a trick of 1,000 make 4,000 bits,
/// of its 4,096.
const ROW_BYTES: usize = 512;

/// The most coins that one access covers, at any offset within a byte.
const CHUNK: u64 = 56;

/// Coins by their place, 1 for heads. What lies outside the army means nothing.
#[derive(Clone)]
pub(super) struct BitRow([u8; ROW_BYTES + 8]);

impl BitRow {
    /// The remainder only spares the bounds check.
    #[inline(always)]
    fn word_at(place: u64) -> std::ops::Range<usize> {
        let byte = (place / 8) as usize % ROW_BYTES;
        byte..byte + 8
    }

    /// Reads at least a [`CHUNK`] of coins from `place` on.
    #[inline(always)]
    pub fn read(&self, place: u64) -> u64 {
        u64::from_le_bytes(self.0[Self::word_at(place)].try_into().expect("eight bytes"))
            >> (place % 8)
    }

    /// Writes at most a [`CHUNK`] of coins after the last of an army, which ends at `place`.
    #[inline(always)]
    pub fn write(&mut self, place: u64, coins: u64) {
        let word = &mut self.0[Self::word_at(place)];
        let before = u64::from(word[0]) & ((1 << (place % 8)) - 1);
        word.copy_from_slice(&(before | coins << (place % 8)).to_le_bytes());
    }

    /// Reads exactly `count` coins from `place` on, a chunk at a time.
    #[inline(always)]
    fn chunks(&self, place: u64, count: u64) -> impl Iterator<Item = u64> {
        let chunk = move |depth| self.read(place + depth) & ((1 << CHUNK.min(count - depth)) - 1);
        (0..count).step_by(CHUNK as usize).map(chunk)
    }
}

#[derive(Clone)]
pub(super) struct Board {
    pub rows: [BitRow; 2],
    /// The place of both front coins: the players lose them alike.
    pub front: u64,
    pub p1_coins: u64,
    rules: Mechanics,
    tricks: Option<Tricks<u64>>,
    /// The whole strides that one read covers, and their face-up coins.
    search_step: u64,
    face_up: u64,
}

impl Board {
    /// Makes a board that has yet to be [set up](Self::set_up).
    pub fn new(rules: Mechanics) -> Self {
        let tricks = (rules.stride() <= LONGEST_WINDOWED_STRIDE).then(|| Tricks::new(rules));
        let search_step = u64::from((CHUNK as u32 / rules.stride()).max(1) * rules.stride());
        let face_up = face_up_bits(rules.stride()) & ((1 << search_step.min(CHUNK)) - 1);
        Self {
            rows: [BitRow([0; _]), BitRow([0; _])],
            front: 0,
            p1_coins: 0,
            rules,
            tricks,
            search_step,
            face_up,
        }
    }

    #[inline(always)]
    pub fn set_up(&mut self, armies: [&[u64]; 2]) {
        self.front = 0;
        self.p1_coins = self.rules.coins[0].into();
        for (row, army) in self.rows.iter_mut().zip(armies) {
            for (bytes, word) in row.0.as_chunks_mut().0.iter_mut().zip(army) {
                *bytes = word.to_le_bytes();
            }
        }
    }

    #[inline(always)]
    fn lengths(&self) -> [u64; 2] {
        [self.p1_coins, u64::from(self.rules.all_coins()) - self.p1_coins]
    }

    #[inline(always)]
    fn army(&self, seat: usize) -> impl Iterator<Item = u64> {
        self.rows[seat].chunks(self.front, self.lengths()[seat])
    }

    #[inline(always)]
    pub fn rewind_if_due(&mut self) {
        if self.front >= REWIND_AT {
            let lengths = self.lengths();
            let first = self.front as usize / 8;
            for (row, length) in self.rows.iter_mut().zip(lengths) {
                row.0.copy_within(first..first + length as usize / 8 + 2, 0);
            }
            self.front %= 8;
        }
    }

    /// Plays on from `rounds` rounds, however long that takes.
    #[inline(never)]
    pub fn settle(&mut self, rounds: u64, max_rounds: u64) -> Ending {
        referee::settle(self, rounds, max_rounds)
    }

    /// Plays on as [`referee::follow_from`] does.
    #[inline(never)]
    pub fn follow(&mut self, rounds: [u64; 2], max_rounds: u64, trail: &mut Trail) -> Ending {
        referee::follow_from(self, rounds, max_rounds, trail)
    }

    /// Plays every trick that is decided within a window, and returns their rounds.
    #[inline(always)]
    fn play_window(&mut self) -> u64 {
        self.rewind_if_due();
        let Some(tricks) = &self.tricks else { return 0 };
        let front = self.front;
        let lengths = self.lengths();
        let mut window = Window::new([self.rows[0].read(front), self.rows[1].read(front)], lengths);
        while window.play(tricks)[0] {}
        let won @ Winnings { pots, taken, p1_gain, rounds } = window.close(tricks);
        for seat in 0..2 {
            self.rows[seat].write(front + won.depth(lengths[seat]), pots[seat]);
        }
        self.front = front + taken;
        self.p1_coins = self.p1_coins.wrapping_add(p1_gain);
        rounds
    }

    #[inline(always)]
    fn outcome(&self, imprisoned: u64) -> Outcome {
        if self.rules.tiebreak == Tiebreak::Heads
            && self.lengths().iter().all(|&length| length <= imprisoned)
        {
            return Outcome::win_for_more(by_seat(|seat| {
                self.army(seat).map(u64::count_ones).sum::<u32>()
            }));
        }
        Outcome::win_for_more(self.lengths())
    }
}

impl HasLeader for Board {
    fn ahead(&self) -> Ahead {
        self.p1_coins.cmp(&self.lengths()[1])
    }
}

impl Playable for Board {
    #[inline(always)]
    fn repeats(&self, earlier: &Self) -> bool {
        self.p1_coins == earlier.p1_coins
            && (0..2).all(|seat| self.army(seat).eq(earlier.army(seat)))
    }

    /// One trick of any length, or the matches that end the game.
    #[inline(always)]
    fn step(&mut self, rounds_allowed: u64) -> Step {
        self.rewind_if_due();
        let front = self.front;
        let lengths = self.lengths();
        let stride = self.rules.stride();
        let shorter = lengths[0].min(lengths[1]);
        // The first face-up coins that differ, which may well lie beyond the shorter army.
        let mut depth = 0;
        let differing = loop {
            let differences = (self.rows[0].read(front + depth) ^ self.rows[1].read(front + depth))
                & self.face_up;
            if differences != 0 {
                break depth + u64::from(differences.trailing_zeros());
            }
            depth += self.search_step;
            if depth >= shorter {
                break depth;
            }
        };
        let prisoners = differing.min(shorter);
        let is_decided = differing < shorter;
        let rounds = u64::from(((prisoners + u64::from(is_decided)) as u32).div_ceil(stride));
        if rounds > rounds_allowed {
            return Step::TooLong;
        }
        if !is_decided {
            return Step::Ended(self.outcome(rounds * u64::from(stride)), rounds);
        }

        let winner = (self.rows[1].read(front + prisoners) & 1) as usize;
        let mut back = front + lengths[winner];
        self.rows[winner].write(back, 0b10);
        back += 2;
        for seat in [1 - winner, winner] {
            for depth in (0..=prisoners / CHUNK).map(|chunk| chunk * CHUNK) {
                let coins = self.rows[seat].read(front + depth);
                self.rows[winner].write(back + depth, coins);
            }
            back += prisoners;
        }
        let taken = prisoners + 1;
        self.front += taken;
        self.p1_coins = if winner == 0 { self.p1_coins + taken } else { self.p1_coins - taken };
        Step::Played(rounds)
    }

    #[inline(always)]
    fn leap(&mut self, rounds_allowed: u64) -> Step {
        match (rounds_allowed >= WINDOW).then(|| self.play_window()) {
            Some(rounds @ 1..) => Step::Played(rounds),
            _ => self.step(rounds_allowed),
        }
    }
}
