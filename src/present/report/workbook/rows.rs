//! The height of a row of wrapped text, which a spreadsheet does not always work out for itself.

const POINTS_IN_A_LINE: f64 = 15.0;

/// The most lines in a row. Excel allows no higher one.
const MOST_LINES: usize = 25;

/// The lines that a text takes in a cell of so many characters.
pub(super) fn count_lines(text: &str, width: usize) -> usize {
    textwrap::wrap(text, width).len()
}

/// The height of a row in points, with a little room below its lines.
pub(super) fn height_of(lines: usize) -> f64 {
    POINTS_IN_A_LINE * (lines.min(MOST_LINES) as f64 + 0.3)
}
