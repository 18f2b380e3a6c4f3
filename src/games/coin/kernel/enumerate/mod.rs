//! Covers every starting position by way of its class.

mod played;

use super::classes::{self, Family};
use super::course::Rests;
use super::openings::Openings;
use super::pool;
use super::single::SingleGames;
use super::trick::MOST_COINS;
use crate::base::mention::{Command, Mention};
use crate::base::message::{Message, require_of};
use crate::base::pair::Pair;
use crate::base::task::checkpoint;
use crate::engine::stats::{CourseCounter, Example, ExampleKind, Tally, Trail, TrailSink};
use crate::engine::{Implementation, Job};
use crate::games::coin::Rules;
use crate::games::coin::lead;
use crate::games::coin::rules::{Leader, Mechanics};
use played::Played;
use std::ops::Range;
use std::sync::Mutex;
use strum::VariantArray;

/// The classes in a block. Saved runs count blocks, so this is part of their format.
pub const CLASSES_PER_BLOCK: u64 = 1 << 19;

/// Keeps every count within 15 digits.
const MOST_UNKNOWN_COINS: u32 = 48;

pub fn check(rules: &Rules) -> Result<(), Message> {
    let [own, other] = rules.mechanics().coins;
    let unknown = rules.tossed_coins().iter().sum::<u32>();
    let (setting, longer) = if other > own { ("p2_coins", other) } else { ("coins", own) };
    let sample = Mention::Command(Some("coin"), Command::Sample);
    let half = MOST_UNKNOWN_COINS / 2;
    require_of!(
        setting,
        unknown <= MOST_UNKNOWN_COINS || unknown != 2 * longer,
        "there are too many games to count with {own} coins a side: the limit is {half}"; "use ", sample
    );
    require_of!(
        setting,
        longer <= MOST_COINS,
        "an army of {longer} coins is too long to count its games: the limit is {MOST_COINS}"; "use ", sample
    );
    let [p1, p2] = ["p1", "p2"].map_both(Mention::Setting);
    require_of!(
        setting,
        unknown <= MOST_UNKNOWN_COINS,
        "there are too many games to count with {unknown} unknown coins: the limit is {MOST_UNKNOWN_COINS} in all";
        "give more of them with ", p1, " or ", p2, ", or use ", sample
    );
    Ok(())
}

pub struct Enumeration {
    rules: Mechanics,
    leader: Leader,
    max_rounds: u64,
    families: Vec<Family>,
    classes: u64,
    positions: u64,
    /// Consecutive blocks lie this many apart among the classes.
    scatter: u64,
    /// The best examples found by any thread. A block that cannot beat them is not searched.
    records: Mutex<Tally>,
}

impl Enumeration {
    pub fn new(rules: &Rules, max_rounds: u64) -> Self {
        let leader = rules.leader;
        let positions = 1 << rules.tossed_coins().iter().sum::<u32>();
        // Within the opening tricks the members of a class differ, and between unequal armies some
        // may already be on a cycle.
        let [own, other] = rules.mechanics().coins;
        let is_cut_early = own != other && max_rounds < own.min(other).into();
        let masks = (rules.has_known_coins() || is_cut_early).then(|| rules.masks());
        let rules = rules.mechanics();
        let families = masks
            .map_or_else(|| classes::families(rules), |masks| vec![Family::fitting(rules, masks)]);
        let classes = families.last().map_or(0, |family| family.classes.end);
        let scatter = golden_stride(classes.div_ceil(CLASSES_PER_BLOCK));
        Self {
            rules,
            leader,
            max_rounds,
            families,
            classes,
            positions,
            scatter,
            records: Mutex::default(),
        }
    }

    fn family_index(&self, class: u64) -> usize {
        self.families.partition_point(|family| family.classes.end <= class)
    }

    fn classes_of(&self, block: u64) -> Range<u64> {
        let first = block * self.scatter % self.blocks() * CLASSES_PER_BLOCK;
        first..self.classes.min(first + CLASSES_PER_BLOCK)
    }

    /// Each family that has some of these classes, and which.
    fn by_family(
        &self,
        Range { start, end }: Range<u64>,
    ) -> impl Iterator<Item = (&Family, Range<u64>)> {
        let families = self.families[self.family_index(start)..].iter();
        let families = families.take_while(move |family| family.classes.start < end);
        families.map(move |family| {
            (family, start.max(family.classes.start)..end.min(family.classes.end))
        })
    }

    pub fn play_classes(&self, classes: Range<u64>, kernel: Implementation) -> Tally {
        self.play_families(classes, kernel, None).tally
    }

    fn play_families(
        &self,
        classes: Range<u64>,
        kernel: Implementation,
        mut course: Option<&mut CourseCounter>,
    ) -> Played {
        let mut played = Played::default();
        for (family, shared) in self.by_family(classes) {
            let rests = course.as_deref_mut().map(|course| Rests::new(family, kernel, course));
            played.add(family, shared.clone(), self.play_within(family, shared, kernel, rests));
        }
        played
    }

