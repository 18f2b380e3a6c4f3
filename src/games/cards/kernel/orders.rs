//! Numbers the deals: each distinct order of ranks once, as in a dictionary. Saved runs count by this.

use crate::base::outcome::{Ending, Outcome};
use crate::engine::stats::{Example, ExampleKind, Tally};
use crate::games::cards::card::Card;
use crate::games::cards::deal::Deals;
use crate::games::cards::hand;
use std::ops::Range;

pub(super) const MOST_DEALS: u64 = 1_000_000_000_000;

/// The distinct orders of some cards, if they are within the limit.
fn orders(cards: &[Card]) -> Option<u64> {
    (1..=cards.len()).try_fold(1, |orders, taken| {
        let alike = hand::count(cards[taken - 1], &cards[..taken]);
        Some(orders * taken as u64 / alike as u64).filter(|&orders| orders <= MOST_DEALS)
    })
}

/// Puts cards in the order that has this number, among all their `orders`.
fn arrange(cards: &mut [Card], mut orders: u64, mut number: u64) {
    cards.sort_unstable();
    for place in 0..cards.len() {
        // Each of the cards that are left leads an equal share of the orders.
        let rest = cards.len() - place;
        let left = &mut cards[place..];
        let chosen = left[(number * rest as u64 / orders) as usize];
        let lower = left.partition_point(|&card| card < chosen);
        number -= orders * lower as u64 / rest as u64;
        orders = orders * hand::count(chosen, left) as u64 / rest as u64;
        left[..=lower].rotate_right(1);
    }
}

/// Goes on to the next order. From the last it goes back to the first, and returns false.
fn advance(cards: &mut [Card]) -> bool {
    let rise = cards.windows(2).rposition(|pair| pair[0] < pair[1]);
    let tail = rise.map_or(0, |rise| rise + 1);
    cards[tail..].reverse();
    let Some(rise) = rise else { return false };
    let next = tail + cards[tail..].partition_point(|&card| card <= cards[rise]);
    cards.swap(rise, next);
    true
}

/// The distinct orders of the given cards and of the rest, if both are within the limit.
fn orders_of_parts(deals: &Deals) -> Option<[u64; 2]> {
    let (given, rest) = deals.unshuffled.split_at(deals.given);
    Some([orders(given)?, orders(rest)?])
}

/// Counts the deals, unless they are past the limit.
pub fn count_deals(deals: &Deals) -> Option<u64> {
    let [given, rest] = orders_of_parts(deals)?;
    given.checked_mul(rest).filter(|&count| count <= MOST_DEALS)
}

pub fn numbered_deal(deals: &Deals, number: u64) -> Vec<Card> {
    let [given, rest] = orders_of_parts(deals).expect("an enumeration is within the limit");
    let mut deal = deals.unshuffled.clone();
    arrange(&mut deal[..deals.given], given, number / rest % given);
    arrange(&mut deal[deals.given..], rest, number % rest);
    deal
}

/// A source of consecutive deals.
pub(super) struct InOrder {
    numbers: Range<u64>,
    next: Vec<Card>,
    given: usize,
}

impl InOrder {
    pub fn new(deals: &Deals, numbers: Range<u64>) -> Self {
        Self { next: numbered_deal(deals, numbers.start), numbers, given: deals.given }
    }

    /// Copies out the next deal and returns its number, if one is left.
    pub fn take(&mut self, deal: &mut [Card]) -> Option<u64> {
        let number = self.numbers.next()?;
        deal.copy_from_slice(&self.next);
        let (given, rest) = self.next.split_at_mut(self.given);
        if !advance(rest) {
            advance(given);
        }
        Some(number)
    }
}

/// Offers a deal as the longest or as an endless one. Its number is all that need be kept of it.
pub fn offer_example(number: u64, ending: Ending, tally: &mut Tally) {
    let (kind, size) = match ending.rounds() {
        Some(rounds) => (ExampleKind::Longest, rounds),
        None if ending.outcome() == Outcome::Endless => (ExampleKind::Endless, 0),
        None => return,
    };
    tally.offer(kind, Example { size, rank: number, start: [0; 2] });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cards::Rules;

    #[test]
    fn deals_are_numbered_in_rising_order_and_each_is_there_once() {
        for (hand, count) in [(None, 2520), ("AKK".parse().ok(), 3 * 30)] {
            let deals =
                Deals::new(&Rules { ranks: 3, suits: 2, jokers: 2, hand, ..Rules::default() });
            assert_eq!(count_deals(&deals), Some(count));
            let mut in_order = InOrder::new(&deals, 0..count);
            let mut deal = [0; 8];
            let mut before = [0; 8];
            while let Some(number) = in_order.take(&mut deal) {
                assert_eq!(numbered_deal(&deals, number), deal);
                assert!(std::mem::replace(&mut before, deal) < deal);
            }
        }
    }
}
