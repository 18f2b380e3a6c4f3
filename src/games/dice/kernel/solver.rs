//! Dice Wars solved exactly, as a walk of Player 1's score between two absorbing ends.
//!
//! With `Q` the chances of moving between scores, the win chance, the mean length and the mean
//! squared length each solve `(I - Q) x = b`. A move's chance depends only on its size, so the matrix
//! is symmetric and Toeplitz. They are solved as fractions only where a fraction is shown.

use super::leads::{self, Leader};
use super::lengths;
use super::toeplitz;
use super::walk::{EveryStart, Walk};
use crate::base::error::Result;
use crate::engine::stats::{LeadShare, Solved, Solver};
use crate::games::dice::Rules;
use dashu_int::IBig;
use dashu_ratio::RBig;
use std::fmt;

/// An exact number. It displays in lowest terms, like `1/2`, or like `3/1` if it is whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fraction(pub(super) RBig);

impl Fraction {
    fn new(numerator: &IBig, denominator: &IBig) -> Self {
        Self(RBig::from_parts_signed(numerator.clone(), denominator.clone()))
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.0.numerator(), self.0.denominator())
    }
}

/// The exact odds of Dice Wars under one combination of rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The chance that Player 1 wins.
    pub p1_win: Fraction,
    /// The mean length of a game.
    pub mean_rounds: Fraction,
    /// The standard deviation of the length.
    pub sd_rounds: f64,
    /// The share of games in which one player rolls more doubles, to twelve decimal places.
    pub share_with_leader: f64,
    /// The share of those games that this player wins, to twelve decimal places.
    pub leader_win_rate: f64,
}

/// Works out the odds without playing a game.
pub fn solve(rules: Rules) -> Result<Solution> {
    rules.check_limits()?;
    Ok(exact_solution(rules))
}

impl Solver for Rules {
    fn family(&self) -> String {
        format!("{:?}", Self { start: 0, ..*self })
    }

    fn solve(&self, with_percentiles: bool) -> Solved {
        let solution = close_solution(*self);
        Solved {
            p1_win_rate: solution.p1_win.to_f64(),
            p2_win_rate: 1.0 - solution.p1_win.to_f64(),
            leader_win_rate: Some(solution.leader_win_rate),
            mean_rounds: Some(solution.mean_rounds.to_f64()),
            sd_rounds: Some(solution.sd_rounds),
            percentiles: with_percentiles.then(|| lengths::percentiles(*self)),
        }
    }

    fn lead_shares(&self) -> Vec<LeadShare> {
        leads::lead_shares(*self)
    }

    fn fractions(&self) -> [String; 2] {
        let Solution { p1_win, mean_rounds, .. } = exact_solution(*self);
        [p1_win.to_string(), mean_rounds.to_string()]
    }
}

/// A solution whose fractions are not the true ones, but have the same nearest floating-point numbers.
fn close_solution(rules: Rules) -> Solution {
    thread_local! {
        static LAST: EveryStart<(Moments, Vec<Leader>)> = const { EveryStart::new() };
    }
    let solve = |walk: &Walk| {
        let moments = Moments::new(walk, toeplitz::solve_closely);
        let longest = Fraction::new(&moments.rounds[walk.states / 2], &moments.denominator);
        (moments, leads::leader_from_every_start(walk, longest.to_f64()))
    };
    LAST.with(|last| {
        last.read_start(rules, solve, |(moments, leaders), state| {
            moments.solution(state, leaders[state])
        })
    })
}

fn exact_solution(rules: Rules) -> Solution {
    thread_local! {
        static LAST: EveryStart<Moments> = const { EveryStart::new() };
    }
    let fractions = |moments: &Moments, state| moments.fractions(state);
    let solve = |walk: &Walk| Moments::new(walk, toeplitz::solve_exactly);
    let [p1_win, mean_rounds] = LAST.with(|last| last.read_start(rules, solve, fractions));
    Solution { p1_win, mean_rounds, ..close_solution(rules) }
}

