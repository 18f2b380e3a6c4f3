//! An enumeration's longest deal and an endless one, as a table and as commands.

use super::deal::Deals;
use super::{Game, Rules};
use crate::base::words::counted;
use crate::engine::stats::ExampleKind;
use crate::games::Ruleset;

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

/// A sentence and a command for each.
pub(super) fn replay_hints(rules: &Rules, figures: Figures<'_>) -> Vec<String> {
    let (deals, max_rounds) = (Deals::new(rules), figures.max_rounds());
    let hints = figures.tally.examples.iter().map(|(kind, example)| {
        let what = match kind {
            ExampleKind::Endless => "An endless game".to_owned(),
            _ => format!("The longest game, of {}", counted(example.size, "round")),
        };
        let deal = deals.numbered(example.rank);
        let hands = deals.hands(&deal).map(|cards| deals.deck.notation().write(cards));
        format!("{what}:\n  {}", rules.replay(Some(hands), max_rounds, None))
    });
    hints.collect()
}
