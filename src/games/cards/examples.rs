//! An enumeration's longest deal and an endless one.

use super::deal::Deals;
use super::{Game, Rules};
use crate::engine::stats::Example;

use crate::table::{Figures, Section};

pub(super) fn section<'a>(rules: &Rules, figures: Figures<'a>) -> Section<'a> {
    let (rules, deals) = (rules.clone(), Deals::new(rules));
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let deal = deals.numbered(example.rank);
        let ending =
            Game::without_chance(rules.clone(), deals.hands(&deal)).play(figures.max_rounds());
        let [p1, p2] = deals.cells(&deal);
        vec![
            kind.to_string().into(),
            p1.into(),
            p2.into(),
            ending.outcome().label().into(),
            ending.rounds().into(),
        ]
    });
    Section::new(&["kind", "p1_hand", "p2_hand", "outcome", "rounds"], rows)
}

pub(super) fn start_of(rules: &Rules, example: &Example) -> [String; 2] {
    let deals = Deals::new(rules);
    deals.hands(&deals.numbered(example.rank)).map(|cards| deals.deck.notation().write(cards))
}