/// Solves a system that is given by its first row and its right side, for numerators and their denominator.
type Solve = fn(&[i64], &[IBig]) -> (Vec<IBig>, IBig);

/// Numerators for every start: two over the denominator, and the squares over its square.
struct Moments {
    wins: Vec<IBig>,
    rounds: Vec<IBig>,
    squared_rounds: Vec<IBig>,
    denominator: IBig,
}

impl Moments {
    fn new(walk: &Walk, solve: Solve) -> Self {
        let mut row: Vec<i64> =
            (0..walk.states).map(|gain| -walk.ways.get(&gain).unwrap_or(&0)).collect();
        row[0] += walk.all_ways;
        let winning_ways = |state| {
            walk.ways.range(walk.states - state..).map(|(_, ways)| ways).sum::<i64>().into()
        };
        let (wins, denominator) =
            solve(&row, &(0..walk.states).map(winning_ways).collect::<Vec<_>>());
        let (rounds, _) = solve(&row, &vec![walk.all_ways.into(); walk.states]);
        // A game is one round and the rest, so the right side for its square is twice the mean less one.
        let right: Vec<IBig> =
            rounds.iter().map(|mean| (mean * 2 - &denominator) * walk.all_ways).collect();
        let (squared_rounds, _) = solve(&row, &right);
        Self { wins, rounds, squared_rounds, denominator }
    }

    /// Player 1's chance, and the mean length.
    fn fractions(&self, state: usize) -> [Fraction; 2] {
        [&self.wins, &self.rounds].map(|all| Fraction::new(&all[state], &self.denominator))
    }

    fn solution(&self, state: usize, leader: Leader) -> Solution {
        let [p1_win, mean_rounds] = self.fractions(state);
        let spread = &self.squared_rounds[state] - &self.rounds[state] * &self.rounds[state];
        let variance = Fraction::new(&spread, &(&self.denominator * &self.denominator));
        // Any further digits are only rounding, and would set apart two rates that are equal.
        let to_twelve_places = |rate: f64| (rate * 1e12).round() / 1e12;
        Solution {
            p1_win,
            mean_rounds,
            sd_rounds: variance.to_f64().sqrt(),
            share_with_leader: to_twelve_places(leader.share_of_games),
            leader_win_rate: to_twelve_places(leader.win_rate),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_close_solution_rounds_as_the_fractions_do() {
        for (points, sides, steals) in
            [(1, 2, 0), (7, 6, 2), (40, 2, 0), (30, 100, 17), (20, 9, 200)]
        {
            let walk = Walk::new(Rules::new(points, 1, sides, steals));
            let both = [toeplitz::solve_closely, toeplitz::solve_exactly]
                .map(|solve| Moments::new(&walk, solve));
            for state in 0..walk.states {
                let [close, exact] = both.each_ref().map(|moments| {
                    let solution =
                        moments.solution(state, Leader { share_of_games: 0.0, win_rate: 0.0 });
                    [solution.p1_win.to_f64(), solution.mean_rounds.to_f64(), solution.sd_rounds]
                });
                assert_eq!(close, exact, "{points} points, from state {state}");
            }
        }
    }

    #[test]
    fn without_a_bonus_for_doubles_it_is_the_gamblers_ruin() {
        for (points, sides) in [(1, 6), (5, 6), (12, 2), (30, 9)] {
            // Two dice tie in s(2s² + 1)/3 of the s⁴ ways.
            let all = sides * sides * sides * sides;
            let tied = sides * (2 * sides * sides + 1) / 3;
            for start in 1..2 * points {
                let solved = solve(Rules::new(points, start, sides, 1)).unwrap();
                assert_eq!(solved.p1_win, Fraction::new(&start.into(), &(2 * points).into()));
                let moves = start * (2 * points - start);
                assert_eq!(
                    solved.mean_rounds,
                    Fraction::new(&(moves * all).into(), &(all - tied).into())
                );
            }
        }
    }
}
