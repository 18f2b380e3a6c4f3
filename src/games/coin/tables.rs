//! The tables that only Coin War has.

use super::kernel::trick::Tricks;
use super::{Army, Game, Rules, army};
use crate::base::outcome::Ending;
use crate::engine::stats::{Example, Holding};
use crate::games::coin::lead;
use crate::games::tables::listing::{RESULT, add_result, result_cells};
use crate::table::{Column, Figures, Section, Value, column};

pub(super) const P1_ARMY: Column = Column::text("p1_army");
const P2_ARMY: Column = Column::text("p2_army");
pub(super) const P1_HEADS: Column = Column::integer("p1_heads");
const P2_HEADS: Column = Column::integer("p2_heads");

/// The columns that describe a starting position.
pub(super) const START: [Column; 4] = [P1_ARMY, P2_ARMY, P1_HEADS, P2_HEADS];

pub(super) fn by_heads(figures: Figures<'_>) -> Section<'_> {
    let cells = figures.tally.cells.iter();
    figures.outcomes_by(
        [P1_HEADS, P2_HEADS],
        cells.map(|(&Holding(p1, p2), &counts)| ([p1.into(), p2.into()], counts)),
    )
}

pub(super) fn by_head_count(figures: Figures<'_>) -> Section<'_> {
    let groups = figures.tally.by_p1_holding().into_iter();
    figures.outcomes_by([P1_HEADS], groups.map(|(heads, counts)| ([heads.into()], counts)))
}

/// A starting position and how it comes out.
pub(crate) struct Position {
    bits: [u64; 2],
    coins: [u32; 2],
    pub heads: Holding,
    pub lead: i64,
    pub ending: Ending,
}

impl Position {
    pub fn armies(&self) -> [String; 2] {
        [0, 1].map(|seat| Army::from_bits(&[self.bits[seat]], self.coins[seat]).to_string())
    }
}

pub(super) fn positions(rules: Rules, max_rounds: u64) -> Section<'static> {
    let columns = [&START[..], &[column::LEAD], &RESULT].concat();
    let count = 1 << rules.tossed_coins().iter().sum::<u32>();
    let mut positions = play_positions(rules, max_rounds);
    let mut text = Vec::new();
    Section::cell_by_cell(&columns, Some(count), move |row| {
        let Some(position) = positions.next() else { return false };
        for (bits, coins) in position.bits.into_iter().zip(position.coins) {
            text.clear();
            army::write_bits(&[bits], coins, &mut text);
            row.plain_text(&text);
        }
        row.count(Some(position.heads.0.into()));
        row.count(Some(position.heads.1.into()));
        row.integer(position.lead);
        add_result(position.ending, true, row);
        true
    })
}

pub(super) fn examples(rules: Rules, figures: Figures<'_>) -> Section<'_> {
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let [p1, p2] = armies(rules, example);
        let names: [Value; 2] = [p1.to_string().into(), p2.to_string().into()];
        let ending = Game::start(rules.mechanics(), [p1, p2]).play(figures.max_rounds());
        [kind.to_string().into()].into_iter().chain(names).chain(result_cells(ending)).collect()
    });
    Section::new(&[[column::EXAMPLE_KIND, P1_ARMY, P2_ARMY], RESULT].concat(), rows)
}

pub(super) fn armies(rules: Rules, example: &Example) -> [Army; 2] {
    [0, 1].map(|seat| Army::from_bits(&[example.start[seat]], rules.mechanics().coins[seat]))
}

/// Every position in alphabetical order, each played when it is asked for.
pub(crate) fn play_positions(rules: Rules, max_rounds: u64) -> impl Iterator<Item = Position> {
    let tricks = Tricks::new(rules.mechanics());
    let coins = rules.mechanics().coins;
    let armies = move |seat: usize| rules.pattern(seat).armies(coins[seat]);
    armies(0).flat_map(move |first| {
        armies(1).map(move |second| Position {
            bits: [first, second],
            coins,
            heads: Holding(first.count_ones(), second.count_ones()),
            lead: lead::holding(rules.leader, rules.mechanics(), [&[first], &[second]]).lead(),
            ending: tricks.settle_start([first, second], max_rounds),
        })
    })
}
