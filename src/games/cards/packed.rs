//! War on hands that are rows of bytes, many rounds at a time.
//!
//! One comparison of the two hands finds the next war. Every round before it is a pair of cards that
//! goes to the higher one's owner, so they are all settled at once: a *stretch*.

use super::hand::Card;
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

/// The rounds before the next war, as far as both hands reach.
pub(super) struct Stretch {
    pub rounds: u64,
    pub war_is_next: bool,
    pub emptied_a_player: bool,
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
    pub fn start_game(&mut self, unshuffled: &Deal) {
        let deal = unshuffled.shuffled(&mut self.shuffler);
        let mut dealt = 0;
        for (player, hand) in self.players.iter_mut().zip(deal.hands()) {
            *player.room(0) = deal.cards;
            (player.top, player.count, player.on_pile) = (dealt, hand.len() as u8, 0);
            dealt += player.count;
        }
        (self.wars, self.p1_aces) = (0, deal.p1_aces());
    }

    /// The result, if a player has run out of cards.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        let counts = [self.players[0].count, self.players[1].count];
        (counts[0].min(counts[1]) == 0).then(|| Outcome::for_more(counts))
    }

    #[inline(always)]
    pub fn play_stretch<S: Simd>(&mut self, pickup: Pickup, rounds_allowed: u64) -> Stretch {
        let [first, second] = &mut self.players;
        let mut reach = first.count.min(second.count);
        if pickup == Pickup::Discard {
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
        let mut emptied_a_player = false;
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
            emptied_a_player |= player.count == 0;
        }
        Stretch { rounds: rounds.into(), war_is_next: rounds < reach, emptied_a_player }
    }

    /// Plays the next round by the rule book, and returns the result if that ends the game.
    #[inline(always)]
    pub fn play_round(&mut self, rules: &Rules) -> Option<Outcome> {
        self.players.iter_mut().for_each(Packed::rewind);
        let round = rules.play_round(&mut self.players, &mut self.shuffler);
        self.wars += round.wars;
        round.outcome
    }

    /// [`Table::play_round`] for a war with a shuffled pot. As long as both players can lay the full
    /// number, the face-up cards are found by their depth and the pot is two slices.
    #[inline(always)]
    pub fn play_shuffled_war<S: Simd>(&mut self, rules: &Rules) -> Option<Outcome> {
        let [first, second] = &self.players;
        let (stride, fewest) = (rules.down as u8 + 1, first.count.min(second.count));
        let card_at = |player: &Packed, depth: u8| player.bytes[usize::from(player.top + depth)];
        let (mut depth, mut wars) = (stride, 1);
        while depth < fewest && card_at(first, depth) == card_at(second, depth) {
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

        let (winner, laid) =
            (usize::from(card_at(second, depth) > card_at(first, depth)), depth + 1);
        let end = self.players[winner].top + self.players[winner].count;
        if laid == 5 {
            let pot = shuffle_ten::<S>([first.window(), second.window()], &mut self.shuffler);
            *self.players[winner].room(end) = pot;
        } else {
            let cards: [[Card; 32]; 2] = [first.window(), second.window()];
            let winner = &mut self.players[winner];
            *winner.room(end) = cards[0];
            *winner.room(end + laid) = cards[1];
            self.shuffler.shuffle(&mut winner.room::<64>(end)[..2 * usize::from(laid)]);
        }
        self.players[winner].count += 2 * laid;
        self.players.iter_mut().for_each(|player| player.skip(laid));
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
