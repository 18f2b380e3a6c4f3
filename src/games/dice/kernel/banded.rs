//! Solves banded Toeplitz systems in floating point, in time that grows with the size times the band.
//!
//! This is Schur's algorithm for the LU factors. What is left of the matrix after each step of Gaussian
//! elimination, less itself moved one place down the diagonal, is `column·row - column_rest·row_rest`.
//! So a step needs only those four short vectors. The walk's matrices need no pivoting, since their
//! diagonals dominate.

use super::complex::Complex;

pub(super) struct Factors {
    width: usize,
    /// Each column of L from the diagonal down, with the reciprocal of its pivot in the pivot's place.
    lower: Vec<Complex>,
    /// Each row of U from the diagonal on. That is all ones.
    upper: Vec<Complex>,
}

impl Factors {
    /// Factors the matrix of a `size` whose first column and first row start with these equally many entries.
    pub fn new(size: usize, mut column: Vec<Complex>, first_row: &[Complex]) -> Self {
        let width = column.len();
        let mut row = Vec::from_iter(first_row.iter().map(|&entry| entry * column[0].recip()));
        let moved_up = |entries: &[Complex]| [&entries[1..], &[Complex::default()]].concat();
        let mut column_rest = moved_up(&column);
        let mut row_rest = moved_up(&row);
        let mut lower = Vec::with_capacity(size * width);
        let mut upper = Vec::with_capacity(size * width);
        for _ in 0..size {
            let pivot_recip = column[0].recip();
            lower.push(pivot_recip);
            lower.extend_from_slice(&column[1..]);
            upper.extend_from_slice(&row);

            // This rotation clears the first entry of both rests, which are then moved up by one.
            let down = column_rest[0] * pivot_recip;
            let across = row_rest[0];
            let scale = (Complex::ONE - down * across).recip();
            column[0] = column[0] - across * column_rest[0];
            for at in 1..width {
                column_rest[at - 1] = column_rest[at] - down * column[at];
                row_rest[at - 1] = (row_rest[at] - across * row[at]) * scale;
                column[at] = column[at] - across * column_rest[at];
                row[at] = (row[at] - down * row_rest[at]) * scale;
            }
        }
        Self { width, lower, upper }
    }

    pub fn has_positive_pivots(&self) -> bool {
        self.lower.iter().step_by(self.width).all(|recip| recip.re > 0.0)
    }

    /// Turns the right side of the equations into their solution.
    pub fn solve(&self, values: &mut [Complex]) {
        for (at, column) in self.lower.chunks_exact(self.width).enumerate() {
            let value = values[at] * column[0];
            values[at] = value;
            for (below, &entry) in values[at + 1..].iter_mut().zip(&column[1..]) {
                *below = *below - entry * value;
            }
        }
        for (at, row) in self.upper.chunks_exact(self.width).enumerate().rev() {
            let later = values[at + 1..].iter().zip(&row[1..]);
            values[at] = later.fold(values[at], |rest, (&value, &entry)| rest - entry * value);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_solution_satisfies_every_equation() {
        let complex = |(re, im)| Complex { re, im };
        let column = [(50.0, 3.0), (-11.0, 2.0), (0.0, 0.0), (-7.0, -1.0)].map(complex);
        let row = [(50.0, 3.0), (-4.0, 5.0), (6.0, 0.0), (0.0, -9.0)].map(complex);
        let right = [3.0, -1.0, 4.0, 1.0, -5.0, 9.0, 2.0].map(Complex::from);
        let mut solution = right;
        Factors::new(right.len(), column.into(), &row).solve(&mut solution);
        for (i, wanted) in right.into_iter().enumerate() {
            let left = solution.iter().enumerate().fold(wanted, |left, (j, &value)| {
                let entry = if i > j { column.get(i - j) } else { row.get(j - i) };
                left - entry.copied().unwrap_or_default() * value
            });
            assert!(left.re.abs() + left.im.abs() < 1e-13, "{left:?}");
        }
    }
}
