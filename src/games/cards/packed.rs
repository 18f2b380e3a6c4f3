//! War on hands that are rows of bytes, many rounds at a time.
//!
//! One comparison of the two hands finds the next war. Every round before it is a pair of cards that
//! goes to the higher one's owner, so they are all settled at once: a *stretch*.

use super::hand::{ACE, Card};
use super::rules::{Deal, Pickup, Player, Rules, Short};
use crate::games::Outcome;
use crate::random::{Shuffler, take_digit};
use crate::simd::Simd;

/// A player's cards in one row: the hand from its top, then the side pile.
#[derive(Clone)]
#[repr(C, align(64))]
pub(super) struct Packed {
    /// Any `u8` offset leaves room for a whole vector, so no access needs a bounds check.
    bytes: [Card; 256 + 64],
    top: u8,
    count: u8,
    on_pile: u8,
}

impl Packed {
    /// The row from the top card on. Whatever follows the player's cards means nothing.
    #[inline(always)]
    fn window<const N: usize>(&self) -> [Card; N] {
        *self.bytes[usize::from(self.top)..].first_chunk().expect("there is room at any offset")
    }

    #[inline(always)]
    fn room<const N: usize>(&mut self, offset: u8) -> &mut [Card; N] {
        self.bytes[usize::from(offset)..].first_chunk_mut().expect("there is room at any offset")
    }

    #[inline(always)]
    fn skip(&mut self, cards: u8) {
        self.top += cards;
        self.count -= cards;
    }

    /// Moves the cards back to the start of the row, which costs less than asking whether to.
    #[inline(always)]
    fn rewind(&mut self) {
        *self.room::<64>(0) = self.window();
        self.top = 0;
    }

    #[inline(always)]
    fn refill_empty_hand(&mut self, shuffler: &mut Shuffler) {
        if self.count == self.on_pile {
            shuffler.shuffle(&mut self.bytes[usize::from(self.top)..][..usize::from(self.count)]);
            self.on_pile = 0;
        }
    }

    #[inline(always)]
    pub fn cards(&self) -> &[Card] {
        &self.bytes[usize::from(self.top)..][..usize::from(self.count)]
    }
}

impl Player for Packed {
    #[inline(always)]
    fn count(&self) -> usize {
        self.count.into()
    }

    #[inline(always)]
    fn draw(&mut self, shuffler: &mut Shuffler) -> Card {
        self.refill_empty_hand(shuffler);
        let [card] = self.window();
        self.skip(1);
        card
    }

    #[inline(always)]
    fn put_under_hand(&mut self, cards: &[Card]) {
        self.bytes[usize::from(self.top + self.count)..][..cards.len()].copy_from_slice(cards);
        self.count += cards.len() as u8;
    }

    #[inline(always)]
    fn put_on_pile(&mut self, cards: &[Card]) {
        self.put_under_hand(cards);
        self.on_pile += cards.len() as u8;
    }
}

/// One game in progress.
#[derive(Clone)]
pub(super) struct Table {
    pub players: [Packed; 2],
    shuffler: Shuffler,
    pub wars: u64,
    pub p1_aces: usize,
}

impl Table {
    pub fn new(shuffler: Shuffler) -> Self {
        let empty = Packed { bytes: [0; _], top: 0, count: 0, on_pile: 0 };
        Self { players: [empty.clone(), empty], shuffler, wars: 0, p1_aces: 0 }
    }

    #[inline(always)]
    pub fn start_game<S: Simd>(&mut self, unshuffled: &Deal) {
        let deal = unshuffled.shuffled(&mut self.shuffler);
        let mut dealt = 0;
        for (player, hand) in self.players.iter_mut().zip(deal.hands()) {
            *player.room(0) = deal.cards;
            (player.top, player.count, player.on_pile) = (dealt, hand.len() as u8, 0);
            dealt += player.count;
        }
        let is_ace = |cards| u64::from(S::compare_bytes(cards, &[ACE; 32], 32).equal);
        let halves = self.players[0].bytes.as_chunks().0;
        let aces =
            (is_ace(&halves[0]) | is_ace(&halves[1]) << 32) & ((1 << self.players[0].count) - 1);
        (self.wars, self.p1_aces) = (0, aces.count_ones() as usize);
    }

