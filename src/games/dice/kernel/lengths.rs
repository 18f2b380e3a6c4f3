//! The distribution of a game's length, by following the walk a round at a time.
//!
//! Exact fractions would grow by three digits every round, so this uses floating point. It only adds
//! and multiplies positive numbers, which every platform rounds alike.

use super::walk::{EveryStart, Walk};
use crate::base::task::checkpoint;
use crate::games::dice::Rules;

/// The distribution is listed until fewer than this share of games are still going.
const NEGLIGIBLE_TAIL: f64 = 1e-9;

/// The shares of games still going at the median and the 90th and 99th percentiles.
const PERCENTILE_TAILS: [f64; 3] = [0.5, 0.1, 0.01];

/// The chance, from each state, that a game outlasts the rounds played so far.
struct Survival {
    moves: Vec<(usize, f64)>,
    chances: Vec<f64>,
    next: Vec<f64>,
}

impl Survival {
    fn new(walk: &Walk) -> Self {
        let within = walk.ways.range(..walk.states);
        let moves =
            within.map(|(&size, &ways)| (size, ways as f64 / walk.all_ways as f64)).collect();
        Self { moves, chances: vec![1.0; walk.states], next: vec![0.0; walk.states] }
    }

    fn play_round(&mut self) {
        let add = |to: &mut [f64], from: &[f64], chance: f64| {
            to.iter_mut().zip(from).for_each(|(to, from)| *to += chance * from)
        };
        checkpoint();
        self.next.fill(0.0);
        for &(size, chance) in &self.moves {
            add(&mut self.next, &self.chances[size..], chance);
            if size > 0 {
                add(&mut self.next[size..], &self.chances, chance);
            }
        }
        std::mem::swap(&mut self.chances, &mut self.next);
    }
}

/// The chance of one length.
#[derive(Clone, Copy)]
pub(crate) struct LengthShare {
    pub rounds: u64,
    pub share: f64,
    /// The chance of any greater length.
    pub tail: f64,
}

/// Every length that a game can have, in order, until the tail is negligible.
pub(crate) fn length_shares(rules: Rules) -> impl Iterator<Item = LengthShare> {
    let walk = Walk::new(rules);
    let state = rules.start as usize - 1;
    let mut survival = Survival::new(&walk);
    let longest_move = walk.ways.keys().next_back().map_or(1, |&size| size as u64);
    let shortest_game =
        u64::from(rules.start.min(rules.all_points() - rules.start)).div_ceil(longest_move);
    let shares = (1..).map_while(move |rounds| {
        let before = survival.chances[state];
        survival.play_round();
        let tail = survival.chances[state].min(1.0);
        (before >= NEGLIGIBLE_TAIL).then_some(LengthShare {
            rounds,
            share: (before - tail).max(0.0),
            tail,
        })
    });
    shares.filter(move |length| length.rounds >= shortest_game)
}

/// The fewest rounds within which at least 50%, 90% and 99% of games end.
pub(crate) fn percentiles(rules: Rules) -> [u64; 3] {
    thread_local! {
        static LAST: EveryStart<Vec<[u64; 3]>> = const { EveryStart::new() };
    }
    LAST.with(|last| last.read_start(rules, percentiles_from_every_start, |all, state| all[state]))
}

fn percentiles_from_every_start(walk: &Walk) -> Vec<[u64; 3]> {
    let mut survival = Survival::new(walk);
    let mut percentiles = vec![[0; 3]; walk.states];
    while survival.chances.iter().any(|&chance| chance > PERCENTILE_TAILS[2]) {
        for (rounds, &chance) in percentiles.iter_mut().zip(&survival.chances) {
            for (rounds, tail) in rounds.iter_mut().zip(PERCENTILE_TAILS) {
                *rounds += u64::from(chance > tail);
            }
        }
        survival.play_round();
    }
    percentiles
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dice::solve;

    #[test]
    fn the_usual_game_has_its_known_mode_and_percentiles() {
        let mode =
            length_shares(Rules::default()).max_by(|a, b| a.share.total_cmp(&b.share)).unwrap();
        assert_eq!(mode.rounds, 6);
        assert_eq!(percentiles(Rules::default()), [15, 40, 76]);
    }

    #[test]
    fn the_distribution_has_the_mean_and_spread_of_the_exact_solution() {
        for rules in [
            Rules::default(),
            Rules::new(1, 1, 2, 0),
            Rules::new(9, 2, 3, 7),
            Rules::new(4, 7, 20, 50),
        ] {
            let moment = |power| {
                length_shares(rules)
                    .map(|length| length.share * (length.rounds as f64).powi(power))
                    .sum::<f64>()
            };
            let solved = solve(rules).unwrap();
            assert!((moment(1) - solved.mean_rounds.to_f64()).abs() < 1e-5, "{rules:?}");
            assert!(
                ((moment(2) - moment(1).powi(2)).sqrt() - solved.sd_rounds).abs() < 1e-4,
                "{rules:?}"
            );
        }
    }
}
