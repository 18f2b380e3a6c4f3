//! Solves symmetric, positive definite Toeplitz systems exactly, in whole numbers.
//!
//! This is Levinson's recursion, which takes quadratic time however wide the band is. Every vector
//! is kept multiplied by the determinant of the system so far. By Cramer's rule its entries are then
//! integers, so each division is exact and no common factors need be sought.

use crate::base::task::checkpoint;
use dashu_int::IBig;

/// Returns `x` and the determinant `d` such that `T x = d right`, where `T[i][j] = row[|i - j|]`.
pub(super) fn solve(row: &[i64], right: &[IBig]) -> (Vec<IBig>, IBig) {
    // What the next equation makes of a vector that is padded with a zero.
    let next_equation = |vector: &[IBig]| -> IBig {
        let terms = vector.iter().rev().zip(&row[1..]).filter(|&(_, &entry)| entry != 0);
        terms.map(|(value, &entry)| value * entry).sum()
    };
    // The first column of the adjugate: T times it is the determinant, then zeros.
    let mut forward = vec![IBig::ONE];
    let mut solution = vec![right[0].clone()];
    let mut determinant = IBig::from(row[0]);
    for wanted in &right[1..] {
        checkpoint();
        let previous_determinant = forward[0].clone();
        let spill = next_equation(&forward);
        forward.push(IBig::ZERO);
        let pairs = forward.iter().zip(forward.iter().rev());
        forward = pairs
            .map(|(ahead, back)| (&determinant * ahead - &spill * back) / &previous_determinant)
            .collect();
        let next_determinant =
            (&determinant * &determinant - &spill * &spill) / &previous_determinant;

        let shortfall = wanted * &determinant - next_equation(&solution);
        solution.push(IBig::ZERO);
        for (value, back) in solution.iter_mut().zip(forward.iter().rev()) {
            *value = (&next_determinant * &*value + &shortfall * back) / &determinant;
        }
        determinant = next_determinant;
    }
    (solution, determinant)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solution_satisfies_every_equation() {
        let row = [50, -11, 0, -7, 3, 0, -1];
        let right = [3, -1, 4, 1, -5, 9, 2].map(IBig::from);
        let (solution, determinant) = solve(&row, &right);
        assert!(determinant > IBig::ZERO);
        for (i, wanted) in right.iter().enumerate() {
            let found: IBig =
                solution.iter().enumerate().map(|(j, value)| value * row[i.abs_diff(j)]).sum();
            assert_eq!(found, wanted * &determinant);
        }
    }
}
