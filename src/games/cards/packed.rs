//! War on hands that are rows of bytes, many rounds at a time.
//!
//! One comparison of the two hands finds the next war. Every round before it is a pair of cards that
//! goes to the higher one's owner, so they are all settled at once: a *stretch*.

use super::hand::{ACE, Card, DECK};
use super::rules::{Deal, Pickup, Player, Round, Rules, Short};
use crate::outcome::Outcome;
use crate::random::{Shuffler, take_digit};
use crate::simd::Simd;

/// One player's cards: the hand from its top, then the side pile, then bytes that mean nothing.
/// Any `u8` offset leaves room for a whole vector, so no access needs a bounds check.
#[derive(Clone)]
#[repr(align(64))]
struct Rack([Card; 256 + 64]);

impl Rack {
    #[inline(always)]
    fn read<const N: usize>(&self, offset: u8) -> [Card; N] {
        *self.0[usize::from(offset)..].first_chunk().expect("there is room at any offset")
    }

    #[inline(always)]
    fn room<const N: usize>(&mut self, offset: u8) -> &mut [Card; N] {
        self.0[usize::from(offset)..].first_chunk_mut().expect("there is room at any offset")
    }

    /// Moves the cards from `top` back to the start, which costs less than asking whether to.
    #[inline(always)]
    fn rewind(&mut self, top: u8) {
        *self.room::<64>(0) = self.read(top);
    }
}

/// A row as the rule book sees it.
struct Seat<'a> {
    row: &'a mut Rack,
    top: u8,
    count: u8,
    on_pile: u8,
}

impl Seat<'_> {
    fn refill_empty_hand(&mut self, shuffler: &mut Shuffler) {
        if self.count == self.on_pile {
            shuffler.shuffle(&mut self.row.0[usize::from(self.top)..][..usize::from(self.count)]);
            self.on_pile = 0;
        }
    }
}

impl Player for Seat<'_> {
    fn count(&self) -> usize {
        self.count.into()
    }

    fn draw(&mut self, shuffler: &mut Shuffler) -> Card {
        self.refill_empty_hand(shuffler);
        let [card] = self.row.read(self.top);
        (self.top, self.count) = (self.top + 1, self.count - 1);
        card
    }

    fn put_under_hand(&mut self, cards: &[Card]) {
        self.row.0[usize::from(self.top + self.count)..][..cards.len()].copy_from_slice(cards);
        self.count += cards.len() as u8;
    }

    fn put_on_pile(&mut self, cards: &[Card]) {
        self.put_under_hand(cards);
        self.on_pile += cards.len() as u8;
    }
}

/// One game in progress, with a whole deck.
#[derive(Clone)]
pub(super) struct PackedGame {
    rows: [Rack; 2],
    /// Where the top card is in both rows: the players draw alike.
    top: u8,
    p1_count: u8,
    on_pile: [u8; 2],
    shuffler: Shuffler,
    round: Round,
    pub wars: u64,
    pub p1_aces: usize,
}

impl PackedGame {
    pub fn new(shuffler: Shuffler) -> Self {
        let rows = [Rack([0; _]), Rack([0; _])];
        Self {
            rows,
            top: 0,
            p1_count: 0,
            on_pile: [0; 2],
            shuffler,
            round: Round::default(),
            wars: 0,
            p1_aces: 0,
        }
    }

    #[inline(always)]
    pub fn start_game<S: Simd>(&mut self, unshuffled: &Deal) {
        let deal = unshuffled.shuffled(&mut self.shuffler);
        (self.top, self.p1_count, self.on_pile) = (0, deal.hands()[0].len() as u8, [0; 2]);
        let [first, second] = &mut self.rows;
        *first.room(0) = deal.cards;
        *second.room::<64>(0) = first.read(self.p1_count);
        let is_ace = |from| u64::from(S::compare_bytes(&first.read(from), &[ACE; 32], 32).equal);
        let aces = (is_ace(0) | is_ace(32) << 32) & ((1 << self.p1_count) - 1);
        (self.wars, self.p1_aces) = (0, aces.count_ones() as usize);
    }

    #[inline(always)]
    fn counts(&self) -> [u8; 2] {
        [self.p1_count, DECK as u8 - self.p1_count]
    }

    #[inline(always)]
    fn fewest(&self) -> u8 {
        self.p1_count.min(DECK as u8 - self.p1_count)
    }

