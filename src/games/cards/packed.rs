//! War on hands that are rows of bytes, many rounds at a time.
//!
//! One comparison of the two hands finds the next war. Every round before it is a pair of cards that
//! goes to the higher one's owner, so they are all settled at once: a *stretch*.

use super::hand::Card;
use super::rules::{Deal, Pickup, Player, Rules};
use crate::games::Outcome;
use crate::random::{Shuffler, take_digit};
use crate::simd::{Aligned, Simd};

/// A player's cards in one row: the hand from its top, then the side pile.
#[derive(Clone)]
pub(super) struct Packed {
    /// Any `u8` offset leaves room for a whole vector, so no access needs a bounds check.
    bytes: Aligned<[Card; 256 + 64]>,
    top: u8,
    hand_end: u8,
    end: u8,
}

impl Packed {
    #[inline(always)]
    fn window<const N: usize>(&self, offset: u8) -> [Card; N] {
        *self.bytes.0[usize::from(offset)..].first_chunk().expect("there is room at any offset")
    }

    #[inline(always)]
    fn room<const N: usize>(&mut self, offset: u8) -> &mut [Card; N] {
        self.bytes.0[usize::from(offset)..].first_chunk_mut().expect("there is room at any offset")
    }

    /// Moves the cards back to the start of the row, which costs less than asking whether to.
    #[inline(always)]
    fn rewind(&mut self) {
        *self.room::<64>(0) = self.window(self.top);
        (self.top, self.hand_end, self.end) = (0, self.hand_end - self.top, self.end - self.top);
    }

    #[inline(always)]
    fn refill_empty_hand(&mut self, shuffler: &mut Shuffler) {
        if self.top == self.hand_end {
            shuffler.shuffle(&mut self.bytes.0[usize::from(self.top)..usize::from(self.end)]);
            self.hand_end = self.end;
        }
    }

    #[inline(always)]
    pub fn cards(&self) -> &[Card] {
        &self.bytes.0[usize::from(self.top)..usize::from(self.end)]
    }
}

impl Player for Packed {
    #[inline(always)]
    fn count(&self) -> usize {
        usize::from(self.end - self.top)
    }

    #[inline(always)]
    fn draw(&mut self, shuffler: &mut Shuffler) -> Card {
        self.refill_empty_hand(shuffler);
        self.top += 1;
        self.bytes.0[usize::from(self.top - 1)]
    }

    #[inline(always)]
    fn put_under_hand(&mut self, cards: &[Card]) {
        self.put_on_pile(cards);
        self.hand_end = self.end;
    }

    #[inline(always)]
    fn put_on_pile(&mut self, cards: &[Card]) {
        self.bytes.0[usize::from(self.end)..][..cards.len()].copy_from_slice(cards);
        self.end += cards.len() as u8;
    }
}

/// One game in progress.
#[derive(Clone)]
pub(super) struct Table {
    pub players: [Packed; 2],
    pub shuffler: Shuffler,
    pub wars: u64,
    pub p1_aces: usize,
}

impl Table {
    pub fn new(shuffler: Shuffler) -> Self {
        let empty = Packed { bytes: Aligned([0; _]), top: 0, hand_end: 0, end: 0 };
        Self { players: [empty.clone(), empty], shuffler, wars: 0, p1_aces: 0 }
    }

    #[inline(always)]
    pub fn start_game(&mut self, unshuffled: &Deal) {
        let deal = unshuffled.shuffled(&mut self.shuffler);
        for (player, cards) in self.players.iter_mut().zip(deal.hands()) {
            (player.top, player.end) = (0, 0);
            player.put_under_hand(cards);
        }
        (self.wars, self.p1_aces) = (0, deal.p1_aces());
    }

