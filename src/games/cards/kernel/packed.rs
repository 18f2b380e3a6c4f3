//! War on hands that are rows of bytes, many rounds at a time.
//!
//! One comparison of the two hands finds the next war. Every round before it is a pair of cards that
//! goes to the higher one's owner, so they are all settled at once: a *stretch*.

use super::pots::{DISCARDED, Kind, Pots, SHUFFLED, WarPot, shuffle_ten};
use crate::base::outcome::Outcome;
use crate::base::pair::{Pair, by_seat};
use crate::engine::random::Shuffler;
use crate::engine::simd::Simd;
use crate::games::cards::card::{Card, Ranking};
use crate::games::cards::rules::{Pickup, Player, Round, Rules};
use std::ops::ControlFlow;

/// Cards are moved so many at a time. The usual deck is one such chunk.
const CHUNK: usize = 64;

const OFFSETS: usize = 512;

/// A turn, a stretch and a usual war, draws under 40 cards. After three, an offset still has room for
/// any other war: the largest deck, and half of it twice. After five, the top card's offset is still a
/// byte once a war has drawn half a chunk.
pub(super) fn turns_between_rewinds(deck_size: usize) -> usize {
    if deck_size <= CHUNK { 5 } else { 3 }
}

/// One player's cards: the hand from its top, then the side pile, then bytes that mean nothing.
/// Any offset leaves room for a whole vector, and the remainders only spare the bounds checks.
#[derive(Clone)]
#[repr(align(64))]
struct Rack([Card; OFFSETS + CHUNK]);

impl Rack {
    #[inline(always)]
    fn read<const N: usize>(&self, offset: usize) -> [Card; N] {
        debug_assert!(offset < OFFSETS);
        *self.0[offset % OFFSETS..].first_chunk().expect("there is room at any offset")
    }

    #[inline(always)]
    fn room<const N: usize>(&mut self, offset: usize) -> &mut [Card; N] {
        debug_assert!(offset < OFFSETS);
        self.0[offset % OFFSETS..].first_chunk_mut().expect("there is room at any offset")
    }

    /// Moves at least so many cards from `top` back to the start.
    #[inline(always)]
    fn rewind(&mut self, top: usize, cards: usize) {
        *self.room::<CHUNK>(0) = self.read(top);
        let mut moved = CHUNK;
        while moved < cards {
            *self.room::<CHUNK>(moved) = self.read(top + moved);
            moved += CHUNK;
        }
    }
}

/// A row as the rule book sees it.
struct Seat<'a> {
    row: &'a mut Rack,
    top: usize,
    count: usize,
    on_pile: usize,
}

impl Seat<'_> {
    fn refill_empty_hand(&mut self, shuffler: &mut Shuffler) {
        if self.count == self.on_pile {
            shuffler.shuffle(&mut self.row.0[self.top..][..self.count]);
            self.on_pile = 0;
        }
    }
}

impl Player for Seat<'_> {
    fn count(&self) -> usize {
        self.count
    }

    fn draw(&mut self, shuffler: &mut Shuffler) -> Card {
        self.refill_empty_hand(shuffler);
        let [card] = self.row.read(self.top);
        self.top += 1;
        self.count -= 1;
        card
    }

    fn put_under_hand(&mut self, cards: &[Card]) {
        self.row.0[self.top + self.count..][..cards.len()].copy_from_slice(cards);
        self.count += cards.len();
    }

    fn put_on_pile(&mut self, cards: &[Card]) {
        self.put_under_hand(cards);
        self.on_pile += cards.len();
    }
}

/// One game in progress, with a whole deck.
#[derive(Clone)]
pub(super) struct PackedGame {
    rows: [Rack; 2],
    /// Where the top card is in both rows: the players draw alike.
    top: u8,
    /// Player 1's number of cards. As bytes, the counts are known to give offsets within a rack.
    p1_count: u8,
    all_cards: u8,
    on_pile: [u8; 2],
    pub shuffler: Shuffler,
    round: Round,
    pub wars: u64,
    /// A bit for each round of the latest stretch, set if Player 1 won it.
    pub p1_wins: u32,
}

impl PackedGame {
    pub fn new(shuffler: Shuffler) -> Self {
        let rows = [Rack([0; _]), Rack([0; _])];
        Self {
            rows,
            top: 0,
            p1_count: 0,
            all_cards: 0,
            on_pile: [0; 2],
            shuffler,
            round: Round::default(),
            wars: 0,
            p1_wins: 0,
        }
    }

    /// Where the next deal goes: Player 1's cards, and then Player 2's.
    pub fn deal(&mut self, all_cards: usize) -> (&mut [Card], &mut Shuffler) {
        self.all_cards = all_cards as u8;
        (&mut self.rows[0].0[..all_cards], &mut self.shuffler)
    }

