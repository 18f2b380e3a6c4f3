//! Sorts all starting positions into numbered classes that share one game.
//!
//! Cut the starting armies into the tricks decided within them and an undecided tail. Afterwards a
//! player's army is their tail and then the pots they won, in order, so it does not matter how the
//! two players' tricks were interleaved. With `i` and `j` tricks, C(i + j, i) positions therefore
//! reach one board in equally many rounds, from the same numbers of heads.
//! No pot reaches the front meanwhile, since the tail is before it, and nobody runs out of coins.
//!
//! For example, `HTH` against `THH` and `THH` against `HTH` both leave each army `HTH` after two rounds.
//! The first pass is just these tricks, so counting its captures keeps the whole saving.
//!
//! Known coins fix the order of the tricks, so with them every position is a class of its own.
//!
//! Classes are numbered by family, then shape, then free coins. Saved runs depend on that order.

use crate::base::pair::{Pair, by_seat};
use crate::games::coin::rules::Mechanics;
use std::ops::Range;

/// The tricks that one player wins within the starting armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Haul {
    tricks: u32,
    /// Matches in all of those tricks together.
    matches: u32,
}

impl Haul {
    /// The coins that these tricks take from each army.
    fn coins(self, stride: u32) -> u32 {
        self.tricks + self.matches * stride
    }

    /// The ways to share the matches among the tricks.
    fn shapes(self) -> u64 {
        match self.tricks {
            0 => (self.matches == 0).into(),
            tricks => choose(self.matches + tricks - 1, tricks - 1),
        }
    }

    /// The matches in each trick of one shape.
    fn shape(mut self, mut number: u64) -> impl Iterator<Item = u32> {
        (0..self.tricks).map(move |_| {
            let matches_before = self.matches;
            self.tricks -= 1;
            while number >= self.shapes() {
                number -= self.shapes();
                self.matches -= 1;
            }
            matches_before - self.matches
        })
    }
}

pub(super) fn choose(n: u32, k: u32) -> u64 {
    (0..k.min(n - k)).fold(1, |ways, taken| ways * u64::from(n - taken) / u64::from(taken + 1))
}

/// The classes in which each player wins a given number of tricks and matches.
#[derive(Clone, Debug)]
pub(super) struct Family {
    rules: Mechanics,
    hauls: [Haul; 2],
    pub classes: Range<u64>,
    /// The only shape, where some coins are known. No trick is then played beforehand.
    fitting: Option<Shape>,
}

/// The families of all positions. Between equal armies, only one of any two that mirror each other.
pub(super) fn families(rules: Mechanics) -> Vec<Family> {
    let coins = rules.shorter();
    let stride = rules.stride();
    let hauls: Vec<Haul> = (0..=coins)
        .flat_map(|tricks| {
            (0..=(coins - tricks) / stride).map(move |matches| Haul { tricks, matches })
        })
        .filter(|haul| haul.shapes() > 0)
        .collect();
    let mut families = Vec::new();
    let mut first_class = 0;
    for (index, &p1) in hauls.iter().enumerate() {
        let rivals = if rules.coins[0] == rules.coins[1] { &hauls[..=index] } else { &hauls };
        for &p2 in rivals.iter().filter(|p2| p1.coins(stride) + p2.coins(stride) <= coins) {
            let mut family = Family { rules, hauls: [p1, p2], classes: 0..0, fitting: None };
            family.classes =
                first_class..first_class + ((p1.shapes() * p2.shapes()) << family.free_coins());
            first_class = family.classes.end;
            families.push(family);
        }
    }
    families
}

/// Heads at certain places, both in a starting position and on the board after its opening tricks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Heads {
    pub start: [u64; 2],
    pub board: [u64; 2],
}

impl Heads {
    pub fn and(self, other: Self) -> Self {
        Self {
            start: [self.start[0] | other.start[0], self.start[1] | other.start[1]],
            board: [self.board[0] | other.board[0], self.board[1] | other.board[1]],
        }
    }

    /// The player whose starting coin this is, unless it is a coin of each.
    pub fn owner(self) -> Option<usize> {
        [1, 0].into_iter().position(|other| self.start[other] == 0)
    }