    /// Each player's next `N` cards.
    #[inline(always)]
    fn next_cards<const N: usize>(&self) -> [[Card; N]; 2] {
        [self.rows[0].read(self.top), self.rows[1].read(self.top)]
    }

    #[inline(always)]
    pub fn has_cards_of(&self, other: &Self) -> bool {
        let alike = |seat: usize| {
            let count = self.counts()[seat].into();
            self.next_cards::<DECK>()[seat][..count] == other.next_cards::<DECK>()[seat][..count]
        };
        self.p1_count == other.p1_count && alike(0) && alike(1)
    }

    /// The result, if a player has run out of cards.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.fewest() == 0).then(|| Outcome::for_more(self.counts()))
    }

    /// Lends the cards to code that treats each player on their own.
    #[inline(always)]
    fn with_seats<T>(&mut self, act: impl FnOnce(&mut [Seat; 2], &mut Shuffler) -> T) -> T {
        let ([p1_count, p2_count], top, [first, second]) =
            (self.counts(), self.top, &mut self.rows);
        let mut seats = [
            Seat { row: first, top, count: p1_count, on_pile: self.on_pile[0] },
            Seat { row: second, top, count: p2_count, on_pile: self.on_pile[1] },
        ];
        let result = act(&mut seats, &mut self.shuffler);
        seats.iter_mut().for_each(|seat| seat.row.rewind(seat.top));
        (self.top, self.p1_count, self.on_pile) =
            (0, seats[0].count, seats.map(|seat| seat.on_pile));
        result
    }

    /// The cards in the shorter hand, once an empty one has been refilled from its pile.
    #[inline(always)]
    fn shorter_refilled_hand(&mut self) -> u8 {
        let shorter = |table: &Self| {
            (table.counts()[0] - table.on_pile[0]).min(table.counts()[1] - table.on_pile[1])
        };
        if shorter(self) == 0 {
            self.with_seats(|seats, shuffler| {
                seats.iter_mut().for_each(|seat| seat.refill_empty_hand(shuffler))
            });
        }
        shorter(self)
    }

    /// Plays the rounds before the next war, as far as both hands and `rounds_allowed` reach. Returns
    /// how many, and whether it was stopped: by a war, or because it could not even begin.
    #[inline(always)]
    pub fn play_stretch<S: Simd>(&mut self, pickup: Pickup, rounds_allowed: u64) -> (u64, bool) {
        // At most 26, so it fits the 32 cards that are compared.
        let mut reach = u64::from(self.fewest()).min(rounds_allowed) as u32;
        if pickup == Pickup::Discard && reach > 0 {
            reach = reach.min(self.shorter_refilled_hand().into());
        }
        let (cards, counts, top) = (self.next_cards(), self.counts(), self.top);
        let order = S::compare_bytes(&cards[0], &cards[1], reach as usize);
        let rounds = (order.equal | 1 << reach).trailing_zeros();
        let p2_card_first = match pickup {
            Pickup::Shuffled => self.shuffler.take_bits(rounds),
            Pickup::WinnerFirst | Pickup::NewestFirst | Pickup::HighFirst => !order.greater,
            Pickup::LoserFirst => order.greater,
            Pickup::SeatOrder | Pickup::Discard => 0,
        };
        let played = (1 << rounds) - 1;
        let won = [played & order.greater, played & !order.greater];
        for (seat, row) in self.rows.iter_mut().enumerate() {
            row.rewind(top);
            S::zip_bytes(&cards[0], &cards[1], p2_card_first, won[seat], row.room(counts[seat]));
            if pickup == Pickup::Discard {
                self.on_pile[seat] += 2 * won[seat].count_ones() as u8;
            }
        }
        self.top = rounds as u8;
        self.p1_count = counts[0] + 2 * won[0].count_ones() as u8 - rounds as u8;
        (rounds.into(), rounds < reach.max(1))
    }

    /// Plays the next round by the rule book, and returns the result if that ends the game.
    pub fn play_round(&mut self, rules: &Rules) -> Option<Outcome> {
        let mut round = std::mem::take(&mut self.round);
        self.with_seats(|seats, shuffler| rules.play_round(seats, shuffler, &mut round));
        self.round = round;
        self.wars += self.round.wars;
        self.round.outcome
    }

    /// Settles the commonest war, if that is what comes next: three down, a shuffled pot, a winner at
    /// the first attempt, and a card to spare on both sides, so that the game goes on.
    #[inline(always)]
    pub fn try_usual_war<S: Simd>(&mut self) -> bool {
        let (laid, counts, top) = (self.next_cards::<8>(), self.counts(), self.top);
        if !(6..=DECK as u8 - 6).contains(&counts[0]) || laid[0][4] == laid[1][4] {
            return false;
        }
        self.top = top + 5;
        self.p1_count = counts[0] - 5 + 10 * u8::from(laid[0][4] > laid[1][4]);
        self.wars += 1;
        // Both get the pot, so that no address waits for the comparison. Only the winner counts it.
        let pot = shuffle_ten::<S>(laid, &mut self.shuffler);
        for (row, count) in self.rows.iter_mut().zip(counts) {
            *row.room(top + count) = pot;
        }
        true
    }

    /// [`PackedGame::play_round`] for a war with a shuffled pot. As long as both players can lay the full
    /// number, the face-up cards are found by their depth and the pot is two slices.
    #[inline(always)]
    pub fn play_shuffled_war(&mut self, rules: &Rules) -> Option<Outcome> {
        let (cards, stride) = (self.next_cards::<32>(), rules.down as u8 + 1);
        let face_up = |depth: u8| cards.each_ref().map(|cards| cards[usize::from(depth)]);
        let (mut depth, mut wars) = (stride, 1);
        while depth < self.fewest() && face_up(depth)[0] == face_up(depth)[1] {
            depth += stride;
            wars += 1;
        }
        if depth >= self.fewest() {
            if rules.short != Short::Lose {
                return self.play_round(rules);
            }
            self.wars += wars - 1;
            return Some(Outcome::for_more(self.counts()));
        }

        let (winner, laid) = (usize::from(face_up(depth)[1] > face_up(depth)[0]), depth + 1);
        let (end, row) = (self.top + self.counts()[winner], &mut self.rows[winner]);
        *row.room(end) = cards[0];
        *row.room(end + laid) = cards[1];
        self.shuffler.shuffle(&mut row.room::<64>(end)[..2 * usize::from(laid)]);
        self.top += laid;
        self.p1_count = if winner == 0 { self.p1_count + laid } else { self.p1_count - laid };
        self.wars += wars;
        self.outcome()
    }
}