    pub fn start_game(&mut self, p1_count: usize) {
        self.top = 0;
        self.p1_count = p1_count as u8;
        self.on_pile = [0; 2];
        self.wars = 0;
        let [first, second] = &mut self.rows;
        for offset in (0..usize::from(self.all_cards) - p1_count).step_by(CHUNK) {
            *second.room::<CHUNK>(offset) = first.read(p1_count + offset);
        }
    }

    #[inline(always)]
    pub fn counts(&self) -> [usize; 2] {
        [self.p1_count.into(), (self.all_cards - self.p1_count).into()]
    }

    #[inline(always)]
    fn top(&self) -> usize {
        self.top.into()
    }

    #[inline(always)]
    pub fn fewest(&self) -> usize {
        self.p1_count.min(self.all_cards - self.p1_count).into()
    }

    /// Each player's next `N` cards.
    #[inline(always)]
    fn next_cards<const N: usize>(&self) -> [[Card; N]; 2] {
        [self.rows[0].read(self.top()), self.rows[1].read(self.top())]
    }

    #[inline(always)]
    pub fn has_cards_of(&self, other: &Self) -> bool {
        let alike = |seat: usize| {
            let count = self.counts()[seat];
            self.rows[seat].0[self.top()..][..count] == other.rows[seat].0[other.top()..][..count]
        };
        self.p1_count == other.p1_count && alike(0) && alike(1)
    }

