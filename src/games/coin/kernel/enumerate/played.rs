//! The games of some classes, in all and family by family.

use crate::engine::stats::{ExampleKind, Tally};
use crate::games::coin::kernel::classes::Family;
use std::ops::Range;

#[derive(Default)]
pub(super) struct Played {
    pub tally: Tally,
    /// The classes that were played of each family, in order, with the tally of one game for each.
    families: Vec<(Range<u64>, Tally)>,
}

impl Played {
    pub fn add(&mut self, family: &Family, classes: Range<u64>, once_each: Tally) {
        self.tally.add(&once_each, family.positions_per_class(), family.has_mirror());
        self.families.push((classes, once_each));
    }

    /// The classes of the first family that holds a record of these games.
    pub fn first_to_hold(&self, kind: ExampleKind, size: u64) -> Range<u64> {
        let mut families = self.families.iter();
        let holder = families.find(|(_, tally)| tally.record_size(kind) == Some(size));
        holder.expect("the record was set by one of them").0.clone()
    }
}
