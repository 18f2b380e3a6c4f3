//! Replays recorded games.

use super::{Game, Roll, Rules};
use crate::error::{Error, Result, require};
use crate::games::is_separator;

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
    replay(Rules::default(), p1, p2)?.into_iter().for_each(|rolls| game.play_round(rolls));
    Ok(game.scores())
}

/// Both players' rolls in each round of a recorded game, checked against the rules.
///
/// Spaces, commas and `+` may separate dice, and must where a die has more than nine sides.
pub fn replay(rules: Rules, p1: &str, p2: &str) -> Result<Vec<[Roll; 2]>> {
    let mut game = Game::new(rules)?;
    let (first, second) = (read_rolls(rules, 1, p1)?, read_rolls(rules, 2, p2)?);
    let rounds = first.len();
    require!(
        rounds == second.len(),
        "the players must have equally many dice, but Player 1 has {} and Player 2 has {}",
        2 * rounds,
        2 * second.len()
    );
    let rolls: Vec<_> = first.into_iter().zip(second).map(<[Roll; 2]>::from).collect();
    for (played, &round) in rolls.iter().enumerate() {
        require!(
            game.outcome().is_none(),
            "rolls after the game's end: it ended in round {played} of {rounds}"
        );
        game.play_round(round);
    }
    Ok(rolls)
}

fn read_rolls(rules: Rules, player: u32, text: &str) -> Result<Vec<Roll>> {
    let sides = rules.sides;
    let words = text
        .split(|character| is_separator(character) || character == '+')
        .filter(|word| !word.is_empty());
    let faces: Vec<&str> = if sides > 9 {
        words.collect()
    } else {
        words.flat_map(|word| word.split_inclusive(|_| true)).collect()
    };
    let hint = if sides > 9 { ", with commas or spaces between dice" } else { "" };
    let read = |(index, face): (usize, &&str)| {
        face.parse().ok().filter(|pips| (1..=sides).contains(pips)).ok_or_else(|| {
            let (die, round) = (index + 1, index / 2 + 1);
            Error::Invalid(format!("Player {player}'s die {die} (round {round}) is {face:?}, but a die shows 1 to {sides}{hint}"))
        })
    };
    let dice: Vec<u32> = faces.iter().enumerate().map(read).collect::<Result<_>>()?;
    let (pairs, odd) = dice.as_chunks();
    require!(
        odd.is_empty(),
        "Player {player} has an odd number of dice ({}), but each round takes two",
        dice.len()
    );
    Ok(pairs.iter().copied().map(Roll).collect())
}
