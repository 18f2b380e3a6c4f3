//! The tables that only Coin War has.

use super::kernel::trick::Tricks;
use super::{Army, Game, Leader, Rules, Tiebreak};
use crate::base::mention::Call;
use crate::base::outcome::Ending;
use crate::base::words::{counted, grouped, share};
use crate::engine::stats::{Example, ExampleKind, Holding};
use crate::games::Ruleset;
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
            let result = [ending.outcome().label().into(), ending.rounds().into()];
            [p1.into(), p2.into(), heads.0.into(), heads.1.into(), lead.into()]
                .into_iter()
                .chain(result)
                .collect()
        });
    Section::new(&["p1_army", "p2_army", "p1_heads", "p2_heads", "lead", "outcome", "rounds"], rows)
        .expecting(1 << rules.tossed_coins().iter().sum::<u32>())
}

pub(super) fn examples(rules: Rules, figures: Figures<'_>) -> Section<'_> {
    let rows = figures.tally.examples.iter().map(move |(kind, example)| {
        let [p1, p2] = armies(rules, example);
        let names: [Value; 2] = [p1.to_string().into(), p2.to_string().into()];
        let ending = Game::start(rules.mechanics(), [p1, p2]).play(figures.max_rounds());
        let result = [ending.outcome().label().into(), ending.rounds().into()];
        [kind.to_string().into()].into_iter().chain(names).chain(result).collect()
    });
    Section::new(&["kind", "p1_army", "p2_army", "outcome", "rounds"], rows)
}

/// A sentence and a command for each example.
pub(super) fn replay_hints(rules: Rules, figures: Figures<'_>) -> Vec<String> {
    let hints = figures.tally.examples.iter().map(|(kind, example)| {
        let what = match kind {
            ExampleKind::Longest => {
                format!("The longest game, of {}", counted(example.size, "round"))
            }
            ExampleKind::Upset if rules.leader == Leader::FirstPass => {
                format!(
                    "The biggest upset, from {} behind in the first pass",
                    counted(example.size, "coin")
                )
            }
            ExampleKind::Upset => {
                format!("The biggest upset, from {} behind", counted(example.size, "head"))
            }
            ExampleKind::Endless => "An endless game".to_owned(),
        };
        format!("{what}:\n  {}", rules.replay_command(example, figures.max_rounds()))
    });
    hints.collect()
}

fn armies(rules: Rules, example: &Example) -> [Army; 2] {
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

    /// These rules under the other reading of the tie-break.
    pub(crate) fn other_reading(self) -> Self {
        let tiebreak = match self.tiebreak {
            Tiebreak::Heads => Tiebreak::Coins,
            Tiebreak::Coins => Tiebreak::Heads,
        };
        Self { tiebreak, ..self }
    }

    /// A sentence that sets the figures of [`Rules::other_reading`] beside a verdict on these rules.
    pub(crate) fn other_reading_remark(self, figures: Figures<'_>, aside: &str) -> String {
        let (summary, tiebreak) = (figures.summary(), self.other_reading().tiebreak);
        let (counted, ignored) = match tiebreak {
            Tiebreak::Heads => ("heads", "prisoners"),
            Tiebreak::Coins => ("prisoners", "heads"),
        };
        format!(
            "If ties go to more {counted}, not more {ignored}{aside}, the leader wins {} of {}, or {}, and {} games are ties.",
            grouped(summary.leader_wins),
            grouped(summary.with_leader),
            share(summary.leader_win_rate()),
            grouped(summary.counts.ties)
        )
    }

    pub(crate) fn replay_command(self, example: &Example, max_rounds: u64) -> Call {
        self.replay(Some(armies(self, example).map(|army| army.to_string())), max_rounds, None)
    }
}