    /// The result, if a player has run out of cards.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        let counts = [self.players[0].count, self.players[1].count];
        (counts[0].min(counts[1]) == 0).then(|| Outcome::for_more(counts))
    }

    /// Plays the rounds before the next war, as far as both hands and `rounds_allowed` reach. Returns
    /// how many, and whether it was stopped: by a war, or because it could not even begin.
    #[inline(always)]
    pub fn play_stretch<S: Simd>(&mut self, pickup: Pickup, rounds_allowed: u64) -> (u64, bool) {
        let [first, second] = &mut self.players;
        let mut reach = first.count.min(second.count);
        if pickup == Pickup::Discard && reach > 0 && rounds_allowed > 0 {
            first.refill_empty_hand(&mut self.shuffler);
            second.refill_empty_hand(&mut self.shuffler);
            reach = (first.count - first.on_pile).min(second.count - second.on_pile);
        }
        let (cards, counts) = ([first.window(), second.window()], [first.count, second.count]);
        first.rewind();
        second.rewind();

        // The shorter hand has at most 26 cards.
        let reach = u64::from(reach).min(rounds_allowed) as u32;
        let order = S::compare_bytes(&cards[0], &cards[1], reach as usize);
        let rounds = (order.equal | 1 << reach).trailing_zeros();
        let played = (1 << rounds) - 1;
        let p2_card_first = match pickup {
            Pickup::Shuffled => self.shuffler.take_bits(rounds),
            Pickup::WinnerFirst | Pickup::NewestFirst => !order.greater,
            Pickup::SeatOrder | Pickup::Discard => 0,
        };

        for (player, count, won) in [
            (first, counts[0], played & order.greater),
            (second, counts[1], played & !order.greater),
        ] {
            S::zip_bytes(&cards[0], &cards[1], p2_card_first, won, player.room(count));
            let gained = 2 * won.count_ones() as u8;
            (player.top, player.count) = (rounds as u8, count + gained - rounds as u8);
            if pickup == Pickup::Discard {
                player.on_pile += gained;
            }
        }
        (rounds.into(), rounds < reach.max(1))
    }

    /// Plays the next round by the rule book, and returns the result if that ends the game.
    pub fn play_round(&mut self, rules: &Rules) -> Option<Outcome> {
        self.players.iter_mut().for_each(Packed::rewind);
        let round = rules.play_round(&mut self.players, &mut self.shuffler);
        self.wars += round.wars;
        round.outcome
    }

    /// Settles the commonest war, if that is what comes next: three down, a shuffled pot, a winner at
    /// the first attempt, and a card to spare on both sides, so that the game goes on.
    #[inline(always)]
    pub fn try_usual_war<S: Simd>(&mut self) -> bool {
        let [first, second] = &mut self.players;
        let laid: [[Card; 8]; 2] = [first.window(), second.window()];
        if (first.count.min(second.count) <= 5) | (laid[0][4] == laid[1][4]) {
            return false;
        }
        // Both get the pot, so that no address waits for the comparison. Only the winner counts it.
        let (pot, p1_wins) = (shuffle_ten::<S>(laid, &mut self.shuffler), laid[0][4] > laid[1][4]);
        for (player, wins) in [(first, p1_wins), (second, !p1_wins)] {
            let (top, count) = (player.top, player.count);
            *player.room(top + count) = pot;
            (player.top, player.count) = (top + 5, count - 5 + 10 * u8::from(wins));
        }
        self.wars += 1;
        true
    }

    /// [`Table::play_round`] for a war with a shuffled pot. As long as both players can lay the full
    /// number, the face-up cards are found by their depth and the pot is two slices.
    #[inline(always)]
    pub fn play_shuffled_war(&mut self, rules: &Rules) -> Option<Outcome> {
        let [first, second] = &self.players;
        let cards: [[Card; 32]; 2] = [first.window(), second.window()];
        let (stride, fewest) = (rules.down as u8 + 1, first.count.min(second.count));
        let face_up = |depth: u8| cards.each_ref().map(|cards| cards[usize::from(depth)]);
        let (mut depth, mut wars) = (stride, 1);
        while depth < fewest && face_up(depth)[0] == face_up(depth)[1] {
            depth += stride;
            wars += 1;
        }
        if depth >= fewest {
            if rules.short != Short::Lose {
                return self.play_round(rules);
            }
            self.wars += wars - 1;
            return Some(Outcome::for_more([first.count, second.count]));
        }

        let laid = depth + 1;
        self.players.iter_mut().for_each(|player| player.skip(laid));
        let winner = &mut self.players[usize::from(face_up(depth)[1] > face_up(depth)[0])];
        let end = winner.top + winner.count;
        *winner.room(end) = cards[0];
        *winner.room(end + laid) = cards[1];
        self.shuffler.shuffle(&mut winner.room::<64>(end)[..2 * usize::from(laid)]);
        winner.count += 2 * laid;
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
