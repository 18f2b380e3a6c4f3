//! The odds with unfair coins. A position's chance depends only on its heads, so nothing is played.

use super::Rules;
use crate::engine::stats::{Counts, Holding};
use crate::table::{Column, Figures, Row, Section, Value, column};
use std::cmp::Ordering;

/// The chances of heads are these many parts of one apart.
const STEPS: u32 = 20;

const HEADS_CHANCE: Column = Column::rate("heads_chance");

/// The odds at one chance of heads.
pub(crate) struct Bias {
    pub heads_chance: f64,
    pub p1_win_rate: Option<f64>,
    pub tie_rate: Option<f64>,
    pub leader_win_rate: Option<f64>,
    pub mean_rounds: Option<f64>,
}

impl Bias {
    /// Reads the next combination's rows of the table.
    pub fn read_all(rows: &mut dyn Iterator<Item = Row>) -> Vec<Self> {
        let read = |row: Row| {
            let figure = |column: Column| row.cell(column.name).as_f64();
            Self {
                heads_chance: figure(HEADS_CHANCE).unwrap_or_default(),
                p1_win_rate: figure(column::P1_WIN_RATE),
                tie_rate: figure(column::TIE_RATE),
                leader_win_rate: figure(column::LEADER_WIN_RATE),
                mean_rounds: figure(column::MEAN_ROUNDS),
            }
        };
        rows.take(STEPS as usize - 1).map(read).collect()
    }
}

pub(super) fn section<'a>(rules: &Rules, figures: Figures<'a>) -> Section<'a> {
    let tossed: u32 = rules.tossed_coins().iter().sum();
    let known_heads: u32 = rules.masks().iter().map(|[_, heads]| heads.count_ones()).sum();
    let rows = (1..STEPS).map(move |step| {
        let [heads_chance, tails_chance] =
            [step, STEPS - step].map(|parts| f64::from(parts) / f64::from(STEPS));
        let weigh = |count: fn(&Counts, Ordering) -> u64| -> f64 {
            let weighed = figures.tally.cells.iter().map(|(&Holding(p1, p2), counts)| {
                // Plain products round alike on every platform, which powers need not.
                let heads = p1 + p2 - known_heads;
                let chances =
                    (0..tossed).map(|coin| if coin < heads { heads_chance } else { tails_chance });
                chances.product::<f64>() * count(counts, p1.cmp(&p2)) as f64
            });
            weighed.sum()
        };
        let ratio = |part: f64, whole: f64| (whole > 0.0).then(|| part / whole);
        let leader_wins = weigh(|counts, lead| match lead {
            Ordering::Greater => counts.p1_wins,
            Ordering::Less => counts.p2_wins,
            Ordering::Equal => 0,
        });
        let with_leader = weigh(|counts, lead| if lead.is_ne() { counts.games() } else { 0 });
        let rounds = weigh(|counts, _| counts.total_rounds);
        let ended = weigh(|counts, _| counts.ended());
        vec![
            Value::Rate(heads_chance),
            Value::Rate(weigh(|counts, _| counts.p1_wins)),
            Value::Rate(weigh(|counts, _| counts.p2_wins)),
            Value::Rate(weigh(|counts, _| counts.ties)),
            ratio(leader_wins, with_leader).map(Value::Rate).into(),
            ratio(rounds, ended).map(Value::Real).into(),
        ]
    });
    let columns = [
        HEADS_CHANCE,
        column::P1_WIN_RATE,
        column::P2_WIN_RATE,
        column::TIE_RATE,
        column::LEADER_WIN_RATE,
        column::MEAN_ROUNDS,
    ];
    Section::new(&columns, rows)
}
