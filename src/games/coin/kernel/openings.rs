//! Deals the boards that a range of classes reach after their opening tricks.

use super::classes::{Family, Heads, Shape};
use super::pool::{self, Batch, DEAL, Dealer};
use super::trick::Tricks;
use crate::engine::simd::{Lanes, Word};
use crate::games::coin::rules::{Leader, Mechanics};
use std::ops::Range;

pub(super) struct Openings<'a> {
    rules: Mechanics,
    leader: Leader,
    family: &'a Family,
    classes: Range<u64>,
    /// The notes that all of the family's boards share.
    opening: u64,
    shape: Shape,
    /// The next choice of the shape's free coins.
    choice: u64,
}

impl<'a> Openings<'a> {
    pub fn new(rules: Mechanics, leader: Leader, family: &'a Family, classes: Range<u64>) -> Self {
        let held = family.first_pass().filter(|_| leader == Leader::FirstPass).unwrap_or_default();
        let opening = pool::notes(rules, held, family.p1_coins(), family.rounds());
        Self { rules, leader, family, classes, opening, shape: Shape::default(), choice: u64::MAX }
    }

    /// Both armies and the notes.
    #[inline(always)]
    fn columns(&self, heads: Heads) -> [u64; 3] {
        let counted = if self.leader == Leader::Heads { heads.start } else { [0, 0] };
        let notes = pool::notes(self.rules, counted.map(u64::count_ones), 0, 0);
        [heads.board[0], heads.board[1], notes]
    }

    /// Moves on to the next shape, and lists what each choice of its first few free coins adds.
    fn start_shape<W: Word>(&mut self, variations: &mut Batch<W>) {
        (self.shape, self.choice) = self.family.locate(self.classes.start);
        for (bit, &free) in self.shape.free.iter().take(DEAL.ilog2() as usize).enumerate() {
            variations.repeat_with(1 << bit, self.columns(free));
        }
    }
}

impl Dealer for Openings<'_> {
    #[inline(always)]
    fn deal<V: Lanes>(
        &mut self,
        tricks: &Tricks<V>,
        pool: &mut Batch<V::Word>,
        variations: &mut Batch<V::Word>,
    ) -> bool {
        if self.classes.is_empty() {
            return false;
        }
        if self.choice >> self.shape.free.len() != 0 {
            self.start_shape(variations);
        }
        let skipped = self.choice % DEAL as u64;
        let left_in_shape = (1 << self.shape.free.len()) - self.choice;
        let count =
            left_in_shape.min(self.classes.end - self.classes.start).min(DEAL as u64 - skipped);
        let [first, second, notes] = self.columns(self.shape.heads(self.choice - skipped));
        let (first, second, notes) =
            (V::splat(first), V::splat(second), V::splat(notes + self.opening));
        let (mut at, end) = (skipped as usize, (skipped + count) as usize);
        let is_lead_unknown =
            self.leader == Leader::FirstPass && self.family.first_pass().is_none();
        while at < end {
            let added = variations.load::<V>(at);
            let (armies, mut notes) =
                ([first.add(added[0]), second.add(added[1])], notes.add(added[2]));
            if is_lead_unknown {
                notes = notes.add(pool::holding_notes(self.rules, self.leader, tricks, armies));
            }
            pool.push([armies[0], armies[1], notes], V::LEN.min(end - at));
            at += V::LEN;
        }
        self.choice += count;
        self.classes.start += count;
        true
    }
}
