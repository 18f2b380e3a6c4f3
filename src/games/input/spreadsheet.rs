//! Reads a spreadsheet that has a column for each player.
//!
//! One rule serves: find the row that names both players, and read those two columns below it.
//! Whatever stands above that row or in other columns, such as a title, an index or notes, is passed over.

use super::layout::{self, Line, Passage, label, quoted, words};
use crate::base::message::Message;

/// What may part a spreadsheet's cells. A comma may also stand within a cell, so it is tried last.
const DELIMITERS: [u8; 3] = [b';', b'\t', b','];

/// What a game needs to say about the things that its players hold.
pub(crate) struct Pieces {
    /// All that one player holds, such as `army`.
    pub noun: &'static str,
    /// Whether a text can be read as some of them.
    pub can_be_read: fn(&str) -> bool,
    /// The text of a cell as it would be typed. It is also given the file's delimiter.
    pub as_typed: fn(&str, u8) -> String,
}

/// The row that names both players.
struct Header {
    /// What parts the cells. There is no delimiter if only spaces part them.
    delimiter: Option<u8>,
    /// The place of each player's column.
    places: [usize; 2],
    width: usize,
}

/// Reads both players' columns, if some row names both players.
pub(crate) fn columns(text: &str, pieces: &Pieces) -> Result<Option<[Passage; 2]>, Message> {
    let lines = layout::all_lines(text);
    for (index, line) in lines.iter().enumerate() {
        if let Some(header) = header_in(line)? {
            let columns = read_columns(&header, &lines[index + 1..], pieces)?;
            let passages = columns.map(|column| Some(Passage::of_lines(&column)));
            return layout::both(passages, &layout::lines(text), pieces.noun).map(Some);
        }
    }
    Ok(None)
}

/// The delimiter of a single line, and its cells.
pub(crate) fn cells_of(line: &str) -> (u8, Vec<String>) {
    let mut splits =
        DELIMITERS.into_iter().map(|delimiter| (delimiter, split(line.trim(), delimiter)));
    splits.find(|(delimiter, cells)| cells.len() > 1 || *delimiter == b',').unwrap_or_default()
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn split(line: &str, delimiter: u8) -> Vec<String> {
    let record = reader(line, delimiter).into_records().flatten().next().unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

/// The seat that a cell names, if it says nothing else.
fn seat_named(cell: &str) -> Option<usize> {
    let (seat, rest) = label(cell)?;
    words(rest).next().is_none().then_some(seat)
}

fn header_in(line: &Line) -> Result<Option<Header>, Message> {
    // Most lines name nobody, and are not worth splitting.
    if !line.text.contains(['p', 'P']) {
        return Ok(None);
    }
    for delimiter in DELIMITERS {
        let cells = split(&line.text, delimiter);
        let places_of = |seat| -> Vec<usize> {
            (0..cells.len()).filter(|&place| seat_named(&cells[place]) == Some(seat)).collect()
        };
        match (&places_of(0)[..], &places_of(1)[..]) {
            ([], _) | (_, []) => {}
            (&[p1], &[p2]) => {
                return Ok(Some(Header {
                    delimiter: Some(delimiter),
                    places: [p1, p2],
                    width: cells.len(),
                }));
            }
            _ => return Err(line.blame("a player has more than one column; keep one for each")),
        }
    }
    let Some((first, rest)) = label(&line.text) else { return Ok(None) };
    let is_header = seat_named(rest).is_some_and(|second| second != first);
    Ok(is_header.then_some(Header { delimiter: None, places: [first, 1 - first], width: 2 }))
}

fn read_columns(
    header: &Header,
    lines: &[Line],
    pieces: &Pieces,
) -> Result<[Vec<Line>; 2], Message> {
    let rows = match header.delimiter {
        Some(delimiter) => delimited_rows(lines, delimiter)?,
        None => spaced_rows(lines)?,
    };
    let mut columns = [Vec::new(), Vec::new()];
    for row in rows {
        // The row may have slipped sideways, and then the two columns would be the wrong ones.
        let mut beyond_header = row.iter().skip(header.width);
        if let Some(stray) =
            beyond_header.find(|cell| !cell.is_blank() && (pieces.can_be_read)(&cell.text))
        {
            return Err(
                stray.blame(format!("{} is in neither player's column", quoted(&stray.text)))
            );
        }
        for (column, place) in columns.iter_mut().zip(header.places) {
            if let Some(cell) = row.get(place).filter(|cell| !cell.is_blank()) {
                column.push(
                    cell.with_text(&(pieces.as_typed)(
                        &cell.text,
                        header.delimiter.unwrap_or(b' '),
                    )),
                );
            }
        }
    }
    Ok(columns)
}

/// The cells of each row. A quoted cell may run over several lines.
fn delimited_rows(lines: &[Line], delimiter: u8) -> Result<Vec<Vec<Line>>, Message> {
    let text: String = lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect();
    let mut reader = reader(&text, delimiter);
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut start = 0;
    let mut unread = lines.iter();
    while reader.read_record(&mut record).map_err(|error| error.to_string())? {
        let end = reader.position().byte() as usize;
        let source = &text[start..end];
        start = end;
        let own: Vec<&Line> = unread.by_ref().take(source.matches('\n').count()).collect();
        let Some(first) = own.into_iter().find(|line| !line.text.is_empty()) else { continue };
        let runs_on = record.iter().any(|cell| cell.contains('\n'));
        if runs_on && source.matches('"').count() % 2 == 1 {
            return Err(first.blame("a quotation mark is never closed"));
        }
        rows.push(record.iter().map(|cell| first.with_text(cell)).collect());
    }
    Ok(rows)
}

fn spaced_rows(lines: &[Line]) -> Result<Vec<Vec<Line>>, Message> {
    let row = |line: &Line| {
        let cells: Vec<Line> =
            line.text.split_whitespace().map(|cell| line.with_text(cell)).collect();
        if cells.len() != 2 {
            return Err(
                line.blame("expected a word for each player; put commas between the columns")
            );
        }
        Ok(cells)
    };
    lines.iter().filter(|line| !line.is_blank()).map(row).collect()
}
