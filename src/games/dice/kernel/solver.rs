//! Dice Wars solved exactly, as a walk of Player 1's score between two absorbing ends.
//!
//! With `Q` the chances of moving between scores, the win chance, the mean length and the mean
//! squared length each solve `(I - Q) x = b`. A move's chance depends only on its size, so the matrix
//! is symmetric and Toeplitz.

use super::lengths;
use super::toeplitz;
use super::walk::{EveryStart, Walk};
use crate::base::error::Result;
use crate::base::pair::Pair;
use crate::engine::stats::{Exact, Solved, Solver};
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
}

/// Works out the odds without playing a game.
pub fn solve(rules: Rules) -> Result<Solution> {
    rules.check_limits()?;
    Ok(solution(rules))
}

impl Solver for Rules {
    fn family(&self) -> String {
        format!("{:?}", Self { start: 0, ..*self })
    }

    /// The steps grow with the square of the points, and so do the digits of each product.
    fn effort(&self) -> f64 {
        let points = f64::from(self.points);
        let sides = f64::from(self.sides);
        1e5 + 30.0 * sides * sides + points.powi(4) * libm::log(sides + 2.0).powi(2)
    }

    fn solve(&self, with_percentiles: bool) -> Solved {
        let Solution { p1_win, mean_rounds, sd_rounds } = solution(*self);
        let [p1_win, mean_rounds] = [p1_win, mean_rounds]
            .map_both(|exact| Exact { nearest: exact.to_f64(), fraction: exact.to_string() });
        let percentiles = with_percentiles.then(|| lengths::percentiles(*self));
        Solved { p1_win, mean_rounds, sd_rounds, percentiles }
    }
}

/// Does what [`solve`] does, for rules that have been checked.
fn solution(rules: Rules) -> Solution {
    thread_local! {
        static LAST: EveryStart<Moments> = const { EveryStart::new() };
    }
    LAST.with(|last| last.read_start(rules, Moments::new, Moments::solution))
}

/// Numerators for every start: two over the determinant, and the squares over its square.
struct Moments {
    wins: Vec<IBig>,
    rounds: Vec<IBig>,
    squared_rounds: Vec<IBig>,
    determinant: IBig,
}

impl Moments {
    fn new(walk: &Walk) -> Self {
        let mut row: Vec<i64> =
            (0..walk.states).map(|gain| -walk.ways.get(&gain).unwrap_or(&0)).collect();
        row[0] += walk.all_ways;
        let winning_ways = |state| {
            walk.ways.range(walk.states - state..).map(|(_, ways)| ways).sum::<i64>().into()
        };
        let (wins, determinant) =
            toeplitz::solve(&row, &(0..walk.states).map(winning_ways).collect::<Vec<_>>());
        let (rounds, _) = toeplitz::solve(&row, &vec![walk.all_ways.into(); walk.states]);
        // A game is one round and the rest, so the right side for its square is twice the mean less one.
        let right: Vec<IBig> =
            rounds.iter().map(|mean| (mean * 2 - &determinant) * walk.all_ways).collect();
        let (squared_rounds, _) = toeplitz::solve(&row, &right);
        Self { wins, rounds, squared_rounds, determinant }
    }

    fn solution(&self, state: usize) -> Solution {
        let spread = &self.squared_rounds[state] - &self.rounds[state] * &self.rounds[state];
        Solution {
            p1_win: Fraction::new(&self.wins[state], &self.determinant),
            mean_rounds: Fraction::new(&self.rounds[state], &self.determinant),
            sd_rounds: Fraction::new(&spread, &(&self.determinant * &self.determinant))
                .to_f64()
                .sqrt(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