/// Shuffles the first five cards of each row together: the pot of a usual war.
#[inline(always)]
fn shuffle_ten<S: Simd>(laid: [[Card; 8]; 2], shuffler: &mut Shuffler) -> [Card; 16] {
    let mut word = shuffler.word_for(10);
    let mut pot = *laid.as_flattened().first_chunk().expect("two rows of eight");
    for orders in [&FIRST_SWAPS[..], &MIDDLE_SWAPS, &LAST_SWAPS] {
        pot = S::permute_bytes(pot, &orders[take_digit(&mut word, orders.len() as u64) as usize]);
    }
    pot
}

// The nine swaps that shuffle ten cards, in three groups. One digit in the product of a group's
// bases is the same as a digit in each, so this is exactly the `Shuffler`'s shuffle. The first group
// also closes the gap between the two players' cards.
const IN_PLACE: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0];
static FIRST_SWAPS: [[u8; 16]; 2 * 3 * 4 * 5] =
    swaps([0, 1, 2, 3, 4, 8, 9, 10, 11, 12, 0, 0, 0, 0, 0, 0], 1);
static MIDDLE_SWAPS: [[u8; 16]; 6 * 7 * 8] = swaps(IN_PLACE, 5);
static LAST_SWAPS: [[u8; 16]; 9 * 10] = swaps(IN_PLACE, 8);

/// What becomes of `start` under each of the `WAYS` ways for the swaps from `first_place` to fall.
const fn swaps<const WAYS: usize>(start: [u8; 16], first_place: usize) -> [[u8; 16]; WAYS] {
    let mut orders = [start; WAYS];
    let mut way = 0;
    while way < WAYS {
        let (mut place, mut digit_value) = (first_place, WAYS);
        while digit_value > 1 {
            digit_value /= place + 1;
            orders[way].swap(place, way / digit_value % (place + 1));
            place += 1;
        }
        way += 1;
    }
    orders
}
