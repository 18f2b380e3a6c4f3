//! Replays recorded games.

use super::{Game, Roll, Rules};
use crate::base::error::Result;
use crate::base::failure::Failure;
use crate::base::message::{Blame, Message, require};
use crate::games::input::layout::is_separator;

/// The scores after a recorded game under the usual rules.
///
/// Each string holds a player's dice, two digits for each round. The record may stop before the game
/// ends, but not go on after it.
///
/// ```
/// assert_eq!(warodds::dice_wars("524351625566", "652415242323")?, (10, 0));
/// assert!(warodds::dice_wars("17", "11").is_err());
/// # Ok::<(), warodds::Error>(())
/// ```
pub fn dice_wars(p1: &str, p2: &str) -> Result<(u32, u32)> {
    let mut game = Game::new(Rules::default())?;
    for rolls in replay(Rules::default(), p1, p2)? {
        game.play_round(rolls);
    }
    Ok(game.scores())
}

/// Reads both players' rolls in each round of a recorded game, and checks them against the rules.
///
/// Spaces, commas and `+` may separate dice, and must where a die has more than nine sides.
pub fn replay(rules: Rules, p1: &str, p2: &str) -> Result<Vec<[Roll; 2]>> {
    Ok(read_record(rules, [p1, p2])?)
}

pub(super) fn read_record(rules: Rules, texts: [&str; 2]) -> Result<Vec<[Roll; 2]>, Failure> {
    let mut game = Game::new(rules)?;
    let read = |seat: usize| {
        read_rolls(rules, seat + 1, texts[seat])
            .map_err(|mistake| mistake.blaming(Blame::Player(seat)))
    };
    let [first, second] = Failure::check_both([0, 1].map(read))?;
    let rounds = first.len();
    let blame = |cause: String| Message::from(cause).blaming_both_players().into();
    if rounds != second.len() {
        let [own, other] = [2 * rounds, 2 * second.len()];
        return Err(blame(format!(
            "the players must have equally many dice, but Player 1 has {own} and Player 2 has {other}"
        )));
    }
    let rolls: Vec<_> = first.into_iter().zip(second).map(<[Roll; 2]>::from).collect();
    for (played, &round) in rolls.iter().enumerate() {
        if game.outcome().is_some() {
            return Err(blame(format!(
                "rolls after the game's end: it ended in round {played} of {rounds}"
            )));
        }
        game.play_round(round);
    }
    Ok(rolls)
}

pub(super) fn read_rolls(rules: Rules, player: usize, text: &str) -> Result<Vec<Roll>, Message> {
    let sides = rules.sides;
    let is_gap = |mark| is_separator(mark) || mark == '+';
    let mut dice = Vec::with_capacity(text.len());
    let mut rest = text.chars();
    loop {
        let start = rest.as_str();
        let Some(mark) = rest.next() else { break };
        if is_gap(mark) {
            continue;
        }
        let end =
            if sides > 9 { start.find(is_gap).unwrap_or(start.len()) } else { mark.len_utf8() };
        let face = &start[..end];
        rest = start[end..].chars();
        let Some(pips) = face.parse().ok().filter(|pips| (1..=sides).contains(pips)) else {
            let die = dice.len() + 1;
            let round = dice.len() / 2 + 1;
            let hint = if sides > 9 { ", with commas or spaces between dice" } else { "" };
            return Err(Message::from(format!(
                "Player {player}'s die {die} (round {round}) is {face:?}, but a die shows 1 to {sides}{hint}"
            )));
        };
        dice.push(pips);
    }
    let (pairs, odd) = dice.as_chunks();
    require!(
        odd.is_empty(),
        "Player {player} has an odd number of dice ({}), but each round takes two",
        dice.len()
    );
    Ok(pairs.iter().copied().map(Roll).collect())
}