    /// One head: its player and place at the start, and its player and place on the board.
    fn one((owner, start): (usize, u32), (holder, place): (usize, u32)) -> Self {
        let mut heads = Self::default();
        heads.start[owner] = 1 << start;
        heads.board[holder] = 1 << place;
        heads
    }
}

/// The classes whose tricks have given lengths. They differ only in coins that decide nothing yet.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    /// The heads that win the tricks.
    fixed: Heads,
    /// Each can be set or not, on its own: a face-down coin, or both coins of a match.
    pub free: Vec<Heads>,
}

impl Shape {
    /// The class in which the free coins are the bits of `choice`.
    pub fn heads(&self, choice: u64) -> Heads {
        self.fixed.and(self.coins(choice))
    }

    /// The heads of only the free coins that are the bits of `choice`.
    pub fn coins(&self, mut choice: u64) -> Heads {
        let mut heads = Heads::default();
        while choice != 0 {
            heads = heads.and(self.free[choice.trailing_zeros() as usize]);
            choice &= choice - 1;
        }
        heads
    }

    /// Adds the two coins at `depth` within a trick or the tail.
    fn add_undecided(&mut self, depth: u32, stride: u32, coins: [Heads; 2]) {
        if depth.is_multiple_of(stride) {
            self.free.push(coins[0].and(coins[1]));
        } else {
            self.free.extend(coins);
        }
    }
}

impl Family {
    /// The positions that have these tossed bits and known heads.
    pub fn fitting(rules: Mechanics, masks: [[u64; 2]; 2]) -> Self {
        let known = masks.map_both(|[_, heads]| heads);
        let places = (0..2).flat_map(|seat| (0..rules.coins[seat]).map(move |place| (seat, place)));
        let tossed = places.filter(|&(seat, place)| masks[seat][0] >> place & 1 == 1);
        let free: Vec<_> = tossed.map(|place| Heads::one(place, place)).collect();
        Self {
            rules,
            hauls: [Haul { tricks: 0, matches: 0 }; 2],
            classes: 0..1 << free.len(),
            fitting: Some(Shape { fixed: Heads { start: known, board: known }, free }),
        }
    }

    /// The starting positions in each class.
    pub fn positions_per_class(&self) -> u64 {
        choose(self.hauls[0].tricks + self.hauls[1].tricks, self.hauls[0].tricks)
    }

    /// Whether this family also stands for the one with the players swapped.
    pub fn has_mirror(&self) -> bool {
        self.hauls[0] != self.hauls[1] && self.rules.coins[0] == self.rules.coins[1]
    }

    /// The rounds of the opening tricks.
    pub fn rounds(&self) -> u32 {
        self.hauls.iter().map(|haul| haul.tricks + haul.matches).sum()
    }

    /// The coins that each player captures in the first pass, if all of it is among the opening tricks.
    pub fn first_pass(&self) -> Option<[u32; 2]> {
        self.fitting.is_none().then(|| self.hauls.map_both(|haul| haul.coins(self.rules.stride())))
    }

    /// The length of Player 1's army after the opening tricks.
    pub fn p1_coins(&self) -> u32 {
        self.tail() + self.surplus(0) + 2 * self.hauls[0].coins(self.rules.stride())
    }

    /// The starting coins of a longer army that have none opposite them.
    fn surplus(&self, seat: usize) -> u32 {
        self.rules.coins[seat] - self.rules.shorter()
    }

    fn tail(&self) -> u32 {
        self.rules.shorter()
            - self.hauls.iter().map(|haul| haul.coins(self.rules.stride())).sum::<u32>()
    }

    /// Each shape holds two to this power classes.
    pub fn free_coins(&self) -> u32 {
        if let Some(shape) = &self.fitting {
            return shape.free.len() as u32;
        }
        let stride = self.rules.stride();
        let matches = self.hauls[0].matches + self.hauls[1].matches;
        let in_tails =
            2 * self.tail() - self.tail().div_ceil(stride) + self.surplus(0) + self.surplus(1);
        matches * (2 * stride - 1) + in_tails
    }

    fn shape_number(&self, class: u64) -> u64 {
        (class - self.classes.start) >> self.free_coins()
    }

