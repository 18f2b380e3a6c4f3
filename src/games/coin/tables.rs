//! The tables that only Coin War has.

use super::kernel::trick::Tricks;
use super::{Army, Game, Rules};
use crate::base::outcome::Ending;
use crate::engine::stats::{Example, Holding};
use crate::games::listing::{RESULT, result};
use crate::table::{Figures, Section, Value};

pub(super) fn by_heads(figures: Figures<'_>) -> Section<'_> {
    let cells = figures.tally.cells.iter();
    figures.outcomes_by(
        ["p1_heads", "p2_heads"],
        cells.map(|(&Holding(p1, p2), &counts)| ([p1.into(), p2.into()], counts)),
    )
}

/// A starting position and how it comes out.
pub(crate) struct Position {
    pub armies: [String; 2],
    pub heads: Holding,
    pub lead: i64,
    pub ending: Ending,
}

pub(super) fn positions(rules: Rules, max_rounds: u64) -> Section<'static> {
    let rows =
        rules.positions(max_rounds).map(|Position { armies: [p1, p2], heads, lead, ending }| {
            [p1.into(), p2.into(), heads.0.into(), heads.1.into(), lead.into()]
                .into_iter()
                .chain(result(ending))
                .collect()
        });
    let columns = [&["p1_army", "p2_army", "p1_heads", "p2_heads", "lead"][..], &RESULT].concat();
    Section::new(&columns, rows).expecting(1 << rules.tossed_coins().iter().sum::<u32>())
}

pub(super) fn examples(rules: Rules, figures: Figures<'_>) -> Section<'_> {
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let [p1, p2] = armies(rules, example);
        let names: [Value; 2] = [p1.to_string().into(), p2.to_string().into()];
        let ending = Game::start(rules.mechanics(), [p1, p2]).play(figures.max_rounds());
        [kind.to_string().into()].into_iter().chain(names).chain(result(ending)).collect()
    });
    Section::new(&[["kind", "p1_army", "p2_army"], RESULT].concat(), rows)
}

pub(super) fn armies(rules: Rules, example: &Example) -> [Army; 2] {
    [0, 1].map(|seat| Army::from_bits(&[example.start[seat]], rules.mechanics().coins[seat]))
}

impl Rules {
    /// Every position in alphabetical order, each played when it is asked for.
    pub(crate) fn positions(self, max_rounds: u64) -> impl Iterator<Item = Position> {
        let tricks = Tricks::new(self.mechanics());
        let armies = move |seat: usize| {
            let coins = self.mechanics().coins[seat];
            let armies = self.pattern(seat).armies(coins);
            armies.map(move |bits| (bits, Army::from_bits(&[bits], coins).to_string()))
        };
        armies(0).flat_map(move |(first, p1_army)| {
            armies(1).map(move |(second, p2_army)| Position {
                armies: [p1_army.clone(), p2_army],
                heads: Holding(first.count_ones(), second.count_ones()),
                lead: self.leader.holding(self.mechanics(), [&[first], &[second]]).lead(),
                ending: tricks.settle_start([first, second], max_rounds),
            })
        })
    }
}