    /// The result, if a player has run out of cards.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        let counts = [self.players[0].count(), self.players[1].count()];
        (counts[0].min(counts[1]) == 0).then(|| Outcome::for_more(counts))
    }

    /// Plays the rounds before the next war, as far as both hands and `rounds_allowed` reach.
    /// Returns how many, and whether a war comes next.
    #[inline(always)]
    pub fn play_stretch<S: Simd>(&mut self, pickup: Pickup, rounds_allowed: u64) -> (u64, bool) {
        let [first, second] = &mut self.players;
        if pickup == Pickup::Discard {
            first.refill_empty_hand(&mut self.shuffler);
            second.refill_empty_hand(&mut self.shuffler);
        }
        let cards = [first.window(first.top), second.window(second.top)];
        first.rewind();
        second.rewind();

        // The shorter hand has at most 26 cards.
        let reach = u64::from(first.hand_end.min(second.hand_end)).min(rounds_allowed) as u32;
        let order = S::compare_bytes(&cards[0], &cards[1], reach as usize);
        let rounds = (order.equal | 1 << reach).trailing_zeros();
        let played = (1 << rounds) - 1;
        let p2_card_first = match pickup {
            Pickup::Shuffled => self.shuffler.take_bits(rounds),
            Pickup::WinnerFirst | Pickup::NewestFirst => !order.greater,
            Pickup::SeatOrder | Pickup::Discard => 0,
        };
        for (player, won) in [(first, played & order.greater), (second, played & !order.greater)] {
            S::zip_bytes(&cards[0], &cards[1], p2_card_first, won, player.room(player.end));
            player.top = rounds as u8;
            player.end += 2 * won.count_ones() as u8;
            if pickup != Pickup::Discard {
                player.hand_end = player.end;
            }
        }
        (rounds.into(), rounds < reach)
    }

    /// Plays the next round by the rule book, and returns the result if that ends the game.
    #[inline(always)]
    pub fn play_round(&mut self, rules: &Rules) -> Option<Outcome> {
        self.players.iter_mut().for_each(Packed::rewind);
        let round = rules.play_round(&mut self.players, &mut self.shuffler);
        self.wars += round.wars;
        round.outcome
    }

    /// Settles the commonest war, if that is what comes next: three down, a shuffled pot, cards
    /// enough on both sides, and a winner at the first attempt.
    #[inline(always)]
    pub fn try_usual_war<S: Simd>(&mut self) -> bool {
        let [first, second] = &mut self.players;
        let laid: [[Card; 8]; 2] = [first.window(first.top), second.window(second.top)];
        if first.count().min(second.count()) < 5 || laid[0][4] == laid[1][4] {
            return false;
        }
        let mut word = self.shuffler.word_for(10);
        let mut pot = *laid.as_flattened().first_chunk().expect("two rows of eight");
        for orders in [&FIRST_SWAPS[..], &MIDDLE_SWAPS, &LAST_SWAPS] {
            pot =
                S::permute_bytes(pot, &orders[take_digit(&mut word, orders.len() as u64) as usize]);
        }
        first.top += 5;
        second.top += 5;
        let winner = &mut self.players[usize::from(laid[1][4] > laid[0][4])];
        *winner.room(winner.end) = pot;
        winner.end += 10;
        winner.hand_end = winner.end;
        self.wars += 1;
        true
    }
}

// The nine swaps that shuffle ten cards, in three groups. One digit in the product of a group's
// bases is the same as a digit in each, so this is exactly the `Shuffler`'s shuffle. The first group
// also closes the gap between the two players' cards.
const IN_PLACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0];
static FIRST_SWAPS: [[u8; 16]; 10 * 9] =
    swaps([0, 1, 2, 3, 4, 8, 9, 10, 11, 12, 0, 0, 0, 0, 0, 0], 10);
static MIDDLE_SWAPS: [[u8; 16]; 8 * 7 * 6] = swaps(IN_PLACE, 8);
static LAST_SWAPS: [[u8; 16]; 5 * 4 * 3 * 2] = swaps(IN_PLACE, 5);

/// What becomes of `start` under each of the `WAYS` ways for the next swaps to fall.
const fn swaps<const WAYS: usize>(start: [u8; 16], first_unplaced: usize) -> [[u8; 16]; WAYS] {
    let mut orders = [start; WAYS];
    let mut way = 0;
    while way < WAYS {
        let (mut unplaced, mut place_value) = (first_unplaced, WAYS);
        while place_value > 1 {
            place_value /= unplaced;
            orders[way].swap(unplaced - 1, way / place_value % unplaced);
            unplaced -= 1;
        }
        way += 1;
    }
    orders
}