    /// The result, if a player has run out of cards.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.fewest() == 0).then(|| Outcome::win_for_more(self.counts()))
    }

    /// Lends the cards to code that treats each player on their own.
    #[inline(always)]
    fn with_seats<T>(&mut self, act: impl FnOnce(&mut [Seat; 2], &mut Shuffler) -> T) -> T {
        let [p1_count, p2_count] = self.counts();
        let top = self.top();
        let [first, second] = &mut self.rows;
        let mut seats = [
            Seat { row: first, top, count: p1_count, on_pile: self.on_pile[0].into() },
            Seat { row: second, top, count: p2_count, on_pile: self.on_pile[1].into() },
        ];
        let result = act(&mut seats, &mut self.shuffler);
        for seat in seats.iter_mut() {
            seat.row.rewind(seat.top, seat.count);
        }
        self.top = 0;
        self.p1_count = seats[0].count as u8;
        self.on_pile = seats.map_both(|seat| seat.on_pile as u8);
        result
    }

    /// Moves both players' cards back to the start of their racks. It must be called at least once in
    /// [`turns_between_rewinds`] turns, which costs less than asking whether it is due.
    #[inline(always)]
    pub fn rewind(&mut self) {
        let top = std::mem::take(&mut self.top);
        for row in self.rows.iter_mut() {
            row.rewind(top.into(), self.all_cards.into());
        }
    }

    /// The cards that each player can draw without their pile.
    #[inline(always)]
    pub fn hands(&self) -> [usize; 2] {
        by_seat(|seat| self.counts()[seat] - usize::from(self.on_pile[seat]))
    }

    /// A pile lies behind its hand, so this may be done before the hand is quite empty.
    #[inline(always)]
    pub fn shuffle_in_pile(&mut self, seat: usize) {
        let start = self.top() + self.hands()[seat];
        let pile = std::mem::take(&mut self.on_pile[seat]);
        self.shuffler.shuffle(&mut self.rows[seat].0[start..][..pile.into()]);
    }

    /// Shuffles in any pile that is needed for both players to draw this many cards, which they have.
    #[inline(always)]
    fn make_ready(&mut self, cards: usize) {
        for seat in 0..2 {
            if self.hands()[seat] < cards {
                self.shuffle_in_pile(seat);
            }
        }
    }

    /// Plays the rounds before the next war, as far as both hands and `rounds_allowed` reach. Returns
    /// how many, and whether it was stopped: by a war, or for want of cards or of rounds.
    #[inline(always)]
    pub fn play_stretch<S: Simd, const KIND: Kind>(
        &mut self,
        pots: &Pots,
        rounds_allowed: u64,
    ) -> (u64, bool) {
        let mut reach =
            u64::from((self.fewest() as u32).min(S::ROW_BYTES)).min(rounds_allowed) as u32;
        let is_stuck = reach == 0;
        if KIND == DISCARDED {
            reach = reach.min(self.hands()[0].min(self.hands()[1]) as u32);
        }
        let cards = self.next_cards();
        let counts = self.counts();
        let top = self.top();
        let order = S::compare_bytes(&cards[0], &cards[1]);
        let rounds = (order.equal | 1 << reach).trailing_zeros();
        // Before the war the cards differ, so two that are both at an end are the lowest and the highest.
        let mut upsets = 0;
        if let Some([lowest, highest]) = pots.ranking.upset {
            upsets = u32::MAX;
            for row in &cards {
                upsets &= S::compare_bytes(row, &[lowest; _]).equal
                    | S::compare_bytes(row, &[highest; _]).equal;
            }
        }
        let p1_wins = order.greater ^ upsets;
        self.p1_wins = p1_wins;
        let p1_leads = order.greater ^ upsets & !pots.goes_by_rank;
        let p2_card_first = match KIND {
            SHUFFLED => self.shuffler.take_bits(rounds),
            DISCARDED => 0,
            _ => p1_leads & pots.p2_card_first[0] | !p1_leads & pots.p2_card_first[1],
        };
        let played = (1 << rounds) - 1;
        let won = [played & p1_wins, played & !p1_wins];
        for (seat, row) in self.rows.iter_mut().enumerate() {
            S::zip_bytes(
                &cards[0],
                &cards[1],
                p2_card_first,
                won[seat],
                row.room(top + counts[seat]),
            );
            if KIND == DISCARDED {
                self.on_pile[seat] += 2 * won[seat].count_ones() as u8;
            }
        }
        self.top = (top + rounds as usize) as u8;
        self.p1_count = (counts[0] + 2 * won[0].count_ones() as usize - rounds as usize) as u8;
        (rounds.into(), rounds < reach || is_stuck)
    }

    /// Plays the next round by the rule book, and returns the result if that ends the game.
    pub fn play_round(&mut self, rules: &Rules) -> Option<Outcome> {
        // A short hand may make the pot a whole deck, which needs all the room there is.
        self.rewind();
        let mut round = std::mem::take(&mut self.round);
        self.with_seats(|seats, shuffler| {
            rules.play_round(rules.ranking(), seats, shuffler, &mut round)
        });
        self.round = round;
        self.wars += self.round.wars;
        self.round.outcome
    }

    /// Settles the commonest war, if that is what comes next: a winner at the first attempt,
    /// and a card to spare on both sides, so that the game goes on.
    #[inline(always)]
    pub fn try_usual_war<S: Simd, const KIND: Kind>(
        &mut self,
        war: &WarPot,
        ranking: Ranking,
    ) -> bool {
        let laid = if KIND == SHUFFLED { 5 } else { usize::from(war.laid) };
        if self.fewest() <= laid {
            return false;
        }
        if KIND == DISCARDED {
            self.make_ready(laid);
        }
        let cards = self.next_cards::<8>();
        let counts = self.counts();
        let top = self.top();
        let [[first], [second]] = by_seat(|seat| self.rows[seat].read(top + laid - 1));
        if first == second {
            return false;
        }
        let p1_wins = ranking.first_wins([first, second]);
        self.top = (top + laid) as u8;
        self.p1_count = (counts[0] - laid + 2 * laid * usize::from(p1_wins)) as u8;
        self.wars += 1;
        // Both get the pot, so that no address waits for the comparison. Only the winner counts it.
        let pots = if KIND == SHUFFLED {
            [shuffle_ten::<S>(cards, &mut self.shuffler); 2]
        } else {
            let cards = *cards.as_flattened().first_chunk().expect("two rows of eight");
            [S::permute_bytes(cards, &war.orders[0]), S::permute_bytes(cards, &war.orders[1])]
        };
        for ((row, count), pot) in self.rows.iter_mut().zip(counts).zip(pots) {
            *row.room(top + count) = pot;
        }
        if KIND == DISCARDED {
            self.on_pile[usize::from(!p1_wins)] += 2 * laid as u8;
        }
        true
    }

    /// Plays a round that starts with equal cards, as [`PackedGame::play_round`] would. As long as both
    /// players can lay the full number, the face-up cards are found by their depth and the pot is two
    /// slices.
    pub fn play_war(&mut self, rules: &Rules) -> Option<Outcome> {
        let stride = rules.down as usize + 1;
        let counts = self.counts();
        let mut laid = 1;
        let mut wars = 0;
        let winner = loop {
            let [[first], [second]] = by_seat(|seat| self.rows[seat].read(self.top() + laid - 1));
            if first != second {
                break usize::from(!rules.ranking().first_wins([first, second]));
            }
            if laid + stride > self.fewest() {
                let left = counts.map_both(|count| count - laid);
                let ControlFlow::Break(end) = rules.short.war(stride, left) else {
                    return self.play_round(rules);
                };
                self.wars += wars;
                return Some(end);
            }
            laid += stride;
            wars += 1;
            self.make_ready(laid);
        };

        let end = self.top() + counts[winner];
        let first = rules.pickup.first_seat(winner);
        for (seat, start) in [(first, end), (1 - first, end + laid)] {
            for offset in (0..laid).step_by(32) {
                *self.rows[winner].room::<32>(start + offset) =
                    self.rows[seat].read(self.top() + offset);
            }
        }
        rules.pickup.reorder(&mut self.rows[winner].0[end..][..2 * laid], laid, &mut self.shuffler);
        if rules.pickup == Pickup::Discard {
            self.on_pile[winner] += 2 * laid as u8;
        }
        self.top += laid as u8;
        self.p1_count = if winner == 0 { counts[0] + laid } else { counts[0] - laid } as u8;
        self.wars += wars;
        self.rewind();
        self.outcome()
    }
}
