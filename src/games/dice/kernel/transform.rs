//! The generating function of the lead in doubles, at one point.
//!
//! Give each game the weight `z` to the power of its last lead. The weighted chance of a win then satisfies
//! the same equations as the plain chance, with each move's chance weighted by what it adds to the lead.

use super::banded::Factors;
use super::complex::Complex;
use super::walk::Walk;
use crate::base::outcome::Outcome;
use crate::base::task::checkpoint;

/// The rolls that move the score by one amount.
struct Move {
    gain: isize,
    ways: f64,
    /// What the weights add to those ways.
    excess: Complex,
}

pub(super) struct Transform {
    states: usize,
    moves: Vec<Move>,
    pub factors: Factors,
}

impl Transform {
    /// Sets the equations up. It takes `z - 1`, since near 1 `z` itself would lose the digits that matter.
    pub fn new(walk: &Walk, z_less_one: Complex) -> Self {
        checkpoint();
        let recip_less_one = z_less_one * (Complex::ONE + z_less_one).recip() * -1.0;
        let moves = walk.ways_by_lead.iter().map(|(&gain, &[falls, stays, rises])| Move {
            gain,
            ways: (falls + stays + rises) as f64,
            excess: recip_less_one * falls as f64 + z_less_one * rises as f64,
        });
        let moves = Vec::from_iter(moves);
        let within = || moves.iter().filter(|each| each.gain.unsigned_abs() < walk.states);
        let band = within().map(|each| each.gain.unsigned_abs()).max().unwrap_or(0);
        // The first row of the matrix, after its first column from the bottom up.
        let mut entries = vec![Complex::default(); 2 * band + 1];
        entries[band] = (walk.all_ways as f64).into();
        for each in within() {
            let entry = &mut entries[band.wrapping_add_signed(each.gain)];
            *entry = *entry - each.ways.into() - each.excess;
        }
        let column = entries[..=band].iter().rev().copied().collect();
        let factors = Factors::new(walk.states, column, &entries[band..]);
        Self { states: walk.states, moves, factors }
    }

    /// The weighted chance, from each state, that a player wins.
    ///
    /// A long game magnifies the rounding of the matrix. So a second pass solves for what the first has
    /// left over, which is worked out from differences between states, and hardly rounded.
    pub fn chances_of(&self, winner: Outcome) -> Vec<Complex> {
        let ends = [Outcome::Player2, Outcome::Player1].map(|end| f64::from(end == winner).into());
        let mut chances = vec![Complex::default(); self.states];
        for _ in 0..2 {
            let left_over = |(state, &own): (usize, &Complex)| {
                self.moves.iter().fold(Complex::default(), |sum, each| {
                    let next = state.wrapping_add_signed(each.gain);
                    let next: Complex =
                        *chances.get(next).unwrap_or(&ends[usize::from(each.gain > 0)]);
                    sum + (next - own) * each.ways + next * each.excess
                })
            };
            let mut correction = Vec::from_iter(chances.iter().enumerate().map(left_over));
            self.factors.solve(&mut correction);
            chances.iter_mut().zip(correction).for_each(|(chance, more)| *chance = *chance + more);
        }
        chances
    }
}