    /// Those of some of this family's classes that have the shape of the first.
    pub fn first_shape_of(&self, Range { start, end }: Range<u64>) -> Range<u64> {
        start..end.min(self.classes.start + ((self.shape_number(start) + 1) << self.free_coins()))
    }

    /// The matches in each opening trick that a player wins.
    fn matches(&self, class: u64, winner: usize) -> impl Iterator<Item = u32> {
        let number = self.shape_number(class);
        let p2_shapes = self.hauls[1].shapes();
        self.hauls[winner].shape([number / p2_shapes, number % p2_shapes][winner])
    }

    /// The rounds and the captured coins of each of both players' opening tricks.
    pub fn tricks(&self, class: u64) -> [Vec<[u32; 2]>; 2] {
        let trick = |matches| [matches + 1, matches * self.rules.stride() + 1];
        by_seat(|winner| self.matches(class, winner).map(trick).collect())
    }

    /// Player 1's starting coins minus Player 2's.
    pub fn p1_surplus(&self) -> i64 {
        i64::from(self.surplus(0)) - i64::from(self.surplus(1))
    }

    /// The shape of `class`, and its choice of free coins. Of the positions in a class, the one that
    /// stands for it has all of Player 1's tricks first.
    pub fn locate(&self, class: u64) -> (Shape, u64) {
        if let Some(shape) = &self.fitting {
            return (shape.clone(), class);
        }
        let choice = (class - self.classes.start) % (1 << self.free_coins());
        let stride = self.rules.stride();
        let tail = self.tail();

        let mut shape = Shape::default();
        let mut used = 0;
        for (winner, loser) in [(0, 1), (1, 0)] {
            let mut pot = tail + self.surplus(winner);
            for matches in self.matches(class, winner) {
                let prisoners = matches * stride;
                for depth in 0..prisoners {
                    let losers = Heads::one((loser, used + depth), (winner, pot + 2 + depth));
                    let winners =
                        Heads::one((winner, used + depth), (winner, pot + 2 + prisoners + depth));
                    shape.add_undecided(depth, stride, [losers, winners]);
                }
                shape.fixed =
                    shape.fixed.and(Heads::one((winner, used + prisoners), (winner, pot + 1)));
                used += prisoners + 1;
                pot += 2 * (prisoners + 1);
            }
        }
        for depth in 0..tail {
            shape.add_undecided(
                depth,
                stride,
                by_seat(|seat| Heads::one((seat, used + depth), (seat, depth))),
            );
        }
        for seat in 0..2 {
            let depths = tail..tail + self.surplus(seat);
            shape.free.extend(depths.map(|depth| Heads::one((seat, used + depth), (seat, depth))));
        }
        (shape, choice)
    }

    /// One starting position from each of `classes`, which lie within this family.
    pub fn starts(&self, classes: Range<u64>) -> impl Iterator<Item = [u64; 2]> {
        let mut shape = Shape::default();
        let mut choice = u64::MAX;
        classes.map(move |class| {
            if choice >> self.free_coins() != 0 {
                (shape, choice) = self.locate(class);
            }
            choice += 1;
            shape.heads(choice - 1).start
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::coin::Tiebreak;

    fn sum(coins: u32, down: u32, weight: impl Fn(&Family) -> u64) -> u64 {
        let families = families(Mechanics { coins: [coins; 2], tiebreak: Tiebreak::Heads, down });
        let size = |family: &Family| {
            (family.classes.end - family.classes.start) << u32::from(family.has_mirror())
        };
        families.iter().map(|family| size(family) * weight(family)).sum()
    }

    #[test]
    fn the_classes_hold_every_position_once() {
        for coins in 1..=24 {
            for down in [0, 1, 2, 3, 7, 23, 1000] {
                assert_eq!(sum(coins, down, Family::positions_per_class), 1 << (2 * coins));
            }
        }
    }

    #[test]
    fn there_are_as_many_classes_as_an_independent_count_found() {
        assert_eq!([5, 6, 7, 8].map(|coins| sum(coins, 1, |_| 1)), [800, 2907, 10694, 38561]);
    }
}
