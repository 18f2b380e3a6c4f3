//! Lines, labels and cells: how a file is read, whether it holds coins or cards.

use crate::base::message::Message;

/// What a spreadsheet or a program's list has around its items, and what makes an emoji of a suit.
const PUNCTUATION: &str = "[];'\"\u{fe0e}\u{fe0f}";

/// Whether `character` merely separates coins, dice or cards.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ','
}

pub(crate) fn is_gap(mark: char) -> bool {
    is_separator(mark) || PUNCTUATION.contains(mark)
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The start of a user's text, for a message.
pub(crate) fn quoted(text: &str) -> String {
    let text = text.trim_matches(is_gap);
    let start: String = text.chars().take(30).flat_map(char::escape_debug).collect();
    format!("`{start}`{}", if text.chars().nth(30).is_some() { "..." } else { "" })
}

/// A line that holds something, or a part of one.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn blame(&self, problem: impl Into<Message>) -> Message {
        problem.into().located_at(format!("line {}: ", self.number))
    }

    pub fn with_text(&self, text: &str) -> Self {
        Self { number: self.number, text: text.to_owned() }
    }

    pub fn is_blank(&self) -> bool {
        words(&self.text).next().is_none()
    }

    /// A first line like `sep=;` only tells Excel what parts the cells.
    pub fn is_hint_for_excel(&self) -> bool {
        self.number == 1 && self.text.trim_matches(is_gap).eq_ignore_ascii_case("sep=")
    }
}

/// Every line of a text, whichever way its lines end.
pub(crate) fn all_lines(text: &str) -> Vec<Line> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    lines.map(|(number, text)| Line { number, text: text.to_owned() }).collect()
}

/// The lines that hold something. A spreadsheet's row of empty cells is as blank as an empty line.
pub(crate) fn lines(text: &str) -> Vec<Line> {
    let mut lines = all_lines(text);
    lines.retain(|line| !line.is_blank() && !line.is_hint_for_excel());
    lines
}

/// The seat that a text starts by naming, as `Player 1:`, `P2 (Ann)` or `p1_army` do, and the rest of it.
pub(crate) fn label(text: &str) -> Option<(usize, &str)> {
    fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<(usize, &'a str)> {
        let text = text.trim_start_matches([' ', '_']);
        words.iter().enumerate().find_map(|(index, word)| {
            let (start, rest) = text.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some((index, rest))
        })
    }
    let (_, rest) = strip_word(text.trim_start_matches(is_gap), &["player", "p"])?;
    let (seat, mut rest) = strip_word(rest.trim_start(), &["1", "2", "one", "two"])?;
    if rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    for optional in [&["'s", "’s"][..], &["army", "coins", "hand", "cards", "deck"], &[":", "="]]
    {
        let in_brackets = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
        rest = in_brackets.map_or(rest, |(_, rest)| rest);
        rest = strip_word(rest, optional).map_or(rest, |(_, rest)| rest);
    }
    Some((seat % 2, rest.trim_start().trim_start_matches(':')))
}

/// A text's label, if it has one, and what follows that.
pub(crate) fn labelled(text: &str) -> Result<(Option<usize>, &str), String> {
    match label(text) {
        Some((seat, rest)) => Ok((Some(seat), rest)),
        None if text.contains(':') || text.to_ascii_lowercase().contains("player") => {
            let found = quoted(text.split_inclusive(':').next().unwrap_or(text));
            Err(format!("expected `Player 1:` or `Player 2:`, but found {found}"))
        }
        None => Ok((None, text)),
    }
}

/// What a file gives one player.
#[derive(Debug, Default)]
pub(crate) struct Passage {
    /// The passage's lines, of which there is at least one.
    pub lines: Vec<Line>,
    /// Whether it stands one word to a line, below a label or in a block.
    pub is_column: bool,
    /// Whether only a blank line sets it off from the other player's.
    pub is_block: bool,
}

impl Passage {
    pub fn of_line(line: &Line) -> Self {
        Self { lines: vec![line.clone()], is_column: false, is_block: false }
    }

    pub fn of_lines(lines: &[Line]) -> Self {
        let is_column = lines.iter().all(|line| words(&line.text).count() == 1);
        Self { lines: lines.to_vec(), is_column, is_block: false }
    }

    pub fn text(&self) -> String {
        self.lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join(",")
    }

    /// Names the first line that is bad by itself, or else the first of all.
    pub fn blame(&self, is_bad: impl Fn(&str) -> bool, problem: Message) -> Message {
        self.lines.iter().find(|line| is_bad(&line.text)).unwrap_or(&self.lines[0]).blame(problem)
    }
}

/// Finds both players' passages, if labels mark them. A player's pieces are called `noun`.
pub(crate) fn under_labels(lines: &[Line], noun: &str) -> Result<Option<[Passage; 2]>, Message> {
    let split =
        lines.iter().map(|line| labelled(&line.text).map_err(|problem| line.blame(problem)));
    let split = split.collect::<Result<Vec<_>, _>>()?;
    if split.iter().all(|(seat, _)| seat.is_none()) {
        return Ok(None);
    }
    let mut found: [Option<Passage>; 2] = [None, None];
    // Two lines need only one label between them.
    let is_pair = lines.len() == 2 && words(split[0].1).count() > 0;
    let mut start = 0;
    for block in split.chunk_by(|_, (seat, _)| seat.is_none() && !is_pair) {
        let (seat, beside) = block[0];
        let own = &lines[start..start + block.len()];
        start += block.len();
        let seat = seat.unwrap_or(usize::from(found[0].is_some()));
        let mut passage = Passage::of_lines(&own[1..]);
        if words(beside).count() > 0 {
            passage.lines.insert(0, own[0].with_text(beside));
            passage.is_column = false;
        }
        if found[seat].replace(passage).is_some() {
            return Err(own[0].blame(format!("a second {noun} for Player {}", seat + 1)));
        }
    }
    both(found, lines, noun).map(Some)
}

/// Gives both players' passages, or an error that says whose is missing from `lines`.
pub(crate) fn both(
    found: [Option<Passage>; 2],
    lines: &[Line],
    noun: &str,
) -> Result<[Passage; 2], Message> {
    let [p1, p2] = found.map(|passage| passage.filter(|passage| !passage.lines.is_empty()));
    Ok([p1.ok_or_else(|| missing(lines, 0, noun))?, p2.ok_or_else(|| missing(lines, 1, noun))?])
}

pub(crate) fn missing(lines: &[Line], seat: usize, noun: &str) -> String {
    let last = lines.last().map_or(1, |line| line.number);
    format!("after line {last}: Player {}'s {noun} is missing", seat + 1)
}

/// Finds both players' passages, if blank lines part the file in two.
pub(crate) fn in_blocks(lines: &[Line]) -> Option<[Passage; 2]> {
    let blocks: Vec<_> = lines.chunk_by(|above, below| above.number + 1 == below.number).collect();
    let blocks: [&[Line]; 2] = blocks.try_into().ok()?;
    Some(blocks.map(|block| Passage { is_block: true, ..Passage::of_lines(block) }))
}
