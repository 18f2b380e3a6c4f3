//! Reads the input that Coin War's handout defines: `random`, or `position` and two armies.

use super::Rules;
use super::army::read_coins;
use super::board::{Side, game_between};
use crate::base::message::{Blame, Message};
use crate::games::Start;
use crate::games::input::layout::{self, Line, Passage, quoted};
use crate::games::input::pieces::Pieces;
use crate::games::input::{block, names, spreadsheet};
use crate::games::rule::Declared;

const COINS: Pieces = Pieces {
    noun: "army",
    piece: "coin",
    count: |text| {
        read_coins(&text.replacen('/', "", 1), u32::MAX)
            .ok()
            .map(|coins| coins.len())
            .filter(|&count| count > 0)
    },
    notation: |_coin| None,
    as_typed: |cell, _delimiter| cell.to_owned(),
    other_meaning: ", and any prisoners after a /, like HTT/TH",
};

pub(super) fn start_in(text: &str, rules: Rules) -> Result<Start, Message> {
    let lines = layout::lines(text);
    let first = lines
        .first()
        .ok_or("line 1: nothing there; the input starts with `random` or `position`")?;
    let keyword = is_position(&first.text);
    if keyword == Ok(false) {
        return lines.get(1).map_or(Ok(Start::default()), |line| Err(extra(line)));
    }
    let is_army = Side::read(0, &first.text).is_ok()
        || !matches!(layout::labelled(&first.text), Ok((None, _)))
        || lines.iter().any(|line| layout::label(&line.text).is_some());
    let passages = match (spreadsheet::read(text, &COINS)?, keyword) {
        (Some(sheet), _) => sheet,
        (None, Ok(_)) => find(&lines, 1)?,
        (None, Err(_)) if is_army => find(&lines, 0)?,
        (None, Err(problem)) => return Err(first.blame(problem)),
    };
    let mut texts = passages.each_ref().map(Passage::text);
    for (seat, passage) in passages.iter().enumerate() {
        let is_bad = |text: &str| read_coins(&text.replacen('/', "", 1), u32::MAX).is_err();
        Side::read(seat, &texts[seat]).map_err(|problem| passage.blame(is_bad, problem))?;
    }
    // An army in a block is meant to run on from line to line, so there is no doubt about prisoners.
    for (text, passage) in texts.iter_mut().zip(&passages).filter(|(_, passage)| passage.is_block) {
        *text = passage.lines.iter().map(|line| line.text.trim_matches(layout::is_gap)).collect();
    }
    if rules.check_each_limit().is_ok() {
        game_between(rules, texts.each_ref().map(String::as_str)).map_err(|error| {
            let mistake = error.first_message();
            passages[usize::from(mistake.blames != [Blame::Player(0)])].lines[0].blame(mistake)
        })?;
    }
    Ok(Start { given: Some(texts), ..Start::default() })
}

/// The armies that start at the `first` of `all` the lines.
fn find(all: &[Line], first: usize) -> Result<[Passage; 2], Message> {
    let lines = names::below_title(&all[first..]);
    let blocks = layout::under_labels(lines, COINS.noun)?.or_else(|| layout::in_blocks(lines));
    let blocks = match (blocks, lines) {
        (Some(blocks), _) => blocks,
        (None, [p1, p2]) => [p1, p2].map(Passage::of_line),
        (None, [_, _, third, ..]) => return Err(extra(third)),
        (None, fewer) => return Err(layout::missing(all, fewer.len(), COINS.noun).into()),
    };
    block::checked(blocks, &COINS)
}

fn extra(line: &Line) -> Message {
    line.blame(format!("an extra line, {}; the input was complete before it", quoted(&line.text)))
}

pub(crate) fn is_position(line: &str) -> Result<bool, String> {
    let keyword = line.trim_matches(|mark| layout::is_gap(mark) || mark == ':');
    match keyword.to_ascii_lowercase().as_str() {
        "position" => Ok(true),
        "random" => Ok(false),
        _ => Err(format!("expected `random` or `position`, but found {}", quoted(line))),
    }
}
