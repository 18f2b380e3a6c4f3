//! An enumeration's longest deal and an endless one.

use super::card::faces_of;
use super::deal::Deals;
use super::{Game, Rules};
use crate::engine::stats::Example;
use crate::games::cards::kernel::orders;
use crate::games::tables::listing::{RESULT, result_cells};
use crate::table::{Column, Figures, Section, column};

pub(super) const P1_HAND: Column = Column::text("p1_hand");
pub(super) const P2_HAND: Column = Column::text("p2_hand");

pub(super) fn section<'a>(rules: &Rules, figures: Figures<'a>) -> Section<'a> {
    let deals = Deals::new(rules);
    let rules = rules.clone();
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let deal = orders::numbered_deal(&deals, example.rank);
        let ending =
            Game::without_chance(rules.clone(), deals.hands(&deal)).play(figures.max_rounds());
        let mut cells = [Vec::new(), Vec::new()];
        deals.write_cells(&deal, &mut cells);
        let [p1, p2] = cells.map(|cell| String::from_iter(cell.into_iter().map(char::from)));
        [vec![kind.to_string().into(), p1.into(), p2.into()], result_cells(ending)].concat()
    });
    Section::new(&[[column::EXAMPLE_KIND, P1_HAND, P2_HAND], RESULT].concat(), rows)
}

pub(super) fn start_of(rules: &Rules, example: &Example) -> [String; 2] {
    let deals = Deals::new(rules);
    deals
        .hands(&orders::numbered_deal(&deals, example.rank))
        .map(|cards| deals.deck.notation().write(&faces_of(cards)))
}
