//! One game of War, told.

use super::{Game, Hand, Rules};
use crate::error::{Error, Result};
use crate::games::story::{Board, Story};
use crate::outcome::Outcome;
use crate::tables::Row;

pub(super) fn tell(
    rules: Rules,
    start: Option<[&str; 2]>,
    seed: u64,
    max_rounds: u64,
) -> Result<Story> {
    let hand = |player, text: &str| {
        text.parse::<Hand>()
            .map_err(|error| Error::Invalid(format!("Player {player}'s hand: {error}")))
    };
    let (is_random, mut notices) = (rules.pickup.is_random(), Vec::new());
    let game = match start {
        Some([p1, p2]) => Game::new(rules, &hand(1, p1)?, &hand(2, p2)?, seed)?,
        None => Game::random(rules, seed)?,
    };
    let ending = game.play(max_rounds);
    if ending.outcome() == Outcome::Unfinished && !is_random {
        notices.push("A larger --max-rounds may finish it or prove it endless.".to_owned());
    }
    let hands = [0, 1].map(|seat| game.cards_of(seat)[0].clone());
    let seed = (is_random || start.is_none()).then_some(seed);
    Ok(Story { seed, notices, ..Story::of_board(game, hands, ending, "") })
}

impl Board for Game {
    fn next_round(&mut self) -> Row {
        self.play_round();
        let [[p1_hand, p1_pile, p1_laid], [p2_hand, p2_pile, p2_laid]] =
            [0, 1].map(|seat| self.cards_of(seat).map(Into::into));
        Row::from([
            ("p1_laid", p1_laid),
            ("p2_laid", p2_laid),
            ("taker", self.taker().map(|seat| Outcome::ENDED[seat].label()).into()),
            ("p1_hand", p1_hand),
            ("p2_hand", p2_hand),
            ("p1_pile", p1_pile),
            ("p2_pile", p2_pile),
        ])
    }
}
