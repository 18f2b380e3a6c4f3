//! Plays every deal of a small deck.

use super::orders::{InOrder, offer_example};
use super::pool::{self, DealSource, Wanted};
use super::sample::{effort_per_game, length_beside_usual};
use crate::base::mention::{Command, Mention, value};
use crate::base::message::{Message, require_of};
use crate::base::pair::Pair;
use crate::engine::stats::{CourseCounter, Tally};
use crate::engine::{Implementation, Job};
use crate::games::cards::deal::Deals;
use crate::games::cards::kernel::orders;
use crate::games::cards::{Game, Rules};

/// The deals in a block. Saved runs count blocks, so this is part of their format.
const DEALS_PER_BLOCK: u64 = 4096;

pub fn check(rules: &Rules) -> Result<(), Message> {
    let sample = Mention::Command(Some("cards"), Command::Sample);
    let size = rules.deck_size();
    let fixed = Mention::Use(vec![value("ranks", 3), value("pickup", "winner-first")]);
    require_of!(
        "pickup",
        !rules.pickup.is_random(),
        value("pickup", rules.pickup), " leaves a game to chance after the deal";
        "use ", sample, ", or for a small deck under a fixed order ", fixed
    );
    let [ranks, suits] = ["ranks", "suits"].map_both(Mention::Setting);
    require_of!(
        "ranks",
        orders::count_deals(&Deals::new(rules)).is_some(),
        "a deck of {size} cards has more deals than the limit of 10^12";
        "use fewer ", ranks, " or ", suits, ", or ", sample
    );
    Ok(())
}

pub struct Enumeration {
    rules: Rules,
    deals: Deals,
    count: u64,
    max_rounds: u64,
}

impl Enumeration {
    pub fn new(rules: &Rules, max_rounds: u64) -> Option<Self> {
        let deals = Deals::new(rules);
        Some(Self { rules: rules.clone(), count: orders::count_deals(&deals)?, deals, max_rounds })
    }

    fn in_order(&self, block: u64) -> InOrder {
        let first = block * DEALS_PER_BLOCK;
        InOrder::new(&self.deals, first..(first + DEALS_PER_BLOCK).min(self.count))
    }

    fn play_block(
        &self,
        block: u64,
        kernel: Implementation,
        tally: &mut Tally,
        mut wanted: Wanted<'_>,
    ) {
        let Self { rules, deals, max_rounds, .. } = self;
        let mut in_order = self.in_order(block);
        if let Implementation::Tuned(level) = kernel {
            return pool::play(
                level,
                rules,
                *max_rounds,
                DealSource::InOrder(in_order),
                tally,
                wanted,
            );
        }
        let mut deal = deals.unshuffled.clone();
        while let Some(number) = in_order.take(&mut deal) {
            let mut game = Game::without_chance(rules.clone(), deals.hands(&deal));
            let ending = wanted.play_by_rule_book(&mut game, *max_rounds);
            tally.record(deals.holding(deals.p1_counted(&deal)), ending);
            tally.standoffs += ending.rounds().map_or(0, |_| game.wars);
            offer_example(number, ending, tally);
        }
    }
}

impl Job for Enumeration {
    fn blocks(&self) -> u64 {
        self.count.div_ceil(DEALS_PER_BLOCK)
    }

    fn games(&self) -> u64 {
        self.count
    }

    fn effort(&self) -> f64 {
        self.count as f64 * effort_per_game(&self.rules)
    }

    fn effort_as_first_released(&self) -> f64 {
        let large = 200.0 + 15_000.0 * length_beside_usual(&self.rules);
        if self.rules.deck_size() > 64 { self.count as f64 * large } else { self.effort() }
    }

    fn play(
        &self,
        blocks: &[u64],
        kernel: Implementation,
        tally: &mut Tally,
        mut course: Option<&mut CourseCounter>,
    ) {
        for &block in blocks {
            let wanted = course.as_deref_mut().map_or(Wanted::Nothing, Wanted::Course);
            self.play_block(block, kernel, tally, wanted);
        }
    }
}
