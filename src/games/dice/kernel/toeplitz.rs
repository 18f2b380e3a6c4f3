//! Solves symmetric, positive definite Toeplitz systems of whole numbers.
//!
//! Both ways return `x` and a denominator `d` such that `T x = d right`, where `T[i][j] = row[|i - j|]`.

use super::banded::Factors;
use super::complex::Complex;
use crate::base::task::checkpoint;
use dashu_int::IBig;

/// Finds some thirty digits, by iterative refinement. Each pass solves in floating point for what the last
/// has left over, which whole numbers give exactly, and so gains ten digits or more.
pub(super) fn solve_closely(row: &[i64], right: &[IBig]) -> (Vec<IBig>, IBig) {
    let denominator = IBig::ONE << 128;
    let entries = Vec::from_iter(row.iter().copied().enumerate().filter(|&(_, entry)| entry != 0));
    let band = entries.last().map_or(0, |&(distance, _)| distance);
    let in_band = Vec::from_iter(row[..=band].iter().map(|&entry| Complex::from(entry as f64)));
    let factors = Factors::new(right.len(), in_band.clone(), &in_band);
    let mut solution = vec![IBig::ZERO; right.len()];
    for _ in 0..3 {
        let left_over = |(at, wanted): (usize, &IBig)| {
            let mut rest = wanted * &denominator - &solution[at] * row[0];
            for &(distance, entry) in &entries[1..] {
                let places = [at.wrapping_sub(distance), at + distance];
                for value in places.into_iter().filter_map(|place| solution.get(place)) {
                    rest -= value * entry;
                }
            }
            Complex::from(rest.to_f64().value())
        };
        let mut correction = Vec::from_iter(right.iter().enumerate().map(left_over));
        factors.solve(&mut correction);
        for (value, more) in solution.iter_mut().zip(correction) {
            *value += IBig::try_from(more.re.round()).expect("it is finite and whole");
        }
    }
    (solution, denominator)
}

/// This is Levinson's recursion, which takes quadratic time however wide the band is. Every vector is kept
/// multiplied by the determinant of the system so far. By Cramer's rule its entries are then integers, so
/// each division is exact and no common factors need be sought.
pub(super) fn solve_exactly(row: &[i64], right: &[IBig]) -> (Vec<IBig>, IBig) {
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
        let (solution, determinant) = solve_exactly(&row, &right);
        assert!(determinant > IBig::ZERO);
        for (i, wanted) in right.iter().enumerate() {
            let found: IBig =
                solution.iter().enumerate().map(|(j, value)| value * row[i.abs_diff(j)]).sum();
            assert_eq!(found, wanted * &determinant);
        }
    }
}
