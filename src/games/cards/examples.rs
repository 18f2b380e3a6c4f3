//! An enumeration's longest deal and an endless one.

use super::card::faces_of;
use super::deal::Deals;
use super::{Game, Rules};
use crate::engine::stats::Example;
use crate::games::listing::{RESULT, result};
use crate::table::{Figures, Section};

pub(super) fn section<'a>(rules: &Rules, figures: Figures<'a>) -> Section<'a> {
    let (rules, deals) = (rules.clone(), Deals::new(rules));
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let deal = deals.numbered(example.rank);
        let ending =
            Game::without_chance(rules.clone(), deals.hands(&deal)).play(figures.max_rounds());
        let [p1, p2] = deals.cells(&deal);
        [[kind.to_string().into(), p1.into(), p2.into()], result(ending)].concat()
    });
    Section::new(&[["kind", "p1_hand", "p2_hand"], RESULT].concat(), rows)
}

pub(super) fn start_of(rules: &Rules, example: &Example) -> [String; 2] {
    let deals = Deals::new(rules);
    deals
        .hands(&deals.numbered(example.rank))
        .map(|cards| deals.deck.notation().write(&faces_of(cards)))
}