    /// Counts one game for each of some classes. With `rests` it is followed from the end of its opening.
    fn play_within<'a>(
        &self,
        family: &'a Family,
        mut classes: Range<u64>,
        kernel: Implementation,
        mut rests: Option<Rests<'a>>,
    ) -> Tally {
        let Self { rules, leader, max_rounds, .. } = *self;
        let mut tally = Tally::default();
        if let Implementation::Tuned(level) = kernel
            && pool::suits(rules, max_rounds)
        {
            let dealer = Openings::new(level, (rules, leader, max_rounds), family, classes, rests);
            pool::play(level, rules, max_rounds, dealer, &mut tally);
            return tally;
        }
        let mut single = SingleGames::new(rules, max_rounds, kernel);
        let mut trail = Trail::default();
        while !classes.is_empty() {
            let shape = family.first_shape_of(classes.clone());
            for [first, second] in family.starts(shape.clone()) {
                checkpoint();
                let armies = [&[first][..], &[second]];
                let ending = match &mut rests {
                    Some(rests) => {
                        let ending = single.follow(armies, family.rounds().into(), &mut trail);
                        rests.record(&trail, ending.outcome());
                        ending
                    }
                    None => single.play(armies),
                };
                tally.record(lead::holding(leader, rules, armies), ending);
            }
            if let Some(rests) = &mut rests {
                rests.end_shape(shape.start);
            }
            classes.start = shape.end;
        }
        if let Some(rests) = &mut rests {
            rests.end_family();
        }
        tally
    }

    /// Adds the tally of a block's classes to `tally`, with an example of each record that they set.
    fn add_with_examples(
        &self,
        first_class: u64,
        mut played: Played,
        kernel: Implementation,
        tally: &mut Tally,
    ) {
        let records = || self.records.lock().expect("no thread panics while holding the records");
        for &kind in ExampleKind::VARIANTS {
            if let Some(size) = played.tally.record_size(kind)
                && records().would_keep(kind, size, first_class)
            {
                let example =
                    self.find_example(kind, size, played.first_to_hold(kind, size), kernel);
                records().offer(kind, example);
                played.tally.offer(kind, example);
            }
        }
        tally.merge(&played.tally);
    }

    /// Finds the first of `classes` to hold a record that one of them is known to hold.
    ///
    /// Lanes carry no identity, which would slow every game. Halving the range instead costs about
    /// as much as playing it, and only the few families that set a record pay that.
    fn find_example(
        &self,
        kind: ExampleKind,
        size: u64,
        mut classes: Range<u64>,
        kernel: Implementation,
    ) -> Example {
        while classes.end - classes.start > 1 {
            let middle = classes.start.midpoint(classes.end);
            if self.play_classes(classes.start..middle, kernel).record_size(kind) == Some(size) {
                classes.end = middle;
            } else {
                classes.start = middle;
            }
        }
        let (shape, choice) = self.families[self.family_index(classes.start)].locate(classes.start);
        Example { size, rank: classes.start, start: shape.heads(choice).start }
    }
}

impl Job for Enumeration {
    fn blocks(&self) -> u64 {
        self.classes.div_ceil(CLASSES_PER_BLOCK)
    }

    fn games(&self) -> u64 {
        self.positions
    }

    /// Undecided coins save more the more lie face down, and less as games grow longer. Fitted to timings.
    fn effort(&self) -> f64 {
        let has_classes = self.families[0].first_pass().is_some();
        let power = f64::from(self.rules.down.min(4)).sqrt() * if has_classes { 2.0 } else { 1.0 };
        let share = libm::pow(f64::from(self.rules.all_coins()) / 70.0, power);
        self.effort_as_first_released()
            * if pool::suits(self.rules, self.max_rounds) { share } else { 1.0 }
    }

    fn effort_as_first_released(&self) -> f64 {
        let lane_width = if self.rules.all_coins() <= 32 { 1.0 } else { 2.0 };
        self.classes as f64 * (8.0 + lane_width * self.rules.typical_rounds() / 2.0)
    }

    fn play(
        &self,
        blocks: &[u64],
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        for &block in blocks {
            let classes = self.classes_of(block);
            let played = self.play_families(classes.clone(), kernel, course.as_deref_mut());
            self.add_with_examples(classes.start, played, kernel, tally);
        }
    }
}

/// A step that visits all of `0..blocks`, such that any stretch of visits is spread evenly.
///
/// Families differ in cost. In this order the time so far foretells the rest, and shards are equal.
fn golden_stride(blocks: u64) -> u64 {
    let is_coprime = |&stride: &u64| {
        let (mut a, mut b) = (blocks, stride);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a == 1
    };
    // Steps of 0.618 of the whole, the golden ratio's inverse, spread more evenly than any others.
    (blocks * 618_034 / 1_000_000..blocks).find(is_coprime).unwrap_or(1)
}

#[cfg(test)]
mod tests;
