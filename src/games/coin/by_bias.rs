//! The odds with unfair coins. A position's chance depends only on its heads, so nothing is played.

use super::Rules;
use crate::engine::stats::{Counts, Holding, Tally};
use crate::table::{Column, Figures, Section, Value, column};
use std::cmp::Ordering;

/// The chances of heads are these many parts of one apart.
const STEPS: u32 = 20;

/// The odds at one chance of heads.
pub(crate) struct Bias {
    pub heads_chance: f64,
    pub p1_win_rate: f64,
    pub p2_win_rate: f64,
    pub tie_rate: f64,
    pub cut_short_rate: f64,
    pub leader_win_rate: Option<f64>,
    /// The share of the games with a leader that were cut short.
    pub leader_cut_short_rate: Option<f64>,
    pub mean_rounds: Option<f64>,
}

impl Bias {
    /// The odds at each chance of heads, from the tally of an enumeration.
    pub fn all_of(rules: &Rules, tally: &Tally) -> Vec<Self> {
        (1..STEPS).map(|step| Self::new(rules, tally, step)).collect()
    }

    fn new(rules: &Rules, tally: &Tally, step: u32) -> Self {
        let tossed: u32 = rules.tossed_coins().iter().sum();
        let known_heads: u32 = rules.masks().iter().map(|[_, heads]| heads.count_ones()).sum();
        let [heads_chance, tails_chance] =
            [step, STEPS - step].map(|parts| f64::from(parts) / f64::from(STEPS));
        let weigh = |count: fn(&Counts, Ordering) -> u64| -> f64 {
            let weighed = tally.cells.iter().map(|(&Holding(p1, p2), counts)| {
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
        let leader_cut_short =
            weigh(|counts, lead| if lead.is_ne() { counts.unfinished } else { 0 });
        let with_leader = weigh(|counts, lead| if lead.is_ne() { counts.games() } else { 0 });
        let rounds = weigh(|counts, _| counts.total_rounds);
        let ended = weigh(|counts, _| counts.ended());
        Self {
            heads_chance,
            p1_win_rate: weigh(|counts, _| counts.p1_wins),
            p2_win_rate: weigh(|counts, _| counts.p2_wins),
            tie_rate: weigh(|counts, _| counts.ties),
            cut_short_rate: weigh(|counts, _| counts.unfinished),
            leader_win_rate: ratio(leader_wins, with_leader),
            leader_cut_short_rate: ratio(leader_cut_short, with_leader),
            mean_rounds: ratio(rounds, ended),
        }
    }
}

pub(super) fn section<'a>(rules: &Rules, figures: Figures<'a>) -> Section<'a> {
    let rows = Bias::all_of(rules, figures.tally).into_iter().map(|bias| {
        vec![
            Value::Rate(bias.heads_chance),
            Value::Rate(bias.p1_win_rate),
            Value::Rate(bias.p2_win_rate),
            Value::Rate(bias.tie_rate),
            bias.leader_win_rate.map(Value::Rate).into(),
            bias.mean_rounds.map(Value::Real).into(),
        ]
    });
    let columns = [
        Column::rate("heads_chance"),
        column::P1_WIN_RATE,
        column::P2_WIN_RATE,
        column::TIE_RATE,
        column::LEADER_WIN_RATE,
        column::MEAN_ROUNDS,
    ];
    Section::new(&columns, rows)
}
