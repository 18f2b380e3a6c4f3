//! The exact figures of one combination of rules, with no limit on its rounds to speak of.

use crate::app::wording_tests::runs::play;
use crate::engine::stats::course::RoundCounts;
use crate::engine::stats::{Tally, ratio};
use crate::engine::{Method, Shard};
use crate::games::{Rules, TableName, dice};
use crate::present::findings::measure::Measure;
use crate::run::{Experiment, Run};
use std::collections::{BTreeMap, HashMap};

#[derive(Default)]
pub struct Truth {
    leader: Option<f64>,
    p1: Option<f64>,
    ties: Option<f64>,
    length: Option<f64>,
    comebacks: Option<f64>,
    pub sd_rounds: f64,
    /// Every game, and the counts of each round. Dice have neither.
    pub tally: Tally,
    pub rounds: Vec<RoundCounts>,
}

/// The truth of all the rules that have been asked about, by their flags.
#[derive(Default)]
pub struct Truths(HashMap<String, Truth>);

impl Truths {
    pub fn learn(&mut self, rules: &Rules) {
        self.0.entry(rules.to_string()).or_insert_with(|| match *rules {
            Rules::Dice(rules) => Truth::solved(rules),
            _ => Truth::enumerated(rules),
        });
    }

    pub fn of(&self, rules: &Rules) -> &Truth {
        &self.0[&rules.to_string()]
    }
}

impl Truth {
    fn enumerated(rules: &Rules) -> Self {
        let experiment = Experiment::new(vec![rules.clone()], Method::Enumerate);
        let mut run = Run::new(experiment, Shard::WHOLE).unwrap();
        run.request(TableName::Course);
        let (_, figures) = play(&mut run).figures().next().unwrap();
        let summary = figures.summary();
        let counts = summary.counts;
        assert_eq!(counts.unfinished, 0);
        let course = figures.course.unwrap();
        Self {
            leader: summary.leader_win_rate(),
            p1: ratio(counts.p1_wins, counts.games()),
            ties: ratio(counts.ties, counts.games()),
            length: counts.mean_rounds(),
            comebacks: ratio(course.comebacks, counts.p1_wins + counts.p2_wins),
            sd_rounds: summary.sd_rounds.unwrap_or(0.0),
            tally: figures.tally.clone(),
            rounds: course.rounds().collect(),
        }
    }

    fn solved(rules: dice::Rules) -> Self {
        let solution = dice::solve(rules).unwrap();
        Self {
            leader: Some(leader_rate_of_dice(rules)),
            p1: Some(solution.p1_win.to_f64()),
            ties: Some(0.0),
            length: Some(solution.mean_rounds.to_f64()),
            sd_rounds: solution.sd_rounds,
            ..Self::default()
        }
    }

    pub fn figure(&self, measure: Measure) -> Option<f64> {
        match measure {
            Measure::Leader => self.leader,
            Measure::Player1 => self.p1,
            Measure::Ties => self.ties,
            Measure::Length => self.length,
            Measure::Comebacks => self.comebacks,
            other => panic!("nothing is concluded of {other:?}"),
        }
    }
}

/// Apart from the solver, this follows the chance of each score and each lead in doubles from round to
/// round, until next to nothing is left of it.
fn leader_rate_of_dice(rules: dice::Rules) -> f64 {
    let dice::Rules { points, start, sides, double_steals, .. } = rules;
    let rolls = Vec::from_iter(
        (1..=sides).flat_map(|one| (1..=sides).map(move |other| (one + other, one == other))),
    );
    let mut moves = BTreeMap::<(i64, i64), f64>::new();
    for (&(p1, is_p1_double), &(p2, is_p2_double)) in
        rolls.iter().flat_map(|p1| rolls.iter().map(move |p2| (p1, p2)))
    {
        let prize = |is_double| if is_double { i64::from(double_steals) } else { 1 };
        let gain =
            i64::from(p1 > p2) * prize(is_p1_double) - i64::from(p2 > p1) * prize(is_p2_double);
        let doubles = i64::from(is_p1_double) - i64::from(is_p2_double);
        *moves.entry((gain, doubles)).or_default() += 1.0 / rolls.len().pow(2) as f64;
    }
    let mut going_on = BTreeMap::from([((i64::from(start), 0i64), 1.0)]);
    let (mut wins, mut led) = (0.0, 0.0);
    while !going_on.is_empty() {
        for ((score, lead), chance) in std::mem::take(&mut going_on) {
            for (&(gain, doubles), odds) in &moves {
                let (score, lead, chance) = (score + gain, lead + doubles, chance * odds);
                if (1..2 * i64::from(points)).contains(&score) {
                    *going_on.entry((score, lead)).or_default() += chance;
                } else if lead != 0 {
                    led += chance;
                    wins += if (score > 0) == (lead > 0) { chance } else { 0.0 };
                }
            }
        }
        going_on.retain(|_, chance| *chance > 1e-15);
    }
    wins / led
}
