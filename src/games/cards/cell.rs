//! A numbered card as a spreadsheet writes it, like `12.0` or `1,003`.

use crate::games::input::grid::cells_of;
use crate::games::input::layout::Line;

/// What sets off the thousands, in one language or another. A plain space parts two cards.
const GROUPING: [char; 6] = [',', '.', '\'', '’', '\u{a0}', '\u{202f}'];

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The bare digits of a cell that is one whole number, and any other cell as it is.
pub(super) fn as_typed(cell: &str, delimiter: u8) -> String {
    // Semicolons part the cells where a comma is the decimal mark.
    let decimal_marks: &[char] = if delimiter == b';' { &['.', ','] } else { &['.'] };
    let whole = match cell.trim().rsplit_once(decimal_marks) {
        // `1.000` is one in some languages and a thousand in others, so it is left to be refused.
        Some((_, "000")) => return cell.to_owned(),
        Some((whole, places)) if is_digits(places) && places.bytes().all(|digit| digit == b'0') => {
            whole
        }
        _ => cell.trim(),
    };
    if is_digits(whole) {
        return whole.to_owned();
    }
    in_groups(whole).map_or_else(|| cell.to_owned(), |groups| groups.concat())
}

/// The thousands and the rest of a number that is written in two groups. No card needs three.
fn in_groups(number: &str) -> Option<[&str; 2]> {
    let (thousands, rest) = number.split_once(GROUPING)?;
    let has_shape = thousands.len() <= 3 && !thousands.starts_with('0') && rest.len() == 3;
    (has_shape && is_digits(thousands) && is_digits(rest)).then_some([thousands, rest])
}

/// The line with each such cell as it would be typed.
pub(super) fn line_as_typed(line: &Line) -> Line {
    let (delimiter, cells) = cells_of(&line.text);
    let typed: Vec<String> = cells.iter().map(|cell| as_typed(cell, delimiter)).collect();
    line.with_text(&if typed == cells { line.text.clone() } else { typed.join(",") })
}

/// The cell of a line that is written like `150,720` and was read as the one card `card`. As a
/// whole hand, it might as well be two cards.
pub(super) fn doubtful_cell(line: &Line, card: &str) -> Option<String> {
    let is_doubtful = |cell: &String| {
        in_groups(cell.trim()).is_some_and(|groups @ [_, rest]| {
            cell.contains(',') && groups.concat() == card && !rest.starts_with('0')
        })
    };
    cells_of(&line.text).1.into_iter().find(is_doubtful)
}
