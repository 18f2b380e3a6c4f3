//! The pick-up orders as the kernel uses them: masks for a pair of cards, and tables for a war.

use crate::base::pair::by_seat;
use crate::engine::random::{Shuffler, take_digit};
use crate::engine::simd::Simd;
use crate::games::cards::card::{Card, Ranking};
use crate::games::cards::rules::{Pickup, Rules};

/// The pick-up orders that need code of their own. The kernel is compiled once for each.
pub(super) type Kind = u8;
pub(super) const SHUFFLED: Kind = 0;
pub(super) const DISCARDED: Kind = 1;
pub(super) const FIXED: Kind = 2;

/// Where the cards of the commonest pots go. Each array has an entry for each winner.
pub(super) struct Pots {
    /// All ones if Player 2's card of a pair goes first.
    pub p2_card_first: [u32; 2],
    pub ranking: Ranking,
    /// All ones if the order of a pair goes by its higher card, even where that loses.
    pub goes_by_rank: u32,
    /// The pot of a usual war, unless its cards are too many or their order depends on what they are.
    pub war: Option<WarPot>,
}

/// The pot of a war that the first attempt decides.
#[derive(Clone, Copy)]
pub(super) struct WarPot {
    /// The cards from each player, at most eight.
    pub laid: u8,
    /// The places of the pot's cards in two rows of eight. A shuffled pot has tables of its own.
    pub orders: [[u8; 16]; 2],
}

impl Pots {
    /// Finds where the cards go, by picking up cards that are marked with their places.
    pub fn new(rules @ &Rules { pickup, down, .. }: &Rules) -> Self {
        let laid = down as u8 + 2;
        let order = |winner| {
            let first = pickup.first_seat(winner) as u8;
            let mut order = [0; 16];
            let places = [first, 1 - first].into_iter().flat_map(|seat| 8 * seat..8 * seat + laid);
            let mut pot: Vec<_> = places.collect();
            pickup.reorder(&mut pot, laid.into(), &mut Shuffler::idle());
            order[..pot.len()].copy_from_slice(&pot);
            order
        };
        let has_table = match pickup {
            Pickup::Shuffled => laid == 5,
            Pickup::HighFirst => false,
            _ => laid <= 8,
        };
        Self {
            p2_card_first: by_seat(|winner| u32::MAX * pickup.first_seat(winner) as u32),
            ranking: rules.ranking(),
            goes_by_rank: u32::MAX * u32::from(pickup == Pickup::HighFirst),
            war: has_table.then(|| WarPot { laid, orders: by_seat(order) }),
        }
    }
}

/// Shuffles the first five cards of each row together: the pot of a usual war.
#[inline(always)]
pub(super) fn shuffle_ten<S: Simd>(laid: [[Card; 8]; 2], shuffler: &mut Shuffler) -> [Card; 16] {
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
        let mut place = first_place;
        let mut digit_value = WAYS;
        while digit_value > 1 {
            digit_value /= place + 1;
            orders[way].swap(place, way / digit_value % (place + 1));
            place += 1;
        }
        way += 1;
    }
    orders
}
